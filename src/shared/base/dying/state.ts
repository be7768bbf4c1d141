import * as v from 'valibot'
import { amount, type RulingsOf } from '../../engine/settings'
import { field, type ValuesOf } from '../../engine/state'

export const dyingRulings = {
  deathSaveTarget: amount(
    {
      title: 'A death save passes on',
      why: 'It counts only where HP stop at 0.',
      needs: ({ rulings }): boolean => rulings.atZeroHp === 'deathSaves',
    },
    10,
    2,
    20,
  ),
}

const character = {
  /** Their turn has come since their last death save. */
  owesDeathSave: field(v.boolean(), false),
}

declare module '../../engine/state' {
  interface Rulings extends RulingsOf<typeof dyingRulings> {}
}
declare module '../../world/state' {
  interface Character extends ValuesOf<typeof character> {}
}

export const dyingState = { characters: character }
