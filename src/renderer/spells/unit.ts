import type { Campaign } from '@shared/engine/state'
import { GAME } from '@shared/game'
import { capitalized } from '@shared/words'

/** What the costs in the list of spells are counted in. */
export const unitIn = (campaign: Campaign) =>
  GAME.inForce(campaign).find(({ casting }) => casting?.forStrangers)?.casting?.unit ?? 'points'

export const unitLabel = (campaign: Campaign) => capitalized(unitIn(campaign))
