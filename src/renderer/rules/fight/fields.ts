import { BONUS, FIGHT_PART, type RuleFields } from '../../slots/field'

export const fields: RuleFields = {
  characters: ({ rulings }) => [
    { ...BONUS, key: 'initiativeBonus', label: 'Initiative bonus', under: FIGHT_PART },
    {
      kind: 'number',
      key: 'actions',
      label: 'Actions in a round',
      min: 1,
      max: 20,
      optional: true,
      placeholder: String(rulings.actionsPerRound),
      under: FIGHT_PART,
    },
  ],
}
