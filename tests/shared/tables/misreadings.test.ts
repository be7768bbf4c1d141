import { pastedText } from '@shared/tables/read/clipboard'
import { readTables } from '@shared/tables/read/tables'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { writeXlsx } from 'hucre/xlsx'
import { describe, expect, test } from 'vitest'
import { read } from './support'

const lines = (...all) => all.join('\n')

describe('a comma', () => {
  test('that could part cells gives both readings, the likelier first', async () => {
    const content = lines('1 Rats, 1', '2 Bats, 2', '3 Cats, 3')
    expect(await read('', content)).toMatchObject([
      {
        rows: ['1 Rats, 1', '2 Bats, 2', '3 Cats, 3'],
        warnings: expect.stringContaining('also be read as cells'),
      },
      { rows: ['1 1 Rats', '2 2 Bats', '3 3 Cats'] },
    ])
    expect(await readTables({ name: '', content })).toMatchObject([{ isSecond: false }, { isSecond: true }])
  })

  test.each([
    [lines('Axe, +1', 'Bow, +2', 'Net, +3'), ['1 Axe, +1', '2 Bow, +2', '3 Net, +3']],
    [lines('Rats, 7', 'Bats, 2', 'Cats, 12'), ['1 Rats, 7', '2 Bats, 2', '3 Cats, 12']],
    [lines('1, 2 Rats', '3, 4 Bats', '5, 6 Cats'), ['1–2 Rats', '3–4 Bats', '5–6 Cats']],
    [lines('1-2, Rats', '3-5, Bats', '6, Cats'), ['1–2 Rats', '3–5 Bats', '6 Cats']],
    [lines('Rats, 1-2', 'Bats, 3-5', 'Cats, 6'), ['1–2 Rats', '3–5 Bats', '6 Cats']],
    [lines('1,2 rats', '2,3 bats', '3,4 cats'), ['1 2 rats', '2 3 bats', '3 4 cats']],
    [lines('1 - Rats', '2 - 3 bats', '3 - 4 cats'), ['1 Rats', '2 3 bats', '3 4 cats']],
    [lines('1 -3 Rats', '4 Bats', '5 -6 Cats'), ['1–3 Rats', '4 Bats', '5–6 Cats']],
  ])('in %j', async (content, rows) => expect((await read('', content))[0].rows).toEqual(rows))
})

test.each([
  ['d12 + d8 Encounter', '1d12 + 1d8'],
  ['d12 + d8', '1d12 + 1d8'],
  ['Roll d12+d8 Encounter', '1d12+1d8'],
  ['Encounters (d12 plus d8)', '1d12 + 1d8'],
  ['d20 + level Result', '1d20 + level'],
  ['d20 + your level + 2', '1d20 + level + 2'],
  ['d20 − level Result', '1d20 - level'],
  ['2d6 + CHA Reaction', '2d6 + mod'],
  ['2d6 + Int modifier Reaction', '2d6 + mod'],
  ['d20 + 2 × level Result', '1d20 + 2 × level'],
  ['d20 + (2 × level) Result', '1d20 + (2 × level)'],
  ['d20 + level/2 Result', '1d20 + level/2'],
  ['d20 + ½ level Result', '1d20 + level / 2'],
  ['Roll 1d20 and add your level.', '1d20 + level'],
  ['d4 × d5 Result', '1d4 × 1d5'],
  ['d20 - Night sounds', '1d20'],
  ['d20 - Day encounters', '1d20'],
])('the heading %s is %s', async (heading, die) => {
  const rows = ['2-9 Fog', '10-15 Rain', '16-20 Hail']
  expect(await read('', lines(heading, ...rows))).toMatchObject([{ die }])
  expect(await read('', lines('Skies', heading, ...rows))).toMatchObject([{ die }])
})

test('a spell’s level is one term of a heading', async () =>
  expect(await read('', lines('d20 + spell level Mishap', '1-9 Fog', '10+ Rain'))).toMatchObject([
    { name: 'Mishap', die: '1d20 + mod', warnings: expect.stringContaining('“spell level”') },
  ]))

test.each(['d20 + ⅓ level Result', 'd20 + (see below) Result'])(
  '%s is read in part, which is said',
  async (heading) =>
    expect(await read('', lines('Skies', heading, '1-9 Fog', '10-20 Rain'))).toMatchObject([
      { name: 'Skies', die: '1d20', warnings: expect.stringContaining('Only 1d20 could be read') },
    ]),
)

describe('a line under the last row', () => {
  const table = (first, last) => lines('d6 Road', `1-3 ${first}`, '4-6 A dragon, asleep', last)

  test.each(['*', '**', '†', '¹'])('is a note if it explains the mark %s', async (mark) => {
    const text = table(`Bandits${mark}`, `${mark} They flee.`)
    const road = { rows: [`1–3 Bandits${mark}`, '4–6 A dragon, asleep'], notes: `${mark} They flee.` }
    expect(await read('', text)).toMatchObject([road])
    expect(await read('', lines(text, 'd2 Sky', '1 Fog', '2 Rain'))).toMatchObject([road, { name: 'Sky' }])
  })

  test('stays in that row if no row has its mark', async () =>
    expect((await read('', table('Bandits', '* on gold')))[0].rows[1]).toBe('4–6 A dragon, asleep * on gold'))
})

