import { seenBy } from '@shared/engine/filter'
import { GAME } from '@shared/game'
import { expect, test } from 'vitest'
import { Game } from '../../support/game'
import { MARKER, markedGame } from '../../support/secrets'

const VIEWERS = ['table', { characterId: 'ysolde' }, { characterId: 'dara' }]

test('the GM sees the campaign itself', () => {
  const { campaign } = Game.sample()
  expect(seenBy('gm', GAME, campaign)).toBe(campaign)
})

test.each(VIEWERS)('no secret is anywhere in the campaign that %j gets', (viewer) => {
  const { campaign } = markedGame()
  expect(JSON.stringify(campaign)).toContain(MARKER)
  expect(JSON.stringify(seenBy(viewer, GAME, campaign))).not.toContain(MARKER)
})

test('what is its owner’s goes to that player alone', () => {
  const { campaign } = Game.sample().do({ type: 'awardXp', characterId: 'ysolde', xp: 500 })
  const xp = VIEWERS.map((viewer) => seenBy(viewer, GAME, campaign).characters.ysolde.xp)
  expect(xp).toEqual([0, campaign.characters.ysolde.xp, 0])
  expect(xp[1]).toBeGreaterThanOrEqual(500)
})

test('of a known foe the players get the name that they know, and none of its magic', () => {
  const { campaign } = Game.sample().do({ type: 'bringOn', characterIds: ['tidepriest'] })
  const { characters, spells } = seenBy('table', GAME, campaign)
  expect(characters.tidepriest).toMatchObject({ name: 'A figure in weed', level: 1, maxPpe: 0, ppe: 0 })
  expect([characters.tidepriest.book, spells['drowning-air']]).toEqual([{}, undefined])
})

test('a track that shows its stage gives the players the value at which that stage begins', () => {
  const game = Game.sample()
  const ap = () => seenBy('table', GAME, game.campaign).characters.corvin.ap
  expect([game.party.corvin.ap, ap()]).toEqual([47, 1])
  game.do({ type: 'showExactAp', exact: true })
  expect(ap()).toBe(47)
})

test('the players are not told the name of a place that a known foe leaves them for', () => {
  const game = Game.sample()
    .do({ type: 'savePlace', id: 'lair', place: { name: 'The Lair' } })
    .add('foe', { npc: true, knownAs: 'A robed man' }, { placeId: 'camp' })
  const titles = (characterId) => {
    const { title, told } = game
      .do({ type: 'move', characterIds: [characterId], placeId: 'lair' })
      .journal.at(-1)
    return [title, told.title]
  }
  expect(titles('foe')).toEqual(['foe enters The Lair', 'A robed man leaves'])
  expect(titles('dara')).toEqual(['Dara enters The Lair', 'Dara enters The Lair'])
  expect(titles('foe')).toEqual(['foe enters The Lair', 'A robed man enters The Lair'])
})

test.each([
  ['dara', 'Lamp is switched on'],
  ['tidepriest', undefined],
  [null, undefined],
])('switching an item that %s carries tells the players: %s', (ownerId, told) => {
  const game = Game.sample()
    .do({ type: 'bringOn', characterIds: ['tidepriest'] })
    .do({ type: 'saveItem', id: 'lamp', item: { name: 'Lamp', ownerId, alwaysOn: true } })
    .do({ type: 'switchItem', itemId: 'lamp', active: true })
  expect(game.journal.at(-1).told?.title).toBe(told)
})
