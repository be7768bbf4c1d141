import type { RuleFields } from '../../slots/field'

export const fields: RuleFields = {
  characters: () => [
    {
      kind: 'number',
      key: 'maxHp',
      label: 'Full HP',
      max: 10_000,
      optional: true,
      blank: 0,
      placeholder: 'none',
    },
  ],
}
