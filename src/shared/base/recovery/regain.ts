import { stated } from '../../engine/facts'
import type { Scene } from '../../engine/scene'
import { tracksOf } from '../../engine/tracks'
import { fromTo } from '../../words'
import type { Character } from '../../world/state'
import type { Recoverable } from './rule'

/** Where a character's gauges stand, by label. */
export type Standing = Map<string, number>

export const standingOf = (pools: Recoverable[], character: Character): Standing =>
  new Map(pools.map((pool) => pool.gauge(character)).map(({ label, at }) => [label, at]))

/** Such as "P.P.E. 10 → 50, HP 3 → 9". It is empty if nothing has moved. */
export const movesBetween = (from: Standing, to: Standing) =>
  [...to]
    .flatMap(([label, at]) => (from.get(label) === at ? [] : `${label} ${fromTo(from.get(label) ?? 0, at)}`))
    .join(', ')

/** The one way that the recovery rule gives anything back. However often it does, each character gets one line. */
export function regaining(scene: Scene, pools: Recoverable[]) {
  const started = new Map<Character, Standing>()
  return {
    give(character: Character, pointsOf: (pool: Recoverable) => number): void {
      for (const pool of pools) {
        const points = Math.min(pool.lacks(character), pointsOf(pool))
        if (points <= 0) continue
        if (!started.has(character)) started.set(character, standingOf(pools, character))
        scene.quietly(() => pool.restore(scene, character, points))
      }
    },
    /** Says what each has regained, and gives how many have. */
    report(): number {
      for (const [character, from] of started) {
        const to = standingOf(pools, character)
        // The entry ends with the net change of these anyway.
        for (const { id, label } of tracksOf(scene.game, scene.campaign, character))
          if (scene.summed.has(id)) to.delete(label)
        const moves = movesBetween(from, to)
        if (moves) scene.record(stated, character, { text: `${character.name}: ${moves}` })
      }
      return started.size
    },
  }
}