describe('a web page', () => {
  const RUMOURS = [{ name: 'Rumours (d3)', die: '1d3', rows: ['1 Rats', '2 Bats, 2', '3 Cats'] }]
  const items = '<li><p>Rats</p></li><li>Bats, 2</li><li>Cats</li>'

  test.each([
    `<h3>Rumours (d3)</h3><p>Ask at the inn.</p><ol>${items}</ol>`,
    `<p><b>Rumours (d3)</b></p><ol>${items}</ol>`,
    `<nav><ul><li>Home</li><li>Shop</li></ul></nav><h1>Rumours (d3)</h1><ul>${items}</ul>`,
  ])('names a list by what stands above it: %#', async (html) => {
    expect(await read('a.html', html)).toMatchObject(RUMOURS)
    expect(await read('', pastedText('', html))).toMatchObject(RUMOURS)
  })

  test.each(['', 'Roll 1d3.\n'])('and so does its plain text: %#', async (roll) =>
    expect(await read('', `Rumours (d3)\n${roll}Rats\nBats, 2\nCats`)).toMatchObject(RUMOURS),
  )

  test('keeps a list’s own numbers, and a list beside a table', async () => {
    const html = `<table><tr><td>1<td>Fog<tr><td>2<td>Rain</table><h2>Pests</h2><ol start="2">${items}</ol>`
    for (const found of [await read('a.html', html), await read('', pastedText('', html))])
      expect(found).toMatchObject([
        { rows: ['1 Fog', '2 Rain'] },
        { name: 'Pests', rows: ['2 Rats', '3 Bats, 2', '4 Cats'] },
      ])
  })

  test.each([
    '<sup>1</sup>',
    '<sup>[2]</sup>',
    '<sup>a</sup>',
    '<sup>(3)</sup>',
    '<a href="https://example.org/tables#fn1">1</a>',
    '<sup>1, 2</sup>',
    '²',
    '<span style="vertical-align:super">1</span>',
  ])('does not count the footnote %s', async (mark) =>
    expect(
      await read('a.html', `<table><tr><td>1–3${mark}<td>Fog<tr><td>4${mark}<td>9 ft<sup>2</sup></table>`),
    ).toMatchObject([{ rows: ['1–3 Fog', '4 9 ft²'] }]),
  )

  test('fills each column that a cell spans, unless it only ever spans them', async () => {
    const rest = '<tr><td>1<td colspan=2>Fog<tr><td>2<td colspan=2>Rain</table>'
    expect(await read('a.html', `<table><tr><th>d2<th>Day<th>Night${rest}`)).toMatchObject([
      { rows: ['1 Fog | Fog', '2 Rain | Rain'] },
    ])
    expect(await read('a.html', `<table>${rest}`)).toMatchObject([{ rows: ['1 Fog', '2 Rain'] }])
  })
})

