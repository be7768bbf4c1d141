// What one part of an effect does to those whom it has reached.
import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import { sameWord } from '../../words'
import type { Character } from '../../world/state'
import { addCondition } from '../conditions/conditions'
import { heldBy } from '../conditions/running'
import { rollPoints } from '../pools/commands'
import { heal } from '../pools/harm'
import { dealDamage, type Struck } from './damage'
import { conditionOf, isHeld, leftToGm, measuredParts, secondsLasting, type MeasuredPart } from './effect'
import { isUnnamed } from './release'
import { UNTWISTED, type Effect, type EffectPart } from './state'

/** A condition with no words of its own goes by the name of what caused it. */
function conditionWords(
  campaign: Campaign,
  effect: Effect,
  { name, sourceId, concentration }: EffectPart,
  own = '',
) {
  // One that only repeats that name would give it away too.
  const unnamed = isUnnamed(campaign, effect) && sameWord(own || name, name)
  const holder = concentration ? campaign.characters[effect.casterId ?? '']?.id : undefined
  return { text: own || name, unnamed, knownAs: effect.knownAs, heldBy: holder, ...(!own && { sourceId }) }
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

export function apply(scene: Scene, effect: Effect, part: MeasuredPart, struck: Struck): void {
  const { written, damage, healing, armour, duration } = part
  const { campaign } = scene
  const roll = (formula: string, what: string) =>
    rollPoints(scene, formula, what, `${written.name}’s ${what}`)
  if (struck.length === 0) return
  sayWhatIsLeft(scene, part)
  if (damage) dealDamage(scene, effect, written.name, damage, struck)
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
    // A save against its damage does not shorten the time for which its caster can hold it.
    if (share < 1 && written.concentration && damage && !conditionOf(written)) continue
    const { roundSeconds } = campaign.rulings
    const seconds =
      whole === null || share === 1
        ? whole
        : secondsLasting(campaign, whole / roundSeconds, 'rounds', share * 100)
    const conjured = armour && max > 0 ? { left: max, max, mega: armour.mega } : undefined
    addCondition(scene, target, { ...words, seconds, armour: conjured, endSave: effect.save })
  }
}

function timeOn(scene: Scene, effect: Effect, part: MeasuredPart, caster: Character): void {
  const words = conditionWords(scene.campaign, effect, part.written)
  addCondition(scene, caster, { ...words, seconds: rollSeconds(scene, effect, part), onlyTimed: true })
}

/** A part that is aimed at nobody runs its time on its caster. */
export function onlyTime(scene: Scene, effect: Effect, part: MeasuredPart, caster: Character): void {
  sayWhatIsLeft(scene, part)
  if (part.duration) timeOn(scene, effect, part, caster)
}

/** So does one that needs concentration and has left nothing on anyone, since its caster still holds it. */
export function keepHeld(scene: Scene, effect: Effect): void {
  const { campaign } = scene
  if (!isHeld(effect)) return
  const caster = campaign.characters[effect.casterId ?? '']
  if (!caster || heldBy(campaign, caster).length > 0) return
  for (const part of measuredParts(effect))
    if (part.written.concentration) timeOn(scene, effect, part, caster)
}
