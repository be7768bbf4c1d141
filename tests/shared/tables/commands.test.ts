import { GAME } from '@shared/game'
import { BUILT_IN_TABLES } from '@shared/rules/residue/tables'
import { drawChances } from '@shared/tables/deck'
import { describe, expect, test } from 'vitest'
import { Game, seededRoller } from '../../support/game'
import { tableOf } from './support'

/** A game with these tables, whose ids are e0-0, e0-1 and so on. */
const withTables = (...tables) => Game.sample().do({ type: 'addTables', tables })
const tableId = 'e0-0'
const roll = { type: 'rollTable', tableId }
const numbered = (count, more) =>
  tableOf(
    'Long',
    `1d${count}`,
    Array.from({ length: count }, (_, row) => [row + 1, row + 1, `Row ${row + 1}`]),
    more,
  )
const results = (game) =>
  game.text
    .split('\n')
    .filter((line) => !line.startsWith('Rolled '))
    .slice(1)

describe('rolling', () => {
  test('a formula records its faces and may name a tracker', () => {
    const game = Game.sample().do({ type: 'rollDice', formula: '2d6 + level', characterId: 'ysolde' }, 3, 4)
    expect(game.text).toBe('Ysolde, 2d6 + level = 13\n[3, 4] + 6 = 13')
    expect(game.journal[0].rolls).toMatchObject([{ sides: 6, faces: [3, 4] }])
    expect(() => game.do({ type: 'rollDice', formula: 'd6 + ap' })).toThrow('Choose a character')
  })

  test('a tracker and a modifier drive a table, and the tracker stays secret', () => {
    const game = withTables(
      tableOf('Craving', '1d20 + ap', [
        [1, 59, 'Calm'],
        [60, null, 'Shakes'],
      ]),
    )
    game.do({ ...roll, characterId: 'corvin', modifier: 3 }, 10)
    expect(game.journal[1].lines).toEqual([
      { text: 'Shakes', fact: 'stated', subject: 'corvin' },
      { text: 'Rolled 1d20 + ap: 10 + 47 + 3 = 60', weight: 'routine' },
    ])
    expect(game.journal[1].told).toEqual({ title: 'Craving for Corvin', lines: ['Shakes'] })
  })

  test('inline dice and links are filled in once, and no table changes', () => {
    const game = withTables(
      tableOf('Hoard', '1d1', [[1, 1, '[[1d4x10]] gold, 2d6+1 rats and [[2 x gems]] from [[Nowhere]]']]),
      tableOf('Gems', '1d2', [
        [1, 1, 'opal'],
        [2, 2, 'jet'],
      ]),
    )
    game.do(roll, 1, 3, 2, 2, 1, 2)
    const expected = [
      '30 gold, 2d6+1 (5) rats and opal; jet from Nowhere',
      'There is no table called “Nowhere”.',
    ]
    expect(results(game)).toEqual(expected)
    expect(game.journal[1].patches).toEqual([])
    expect(results(game.undo().redo())).toEqual(expected)
  })

  test('an overlap gives both rows and a gap says so', () => {
    const game = withTables(
      tableOf('Sky', '1d6', [
        [1, 3, 'Fog'],
        [3, 4, 'Rain'],
        [6, 6, 'Hail'],
      ]),
    )
    expect(results(game.do(roll, 3))).toEqual(['Fog', 'Rain'])
    expect(results(game.do(roll, 5))).toEqual(['Sky has no row for 5.'])
  })

  test('“roll twice” passes over itself, and means only this table', () => {
    const game = withTables(
      tableOf('Sky', '1d4', [
        [1, 1, 'Fog'],
        [2, 2, 'Rain'],
        [3, 3, 'Roll twice on the Sea table'],
        [4, 4, 'Roll twice.'],
      ]),
    )
    expect(results(game.do(roll, 4, 4, 1, 2))).toEqual(['Roll twice.', 'Fog', 'Rain'])
    expect(results(game.do(roll, 3))).toEqual(['Roll twice on the Sea table'])
  })

  test.each([
    ['Roll twice and keep both', 2],
    ['Roll twice keeping both results', 2],
    ['Roll three times and take all', 3],
    ['Roll again – it is worse', 1],
    ['Roll twice and keep the higher', 0],
  ])('“%s” rolls %i more', (text, more) => {
    const game = withTables(
      tableOf('Sky', '1d2', [
        [1, 1, 'Fog'],
        [2, 2, text],
      ]),
    )
    expect(results(game.do(roll, 2, ...Array(more).fill(1)))).toEqual([text, ...Array(more).fill('Fog')])
  })

  test('loops and runaway draws end with a message', () => {
    const loop = withTables(
      tableOf('Hen', '1d1', [[1, 1, '[[Egg]]']]),
      tableOf('Egg', '1d1', [[1, 1, '[[Hen]]']]),
    )
    expect(() => loop.do(roll, seededRoller(1))).toThrow('loop: Egg → Hen → Egg')
    const swarm = withTables(tableOf('Swarm', '1d1', [[1, 1, '[[5000 x Long]]']]), numbered(2))
    expect(() => swarm.do(roll, seededRoller(1))).toThrow('1,000 rolls')
  })

  test('links are followed twenty deep and no further', () => {
    const chain = (links) =>
      withTables(
        ...Array.from({ length: links + 1 }, (_, step) =>
          tableOf(`T${step}`, '1d1', [[1, 1, step < links ? `[[T${step + 1}]]` : 'End']]),
        ),
      )
    expect(results(chain(20).do(roll, seededRoller(1)))).toEqual(['End'])
    expect(() => chain(21).do(roll, seededRoller(1))).toThrow('20 deep')
  })
})

