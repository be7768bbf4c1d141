import type { Game } from '../../engine/game'
import type { Campaign } from '../../engine/state'

/** The campaign's tables, without those of a rule set that is off. */
export const tablesShown = (game: Game, campaign: Campaign) =>
  Object.values(game.shown(campaign, 'tables', campaign.tables))
