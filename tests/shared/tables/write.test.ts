import { toCsv } from '@shared/csv'
import { BUILT_IN_TABLES } from '@shared/rules/residue/tables'
import { readTables } from '@shared/tables/read/tables'
import { tableToCsv } from '@shared/tables/write/csv'
import { foundryWarning, toFoundry } from '@shared/tables/write/foundry'
import { foundryFormula } from '@shared/tables/write/foundry-dice'
import { toMarkdown } from '@shared/tables/write/markdown'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { read, tableOf } from './support'

const essence = ({ name, formula, columns, notes, tags, withoutReplacement, rows }) => ({
  ...{ name, formula, columns, notes, tags, withoutReplacement },
  rows: rows.map(({ min, max, cells }) => [min, max, ...cells]),
})

const pieces = fc.constantFrom(
  ...'|,;"\'*_`#<>&\\=+-@()~[]{}^:!$%.é—“龍🐉\t',
  ...[
    'Fog',
    ' and ',
    '  ',
    '\n',
    '\n\nthen',
    '1-2',
    '3',
    '007',
    '<b>',
    '<!--',
    '&amp;',
    '[a](b)',
    '2-Jan',
    ' ### ',
  ],
  ...[
    '[[1d6*10]]',
    '[[Gems]]',
    '[[2 x Gems [rare]]]',
    '[[1d4 x Old_Gems]]',
    '[[a|b]]',
    '[[roll twice]]',
    '`dice: d6`',
  ],
)
const words = fc.string({ unit: pieces, minLength: 1, maxLength: 5 }).map((text) => text.trim())
const HARD_LABELS = [
  ...[
    'Table 3: Weather',
    'Weather:',
    '2024',
    '1-3',
    'd6',
    'd12 Built by',
    'dice: 1d6',
    'Roll',
    'Weight',
    'Min',
    'Max',
  ],
  ...[
    'Total',
    'Tags: sea',
    'Draw without replacement.',
    '{"a"}',
    '[{a}]',
    '<table>',
    '---',
    'sep=;',
    '=1+1',
    '00',
  ],
]
const label = fc.oneof(
  fc.constantFrom(...HARD_LABELS),
  words.map((text) => text.replaceAll('\n', ' ') || 'Fog'),
)
const cell = fc.oneof({ weight: 3, arbitrary: words }, fc.constantFrom('', '-', '1', '2', '3', '4-6'))

const tables = fc
  .record({
    name: label,
    formula: fc.constantFrom(
      'd20',
      '1d100',
      'D%',
      'd66',
      '2d6+mod',
      '1d100 + residue',
      '4d6!!kh3 - 8',
      '2d6r<3*2',
      'ap',
    ),
    columns: fc.array(label, { minLength: 1, maxLength: 3 }),
    rows: fc.array(
      fc.record({
        gap: fc.constantFrom(0, 0, 0, 2, -1),
        weight: fc.constantFrom(1, 1, 2, 5, 50),
        cells: fc.array(cell, { minLength: 3, maxLength: 3 }),
      }),
      { minLength: 1 },
    ),
    first: fc.integer({ min: -5, max: 3 }),
    open: fc.tuple(fc.boolean(), fc.boolean()),
    notes: fc.oneof(fc.constant(''), words, label),
    tags: fc.subarray(['sea', 'night watch', '#1']),
    withoutReplacement: fc.boolean(),
  })
  .map(({ name, formula, rows, first, open, ...more }) => {
    const made = rows.map(({ gap, weight, cells }) => [
      (first += gap),
      (first += weight) - 1,
      ...cells.slice(0, more.columns.length),
    ])
    if (open[0]) made[0][0] = null
    if (open[1]) made.at(-1)[1] = null
    return tableOf(name, formula, made, more)
  })

describe.each([
  ['a.md', toMarkdown],
  ['a.csv', tableToCsv],
  ['a.json', toFoundry],
])('%s reads back the same', (name, write) => {
  async function expectSame(table) {
    const offers = await readTables({ name, content: write(table) })
    expect(offers.map((offer) => essence(offer.table))).toEqual([essence(table)])
  }

  test('for the built-in tables', () => Promise.all(Object.values(BUILT_IN_TABLES).map(expectSame)))
  test('for d66', () =>
    expectSame(
      tableOf('Sky', '1d66', [
        [11, 36, 'Fog'],
        [41, 66, ''],
      ]),
    ))
  test('for generated tables', () => fc.assert(fc.asyncProperty(tables, expectSame), { numRuns: 500 }))
})

