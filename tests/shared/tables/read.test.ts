import { GAME } from '@shared/game'
import { Refusal } from '@shared/refusal'
import { readTables } from '@shared/tables/read/tables'
import { NewTable } from '@shared/tables/schema'
import { checkFormula } from '@shared/world/values'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import fc from 'fast-check'
import * as v from 'valibot'
import { writeXlsx } from 'hucre/xlsx'
import { describe, expect, test } from 'vitest'
import { read } from './support'
import { workbook } from '../../support/workbook'

const CAMPAIGN = GAME.newCampaign('test', 'Test')

const lines = (...all) => all.join('\n')
const saying = (words) => expect.stringContaining(words)
const WEATHER = ['1–3 Fog', '4–5 Rain', '6 Hail']
const weather = { die: '1d6', rows: WEATHER, warnings: '' }

describe('one table, however it is written', () => {
  test.each([
    [
      'a.md',
      lines(
        '| d6 | Sky |',
        '|--|--|',
        '| **1-3** | *Fog* |',
        '| 4–5 | [Rain](rain.md) |',
        '| 6 | Hail |',
        '| | |',
      ),
    ],
    [
      'a.md',
      lines(
        '---',
        'format: \\| a \\| b',
        '---',
        'dice: 1d6 | Sky',
        ':-:|--',
        '1-3 | Fog',
        '4,5 | [[Wet|Rain]]',
        '6 | Hail',
        '^sky',
      ),
    ],
    [
      'a.md',
      lines('| | |', '|-|-|', '| **d6** | **Sky** |', '| 1-3 | Fog |', '', '| 4-5 | Rain |', '| 6 | Hail |'),
    ],
    [
      'a.md',
      lines(
        '> [!note]',
        '> | D6 | Sky |',
        '> |---||',
        '> | 1-3 | Fog |',
        '> | 4-5 | Rain |',
        '> | 6 | Hail |',
      ),
    ],
    ['a.md', lines('| d6 | Sky | d6 | Sky |', '|-|-|-|-|', '| 1-3 | Fog | 6 | Hail |', '| 4-5 | Rain | | |')],
    ['a.md', lines('| d6 | 1-3 | 4-5 | 6 |', '|-|-|-|-|', '| Sky | Fog | Rain | Hail |')],
    ['a.md', lines('## Sky (roll 1d6)', '- 1-3: Fog', '- 4-5: Rain', '- 6: Hail')],
    ['a.csv', lines('Roll (d6),Sky', '1-3,Fog', '4,5,Rain', '6,Hail', ',')],
    ['a.csv', lines('sep=;', 'Weather;', ';', 'W6;Sky', '1-3;"Fog"', '4,5;Rain', '6;Hail')],
    ['a.csv', lines('Sky,d6', 'Hail,6', 'Rain,4-5', 'Fog,1-3')],
    ['a.csv', lines('d6 min,d6 max,Sky', '1,3,Fog', '4,5,Rain', '6,6,Hail')],
    ['a.csv', lines('d6,Sky', '1-3,Fog', 'd6,Sky', '4-5,Rain', '6,Hail')],
    ['a.csv', lines('d6,Sky', ',(by day)', '1-3,Fog', '4-5,Rain', '6,Hail')],
    ['', lines('```csv', 'd6,Sky', '1-3,Fog', '4-5,Rain', '6,Hail', '```')],
    ['', lines('**d6 Sky**', '', '**1-3.** Fog', '**4-5.** Rain', '**6.** Hail')],
    ['', 'd6\tSky\r\n1-3\tFog\r\n4-5\tRain\r\n6\tHail\r\n'],
    ['', lines('d6 Sky', '1 - 3 Fog', '4 - 5 Rain', '6 - Hail')],
    ['', lines('Roll 1d6.', '1-3', 'Fog', '4-5', 'Rain', '6', 'Hail')],
    [
      'a.html',
      '<table><tr><th>d6<th>Sky<tr><td>1&ndash;3<td><b>Fog</b><tr><td>4-5<td>Rain<script>x()</script><tr><td>6<td>Hail</table>',
    ],
    [
      'a.yml',
      lines(
        'formula: d6',
        'results:',
        '- {range: [1, 3], text: Fog}',
        '- {range: [4, 5], name: Rain}',
        '- {range: [6, 6], description: <p>Hail</p>}',
      ),
    ],
    ['a.json', '{"formula":"1d6","results":[{"weight":3,"text":"Fog"},{"weight":2,"text":"Rain"},"Hail"]}'],
  ])('form %#', async (name, text) => expect(await read(name, text)).toMatchObject([weather]))

  test('English in UTF-8 with a single dash is not taken for Latin-1', async () => {
    const text =
      'the king and the queen of the land are in the hall with the rest of the court and the things that they hold'
    expect(await read('a.csv', Buffer.from(`1–5,${text}\n6,${text}`))).toMatchObject([
      { rows: [`1–5 ${text}`, `6 ${text}`] },
    ])
  })

  test.each(['Café', 'Große Höhle', 'Niño', '£5 toll', '2×10 gold', 'à la carte', 'Þór', 'bête noire'])(
    'a few bytes are enough for %s',
    async (words) => {
      for (const encoding of ['utf8', 'latin1'])
        expect(await read('a.csv', Buffer.from(`1,${words}\n2,Rain`, encoding))).toMatchObject([
          { rows: [`1 ${words}`, '2 Rain'] },
        ])
    },
  )

  test.each([
    ['Windows-1251', 'Густой туман над лесом', 'c3f3f1f2eee920f2f3ece0ed20ede0e420ebe5f1eeec'],
    ['KOI8-R', 'Густой туман над лесом', 'e7d5d3d4cfca20d4d5cdc1ce20cec1c420ccc5d3cfcd'],
    [
      'Windows-1250',
      'Gęsta mgła i śnieżyca zasłaniają słońce',
      '47ea737461206d67b3612069209c6e6965bf796361207a6173b3616e69616ab92073b36ff16365',
    ],
    [
      'ISO-8859-2',
      'Słońce świeci przez cały dzień',
      '53b36ff1636520b677696563692070727a657a206361b37920647a6965f1',
    ],
    ['Windows-1253', 'Πυκνή ομίχλη στο δάσος', 'd0f5eaedde20efecdff7ebe720f3f4ef20e4dcf3eff2'],
    ['Shift JIS', '森に濃い霧がかかっている', '905882c9945a82a296b682aa82a982a982c182c482a282e9'],
    ['EUC-KR', '숲에 짙은 안개가 낀다', 'bda3bfa120c2a3c0ba20bec8b0b3b0a120b3a4b4d9'],
    ['GB 18030', '森林里有浓雾', 'c9adc1d6c0efd3d0c5a8ceed'],
  ])('in %s', async (_, words, hex) => {
    const bytes = Buffer.concat([Buffer.from('1,'), Buffer.from(hex, 'hex'), Buffer.from('\n2,Rain')])
    expect(await read('a.csv', bytes)).toMatchObject([{ rows: [`1 ${words}`, '2 Rain'] }])
  })

  const french = 'd6;Météo\r\n1–3;Brume épaisse sur la forêt\r\n4–6;Grêle et tempête près de la côte\r\n'
  test.each([
    ['UTF-8', Buffer.from(french)],
    ['UTF-8 with a mark', Buffer.from(`\uFEFF${french}`)],
    ['UTF-16', Buffer.from(`\uFEFF${french}`, 'utf16le')],
    ['UTF-16, big-endian', Buffer.from(`\uFEFF${french}`, 'utf16le').swap16()],
    ['UTF-16 with no mark', Buffer.from(french, 'utf16le')],
    ['Windows-1252', Buffer.from(french.replaceAll('–', '\x96'), 'latin1')],
  ])('in %s', async (_, bytes) => {
    expect(await read('a.csv', bytes)).toMatchObject([
      { rows: ['1–3 Brume épaisse sur la forêt', '4–6 Grêle et tempête près de la côte'] },
    ])
  })

  test('a short file that ends in Ctrl-Z', async () => {
    expect(await read('a.csv', Buffer.from('1,Fog\r\n2,Rain\r\n\x1A'))).toMatchObject([
      { rows: ['1 Fog', '2 Rain'] },
    ])
  })
})

