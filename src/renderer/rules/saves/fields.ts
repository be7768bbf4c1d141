import { GAME } from '@shared/game'
import { DEFENCES, saveKindsIn, saveNamesIn, SAVES } from '@shared/base/saves/kinds'
import { wordOf } from '@shared/world/names'
import { BONUS, OVERRIDES, SAVES_PART, type RuleFields } from '../../slots/field'
import { labelled } from '../../ui/options'

const KIND = { kind: 'choice', key: 'saveKind', label: 'Kind of save' } as const

export const fields: RuleFields = {
  characters: (campaign) => [
    { ...BONUS, key: 'saveBonus', label: 'Bonus against magic', under: SAVES_PART },
    // As one of the campaign's stats, it has a field among those.
    !campaign.statNames.some((name) => wordOf(name) === 'dodge') && {
      ...BONUS,
      key: 'dodgeBonus',
      label: 'Bonus to dodge',
      under: SAVES_PART,
    },
    {
      kind: 'number',
      key: 'psionicSave',
      label: 'Save against psionics',
      min: 1,
      max: 30,
      optional: true,
      placeholder: String(campaign.rulings.psionicSave),
      under: SAVES_PART,
    },
    ...saveKindsIn(GAME, campaign)
      .filter((kind) => SAVES[kind].strengthCounts)
      .map((part) => ({
        ...BONUS,
        key: 'strength' as const,
        part,
        label: SAVES[part].name,
        hint: 'Strength bonus',
        under: SAVES_PART,
      })),
  ],
  spells: (campaign, { defence }) => [
    { kind: 'choice', key: 'defence', label: 'Resisted by', options: labelled(DEFENCES) },
    { ...KIND, options: saveNamesIn(GAME, campaign) },
    defence === 'save' &&
      campaign.rulings.spellSave === 'casterDc' && {
        kind: 'text',
        key: 'saveStat',
        label: 'Saved with',
        placeholder: 'such as dex',
      },
    defence === 'dodge' && {
      kind: 'number',
      key: 'dodgeTarget',
      label: 'Number to dodge',
      min: 1,
      max: 40,
      optional: true,
      placeholder: String(campaign.rulings.dodgeTarget),
    },
    { kind: 'check', key: 'mindAltering', label: 'Mind-altering', class: 'full' },
  ],
  cast: (campaign) => [
    { ...KIND, options: [[null, 'As usual'], ...saveNamesIn(GAME, campaign)], under: OVERRIDES },
  ],
}
