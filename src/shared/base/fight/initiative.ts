import type { Scene } from '../../engine/scene'
import { rollTotal } from '../../tables/total'
import { rowIdOf, rowsOf, type BoardRow } from '../../world/board'
import { inPlay } from '../../world/find'
import type { Character } from '../../world/state'
import { slotIn, slotOf } from './order'

/** Someone who comes in mid-fight takes their place in the order, and nobody's turn changes. */
export function joinFight(scene: Scene, character: Character): void {
  const { fight } = scene.campaign
  const [row] = rowsOf([character])
  if (fight && row && !slotOf(fight, row.id)) slotIn(fight, row.id, rollInitiative(scene, row))
}

export function rollInitiative(scene: Scene, { id, name, members: [first] }: BoardRow): number {
  const { initiativeFormula } = scene.campaign.rulings
  const { total, working } = rollTotal(
    initiativeFormula,
    scene.dice(`initiative ${id}`, `${name}’s initiative`),
    {},
    first.initiativeBonus,
  )
  scene.explain(`${name}’s initiative: ${working}`)
  return total
}

/** A number typed for a fight to come goes when the last of its row does. */
export function dropInitiative({ campaign }: Scene, character: Character): void {
  const id = rowIdOf(character)
  if (!inPlay(campaign).some((other) => rowIdOf(other) === id)) delete campaign.initiatives[id]
}
