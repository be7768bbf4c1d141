import { pastedText } from '@shared/tables/read/clipboard'
import { describe, expect, test } from 'vitest'
import { read } from './support'
import { workbook } from '../../support/workbook'

const lines = (...all) => all.join('\n')
const saying = (words) => expect.stringContaining(words)
const pipes = (...rows) =>
  rows
    .toSpliced(1, 0, '-|-')
    .map((row) => `|${row}|`)
    .join('\n')

describe('a web page', () => {
  const page = `<h3>At sea</h3><table><tr><th>d4<th>Kind<th>Sight
    <tr><td><p>1</p><td rowspan=2>Beast<td>2 whales<tr><td>2<td>3 *eels* | rays
    <tr><td>3-4<td>Ship<td rowspan=9><p>A cog.<br>4 hands aboard.</p></table><p>Roll at dawn.</p>`
  const table = {
    name: 'At sea',
    die: '1d4',
    rows: ['1 Beast | 2 whales', '2 Beast | 3 *eels* | rays', '3–4 Ship | A cog.\n4 hands aboard.'],
    warnings: '',
  }

  test('reads the same from a file and from the clipboard', async () => {
    expect(await read('a.html', page)).toMatchObject([table])
    expect(await read('', pastedText('At sea\n1\n\nBeast', page))).toMatchObject([table])
  })

  test('that only lays out its text in a table is pasted as text', () =>
    expect(pastedText('1 Fog\n2 Rain', '<table><tr><td>1 Fog<br>2 Rain</table>')).toBe('1 Fog\n2 Rain'))
})

describe('an Obsidian note', () => {
  const note = lines(
    pipes('dice: 1d1|Fish', '1|cod'),
    '^fish',
    '',
    pipes('dice: 1d1|Birds', '1|gull'),
    '',
    '^Birds',
    '',
    pipes(
      'dice: 1d3|Catch',
      '1|`dice: [[Sea#^birds]]`',
      '2|`dice: 2d[[Sea^fish]]`',
      '3|`dice: [[Land#^hares]]`',
    ),
  )

  test('names its tables apart, and its links find them', async () => {
    expect(await read('Sea.md', note)).toMatchObject([
      { name: 'Fish' },
      { name: 'Birds' },
      {
        name: 'Catch',
        rows: ['1 [[Birds]]', '2 [[2 x Fish]]', '3 [[Land]]'],
        warnings: saying('“Land#^hares” as “Land”'),
      },
    ])
  })

  test('keeps a heading that its tables share', async () =>
    expect((await read('Sea.md', `## Coast\n${note}`)).map(({ name }) => name)).toEqual([
      'Coast: Fish',
      'Coast: Birds',
      'Coast: Catch',
    ]))
})

test.each([
  [`Roll 1d6.\n\n${pipes('1|2-5|6', 'Fog|Rain|Hail')}`],
  [`## Sky (d6)\n${pipes(' | | ', '1|2-5|6', 'Fog|Rain|Hail')}`],
])('ranges along the top with no heading beside them, form %#', async (text) =>
  expect(await read('a.md', text)).toMatchObject([
    { die: '1d6', rows: ['1 Fog', '2–5 Rain', '6 Hail'], warnings: '' },
  ]),
)

test('ranges along the top may come in bands', async () =>
  expect(await read('a.csv', lines('1,2', 'Ash,Elm', '3,4', 'Oak,Yew'))).toMatchObject([
    { rows: ['1 Ash', '2 Elm', '3 Oak', '4 Yew'] },
  ]))

test.each([
  ['d4/d6', 6, '1d6'],
  ['d6/d10', 6, '1d6'],
  ['Roll (1d8 or 1d12)', 12, '1d12'],
])('under “%s”, %i rows take %s', async (heading, last, die) =>
  expect(await read('a.md', pipes(`${heading}|Sky`, '1-3|Fog', `4-${last}|Rain`))).toMatchObject([
    { die, warnings: saying('more than one die') },
  ]),
)

describe('subheadings', () => {
  test.each([
    ['a.md', pipes('d6|Sky', '|**Day**', '1-2|Fog', '3|Rain', '|**Night**', '4-6|Hail')],
    ['a.csv', lines('d6,Sky', ',Day', '1-2,Fog', '3,Rain', ',Night', '4-6,Hail')],
    ['a.csv', lines('d6,Sky', 'Day,', '1-2,Fog', '3,Rain', 'Night,', '4-6,Hail')],
  ])('go to the notes, form %#', async (name, text) =>
    expect(await read(name, text)).toMatchObject([
      {
        die: '1d6',
        rows: ['1–2 Fog', '3 Rain', '4–6 Hail'],
        notes: 'Day: 1–3\nNight: 4–6',
        warnings: saying('“Day” and “Night”'),
      },
    ]),
  )

  test('are not the second line of a result', async () =>
    expect(await read('a.csv', lines('d2,Find', '1,Potion of', ',Healing', '2,Rope'))).toMatchObject([
      { rows: ['1 Potion of Healing', '2 Rope'], warnings: saying('“Healing”') },
    ]))
})

