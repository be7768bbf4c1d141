import type { Game } from '../../engine/game'
import type { Campaign } from '../../engine/state'
import { term } from '../../engine/working'
import type { Character } from '../../world/state'
import { d20For } from '../d20/test'
import { refuseUnfit, whyUnguarded } from '../hitting/contest'
import type { Once } from '../hitting/state'
import { saveAgainst } from '../saves/against'
import { saveTarget } from '../saves/target'
import { attackingWith, isResisted } from './effect'
import type { Effect } from './state'

/** The attack roll that must hit this target. Nobody rolls to hit themselves, or to heal. */
export const attackOn = (campaign: Campaign, effect: Effect, target: Character, once?: Once) =>
  effect.attack && target.id !== effect.casterId && isResisted(effect)
    ? attackingWith(campaign, effect, once)
    : undefined

export function refuseUnfitTargets(
  game: Game,
  campaign: Campaign,
  effect: Effect,
  targets: Character[],
): void {
  for (const target of targets) {
    const attacking = attackOn(campaign, effect, target)
    if (attacking) refuseUnfit(game, campaign, attacking, target)
  }
}

/** Why this target does not get the dodge that the effect allows, as a sentence without its stop. */
export const whyNoDodge = (game: Game, campaign: Campaign, effect: Effect, target: Character) =>
  effect.defence === 'dodge' && target.id !== effect.casterId && isResisted(effect)
    ? whyUnguarded(game, campaign, target, 'dodge')
    : undefined

/** What this target must reach, and what they add; undefined if they do not resist. */
export function resistanceOf(game: Game, campaign: Campaign, effect: Effect, target: Character) {
  if (target.id === effect.casterId || !isResisted(effect)) return undefined
  if (effect.attack && !effect.parts.some(({ needsSave }) => needsSave)) return undefined
  if (effect.defence !== 'dodge') return { dodge: false, ...saveAgainst(game, campaign, effect, target) }
  if (whyNoDodge(game, campaign, effect, target)) return undefined
  const test = { kind: 'defence', who: target, stat: 'dodge' } as const
  return {
    dodge: true,
    needs: saveTarget(game, campaign, effect, target),
    d20: d20For(game, campaign, test, term('Their bonus', target.dodgeBonus)),
  }
}
