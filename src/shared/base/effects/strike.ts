import type { Game } from '../../engine/game'
import type { Scene } from '../../engine/scene'
import type { Character } from '../../world/state'
import { isDown } from '../pools/health'
import { rollSave } from '../saves/roll'
import { apply, onlyTime } from './apply'
import { heals, isOnSelf, measuredParts } from './effect'
import { meet, remember } from './release'
import { resistanceOf } from './resist'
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

/** Rolls saves in the targets' order, then each roll of the effect once for all of them. Gives those whom it reached. */
export function strike(scene: Scene, effect: Effect, named: Character[]): Character[] {
  const { game, campaign } = scene
  const targets = inReach(game, effect.parts, named)
  const resisted = targets.map((target) => {
    const resistance = resistanceOf(game, campaign, effect, target)
    return resistance && rollSave(scene, target, resistance.needs.value, resistance.d20, resistance.dodge)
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
  for (const part of measuredParts(release))
    if (isOnSelf(part)) apply(scene, release, part, [{ target: caster, share: 1 }])
    else onlyTime(scene, release, part, caster)
}
