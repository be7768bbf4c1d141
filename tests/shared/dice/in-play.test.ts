import { preview } from '@shared/engine/preview'
import { run } from '@shared/engine/run'
import { GAME } from '@shared/game'
import { tableToCsv } from '@shared/tables/write/csv'
import { foundryWarning, toFoundry } from '@shared/tables/write/foundry'
import { foundryFormula } from '@shared/tables/write/foundry-dice'
import { toMarkdown } from '@shared/tables/write/markdown'
import { readQuickEntry } from '@shared/quick-entry/read'
import { expect, test } from 'vitest'
import { Game } from '../../support/game'
import { read, tableOf } from '../tables/support'

const typed = (game, line) => readQuickEntry(GAME, game.campaign, line, 'new').command
const omens = (formula, text = 'Fair') =>
  tableOf('Omens', formula, [
    [null, 0, 'Foul'],
    [1, null, text],
  ])

test.each([
  ['1d100oe', [3, 98, 10], '−105'],
  ['4d10cs>=8', [8, 2, 9, 7], '2'],
  ['max(1,1d6-3)', [2], '1'],
  ['roll ceil(1d10/2)', [9], '5'],
  ['(1d4)d6', [2, 6, 5], '11'],
])('%s is rolled from quick entry', (line, faces, total) => {
  const game = Game.sample()
  expect(game.do(typed(game, line), ...faces).text.split('\n')[0]).toMatch(new RegExp(` = ${total}$`))
})

test('a bare comparison is refused with the way to count', () => {
  expect(() => preview(GAME, Game.sample().campaign, { type: 'rollDice', formula: '6d10>=8' })).toThrow(
    '6d10cs>=8',
  )
})

test.each([
  ['2d6+1', true],
  ['max(1, 2d6-4)', true],
  ['3d6cs>=5', undefined],
  ['2d100oe', undefined],
])('real dice for a wound of %s may be one total: %s', (amount, summed) => {
  const game = Game.sample()
  const { request } = run(GAME, game.campaign, typed(game, `corvin wound ${amount}`), () => undefined, 0)
  expect(request.summed).toBe(summed)
})

test('an amended count asks for the dice that it adds', () => {
  const game = Game.sample().do({ type: 'rollDice', formula: '(1d4)d6 + 1d100oe' }, 1, 6, 50)
  const [count, sixes, open] = game.journal[0].rolls
  game.amend(0, { rolls: [count, sixes, { ...open, faces: [96] }] }, 4)
  expect(game.journal[0].title).toMatch(/= 106$/)
  game.amend(0, { rolls: [{ ...count, faces: [2] }, ...game.journal[0].rolls.slice(1)] }, 3)
  expect(game.journal[0].title).toMatch(/= 109$/)
})

test('a table rolls them as its die and in its rows', () => {
  const table = omens('1d100oe', '[[ceil(1d10/2)]] crows, [[3d6cs>4]] white')
  const game = Game.sample().do({ type: 'addTables', tables: [table] })
  const tableId = Object.keys(game.campaign.tables).at(-1)
  expect(game.do({ type: 'rollTable', tableId }, 2, 40).text).toContain('Foul')
  expect(game.do({ type: 'rollTable', tableId }, 40, 7, 5, 6, 1).text).toContain('4 crows, 2 white')
})

test.each(['1d100oe', '6d10cs>=8', '3d6cs<3', 'max(0, ceil(1d10/2) - 1)', '(1d4)d6', 'min(1d6,2)d6'])(
  '%s comes back from each kind of file',
  async (formula) => {
    const table = omens(formula, `[[${formula}]] crows`)
    const files = { 'a.md': toMarkdown(table), 'a.csv': tableToCsv(table), 'a.json': toFoundry(table) }
    for (const [name, text] of Object.entries(files)) {
      const [{ die, rows }] = await read(name, text)
      expect([die, rows[1]]).toEqual([formula, `1+ [[${formula}]] crows`])
    }
  },
)

test('a heading in words may name them', async () => {
  const [{ die }] = await read('a.md', '| Roll (d100oe) | Omen |\n|-|-|\n| 1-50 | Foul |\n| 51-100 | Fair |')
  expect(die).toBe('1d100oe')
})

test.each([
  ['6d10!cs>7', '6d10xcs>=8', '6d10!cs>=8'],
  ['ceil(1d10/2 + 1d4/3)', 'ceil(1d10 / 2 + 1d4 / 3)', 'ceil(1d10 / 2 + 1d4 / 3)'],
  ['max(1, 1d6/2)', 'max(1, floor(1d6 / 2))', 'max(1, floor(1d6 / 2))'],
  ['min(1d4,2)d6', '(min(1d4, 2))d6', '(min(1d4, 2))d6'],
])('%s is %s in Foundry', async (ours, theirs, back) => {
  expect(foundryFormula(ours)).toBe(theirs)
  const file = JSON.stringify({ formula: theirs, results: [{ range: [0, 99], text: 'Fair' }] })
  expect(await read('a.json', file)).toMatchObject([{ die: back, warnings: '' }])
})

test('Foundry has no open-ended die, which is said', () => {
  expect(foundryWarning(omens('1d100oe'))).toContain('1d100oe')
  expect(foundryWarning(omens('6d10cs>=8'))).toBeFalsy()
})