describe('without replacement', () => {
  test('every row comes up once, until they are put back', () => {
    const game = withTables(numbered(60, { withoutReplacement: true }))
    const before = game.campaign.tables
    const roller = seededRoller(1)
    const drawn = Array.from({ length: 60 }, () => results(game.do(roll, roller))[0])
    expect(new Set(drawn).size).toBe(60)
    expect(game.campaign.tables).toBe(before)
    expect(() => game.do(roll, roller)).toThrow('no rows left')
    expect(results(game.do({ type: 'putBack', tableId, rowId: 'r7' }).do(roll, roller))).toEqual(['Row 7'])
    expect(game.do({ type: 'putBack', tableId }).campaign.drawn).toEqual({})
  })

  test('rows that were drawn before the import stay out', () => {
    const game = withTables(numbered(2, { withoutReplacement: true, drawn: ['r1'] }))
    expect(results(game.do(roll, 1, 2))).toEqual(['Row 2'])
    expect(() => game.do(roll, 1)).toThrow('no rows left')
  })

  test('the chances are those of the rows that are left', () => {
    const table = tableOf('Sky', '1d10', [
      [1, 5, ''],
      [6, 9, ''],
      [10, 10, ''],
    ])
    expect(drawChances(table, {}, 0, new Set(['r1']))).toEqual([0, 80, 20])
  })
})

