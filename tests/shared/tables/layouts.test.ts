import { toCsv } from '@shared/csv'
import { pastedText } from '@shared/tables/read/clipboard'
import { readTables } from '@shared/tables/read/tables'
import fc from 'fast-check'
import { writeXlsx } from 'hucre/xlsx'
import { expect, test } from 'vitest'

const pick = fc.constantFrom
const thing = pick('Goblins', 'Dagger', 'Wand of sparks', 'Ogres', 'Salt & ash', 'Old well')
const things = pick('goblins', 'gp', 'to hit', 'days of rain')
const figure = fc.oneof(
  fc.integer({ min: 1, max: 12 }).map(String),
  fc.integer({ min: 1000, max: 99_000 }).map((number) => number.toLocaleString('en')),
  pick('2d4', '1d6+1', 'd8', '3d6 × 10', '+1', '+2', '+3', '-1', '−2', '25%'),
)
const result = fc.oneof(
  thing,
  fc.tuple(thing, pick(', ', ', ', ' ', '; ', ': '), figure).map((parts) => parts.join('')),
  fc.tuple(figure, things).map((parts) => parts.join(' ')),
  fc.tuple(thing, figure, things).map(([one, count, more]) => `${one}, ${count} ${more}`),
)
/** In many tables every row has the same shape, which is what makes a comma look like a separator. */
const results = (length) =>
  fc.oneof(
    fc.array(result, { minLength: length, maxLength: length }),
    fc
      .tuple(
        pick(', ', ' ', '; '),
        fc.array(fc.tuple(thing, figure), { minLength: length, maxLength: length }),
      )
      .map(([joint, rows]) => rows.map((parts) => parts.join(joint))),
  )

const DICE = [
  ['d6', '1d6', 1, 6],
  ['d20', '1d20', 1, 20],
  ['d100', '1d100', 1, 100],
  ['2d6', '2d6', 2, 12],
  ['d12 + d8', '1d12 + 1d8', 2, 20],
  ['d20 + level', '1d20 + level', 2, 30],
  ['1d8 - 1', '1d8 - 1', 0, 7],
]
const table = pick(...DICE).chain(([die, formula, first, last]) =>
  fc.uniqueArray(fc.integer({ min: first + 1, max: last }), { minLength: 3, maxLength: 9 }).chain((cuts) => {
    const starts = [first, ...cuts.sort((one, other) => one - other)]
    return results(starts.length).map((texts) => ({
      die,
      formula,
      rows: starts.map((min, at) => ({ min, max: (starts[at + 1] ?? last + 1) - 1, cells: [texts[at]] })),
    }))
  }),
)

const NAME = 'Forest finds'
function cellsOf({ die, rows }, dash) {
  const number = (value) => (die === 'd100' ? String(value).padStart(2, '0').slice(-2) : String(value))
  return rows.map(({ min, max, cells }) => [
    min === max ? number(min) : number(min) + dash + number(max),
    cells[0],
  ])
}

const html = (text) => text.replaceAll('&', '&amp;')
const text =
  (row, gap = '\n') =>
  (die, rows) => ['', [NAME, `${die} Result`, ...rows.map(row)].join(gap)]
const page =
  (cell, above, caption = '') =>
  (die, rows) =>
    `${above}<table>${caption}<thead><tr><th>${die}</th><th>Result</th></tr></thead><tbody>${rows
      .map(([range, words], at) => `<tr>${cell(range, at)}<td>${html(words)}</td></tr>`)
      .join('\n')}</tbody></table>`
const plainPage = page((range) => `<td>${range}</td>`, `<h2>${NAME}</h2>`)
const notedPage = page(
  (range, at) => `<th><p><b>${range}</b>${at % 2 ? `<sup><a href="#n">${at}</a></sup>` : ''}</p></th>`,
  '',
  `<caption>${NAME}</caption>`,
)
const sheet = (die, rows) => [[NAME], [die, 'Result'], ...rows]

const LAYOUTS = {
  'a book': text(([range, words]) => `${range} ${words}`),
  'a book with its columns lined up': text(([range, words]) => range.padEnd(8) + words),
  'a book with full stops': text(([range, words]) => `${range}. ${words}`),
  'a book with colons and gaps': text(([range, words]) => `${range}: ${words}`, '\n\n'),
  'a word processor': text(([range, words]) => `${range}\t${words}`),
  'a page': (die, rows) => ['a.html', plainPage(die, rows)],
  'a page with footnotes': (die, rows) => ['a.html', notedPage(die, rows)],
  'a page with footnotes, pasted': (die, rows) => ['', pastedText('', notedPage(die, rows))],
  'a page of paragraphs': (die, rows) => [
    'a.html',
    `<h3>${NAME}</h3><p>${die} Result</p>${rows.map(([range, words]) => `<p><b>${range}</b> ${html(words)}</p>`).join('')}`,
  ],
  CSV: (die, rows) => ['a.csv', toCsv(sheet(die, rows))],
  'CSV, pasted': (die, rows) => ['', toCsv(sheet(die, rows))],
  xlsx: async (die, rows) => [
    'a.xlsx',
    await writeXlsx({
      sheets: [
        {
          name: 'Sheet1',
          rows: sheet(
            die,
            rows.map(([range, words]) => [Number(range) || range, words]),
          ),
        },
      ],
    }),
  ],
}

test.each(Object.keys(LAYOUTS))(
  'a table whose rows hold commas, thousands, dice and signs reads back the same from %s',
  (layout) =>
    fc.assert(
      fc.asyncProperty(table, pick('–', '-'), async (given, dash) => {
        const [name, content] = await LAYOUTS[layout](given.die, cellsOf(given, dash))
        const offers = await readTables({ name, content })
        expect(offers.filter(({ isSecond }) => !isSecond)).toMatchObject([
          { guessed: false, table: { name: NAME, formula: given.formula, rows: given.rows } },
        ])
      }),
      { numRuns: layout === 'xlsx' ? 25 : 80 },
    ),
)
