import { defineFact } from '../../engine/facts'
import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import { rowIdOf } from '../../world/board'
import type { Character } from '../../world/state'
import { actionsOf, slotOf } from './order'

/** The subject uses up this many actions out of turn, as a dodge does. Outside a fight it comes to nothing. */
export const exerted = defineFact<{ count: number }>('exerted')

/** In this round, after the present turn. Outside a fight nobody runs short. */
export function actionsLeft(campaign: Campaign, character: Character): number {
  const { fight } = campaign
  const slot = fight && slotOf(fight, rowIdOf(character))
  if (!fight || !slot || slot.sitsOut) return Infinity
  return Math.max(0, actionsOf(campaign, character) - slot.past - (fight.spent?.[character.id] ?? 0))
}

/** They lose their last turns of the round. */
export function spend({ campaign }: Scene, character: Character, { count }: { count: number }): void {
  const [{ fight }, left] = [campaign, actionsLeft(campaign, character)]
  if (fight && left > 0 && left < Infinity)
    fight.spent = {
      ...fight.spent,
      [character.id]: (fight.spent?.[character.id] ?? 0) + Math.min(count, left),
    }
}