describe('editing', () => {
  const edit = { type: 'editTable', tableId }

  test('an import only adds, keeps its own links and is one undo', () => {
    const pair = [tableOf('Hoard', '1d1', [[1, 1, '[[Gems]]']]), tableOf('Gems', '1d1', [[1, 1, 'opal']])]
    const game = withTables(...pair)
    const before = game.campaign
    const { tables } = game.do({ type: 'addTables', tables: pair }).campaign
    expect(tables).toMatchObject({
      ...before.tables,
      'e1-0': { name: 'Hoard (2)', rows: [{ cells: ['[[Gems (2)]]'] }] },
    })
    expect(game.undo().campaign).toEqual(before)
  })

  test('links follow a renamed table', () => {
    const game = withTables(
      tableOf('Gems', '1d1', [[1, 1, 'opal']]),
      tableOf('Hoard', '1d1', [[1, 1, '[[1d4 x gems]]']]),
    )
    expect(game.do({ ...edit, details: { name: 'Jewels' } }).campaign.tables['e0-1'].rows[0].cells).toEqual([
      '[[1d4 x Jewels]]',
    ])
    expect(() => game.do({ ...edit, details: { name: 'hoard' } })).toThrow('Another table')
  })

  test.each(['Gems [rare]', '[Rare]', '2d6', 'Roll twice', '3 x Gems', '"2d6"', '"Gems"'])(
    'links follow a table to the name %s, and back',
    (name) => {
      const game = withTables(
        tableOf('Gems', '1d1', [[1, 1, 'opal']]),
        tableOf('Hoard', '1d1', [[1, 1, '[[Gems]] and [[2 x Gems]] [[[1d1]]]']]),
      )
      const before = game.campaign.tables
      game.do({ ...edit, details: { name } }).do({ ...roll, tableId: 'e0-1' }, seededRoller(1))
      expect(results(game)).toEqual(['opal and opal; opal [1]'])
      expect(game.do({ ...edit, details: { name: 'Gems' } }).campaign.tables).toEqual(before)
    },
  )

  test('a name that its links cannot take is refused', () => {
    const pair = [
      tableOf('Gems', '1d1', [[1, 1, 'opal']]),
      tableOf('Hoard', '1d1', [[1, 1, '[[Gems]]'.padEnd(19_998, '.')]]),
    ]
    const game = withTables(...pair)
    const tooLong = 'row 1 of Hoard would pass 20,000 characters'
    expect(() => game.do({ ...edit, details: { name: 'Gemstones' } })).toThrow(tooLong)
    expect(() => game.do({ type: 'addTables', tables: pair })).toThrow('would pass 20,000')
    expect(() => game.do({ ...edit, details: { name: 'Gem]' } })).toThrow('square brackets')
    expect(game.do({ ...edit, details: { name: 'Jewels' } }).text).toBe('Table edited: Jewels')
  })

  test('changing, adding or removing one row of 10,000 makes a small entry', () => {
    const game = withTables(numbered(10_000))
    const before = game.campaign
    const row = { id: 'r2', min: 2, max: 2, cells: ['Changed'] }
    for (const change of [{ rows: [row] }, { rows: [{ ...row, id: 'new' }] }, { remove: ['r1'] }]) {
      expect(JSON.stringify(game.do({ ...edit, ...change }).journal.at(-1)).length).toBeLessThan(1000)
    }
    const ids = game.campaign.tables[tableId].rows.map(({ id }) => id)
    expect([ids.length, ids.includes('new'), ids.includes('r1')]).toEqual([10_000, true, false])
    expect(game.undo().undo().undo().campaign).toEqual(before)
  })

  test('columns come and go with their cells', () => {
    const game = withTables(numbered(1)).do({ ...edit, details: { columns: ['Result', 'Cost'] } })
    expect(game.campaign.tables[tableId].rows[0].cells).toEqual(['Row 1', ''])
    expect(game.do({ ...edit, removeColumn: 0 }).campaign.tables[tableId]).toMatchObject({
      columns: ['Cost'],
      rows: [{ cells: [''] }],
    })
  })

  test('a formula must be one that can be rolled', () => {
    const game = withTables(numbered(1))
    expect(() => game.do({ ...edit, details: { formula: '1d6 + luck' } })).toThrow('character 7')
    expect(() => game.do({ ...edit, tableId: 'residue', details: { formula: '1d100 + ap' } })).toThrow(
      'places',
    )
  })

  test('a built-in table can be copied, edited and reset, but not deleted', () => {
    const game = new Game().do({ type: 'copyTable', tableId: 'bursts' })
    expect(game.campaign.tables[tableId]).toEqual({
      ...BUILT_IN_TABLES.bursts,
      id: tableId,
      name: 'Bursts (2)',
    })
    game.do({ ...edit, tableId: 'bursts', rows: [{ id: 'surge', min: 1, max: 9, cells: ['Boom'] }] })
    expect(game.campaign.tables.bursts.rows[0]).toEqual({ id: 'surge', min: 1, max: 9, cells: ['Boom', ''] })
    expect(game.do({ type: 'resetTable', tableId: 'bursts' }).campaign.tables.bursts).toEqual(
      BUILT_IN_TABLES.bursts,
    )
    expect(() => game.do({ type: 'removeTable', tableId: 'bursts' })).toThrow('not deleted')
    expect(game.do({ type: 'removeTable', tableId }).campaign.tables).toEqual(BUILT_IN_TABLES)
  })

  test('importing spells leaves those of the same name alone', () => {
    const spell = (name, level) => ({ ...GAME.blank('spells'), name, level })
    const game = new Game().do({ type: 'importSpells', spells: [spell('Glow', 1)] })
    game.do({ type: 'importSpells', spells: [spell('glow', 9), spell('Ward', 3)] })
    expect(Object.values(game.campaign.spells)).toMatchObject([spell('Glow', 1), spell('Ward', 3)])
  })
})
