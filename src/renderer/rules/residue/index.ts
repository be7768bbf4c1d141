import { residue } from '@shared/rules/residue'
import { burstChoices } from '@shared/rules/residue/bursts'
import { effectOn, effectsCarried, effectsOf } from '@shared/rules/residue/holders'
import { hasPool } from '@shared/rules/residue/pool'
import { counted } from '@shared/words'
import { ownedBy } from '@shared/world/find'
import { openLazyDialog } from '../../session/dialogs'
import { session } from '../../session/session.svelte'
import { asking } from '../../slots/actions'
import { OVERRIDES, SAVES_PART } from '../../slots/field'
import type { RuleViews } from '../../slots/rule-views'
import { kindsOfMagic } from '../../spells/kinds'
import { optionsOrNone } from '../../ui/options'
import ResidueChips from './ResidueChips.svelte'

export const residueViews: RuleViews = {
  ruleSet: residue,
  menu(campaign, character) {
    const characterId = character.id
    return [
      hasPool(character) &&
        effectOn(campaign, character, 'haze') &&
        asking(
          character,
          'Draw on the haze',
          'Hours',
          (hours) => ({ type: 'drawHaze', characterId, hours }),
          168,
        ),
    ]
  },
  chips: {
    areOn: (campaign, id) => id in campaign.places || effectsCarried(campaign, id).length > 0,
    View: ResidueChips,
  },
  questions: {
    burst: (burstId) => openLazyDialog(import('./BurstDialog.svelte'), { burstId }),
    echo(echoId) {
      const title = `Echo: ${session.campaign.echoes[echoId]?.spell}`
      return openLazyDialog(import('./StrayDialog.svelte'), {
        title,
        command: { type: 'resolveEchoes', echoIds: [echoId] },
      })
    },
    weakening: (holderId) => openLazyDialog(import('./EffectDialog.svelte'), { holderId, key: 'weakening' }),
  },
  sheetFields({ rulings, spells }, { casting }) {
    const save = {
      kind: 'number',
      key: 'insanitySave',
      label: 'Save against insanity',
      min: 1,
      max: 30,
      optional: true,
      placeholder: String(rulings.insanitySave),
      under: SAVES_PART,
    } as const
    if (casting !== 'ppe') return [save]
    const suggestions = Object.values(spells).map(({ discipline }) => discipline)
    return [
      { kind: 'number', key: 'maxPpe', label: 'P.P.E. pool', min: 1, blank: 0 },
      { kind: 'text', key: 'discipline', label: 'Discipline', placeholder: 'common', suggestions },
      save,
    ]
  },
  placeFields: ({ rulings }) => [
    {
      kind: 'number',
      key: 'instabilityDecay',
      label: 'Instability lost each round',
      max: 100,
      optional: true,
      placeholder: String(rulings.instabilityDecay),
    },
  ],
  castFields(campaign, { casterId, placeId }) {
    const holders = [
      ...(placeId ? [{ id: placeId, name: 'The place' }] : []),
      { id: casterId, name: 'The caster' },
      ...ownedBy(campaign.items, casterId),
    ]
    const bursts = optionsOrNone('By the dice', burstChoices(campaign))
    const under = OVERRIDES
    return [
      {
        kind: 'text',
        key: 'kind',
        label: 'Kind of magic',
        suggestions: kindsOfMagic(campaign),
        placeholder: 'the spell’s',
        under,
      },
      {
        kind: 'choice',
        key: 'feeds',
        label: 'Residue clings to',
        options: optionsOrNone('As usual', holders),
        under,
      },
      { kind: 'choice', key: 'burst', label: 'Burst', options: bursts, under },
    ]
  },
  // "The place" means wherever the caster now is.
  repeated: ({ characters, places }, { characterId, feeds }) => ({
    feeds: feeds && places[feeds] ? (characters[characterId]?.placeId ?? undefined) : feeds,
    burst: undefined,
  }),
  holder: {
    note(campaign, holderId) {
      const { length } = effectsOf(campaign, holderId)
      return length > 0 && counted(length, 'effect')
    },
    panel: () => import('./ResiduePanel.svelte'),
    aside: () => import('./ResidueOdds.svelte'),
    pinned: () => import('./PinnedResidue.svelte'),
  },
  settings: () => import('./TableSettings.svelte'),
  printed: () => import('./printed'),
}
