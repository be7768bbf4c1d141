import type { Game } from '../../engine/game'
import type { Campaign } from '../../engine/state'
import type { Prospect } from '../../engine/working'
import type { Character } from '../../world/state'
import { chanceToReach, neededOn } from '../d20/test'
import { measuredParts, partPhrases } from './effect'
import { resistanceOf } from './resist'
import type { Effect } from './state'

/** Each target's exact chance. Those of a group who have the same are one. */
function chancesOf(game: Game, campaign: Campaign, effect: Effect, targets: Character[]): Prospect[] {
  const chances = targets.flatMap((target) => {
    const resistance = resistanceOf(game, campaign, effect, target)
    if (!resistance) return []
    const { needs, d20, dodge } = resistance
    const chance = `${100 - chanceToReach(d20, needs.value)}% to ${dodge ? 'be hit' : 'fail'}`
    const whole = target.group && targets.filter(({ group }) => group?.id === target.group?.id).length > 1
    return {
      text: `${whole ? `each ${target.group?.name}` : target.name} ${chance}`,
      working: neededOn(d20, needs),
    }
  })
  return [...new Map(chances.map((chance) => [chance.text, chance])).values()]
}

/** What an effect may come to, for a preview. */
export const prospectsOf = (
  game: Game,
  campaign: Campaign,
  effect: Effect,
  targets: Character[],
): Prospect[] => [
  ...chancesOf(game, campaign, effect, targets),
  ...measuredParts(effect)
    .flatMap((part) => partPhrases(campaign, part, effect.twists))
    .map((text) => ({ text })),
]
