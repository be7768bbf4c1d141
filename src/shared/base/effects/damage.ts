import { defineFact } from '../../engine/facts'
import type { Scene } from '../../engine/scene'
import type { Character } from '../../world/state'
import { rollPoints } from '../pools/commands'
import { damageText, harm } from '../pools/harm'
import type { Points } from './measures'
import { UNTWISTED, type Effect } from './state'

/** `spell` is the name of whatever dealt it. Journals keep it under that key. */
export const dealt = defineFact<{ spell: string; points: number; mega: boolean }>('dealt', {
  words: (_, { spell, ...damage }) => `${spell} deals ${damageText(damage)}${damage.mega ? '' : '.'}`,
})

/** Each target with the share of the effect that reaches them: 1, or a half after a save that only halves it. */
export type Struck = { target: Character; share: number }[]

/** One roll serves all the targets. */
export function dealDamage(scene: Scene, effect: Effect, name: string, damage: Points, struck: Struck): void {
  const { formula, mega, type } = damage
  const rolled = rollPoints(scene, formula, 'damage', `${name}’s damage`)
  const points = Math.floor((rolled * (effect.twists ?? UNTWISTED).damage) / 100)
  scene.record(dealt, null, { spell: name, points, mega })
  for (const { target, share } of struck) harm(scene, target, { points, share, mega, type })
}