describe('layouts', () => {
  test('each table of a note takes its caption or heading, and lists come last', async () => {
    const table = ['| d2 | A | B |', '|-|-|-|', '| 1 | a | b | c |', '| 2 | d | e |']
    const note = lines(
      '# Steps',
      '1. Aim',
      '2. Cast',
      '## Omens',
      ...table,
      '',
      '**Table- Signs**',
      '',
      ...table,
      '',
      '- a',
      '- b',
    )
    const found = await read('a.md', note)
    expect(found.map(({ name }) => name)).toEqual(['Omens', 'Signs', 'Steps'])
    expect(found[0].rows[0]).toBe('1 a | b | c')
  })

  test('several range columns give a table each', async () => {
    const text = lines('Day,Night,Meeting', '01-90,01-10,Deer', '91-00,—,Pedlar', ',11-00,Wolves')
    expect(await read('Road.csv', text)).toMatchObject([
      { name: 'Road: Day', rows: ['1–90 Deer', '91–100 Pedlar'], warnings: '' },
      { name: 'Road: Night', rows: ['1–10 Deer', '11–100 Wolves'], warnings: '' },
    ])
  })

  test('so do ranges that run across the page', async () => {
    const text = lines(
      'Sea,Lost,Late,Safe',
      'Calm,-,-,01-00',
      'Rough,01-10,11-40,41-00',
      'Wild,01-50,51-90,91-00',
    )
    expect((await read('a.csv', text)).map(({ rows }) => rows.join())).toEqual([
      '1–100 Safe',
      '1–10 Lost,11–40 Late,41–100 Safe',
      '1–50 Lost,51–90 Late,91–100 Safe',
    ])
  })

  test('tables stacked or side by side in a sheet stay apart', async () => {
    const text = lines(
      'd2,Hair,,d4,Eyes',
      '1,Red,,1-3,Grey',
      '2,Fair,,4,Green',
      '',
      'Wind',
      'd6,Force',
      '1-5,0',
      '6,40',
    )
    expect((await read('a.csv', text)).map(({ die, rows }) => `${die} ${rows}`)).toEqual([
      '1d2 1 Red,2 Fair',
      '1d4 1–3 Grey,4 Green',
      '1d6 1–5 0,6 40',
    ])
  })

  test('two dice as digits are d66', async () => {
    const text = lines(
      '| dice: 1d6;1d6 | Sky |',
      '|-|-|',
      '| 1;1-2 | Fog |',
      '| 1;3-6 | Rain |',
      '| 2-6;1-6 | Hail |',
    )
    expect(await read('a.md', text)).toMatchObject([
      { die: '1d66', rows: ['11–12 Fog', '13–16 Rain', '21–66 Hail'], warnings: '' },
    ])
    const [square] = await read('a.csv', lines(',1-3,4-6', '1-5,Fog,Rain', '6,Hail,Snow'))
    expect([square.die, ...square.rows.slice(-3)]).toEqual(['1d66', '54–56 Rain', '61–63 Hail', '64–66 Snow'])
  })

  test('so are two columns of dice', async () => {
    const [table] = await read('a.csv', lines('d6,d6,Sky', '1,1-3,Fog', ',4-6,Rain', '2-6,1-6,Hail'))
    expect(table).toMatchObject({
      die: '1d66',
      rows: ['11–13 Fog', '14–16 Rain', '21–66 Hail'],
      warnings: '',
    })
  })

  test('cells may carry their own numbers', async () => {
    const [table] = await read(
      'a.md',
      lines('| d4 | |', '|-|-|', '| 1. Ash | 3. Oak |', '| 2. Elm | 4. Yew |'),
    )
    expect(table).toMatchObject({ die: '1d4', rows: ['1 Ash', '2 Elm', '3 Oak', '4 Yew'] })
  })

  test('a stray value far from the table is refused, and far formatting is not', async () => {
    const withCell = async (cell) => {
      const parts = unzipSync(
        await workbook({
          Sheet1: [
            [1, 'Fog'],
            [2, 'Rain'],
          ],
        }),
      )
      const sheet = strFromU8(parts['xl/worksheets/sheet1.xml'])
        .replace('<sheetData>', '<dimension ref="A1:XFD90000"/><sheetData>')
        .replace('</sheetData>', `<row r="90000">${cell}</row></sheetData>`)
      return read('a.xlsx', zipSync({ ...parts, 'xl/worksheets/sheet1.xml': strToU8(sheet) }))
    }
    await expect(withCell('<c r="XFD90000"><v>1</v></c>')).rejects.toThrow('stray value')
    expect(await withCell('<c r="XFD90000" s="1"/>')).toMatchObject([{ rows: ['1 Fog', '2 Rain'] }])
  })

  test('weights become ranges', async () => {
    expect(await read('a.csv', lines('Sky,Weight', 'Fog,3', 'Rain,2', 'Hail,1'))).toMatchObject([
      { die: '1d6?', rows: WEATHER },
    ])
  })

  test('weights may be written as a spreadsheet shows them', async () => {
    expect(await read('a.csv', lines('Sky,Weight', 'Fog,"1,200"', 'Rain,2E+01', 'Hail,３'))).toMatchObject([
      { rows: ['1–1200 Fog', '1201–1220 Rain', '1221–1223 Hail'] },
    ])
  })

  test('every sheet of a workbook is read, and its dates are ranges again', async () => {
    const date = (month, day) => ({
      value: new Date(Date.UTC(2024, month - 1, day)),
      style: { numFmt: 'd-mmm' },
    })
    const cells = new Map([
      ['1,0', date(1, 3)],
      ['2,0', date(5, 4)],
    ])
    const sheets = [
      {
        name: 'Sky',
        rows: [
          ['d6', 'Sky'],
          [null, 'Fog'],
          [null, 'Rain'],
          [6, 'Hail'],
        ],
        cells,
      },
      { name: 'Sheet2', rows: [['Rope'], ['Torch']] },
    ]
    expect(await read('Camp.xlsx', await writeXlsx({ sheets }))).toMatchObject([
      { name: 'Sky', rows: WEATHER, warnings: saying('dates') },
      { name: 'Camp', die: '1d2?', rows: ['1 Rope', '2 Torch'] },
    ])
  })
})

