import { burstChoices } from '@shared/rules/residue/bursts'
import { ownedBy } from '@shared/world/find'
import { OVERRIDES, SAVES_PART, type RuleFields } from '../../slots/field'
import { kindsOfMagic } from '../../spells/kinds'
import { optionsOrNone } from '../../ui/options'

export const fields: RuleFields = {
  characters({ rulings, spells }, { casting }) {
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
  places: ({ rulings }) => [
    {
      kind: 'number',
      key: 'instabilityDecay',
      label: 'Instability lost each round',
      max: 100,
      optional: true,
      placeholder: String(rulings.instabilityDecay),
    },
  ],
  cast(campaign, { casterId, placeId }) {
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
}
