import { castingTarget } from '@shared/rules/fatigue/check'
import { isMagician } from '@shared/rules/fatigue/row'
import type { Printed } from '../../slots/printed'
import Summary from './Summary.svelte'

export const printed: Printed = {
  gmSheet: { column: 'narrow', view: Summary },
  partySheet: {
    fact: ({ rulings }, character) =>
      isMagician(character) && `casts on ${castingTarget(rulings, character.int).value}+`,
  },
}
