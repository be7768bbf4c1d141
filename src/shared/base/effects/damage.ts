import { defineFact } from '../../engine/facts'
import type { Scene } from '../../engine/scene'
import type { Character } from '../../world/state'
import { rollPoints } from '../pools/commands'
import { damageText, harm } from '../pools/harm'
import type { Points } from './measures'
import { UNTWISTED, type Effect } from './state'

/** `spell` is the name of whatever dealt it. Journals keep it under that key. */
export const dealt = defineFact<{ spell: string; points: number; mega: boolean; type?: string }>('dealt', {
  words: (_, { spell, ...damage }) => `${spell} deals ${damageText(damage)}${damage.mega ? '' : '.'}`,
})

/** Each target with the share of the effect that reaches them: 1, or a half after a save that only halves it. */
export type Struck = { target: Character; share: number; critical?: boolean }[]

/** "2d4+2" is "4d4+2". */
const withDiceDoubled = (formula: string) =>
  formula.replace(/(\d*|\([^()]*\))d/g, (_, count: string) =>
    count.startsWith('(') ? `(2*${count})d` : `${2 * Number(count || 1)}d`,
  )

/** One roll serves all the targets, but for those who are hit critically. */
export function dealDamage(scene: Scene, effect: Effect, name: string, damage: Points, struck: Struck): void {
  const { formula, mega, type } = damage
  for (const critical of [false, true]) {
    const alike = struck.filter((one) => Boolean(one.critical) === critical)
    if (alike.length === 0) continue
    const doubles = critical && scene.campaign.rulings.naturalTwenty
    const dice = doubles === 'doubleDice' ? withDiceDoubled(formula) : formula
    const rolled = rollPoints(scene, dice, 'damage', `${name}’s damage`)
    if (doubles === 'doubleDamage') scene.explain(`A critical hit doubles ${rolled}.`)
    const whole = doubles === 'doubleDamage' ? 2 * rolled : rolled
    const points = Math.floor((whole * (effect.twists ?? UNTWISTED).damage) / 100)
    scene.record(dealt, null, { spell: name, points, mega, ...(type && { type }) })
    for (const { target, share } of alike) harm(scene, target, { points, share, mega, type, critical })
  }
}