test('cells that a spreadsheet would run or rewrite stay text', () => {
  const risky = [
    '=1+1',
    '+1 sword',
    '-1 to hit',
    '@home',
    ' =x',
    '1-2',
    '3/4',
    '3:1',
    '1.50',
    '(5)',
    '7+',
    '10%',
    '$5',
    '12345678901234567890',
    'Mar-6',
    '007',
    "'=x",
  ]
  for (const cell of risky) expect(toCsv([[cell]])).toBe(`\uFEFF'${cell}\r\n`)
  expect(toCsv([['-3', '22:00', '1–2', 'a;=b', 'say "no"']])).toBe(
    '\uFEFF-3,22:00,1–2,"a;=b","say ""no"""\r\n',
  )
})

test('Dice Roller finds the table by its id, and two numbers in each open range', () => {
  const table = tableOf('Hoard', '1d100 + 5', [
    [null, 10, '[[2d6]] rats'],
    [11, 100, 'Dust'],
    [101, null, '[[1d4 x Gems]]'],
  ])
  expect(toMarkdown(table).split('\n').slice(2)).toEqual([
    '| dice: 1d100 + 5 | Result |',
    '| --- | --- |',
    '| <!-- 0 -->10 or less | `dice: 2d6` rats |',
    '| 11-100 | Dust |',
    '| 101+<!-- 999999999 --> | `dice: 1d4[[Gems#^residuum]]` |',
    '',
    '^residuum',
    '',
  ])
})

test.each([
  ['4d6!!kh3', '{1d6x, 1d6x, 1d6x, 1d6x}kh3'],
  ['4dFr', '4dFrr<0'],
  ['4dFro<=0', '4dFr<=0'],
  ['2d66kh1', '{(1d6*10 + 1d6*1), (1d6*10 + 1d6*1)}kh1'],
])('%s keeps its odds in Foundry as %s', (formula, theirs) => {
  const table = tableOf('Sky', formula, [[1, 1, 'Fog']])
  expect(JSON.parse(toFoundry(table))).toMatchObject({ formula: theirs, results: [{ type: 0 }] })
  expect(foundryWarning(table)).toBeUndefined()
})

test.each(['4dF!', 'd66r', '2d6r!', '30d6!!kh3', '1d20 + ap'])(
  'Foundry cannot roll %s, and the GM is told',
  (formula) => {
    expect(foundryWarning(tableOf('Sky', formula, [[1, 1, 'Fog']]))).toContain(formula)
    expect(foundryWarning(tableOf('Sky', '1d6', [[1, 1, `[[${formula}]] rats`]]))).toContain(formula)
  },
)

test('drawn rows stay drawn on the way through Foundry', async () => {
  const rows = [
    [2, 2, 'Rain'],
    [1, 1, 'Fog'],
  ]
  const [table] = await read(
    'a.json',
    toFoundry(tableOf('Sky', '1d2', rows, { withoutReplacement: true }), ['r1']),
  )
  expect(table).toMatchObject({ rows: ['1 Fog', '2 Rain'], drawn: ['r2'] })
})

test('Foundry gets its own notation, and an edit made there wins', async () => {
  expect(['d66', '2d6!x2 + ap/2', '2d6r<3'].map(foundryFormula)).toEqual([
    '(1d6*10 + 1d6*1)',
    '2d6x * 2 + floor(@ap / 2)',
    '2d6rr<=2',
  ])
  const exported = JSON.parse(
    toFoundry(
      tableOf('Sky', '1d2', [
        [1, 1, '[[1d4]] of [[Birds]]'],
        [2, 2, 'Rain'],
      ]),
    ),
  )
  expect(exported.results[0].description).toBe('[[/r 1d4]] of @RollTable[Birds]')
  exported.results[1].description = '<p>Hail</p>'
  expect((await read('a.json', JSON.stringify(exported)))[0].rows).toEqual([
    '1 [[1d4]] of [[Birds]]',
    '2 Hail',
  ])
})
