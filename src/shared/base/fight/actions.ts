import { defineFact } from '../../engine/facts'
import type { Campaign } from '../../engine/state'
import { rowIdOf } from '../../world/board'
import type { Character } from '../../world/state'

/** The subject uses up this many actions out of turn, as a dodge does. Outside a fight it comes to nothing. */
export const exerted = defineFact<{ count: number }>('exerted')

/** In this round. Outside a fight nobody runs short. */
export function actionsLeft({ fight, rulings }: Campaign, character: Character): number {
  if (!fight) return Infinity
  const taken = fight.taken.filter(({ rowId }) => rowId === rowIdOf(character)).length
  return Math.max(0, (character.actions ?? rulings.actionsPerRound) - taken)
}
