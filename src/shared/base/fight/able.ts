import type { BoardGame } from '../../engine/board-game'
import { hooksOf } from '../../engine/hooks'
import type { Campaign } from '../../engine/state'
import type { Character } from '../../world/state'
import { isDown } from '../pools/health'
import type { Fight, FightTurn } from './state'

declare module '../../engine/rule-set' {
  interface RuleSet {
    /** What keeps this character from taking turns, or from defending, in a word such as "paralysed". */
    prevents?(campaign: Campaign, character: Character, what: 'turn' | 'defence'): string | undefined
  }
}

export const preventedBy = (game: BoardGame, campaign: Campaign, one: Character, what: 'turn' | 'defence') =>
  hooksOf(game.inForce(campaign), 'prevents')
    .map((prevents) => prevents(campaign, one, what))
    .find(Boolean)

/** What keeps all who stand of these from acting. */
export function whyUnable(game: BoardGame, campaign: Campaign, members: Character[]): string | undefined {
  let why: string | undefined
  for (const one of members)
    if (!isDown(game, one) && !(why = preventedBy(game, campaign, one, 'turn'))) return undefined
  return why
}

export const isDelayed = ({ order, round }: Fight, { rowId, lap }: FightTurn) =>
  order.some((slot) => slot.rowId === rowId && slot.delayed?.round === round && slot.delayed.lap === lap)

/** Why this turn of theirs passes on as soon as it has begun. */
export const whyPassed = (game: BoardGame, campaign: Campaign, turn: FightTurn, members: Character[]) =>
  campaign.fight && isDelayed(campaign.fight, turn) ? 'delaying' : whyUnable(game, campaign, members)
