// One hit may deal several kinds of damage, and still counts once.
import { defineFact } from '../../engine/facts'
import type { Scene } from '../../engine/scene'
import type { Character } from '../../world/state'

/** `points` is after any save and resistance, and `beyond` is what was left of it at 0 HP. */
export type Damaged = { points: number; beyond: number; wasDown: boolean; critical: boolean }

/** One blow has cost the subject something, if only armour or temporary HP. */
export const damaged = defineFact<Damaged>('damaged')

interface Blow {
  victim: Character
  damage: Damaged
  /** The last point of their armour has stopped whatever else it deals. */
  stopped: boolean
}

const underWay = new WeakMap<Scene, Map<string, Blow>>()

/** All the damage that is dealt within is one blow to each victim. */
export function asOneBlow(scene: Scene, deal: () => void): void {
  if (underWay.has(scene)) return deal()
  const blows = new Map<string, Blow>()
  underWay.set(scene, blows)
  try {
    deal()
  } finally {
    underWay.delete(scene)
  }
  for (const { victim, damage } of blows.values())
    if (damage.points > 0) scene.record(damaged, victim, damage)
}

/** What the blow that is under way has done to them so far. */
export function blowTo(scene: Scene, victim: Character, wasDown: boolean): Blow {
  const blows = underWay.get(scene)
  const damage = { points: 0, beyond: 0, wasDown, critical: false }
  const blow = blows?.get(victim.id) ?? { victim, damage, stopped: false }
  blows?.set(victim.id, blow)
  return blow
}
