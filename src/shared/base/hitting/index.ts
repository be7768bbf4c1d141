import type { RuleSet } from '../../engine/rule-set'
import type { RulingsOf } from '../../engine/settings'
import { hittingRulings } from './rulings'
import { hittingDetails } from './state'

declare module '../../engine/state' {
  interface Rulings extends RulingsOf<typeof hittingRulings> {}
}

/** Whether an attack hits, be it a weapon's or a spell's. */
export const hitting: RuleSet = {
  id: 'hitting',
  name: 'Hitting',
  settings: hittingRulings,
  details: hittingDetails,
  columns: {
    characters: {
      cells: {
        // Here "none" says something.
        usualDefence: {
          read: (cell, plain) => (/^none$/i.test(cell) ? { values: { usualDefence: 'none' } } : plain),
        },
      },
    },
  },
}
