import { defineFact } from '../../engine/facts'
import type { Game } from '../../engine/game'
import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import { sameWord } from '../../words'
import type { Character } from '../../world/state'
import { addCondition } from '../conditions/conditions'
import { rollPoints } from '../pools/commands'
import { damageText, harm, heal } from '../pools/harm'
import { isDown } from '../pools/health'
import { rollSave } from '../saves/commands'
import { saveTarget } from '../saves/target'
import {
  conditionOf,
  heals,
  isOnSelf,
  isResisted,
  leftToGm,
  measuredParts,
  secondsLasting,
  type MeasuredPart,
} from './effect'
import { isUnnamed, meet, remember } from './release'
import { UNTWISTED, type Effect, type EffectPart, type Release } from './state'

/** `spell` is the name of whatever dealt it. Journals keep it under that key. */
export const dealt = defineFact<{ spell: string; points: number; mega: boolean }>('dealt', {
  words: (_, { spell, ...damage }) => `${spell} deals ${damageText(damage)}${damage.mega ? '' : '.'}`,
})

/** What this target must reach, and what they add; undefined if they do not resist. */
export function resistanceOf(game: Game, campaign: Campaign, effect: Effect, target: Character) {
  if (target.id === effect.casterId || !isResisted(effect)) return undefined
  const dodge = effect.defence === 'dodge'
  return {
    dodge,
    needs: saveTarget(game, campaign, effect, target),
    bonus: dodge ? target.dodgeBonus : target.saveBonus,
  }
}

/** An effect at a group passes over its fallen, unless it heals or none of them are standing. */
export function inReach(game: Game, parts: EffectPart[], targets: Character[]): Character[] {
  if (parts.some(heals)) return targets
  const standing = targets.filter((target) => !isDown(game, target))
  return targets.filter(
    (target) =>
      standing.includes(target) || !standing.some(({ group }) => group && group.id === target.group?.id),
  )
}

/** A condition with no words of its own goes by the name of what caused it. */
function conditionWords(campaign: Campaign, effect: Effect, { name, sourceId }: EffectPart, own = '') {
  // One that only repeats that name would give it away too.
  const unnamed = isUnnamed(campaign, effect) && sameWord(own || name, name)
  return { text: own || name, unnamed, knownAs: effect.knownAs, ...(!own && { sourceId }) }
}

function sayWhatIsLeft(scene: Scene, { written }: MeasuredPart): void {
  for (const left of leftToGm(written)) scene.warn(`${written.name}’s ${left}.`)
}

function rollSeconds(
  scene: Scene,
  { twists = UNTWISTED }: Effect,
  { duration, written }: MeasuredPart,
): number | null {
  if (!duration || twists.permanent) return null
  const count = rollPoints(scene, duration.formula, 'duration', `${written.name}’s ${duration.unit}`)
  return secondsLasting(scene.campaign, count, duration.unit, twists.duration)
}

/** Each target with the share of the effect that reaches them: 1, or a half after a save that only halves it. */
type Struck = { target: Character; share: number }[]

function apply(scene: Scene, effect: Effect, part: MeasuredPart, struck: Struck): void {
  const { written, damage, healing, armour, duration } = part
  const { campaign } = scene
  const roll = (formula: string, what: string) =>
    rollPoints(scene, formula, what, `${written.name}’s ${what}`)
  if (struck.length === 0) return
  sayWhatIsLeft(scene, part)
  if (damage) {
    const points = Math.floor((roll(damage.formula, 'damage') * (effect.twists ?? UNTWISTED).damage) / 100)
    scene.record(dealt, null, { spell: written.name, points, mega: damage.mega })
    for (const { target, share } of struck)
      harm(scene, target, { points: Math.floor(points * share), mega: damage.mega })
  }
  if (healing) {
    const points = roll(healing.formula, 'healing')
    for (const { target } of struck) heal(scene, target, points)
  }
  if (!duration && !armour && !conditionOf(written)) return
  const max = armour ? roll(armour.formula, 'armour') : 0
  const whole = rollSeconds(scene, effect, part)
  const words = conditionWords(campaign, effect, written, conditionOf(written))
  for (const { target, share } of struck) {
    // With no time to halve, half a condition is none.
    if (share < 1 && whole === null) continue
    const { roundSeconds } = campaign.rulings
    const seconds =
      whole === null || share === 1
        ? whole
        : secondsLasting(campaign, whole / roundSeconds, 'rounds', share * 100)
    const conjured = armour && max > 0 ? { left: max, max, mega: armour.mega } : undefined
    addCondition(scene, target, { ...words, seconds, armour: conjured })
  }
}

/** Rolls saves in the targets' order, then each roll of the effect once for all of them. Gives those whom it reached. */
export function strike(scene: Scene, effect: Effect, named: Character[]): Character[] {
  const { game, campaign } = scene
  const targets = inReach(game, effect.parts, named)
  const resisted = targets.map((target) => {
    const resistance = resistanceOf(game, campaign, effect, target)
    return resistance && rollSave(scene, target, resistance.needs.value, resistance.bonus, resistance.dodge)
  })
  for (const part of measuredParts(effect)) {
    const halves = part.written.onSave === 'halves'
    const struck = targets.flatMap((target, at) =>
      !resisted[at] ? { target, share: 1 } : halves ? { target, share: 0.5 } : [],
    )
    apply(scene, effect, part, struck)
  }
  return targets
}

/** Keeps a release for later saves. With no targets, a part for oneself takes its caster, and any other is only timed. */
export function takeEffect(scene: Scene, release: Release, targets: Character[]): void {
  const { campaign } = scene
  remember(scene, release)
  const caster = campaign.characters[release.casterId ?? '']
  if (targets.length > 0 || !caster) return meet(scene, release, strike(scene, release, targets))
  for (const part of measuredParts(release)) {
    if (isOnSelf(part)) {
      apply(scene, release, part, [{ target: caster, share: 1 }])
      continue
    }
    sayWhatIsLeft(scene, part)
    if (part.duration)
      addCondition(scene, caster, {
        ...conditionWords(campaign, release, part.written),
        seconds: rollSeconds(scene, release, part),
      })
  }
}
