import type { Game } from '../../engine/game'
import { hooksOf } from '../../engine/hooks'
import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import { flatMapped } from '../../records'
import { counted, listed } from '../../words'
import type { Character } from '../../world/state'
import { NO_RATES, type Manner, type Rates, type RecoveryRule } from './state'

/** Something that comes back with rest. */
export interface Recoverable {
  id: string
  /** As it reads after a number. */
  name: string
  /** The track that it is a part of. An amount entered for that track sets the rule aside for one night. */
  track: string
  heldBy(character: Character): boolean
  /** 0 for someone who does not have it. */
  lacks(character: Character): number
  /** The figure on the board that it moves. */
  gauge(character: Character): { label: string; at: number }
  /** It is never given more than they lack. */
  restore(scene: Scene, character: Character, points: number): void
}

declare module '../../engine/rule-set' {
  interface RuleSet {
    /** Its pools that the recovery rule can restore. */
    recovers?(campaign: Campaign): Recoverable[]
    /** The share of a meditation that does this character good. */
    meditates?(scene: Scene, character: Character): number
  }
}

export const hasRecoveryRule = ({ recovery }: Campaign) => recovery !== null

export const recoverables = (game: Game, campaign: Campaign) =>
  flatMapped(hooksOf(game.inForce(campaign), 'recovers'), (recovers) => recovers(campaign))

export const ratesOf = ({ pools }: RecoveryRule, { id }: Pick<Recoverable, 'id'>): Rates =>
  pools[id] ?? NO_RATES

export const pointsIn = (rates: Rates, by: Manner, minutes: number) => Math.floor((rates[by] * minutes) / 60)

export function pointsInNight({ sleepHours }: RecoveryRule, rates: Rates): number {
  const { sleep } = rates
  return sleep === 'hours' ? pointsIn(rates, 'rest', sleepHours * 60) : sleep === 'all' ? Infinity : sleep
}

function amountsText(pools: Recoverable[], pointsOf: (pool: Recoverable) => number): string {
  const amounts = pools.flatMap((pool) => {
    const points = pointsOf(pool)
    return points === Infinity ? `all ${pool.name}` : points > 0 ? counted(points, pool.name, pool.name) : []
  })
  // "P.P.E." brings its own full stop.
  return `${listed(amounts) || 'nothing'}.`.replace(/\.\.$/, '.')
}

export const hourText = (rule: RecoveryRule, pools: Recoverable[], by: Manner) =>
  `An hour of ${by} restores ${amountsText(pools, (pool) => ratesOf(rule, pool)[by])}`

export const nightText = (rule: RecoveryRule, pools: Recoverable[]) =>
  `A night’s sleep restores ${amountsText(pools, (pool) => pointsInNight(rule, ratesOf(rule, pool)))}`

export const ruleTexts = (rule: RecoveryRule, pools: Recoverable[]) => [
  hourText(rule, pools, 'rest'),
  hourText(rule, pools, 'meditation'),
  nightText(rule, pools),
]