describe('lines that repeat but for a number', () => {
  const book = (first, second) =>
    read('', lines('d6 Find', '1 Rope', '2 Lamp', first, '3 Oil', '4 Net', '5 Salt', '6 Tar', second))

  test.each([
    ['Part 2 | Gear 41', 'Part 2 | Gear 42'],
    ['Page 1 of 2', 'Page 2 of 2'],
    ['40 Sea Gear', '42 Sea Gear'],
  ])('are dropped and named: %s', async (first, second) =>
    expect(await book(first, second)).toMatchObject([
      {
        rows: ['1 Rope', '2 Lamp', '3 Oil', '4 Net', '5 Salt', '6 Tar'],
        warnings: saying(`“${first}” and “${second}”`),
      },
    ]),
  )

  test('stay if they are part of a result', async () =>
    expect((await book('Lasts 2 days.', 'Lasts 3 days.'))[0].rows[1]).toBe('2 Lamp Lasts 2 days.'))

  test('stay if they are titles', async () =>
    expect(await read('', lines('Level 1', '1 Rat', '2 Bat', '', 'Level 2', '1 Orc', '2 Imp'))).toMatchObject(
      [{ name: 'Level 1' }, { name: 'Level 2' }],
    ))
})

test.each([
  ['Weight,Sky', ',Fog', '3,Rain', ',Hail', '1,Snow'],
  ['Sky,Weight', 'Fog,', 'Rain,3', 'Hail,', 'Snow,1', 'Total,4'],
])('a blank weight is 1, form %#', async (...all) =>
  expect(await read('a.csv', lines(...all))).toMatchObject([
    { rows: ['1 Fog', '2–4 Rain', '5 Hail', '6 Snow'], warnings: saying('counts as 1: “Fog” and “Hail”') },
  ]),
)

describe('Foundry’s dice', () => {
  const table = (formula, more) =>
    read(
      'a.json',
      JSON.stringify({ formula, results: [{ range: [0, 999], text: `[[/r ${formula}]]`, ...more }] }),
    )

  test.each([
    ['1d8x8', '1d8!8'],
    ['2d6x + 1', '2d6! + 1'],
    ['2d6r<3', '2d6ro<3'],
    ['2d6rr=1', '2d6r=1'],
    ['4d6r1kh3', '4d6ro1kh3'],
    ['floor(1d6[fire] / 2)', '(1d6 / 2)'],
  ])('%s is our %s', async (theirs, ours) =>
    expect(await table(theirs)).toMatchObject([{ die: ours, rows: [`0–999 [[${ours}]]`], warnings: '' }]),
  )

  test.each(['1d6xo', '4d6xkh3', '4d6kh3r1', '1d20min10', '4d6r1=1'])(
    '%s has no equal, which is said',
    async (theirs) => {
      const [{ rows, warnings }] = await table(theirs)
      expect(rows).toEqual([`0–999 ${theirs}`])
      expect(warnings).toContain(`“${theirs}” could not be read`)
      expect(warnings).toContain(`by hand: “${theirs}”`)
    },
  )

  test('a locked row of a table with replacement is named', async () =>
    expect(await table('1d6', { drawn: true })).toMatchObject([{ warnings: saying('Locked in Foundry') }]))
})

describe('limits cover the whole file', () => {
  test('stray values in many sheets', async () => {
    const data = [...Array(3999).fill([]), [...Array(24).fill(null), 'x']]
    const sheets = Object.fromEntries(Array.from({ length: 12 }, (_, sheet) => [`S${sheet}`, data]))
    await expect(read('a.xlsx', await workbook(sheets))).rejects.toThrow('stray value')
  })

  test.each([
    ['', '1 Fog\n'.repeat(199_000), '50,000 rows'],
    ['a.md', '|1|Fog|\n'.repeat(60_000), '50,000 rows'],
    ['a.json', JSON.stringify(Array(2).fill({ results: Array(30_000).fill('Fog') })), '50,000 rows'],
    ['a.html', `<table><tr><td rowspan=0>${'x'.repeat(19_000)}${'<tr><td>1'.repeat(2000)}</table>`, '20 MB'],
  ])('form %#', (name, text, words) => expect(read(name, text)).rejects.toThrow(words))
})