describe('text from a book', () => {
  test('wrapped lines are joined, even those that start with a number', async () => {
    const text = lines(
      'SURGES',
      'd6 Effect',
      '1 You glow for',
      '2 rounds and fade.',
      '2 You take dam-',
      'age.',
      '47',
      '3-5 Flies (01-25% of',
      'them bite).',
      '6 A ﬂash.',
      'Fumbles',
      '1. Drop it',
      '2. Trip',
    )
    expect(await read('', text)).toMatchObject([
      {
        name: 'SURGES',
        die: '1d6',
        rows: [
          '1 You glow for 2 rounds and fade.',
          '2 You take damage.',
          '3–5 Flies (01-25% of them bite).',
          '6 A flash.',
        ],
        warnings: saying('“47”'),
      },
      { name: 'Fumbles', die: '1d2?', rows: ['1 Drop it', '2 Trip'] },
    ])
  })

  test.each([
    [lines('1 - Imp', '2 - 3 orcs', '3 - Troll'), '1 Imp,2 3 orcs,3 Troll'],
    [lines('1 Ash 3 Oak', '2 Elm 4 Yew'), '1 Ash,2 Elm,3 Oak,4 Yew'],
    [lines('6- Miss', '7-9 Mixed', '10+ Hit'), '6 or less Miss,7–9 Mixed,10+ Hit'],
    [lines('01-50 Fog', '51-99 Rain', '00 Hail'), '1–50 Fog,51–99 Rain,100 Hail'],
    ['Roll: 01-40% Fog, 20% thick. 41-00% Rain.', '1–40 Fog, 20% thick.,41–100 Rain.'],
    [lines('3 wolves', 'A child', '2 ogres'), '1 3 wolves,2 A child,3 2 ogres'],
    [lines('Loot:', '• Rope, frayed', '• Torch'), '1 Rope, frayed,2 Torch'],
    [lines('1-2|Sack ### Holds a pig', '3|Rope'), '1–2 Sack | Holds a pig,3 Rope | '],
  ])('form %#', async (text, rows) =>
    expect((await read('', text)).map((table) => table.rows.join())).toEqual([rows]),
  )

  test('a die at the head of a list names it', async () => {
    expect(
      await read('', lines('d2 Built by', 'Elves', 'Ants', '', 'd4 Held by', 'Rats', 'Bats', 'Cats')),
    ).toMatchObject([
      { name: 'Built by', die: '1d2' },
      { name: 'Held by', die: '1d4', warnings: saying('4 has no row') },
    ])
  })
})

