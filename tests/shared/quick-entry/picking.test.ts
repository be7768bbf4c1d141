import { preview } from '@shared/engine/preview'
import { GAME } from '@shared/game'
import { readQuickEntry } from '@shared/quick-entry/read'
import { expect, test } from 'vitest'
import { hall } from '../../support/fight'

const reading = ({ campaign }, line) => readQuickEntry(GAME, campaign, line, 'new')

/** Two groups called City Guard, and two places called Cave. */
function twins() {
  const table = hall().say('add @City Guard x3 hp 12').say('add @Watch x3 hp 12')
  table.do({ type: 'editCharacter', characterId: 'watch-1', sheet: { name: 'City Guard' }, wholeGroup: true })
  for (const id of ['near', 'far'])
    table.do({ type: 'savePlace', id, place: { ...GAME.blank('places'), name: 'Cave' } })
  return table
}

test.each([
  ['guard 1 wound 4', { characterIds: ['watch-1'] }],
  ['city guard 2-3 wound 4', { characterIds: ['watch-2', 'watch-3'] }],
  ['rook guard 1 is Held', { holderIds: ['rook', 'watch-1'], text: 'Held' }],
  ['guard 3 hp - 2', { holderIds: ['watch-3'] }],
  ['mira cast dart at city guard 2', { targetIds: ['watch-2'] }],
  ['night but guard 1', { awake: ['watch-1'] }],
  ['dismiss city guard', { characterIds: ['watch-1', 'watch-2', 'watch-3'] }],
  ['rook go cave', { placeId: 'far' }],
  ['cave is dark 1h', { holderIds: ['far'], text: 'dark' }],
])('“%s” waits for a pick between two of one name, and keeps the rest', (line, meant) => {
  const table = twins()
  const { command, completions } = reading(table, line)
  expect(command).toBeUndefined()
  expect(completions).toHaveLength(2)
  expect(table.read(completions[1].line)).toMatchObject(meant)
})

test('two items that differ in nothing need no pick', () => {
  const table = hall()
  for (const id of ['one', 'two'])
    table.do({ type: 'saveItem', id, item: { ...GAME.blank('items'), name: 'Potion', ownerId: 'mira' } })
  expect(table.read('mira use potion').itemId).toBe('one')
})

test('a spell whose name starts with a verb is cast, and the verb keeps its own lines', () => {
  const table = hall().spell('Heal Wounds', { level: 1 }, 'mira').spell('Sleep', { level: 1 }, 'mira')
  expect(table.read('mira heal wounds')).toMatchObject({ type: 'cast', spellId: 'heal-wounds' })
  expect(table.read('mira heal wounds on rook')).toMatchObject({
    spellId: 'heal-wounds',
    targetIds: ['rook'],
  })
  expect(table.read('mira sleep at rook')).toMatchObject({ spellId: 'sleep', targetIds: ['rook'] })
  expect([table.read('mira heal 3').type, table.read('mira sleep').type]).toEqual(['heal', 'sleep'])
  expect(reading(table, 'rook heal wounds').needs).toContain('Give a number')
})

test('a preview gives a refusal that lies beyond the first roll', () => {
  const table = hall()
  expect(() => preview(GAME, table.campaign, table.read('rook roll d20+luck'))).toThrow('luck')
})
