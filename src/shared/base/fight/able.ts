import type { BoardGame } from '../../engine/board-game'
import { hooksOf } from '../../engine/hooks'
import type { Campaign } from '../../engine/state'
import type { Character } from '../../world/state'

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
