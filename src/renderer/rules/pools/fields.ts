import { RESISTANCE_LISTS, RESISTANCES } from '@shared/base/pools/state'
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
    ...RESISTANCE_LISTS.map((key) => ({
      kind: 'words' as const,
      key,
      label: RESISTANCES[key],
      class: 'wide' as const,
      placeholder: key === 'conditionImmune' ? 'such as poisoned' : 'such as fire, cold',
      under: 'Resistances',
    })),
  ],
}
