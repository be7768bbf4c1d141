import * as v from 'valibot'
import { amount, type RulingsOf } from '../../engine/settings'
import { field, type ValuesOf } from '../../engine/state'
import { Count } from '../../fields'

export const concentrationRulings = {
  concentrationTarget: amount(
    {
      title: 'The least save to keep concentration',
      why: 'Damage asks for a CON save against this or half the damage, whichever is higher.',
      needs: ({ spells }): boolean => Object.values(spells).some(({ concentration }) => concentration),
    },
    10,
    1,
    40,
  ),
}

const character = {
  /** The number to reach in each save that damage has asked for, oldest first. */
  concentrationSaves: field(v.array(Count), []),
}

declare module '../../engine/state' {
  interface Rulings extends RulingsOf<typeof concentrationRulings> {}
}
declare module '../../world/state' {
  interface Character extends ValuesOf<typeof character> {}
}

export const concentrationState = { characters: character }
