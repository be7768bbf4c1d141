import { GAME } from '@shared/game'
import { preview } from '@shared/engine/preview'
import { boardOf } from '@shared/world/board'
import { describe, expect, test } from 'vitest'
import { tableOf } from '../../support/campaigns'
import { Game } from '../../support/game'

const cast = (characterId, more) => ({ type: 'cast', characterId, level: 4, ...more })

test('a change that an import would refuse is refused, in its preview and as an amendment too', () => {
  const { campaign } = Game.sample()
  const brann = { ...campaign.characters.brann, wounds: Number.MAX_SAFE_INTEGER - 1 }
  const wound = (amount) => ({ type: 'wound', characterIds: ['brann'], amount })
  const game = new Game({ ...campaign, characters: { ...campaign.characters, brann } }).do(wound(1))
  const refusal = 'Nothing was changed, because this would put “Brann” past a limit.'
  expect(() => game.do(wound(1))).toThrow(refusal)
  expect(() => preview(GAME, game.campaign, wound(1))).toThrow(refusal)
  expect(() => game.amend(0, { command: wound(2) })).toThrow(refusal)
})

test('a rename cannot push a cell that links to the table past its limit', () => {
  const rows = [{ id: 'r1', min: 1, max: 1, cells: [`${'x'.repeat(19_987)}[[Gems]]`] }]
  const tables = [
    { ...tableOf('a', 1), name: 'Hoard', rows },
    { ...tableOf('b', 1), name: 'Gems' },
  ]
  const rename = (name) => ({ type: 'editTable', tableId: 'e0-1', details: { name } })
  const game = new Game().do({ type: 'addTables', tables }).do(rename('Jewels'))
  expect(() => game.do(rename('Gems of the deep'))).toThrow(/row 1 of .?Hoard.*20,000 characters/)
})

test.each([
  [{ type: 'note', text: ' ' }, /^Write something first\.$/],
  [{ type: 'sleep', characterIds: [] }, /^Choose who sleeps\.$/],
  [cast('corvin', { level: 500 }), /^Level: Enter a whole number from 0 to 100\.$/],
  [{ type: 'wait' }, /^Minutes: Something is missing/],
])('a refusal of %j is in the screen’s words', (command, refusal) => {
  expect(() => Game.sample().do(command)).toThrow(refusal)
})

describe('a retired character', () => {
  const retired = () => Game.sample().do({ type: 'retire', characterId: 'corvin', retired: true })
  const given = (itemId) => ({
    type: 'saveItem',
    id: itemId,
    item: { ...Game.sample().campaign.items[itemId], ownerId: 'corvin' },
  })

  test.each([
    cast('corvin'),
    cast('ysolde', { ritual: { helperIds: ['corvin'] } }),
    { type: 'study', characterId: 'corvin', hours: 2 },
    { type: 'save', saveKind: 'spell', characterIds: ['corvin'] },
    given('amulet'),
  ])('takes no part in a $type', (command) => {
    expect(() => retired().do(command)).toThrow('Corvin is retired.')
    expect(() => preview(GAME, retired().campaign, command)).toThrow('Corvin is retired.')
  })

  test('can still be adjusted, and keep what does not charge them', () => {
    const game = retired().do(given('tide-ring'))
    expect(game.do({ type: 'adjust', holderId: 'corvin', values: { ap: 60 } }).party.corvin.ap).toBe(60)
  })
})

test('deleting a character keeps every spell, item and scroll, and can be undone', () => {
  const goal = { name: 'Idea', level: 1, cost: 0, discipline: '', kind: '' }
  const game = Game.sample()
    .do({ type: 'move', characterIds: ['dara'], placeId: 'crypt' })
    .do(cast('dara', { feeds: 'dara', spellId: 'bind' }), 5)
    .do({ type: 'startProject', id: 'idea', characterId: 'dara', goal, passesGate: true })
  const before = game.campaign
  const after = game.do({ type: 'removeCharacter', characterId: 'dara' }).campaign
  expect([after.characters.dara, after.residues.dara, after.projects, after.conditions]).toEqual([
    undefined,
    undefined,
    {},
    {},
  ])
  expect(after.spells).toEqual(before.spells)
  expect([after.scrolls['moth-scroll'].ownerId, after.items.amulet.ownerId]).toEqual([null, null])
  expect(after.items['tide-ring'].ownerId).toBe('ysolde')
  expect(game.undo().campaign).toEqual(before)
})