describe('Foundry', () => {
  test('rolls and links stay live, and other markup becomes text', async () => {
    const results = [
      { type: 1, range: [1, 1], weight: 9, text: 'Old name', collection: 'RollTable', resultId: 'gems' },
      { type: 'document', range: [2, 2], name: 'Lost', documentUuid: 'Compendium.a.b.RollTable.c' },
      { type: 'pack', range: [3, 3], text: 'Ogre', documentCollection: 'dnd5e.monsters' },
      {
        type: 'text',
        range: [4, 4],
        description: '<p>[[/r d8 # far]] &amp; @UUID[Item.x]{a ring} for <name></p><img src=x onerror=y>',
      },
    ]
    const file = [
      { name: 'Hoard', formula: '1d4', replacement: false, results },
      { _id: 'gems', name: 'Gems', results: ['Opal', 'Jet'] },
    ]
    const [hoard] = await read('a.db', file.map((table) => JSON.stringify(table)).join('\n'))
    expect(hoard).toMatchObject({
      withoutReplacement: true,
      rows: ['1 [[Gems]]', '2 [[Lost]]', '3 Ogre', '4 [[d8]] & a ring for <name>'],
      warnings: 'A linked table is missing: “Lost”.',
    })
  })
})

describe('nothing doubtful passes in silence', () => {
  test.each([
    [lines('d6,Sky', '1-2,Fog', '3-x,Rain', '5-6,Hail'), '“3-x — Rain”'],
    [lines('d6,Sky', '1-3,Fog', '3-6,Rain'), '3 is in two'],
    [
      lines('d12,Sky', '2-Jan,Fog', 'Mar-6,Rain', '7/12/2024,Hail'),
      '1–2 for “2-Jan”, 3–6 for “Mar-6” and 7–12 for',
    ],
    [lines('d6,Sky', '45294,Fog', '45388,Rain'), '1–3 for “45294” and 4–6 for'],
    [lines('d6,Sky', '1-3,Fog', ',and mist', '4-6,Rain'), 'Joined 1 row'],
    [lines('d6,Sky', '1-3,"Fog', '4-6,Rain'), 'stray quotation mark'],
    [lines('d6,Sky', '1-3,', '4-6,Rain'), 'no text for 1–3'],
    [lines('d100,Sky', '00-49,Fog', '50-99,Rain'), '1d100-1'],
    [lines('2d6+CHA,Mood', '6-,Cold', '7+,Warm'), '“cha”'],
    [lines('d66,Sky', '1-30,Fog', '31-66,Rain'), 'one die of 66 sides'],
  ])('case %#', async (text, words) => {
    const [table] = await read('a.csv', text)
    expect(table.warnings).toContain(words)
    expect(table.rows.length).toBeGreaterThan(1)
  })

  test.each([
    ['a.txt', '', 'is empty'],
    ['a.txt', lines('The rain fell all night upon the roofs of the town and', 'nobody slept.'), 'No table'],
    ['a.md', lines('# Diary', '', 'We met the baron.', '', 'He was rude.'), 'No table'],
    ['a.json', '{"name":"package"}', 'No table'],
    ['a.json', '{"results": [', 'not valid JSON'],
    ['a.pdf', Buffer.from('%PDF-1.7'), 'PDF viewer'],
    ['a.xls', Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0, 0, 0, 1, 0]), 'not text'],
    ['a.xlsx', Buffer.from('PK\x03\x04 cut short'), 'not a readable xlsx'],
    ['a.csv', new Uint8Array(20 * 2 ** 20 + 1), '20 MB'],
    ['a.csv', Array.from({ length: 50_001 }, (_, row) => `${row + 1},x`).join('\n'), '50,000 rows'],
    ['a.csv', `1,a\n2,${'b'.repeat(20_001)}`, '20,000 characters'],
  ])('refusal %#', (name, content, words) => expect(read(name, content)).rejects.toThrow(words))

  test('any text gives tables that a campaign accepts, or a refusal', async () => {
    const pieces = fc.constantFrom(
      ...'\n\n\n\n||,,;\t -–"#*[]{}:.<>+%0123',
      '1-2',
      '66',
      '00',
      'd6',
      'dice: ',
      'Fog',
      'weight',
      '|-|-|\n',
      '\n1 ',
      '\n2 ',
      '\n1,',
      '\n2,',
      '<table><tr><td>',
      '{"results":[',
      'results:\n- ',
      '2-Jan',
      '+x',
    )
    const names = fc.constantFrom('', 'a.csv', 'a.md', 'a.json', 'a.yml', 'a.html')
    const content = fc.oneof(
      { weight: 8, arbitrary: fc.string({ unit: pieces, maxLength: 60, size: 'max' }) },
      fc.string({ unit: 'binary' }),
      fc.uint8Array(),
    )
    await fc.assert(
      fc.asyncProperty(names, content, async (name, content) => {
        const offers = await readTables({ name, content }).catch((error) =>
          error instanceof Refusal ? [] : Promise.reject(error),
        )
        for (const { table } of offers) {
          v.parse(NewTable, table)
          checkFormula(GAME, CAMPAIGN, table.formula)
        }
      }),
      { numRuns: 4000, examples: [['', 'd6+x+– +x\n–\n–']] },
    )
  })
})
