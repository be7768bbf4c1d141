import type { Game } from '../../engine/game'
import type { Campaign } from '../../engine/state'
import type { Prospect } from '../../engine/working'
import { signed } from '../../words'
import type { Character } from '../../world/state'
import { chanceToReach, neededOn } from '../d20/test'
import { hitProspects } from '../hitting/chance'
import type { Once } from '../hitting/state'
import { measuredParts, partPhrases } from './effect'
import { attackOn, resistanceOf } from './resist'
import type { Effect } from './state'

export const onceEach = (prospects: Prospect[]) => [
  ...new Map(prospects.map((one) => [one.text, one])).values(),
]

/** One target's exact chances. Among others of their group, they go by its name. */
export function chancesAgainst(
  game: Game,
  campaign: Campaign,
  effect: Effect,
  target: Character,
  among: Character[],
  once?: Once,
): Prospect[] {
  const whole =
    target.group && among.some((other) => other !== target && other.group?.id === target.group?.id)
  const called = whole ? `each ${target.group?.name}` : target.name
  const attacking = attackOn(campaign, effect, target, once)
  const hitting = attacking ? hitProspects(game, campaign, attacking, target, called) : []
  const resistance = resistanceOf(game, campaign, effect, target)
  if (!resistance) return hitting
  const { needs, d20, dodge } = resistance
  const chance = `${100 - chanceToReach(d20, needs.value)}% to ${dodge ? 'be hit' : 'fail'}`
  return [
    ...hitting,
    { text: `${called} ${chance}${attacking ? ' the save' : ''}`, working: neededOn(d20, needs) },
  ]
}

export const doingsOf = (campaign: Campaign, effect: Effect): Prospect[] =>
  measuredParts(effect)
    .flatMap((part) => partPhrases(campaign, part, effect.twists))
    .map((text) => ({ text }))

/** What an effect may come to, for a preview. Those of a group who have the same chance are one. */
export const prospectsOf = (
  game: Game,
  campaign: Campaign,
  effect: Effect,
  targets: Character[],
): Prospect[] => [
  ...(effect.attack && targets.length === 0 ? [{ text: `${signed(effect.attack.bonus)} to hit` }] : []),
  ...onceEach(targets.flatMap((target) => chancesAgainst(game, campaign, effect, target, targets))),
  ...doingsOf(campaign, effect),
]
