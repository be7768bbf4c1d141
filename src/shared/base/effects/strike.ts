import type { Game } from '../../engine/game'
import type { Scene } from '../../engine/scene'
import type { Character } from '../../world/state'
import { wasHit, type Swing } from '../hitting/facts'
import { payForDodge, rollToHit } from '../hitting/roll'
import type { Once } from '../hitting/state'
import { asOneBlow } from '../pools/blow'
import { isDown } from '../pools/health'
import { rollSave } from '../saves/roll'
import { apply, keepHeld, onlyTime } from './apply'
import { awaitCall } from './calls'
import type { Struck } from './damage'
import { heals, isOnSelf, measuredParts } from './effect'
import { meet, remember } from './release'
import { attackOn, resistanceOf, whyNoDodge } from './resist'
import type { Effect, EffectPart, Release } from './state'

/** An effect at a group passes over its fallen, unless it heals or none of them are standing. */
export function inReach(game: Game, parts: EffectPart[], targets: Character[]): Character[] {
  if (parts.some(heals)) return targets
  const standing = targets.filter((target) => !isDown(game, target))
  return targets.filter(
    (target) =>
      standing.includes(target) || !standing.some(({ group }) => group && group.id === target.group?.id),
  )
}

/** Someone whom an effect has reached, with the attack roll that did it, if there was one. */
type Reached = { target: Character; swing?: Swing }

/** Rolls saves in the targets' order, then each roll of the effect once for all of them. */
export function befall(scene: Scene, effect: Effect, reached: Reached[]): void {
  const { game, campaign } = scene
  const resisted = reached.map(({ target }) => {
    const resistance = resistanceOf(game, campaign, effect, target)
    const undodged = whyNoDodge(game, campaign, effect, target)
    if (undodged) scene.say(`${undodged}.`)
    if (!resistance) return false
    const saves = rollSave(scene, target, resistance.needs.value, resistance.d20, resistance.dodge)
    if (resistance.dodge) payForDodge(scene, target)
    return saves
  })
  asOneBlow(scene, () => {
    for (const part of measuredParts(effect)) {
      const { onSave, needsSave } = part.written
      const struck = reached.flatMap(({ target, swing }, at): Struck => {
        if (swing && !needsSave) return [{ target, share: 1, critical: swing.critical }]
        return !resisted[at] ? [{ target, share: 1 }] : onSave === 'halves' ? [{ target, share: 0.5 }] : []
      })
      apply(scene, effect, part, struck)
    }
  })
  keepHeld(scene, effect)
  for (const { target, swing } of reached) if (swing) scene.record(wasHit, target, swing)
}

/** Rolls any attack and its defence for each target, and lets the effect befall those whom it hits. Gives how many. */
export function strikeCounting(scene: Scene, effect: Effect, targets: Character[], once?: Once): number {
  const reached = targets.flatMap((target): Reached | [] => {
    const attacking = attackOn(scene.campaign, effect, target, once)
    if (!attacking) return { target }
    const swing = rollToHit(scene, attacking, target)
    if ('hits' in swing) return swing.hits ? { target, swing } : []
    awaitCall(scene, effect, target, swing)
    return []
  })
  befall(scene, effect, reached)
  return reached.length
}

/** Gives those whom it went at. */
export function strike(scene: Scene, effect: Effect, named: Character[]): Character[] {
  const targets = inReach(scene.game, effect.parts, named)
  strikeCounting(scene, effect, targets)
  return targets
}

/** Keeps a release for later saves. With no targets, a part for oneself takes its caster, and any other is only timed. */
export function takeEffect(scene: Scene, release: Release, targets: Character[]): void {
  const { campaign } = scene
  remember(scene, release)
  const caster = campaign.characters[release.casterId ?? '']
  if (targets.length > 0 || !caster) return meet(scene, release, strike(scene, release, targets))
  for (const part of measuredParts(release))
    if (isOnSelf(part)) apply(scene, release, part, [{ target: caster, share: 1 }])
    else onlyTime(scene, release, part, caster)
  keepHeld(scene, release)
}
