import sample from '../../resources/sample-campaign.json' with { type: 'json' }
import type { Command } from './engine/command'
import { run } from './engine/run'
import type { Campaign } from './engine/state'
import { GAME } from './game'

/** The Ashen Coast, late on day 11. It is set up by the same commands as any campaign, and starts with an empty journal. */
export function sampleCampaign(id: string): Campaign {
  const { name, day, time, places, spells, characters, items, scrolls, then } = sample
  const commands = [
    ...places.map(({ id, ...place }) => ({ type: 'savePlace', id, place })),
    ...spells.map(({ id, ...spell }) => ({ type: 'saveSpell', id, spell })),
    ...characters.flatMap(({ id, tracks, book, ...sheet }) => [
      { type: 'addCharacter', id, sheet, placeId: 'camp', ...tracks },
      ...book.map((spellId) => ({
        type: 'inscribe',
        characterId: id,
        spellId,
        entry: {},
      })),
    ]),
    ...items.map(({ id, ...item }) => ({ type: 'saveItem', id, item })),
    ...scrolls.map(({ id, ...scroll }) => ({ type: 'saveScroll', id, scroll })),
    ...then,
  ] as Command[]

  let campaign = { ...GAME.newCampaign(id, name), day, time }
  for (const command of commands) {
    const result = run(GAME, campaign, command, () => undefined)
    if (result.status === 'waiting') throw new Error('The sample campaign must need no dice.')
    campaign = result.campaign
  }
  return campaign
}