describe('a workbook', () => {
  async function book(second, { part = 'xl/workbook.xml', edit = (xml) => xml, ...sheet } = {}) {
    const rows = [
      ['d2', 'Sky', 'When'],
      [1, 'Fog', 'Dawn'],
      [2, 'Rain', null],
    ]
    const parts = unzipSync(
      await writeXlsx({ sheets: [{ name: 'Sky', rows, cells: new Map([['2,2', second]]), ...sheet }] }),
    )
    return (await read('a.xlsx', zipSync({ ...parts, [part]: strToU8(edit(strFromU8(parts[part]))) })))[0]
  }

  test.each([
    [8.5 / 24, 'h:mm', '8:30'],
    [20.5 / 24, 'h:mm AM/PM', '8:30 PM'],
    [1.5, '[h]:mm:ss', '36:00:00'],
    [0.25, '0%', '25%'],
    [1200, '#,##0 "gp"', '1,200 gp'],
    [12, 'General" gp"', '12 gp'],
    [3.5, '[$£-809]#,##0.00', '£3.50'],
    [3.5, '#,##0.00\\ [$€-407]', '3.50 €'],
    [2, '+0;-0', '+2'],
    [-3, '#,##0;[Red]#,##0', '-3'],
    [0.5, '# ?/?', '1/2'],
    [45_354, 'd mmmm', '3 March'],
    [45_354, 'm/d/yyyy', '2024-03-03'],
  ])('shows %s in the format %s as %s', async (value, numFmt, shown) =>
    expect((await book({ value, style: { numFmt } })).rows[1]).toBe(`2 Rain | ${shown}`),
  )

  test.each(['1', 'true'])('counts from 1904 where date1904 is %s', async (flag) => {
    const edit = (xml) =>
      xml.replace(/<workbookPr[^>]*>/, '').replace('<sheets>', `<workbookPr date1904="${flag}"/><sheets>`)
    expect((await book({ value: 366, style: { numFmt: 'yyyy-mm-dd' } }, { edit })).rows[1]).toBe(
      '2 Rain | 1905-01-01',
    )
  })

  test.each([
    '<c r="C3"><f>B2</f></c>',
    '<c r="C3"><f>B2</f><v/></c>',
    '<c r="C3" t="str"><f>B2</f></c>',
    '<c r="C3" t="e"><v>#REF!</v></c>',
  ])('names the cell of %s', async (cell) => {
    const edit = (xml) => xml.replace(/<c r="C3".*?<\/c>/, cell)
    expect((await book({ value: 7 }, { part: 'xl/worksheets/sheet1.xml', edit })).warnings).toContain('C3')
  })

  test('takes an empty text for a result where another formula has one', async () => {
    const cells = '<c r="B3" t="str"><f>A1</f><v>Rain</v></c><c r="C3" t="str"><f>A1</f><v></v></c>'
    const edit = (xml) => xml.replace(/<c r="B3".*<\/c>/, cells)
    const { rows, warnings } = await book({ value: 7 }, { part: 'xl/worksheets/sheet1.xml', edit })
    expect(rows[1]).toContain('2 Rain')
    expect(warnings).not.toContain('C3')
  })

  test('is refused if it unpacks to too much', () => {
    const archive = zipSync({ 'xl/sharedStrings.xml': new Uint8Array(101 * 2 ** 20) }, { level: 1 })
    return expect(read('a.xlsx', archive)).rejects.toThrow('100 MB')
  }, 30_000)

  test('repeats a merged cell', async () => {
    const across = { startRow: 2, endRow: 2, startCol: 1, endCol: 2 }
    const down = { startRow: 1, endRow: 2, startCol: 2, endCol: 2 }
    expect((await book({ value: null }, { merges: [across] })).rows[1]).toBe('2 Rain | Rain')
    expect((await book({ value: null }, { merges: [down] })).rows[1]).toBe('2 Rain | Dawn')
  })
})

test.each([
  ['a.json', JSON.stringify({ results: [{ text: 'Fog\u2028and mist' }, { text: 'Rain' }] })],
  ['a.yml', 'results:\n  - text: Fog\u2028and mist\n  - text: Rain'],
  ['a.csv', '1,Fog\u2028and mist\n2,Rain'],
  ['a.txt', '1 Fog and mist\u20282 Rain'],
])('a Unicode line separator in %s', async (name, content) =>
  expect(await read(name, content)).toMatchObject([{ rows: ['1 Fog and mist', '2 Rain'] }]),
)

test('two dice that a heading joins with “and” are summed if the rows say so', async () => {
  const [table] = await read('', lines('d12 and d8 Encounter', '2–10 Wolves', '11–20 Bandits'))
  expect(table).toMatchObject({ formula: '1d12 + 1d8', rows: ['2–10 Wolves', '11–20 Bandits'] })
})

test('a numbered list that goes on after a paragraph is one table', async () => {
  const page =
    '<h3>Rumours</h3><ol><li>Mill</li><li>Reeve</li></ol><p>He lies.</p><ol start="3"><li>Well</li></ol>'
  expect(await read('rumours.html', page)).toMatchObject([
    { name: 'Rumours', rows: ['1 Mill', '2 Reeve He lies.', '3 Well'] },
  ])
})

test.each([
  ['a.csv', 'Loot\n\nRope\nTorch'],
  ['a.csv', 'Loot\nItem\nRope\nTorch'],
  ['Loot.csv', 'Loot\nRope\nTorch'],
  ['', 'Loot\n|d2|Item|\n|-|-|\n|1|Rope|\n|2|Torch|'],
  ['a.md', 'Loot\n\n1. Rope\n2. Torch'],
  ['a.html', '<p>Loot</p><table><tr><th>d2<th>Item<tr><td>1<td>Rope<tr><td>2<td>Torch</table>'],
])('a lone title names the table under it, in form %#', async (name, content) =>
  expect(await read(name, content)).toMatchObject([{ name: 'Loot', rows: ['1 Rope', '2 Torch'] }]),
)

test.each(['Gem\nRope\nTorch', 'Gem\n\nRope\n\nTorch'])('a first result is no title in %j', async (content) =>
  expect(await read('a.csv', content)).toMatchObject([{ rows: ['1 Gem', '2 Rope', '3 Torch'] }]),
)

test('a table of two rows is not lost beside a longer one', async () =>
  expect(await read('a.md', '# Coin\n1 Heads\n2 Tails\n\n# Loot\n1 Rope\n2 Torch\n3 Gem')).toMatchObject([
    { name: 'Coin', rows: ['1 Heads', '2 Tails'] },
    { name: 'Loot', rows: ['1 Rope', '2 Torch', '3 Gem'] },
  ]))