test('a stopped plan resumes without a character who is deleted meanwhile', () => {
  const rows = [{ characterId: 'edda', activity: 'study' }]
  const game = Game.sample().do({ type: 'downtime', days: 40, rows }).do({ type: 'replanDowntime', rows })
  const { day } = game.do({ type: 'removeCharacter', characterId: 'edda' }).campaign
  expect(game.do({ type: 'resumeDowntime' }).campaign.day).toBeGreaterThan(day)
})

test('someone who joins after a deletion has a seat of their own, at the end', () => {
  const game = Game.sample()
  for (const characterId of ['ysolde', 'corvin']) game.do({ type: 'removeCharacter', characterId })
  expect(boardOf(game.add('fenn').campaign).seats.map(({ id }) => id)).toEqual([
    'brann',
    'dara',
    'edda',
    'fenn',
  ])
})

test('an edit records the old name and what changed, and warns of a second of the same name', () => {
  const game = Game.sample()
  const { spells, items, places } = game.campaign
  const spell = (id, more) => game.do({ type: 'saveSpell', id, spell: { ...spells.bind, ...more } }).text
  const place = (id, more) => game.do({ type: 'savePlace', id, place: { ...places.camp, ...more } }).text
  expect(spell('twin')).toContain('Another spell is called Bind.')
  expect(spell('bind', { name: 'Snare', level: 4 })).toBe('Bind is renamed Snare\nLevel: 3 → 4')
  expect(place('camp', { name: 'the crypt' })).toBe(
    'The Camp is renamed the crypt\nAnother place is called the crypt.',
  )
  const item = { ...items['tide-ring'], name: 'Band', rating: 'major' }
  expect(game.do({ type: 'saveItem', id: 'tide-ring', item }).text).toBe(
    'Tide Ring is renamed Band\nRating: minor → major',
  )
})

describe('an amendment', () => {
  test.each([{ unit: 'P.P.E.' }, {}])('does not take a cost in P.P.E. as HP, given %j', (unit) => {
    const typed = cast('ysolde', { cost: 12, ...unit })
    const game = Game.sample().do(typed)
    expect(game.amend(0, { command: { ...typed, characterId: 'brann' } }, 20).party.brann.drain).toBe(8)
    const kept = game.journal[0].command
    expect(game.amend(0, { command: { ...kept, cost: 5 } }).party.brann.drain).toBe(5)
    game.undo().amend(0, { command: { ...kept, characterId: 'corvin' }, rolls: [] })
    expect(game.party.corvin.ppe).toBe(58)
  })

  test('that voids an NPC’s first cast leaves the NPC and their later casts', () => {
    const game = Game.sample()
      .do({ type: 'rounds' })
      .do(cast('lich', { newcomer: { name: 'Lich', placeId: 'camp' } }))
      .do(cast('lich', { level: 1 }))
    expect(game.amend(1, { command: null }).party.lich).toMatchObject({
      name: 'Lich',
      placeId: 'camp',
      load: 1,
    })
    expect(game.amend(0, { command: null }).party.lich.load).toBe(1)
    expect(game.undo().undo().party.lich.load).toBe(5)
  })

  test('in a copy leaves the copy its name', () => {
    const game = Game.sample().do(cast('corvin')).do({ type: 'rename', name: 'Fen' })
    game.ledger.campaign = { ...game.campaign, id: 'copy', name: 'Fen (copy)' }
    game.amend(0, { command: null })
    expect([game.campaign.name, game.party.corvin.load]).toEqual(['Fen (copy)', 0])
  })
})
