import { GAME } from '@shared/game'
import { readQuickEntry } from '@shared/quick-entry/read'
import { boardOf } from '@shared/world/board'
import { expect, test } from 'vitest'
import { hall, Table } from '../../../support/fight'
import { Game } from '../../../support/game'

const rows = ({ campaign }) =>
  boardOf(campaign).rows.map(({ name, members }) => (members[0].group ? `${name} ×${members.length}` : name))
const needs = ({ campaign }, line) => readQuickEntry(GAME, campaign, line, 'new').needs
const sample = () => new Table(Game.sample().campaign)

test('one line adds a character with their pools, and an NPC’s row shows only what is in play', () => {
  const table = hall()
  expect(table.gauges('mira')).toEqual({ Load: 0, AP: 0, 'P.P.E.': 120, 'S.D.C.': 20, HP: 30 })
  expect(table.gauges('cultist-3')).toEqual({ HP: 12 })
  expect(table.say('add Sister Éowyn Grey, Level 2, S.D.C. 9').party.sister).toMatchObject({
    name: 'Sister Éowyn Grey',
    level: 2,
    placeId: 'hall',
  })
})

test.each([
  ['add Mira hp', 'Give a whole number after “hp”.'],
  ['add Mira hp 3 luck', 'Give a whole number after “luck”.'],
  ['add Guard x3', 'A group is made of NPCs: add @Guard x3.'],
  ['cultist 7 wound 2', 'There is no Cultist 7.'],
  ['vask cast agony at', 'At whom?'],
  ['vask cast agony at zed', 'There is nobody like “zed”.'],
  ['remind soon', expect.stringContaining('Say when')],
])('“%s” says what is wrong', (line, reason) => {
  expect(needs(hall(), line)).toEqual(reason)
})

test('more of a group join its row, and clearing it away leaves nothing behind', () => {
  const table = hall().say('add @cultist x2 hp 12').say('cultist 8 is prone')
  expect(rows(table)).toEqual(['Mira', 'Rook', 'Vask', 'Cultist ×8'])
  table.say('dismiss cultist')
  expect([Object.keys(table.party), table.campaign.conditions]).toEqual([['mira', 'rook', 'vask'], {}])
})

test('an NPC off stage is left out of the board, the night and every act, and keeps their wounds', () => {
  const table = hall().say('vask wound 9').say('dismiss vask').do({ type: 'night', refill: true })
  expect(rows(table)).not.toContain('Vask')
  expect(() => table.do({ type: 'cast', characterId: 'vask', level: 1 })).toThrow('Vask is off stage')
  expect(needs(table, '@Vask cast 3')).toContain('stage Vask')
  expect(table.say('stage vask').gauges('vask').HP).toBe(39)
  expect(() => table.say('dismiss mira')).toThrow('Only NPCs')
})

test('a prepared scene is brought on and cleared away in one step each, and can be staged again', () => {
  const table = sample()
  const pins = [{ kind: 'table', id: 'bursts' }]
  table
    .do({ type: 'saveScene', id: 'low-tide', scene: { ...table.campaign.scenes['low-tide'], pins } })
    .say('stage chapel')
  expect([rows(table).slice(5), table.party.edda.placeId, table.campaign.pins]).toEqual([
    ['The Tidepriest', 'Drowned ×4'],
    'chapel',
    pins,
  ])
  expect([rows(table.say('dismiss chapel')).length, table.campaign.pins]).toEqual([5, []])
  expect(rows(table.say('stage chapel'))).toContain('Drowned ×4')
})

test('a scene brought on in mid-fight rolls initiative once a row, and leaves the turn alone', () => {
  const table = sample().say('fight', 5, 4, 3, 2, 1).say('stage chapel', 20, 20)
  expect([table.up, table.campaign.fight.order[0].rowId]).toEqual(['Ysolde', 'tidepriest'])
})
