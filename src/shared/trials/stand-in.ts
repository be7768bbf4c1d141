import type { Game } from '../engine/game'
import { run } from '../engine/run'
import { middling } from '../engine/rolling'
import type { Campaign } from '../engine/state'
import { inPlay } from '../world/find'

const SHEET = { name: 'A level-5 caster', level: 5, casting: 'ppe', maxPpe: 100, maxHp: 30 }
const ID = 'stand-in'

/** Rules are often written before there is a party, so a campaign with nobody in it is lent a caster and a place. */
export function withStandIn(game: Game, campaign: Campaign): Campaign {
  if (inPlay(campaign).length > 0) return campaign
  const placeId = `${ID}-place`
  return [
    { type: 'savePlace', id: placeId, place: { ...game.blank<object>('places'), name: 'Their place' } },
    { type: 'addCharacter', id: ID, sheet: SHEET, placeId },
  ].reduce((before, command) => {
    const result = run(game, before, command, middling)
    return result.status === 'done' ? result.campaign : before
  }, campaign)
}
