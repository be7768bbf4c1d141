import { GAME } from '@shared/game'
import { SAVE_KINDS } from '@shared/base/saves/kinds'
import { listToCsv, listToWorkbook } from '@shared/lists/transfer/write'
import { bookOf } from '@shared/world/find'
import fc from 'fast-check'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { writeXlsx } from 'hucre/xlsx'
import { expect, test } from 'vitest'
import { Game } from '../../support/game'
import { readAs } from '../../support/lists'

async function readFile(content, game = new Game(), choices = {}) {
  const list = await readAs('spells', game, content, choices, 'a.csv')
  return { ...list, ...list.command }
}
const read = (...lines) => readFile(lines.join('\n'))
const bring = (game, { spells, knownBy }) => game.do({ type: 'importSpells', spells, knownBy })
const books = ({ campaign, party }) =>
  Object.values(party).map((character) => bookOf(campaign, character).map(({ name }) => name))

test.each([
  ['', 'save spell negates', true],
  ['Standard.', 'save spell negates', true],
  ['Save vs. magic', 'save spell negates', true],
  ['Standard; half damage', 'save spell halves', true],
  ['Ritual (half)', 'save ritual halves', true],
  ['Ward or rune', 'save ward negates', true],
  ['None', 'none spell negates', true],
  ['N/A', 'none spell negates', true],
  ['—', 'none spell negates', true],
  ['Dodge for half damage', 'dodge spell halves', true],
  ['Dodge of 18 or higher', 'dodge spell negates', false],
  ['None, but it can be dodged', 'dodge spell negates', false],
  ['None; cannot be dodged', 'none spell negates', false],
  ['Standard, -2', 'save spell negates', false],
  ['Special', 'save spell negates', false],
])('a save of “%s” is %s', async (cell, meant, understood) => {
  const { spells, warnings } = await read('Name,Level,Saving Throw', `Glow,1,"${cell}"`)
  const [{ defence, saveKind, onSave, notes }] = spells
  expect(`${defence} ${saveKind} ${onSave}`).toBe(meant)
  expect([notes, warnings.length]).toEqual(understood ? ['', 0] : [`Saving Throw: ${cell}`, 1])
})

test('what cannot be read is kept as text, and named', async () => {
  const list = await read(
    'Name,Level,Duration,Damage,Armor',
    'Fog,1,Special,None,',
    'Hail,2,Instant,2-12,10 per level',
  )
  expect(list.warnings).toEqual([
    expect.stringMatching(/^Fog’s Duration/),
    expect.stringMatching(/^Hail’s Damage/),
  ])
  expect(Object.values(bring(new Game(), list).campaign.spells)).toMatchObject([
    { duration: 'Special' },
    { damage: '2-12', armour: '10 per level' },
  ])
})

test('Known by fills books, also with spells that the campaign has, and names strangers', async () => {
  const game = new Game()
    .add('Mira')
    .add('salt', { name: 'Salt and Ash' })
    .add('Imp', { npc: true }, { count: 2 })
  bring(game, await read('Name,Level', 'Glow,1'))
  bring(game, await read('Name,Level,Known by', 'glow,9,"mira, Salt and Ash and Zed"', 'Ward,2,Imp & Mira'))
  expect(books(game)).toEqual([['Glow', 'Ward'], ['Glow'], ['Ward'], ['Ward']])
  expect(game.text).toMatch(/Nobody in the campaign is named .?Zed/)
  bring(game, await read('Name,Level,Known by', 'Glow,1,Imp 2'))
  expect(books(game)[3]).toEqual(['Glow', 'Ward'])
})

test('export then import changes nothing', async () => {
  const NAMES = ['Mira', 'Orm, the Red', 'Salt and Ash']
  const words = fc.constantFrom(
    '',
    'Special',
    '1d6+2 per level',
    '2-12',
    '-1',
    '=2',
    '10',
    '4d6 M.D.',
    'a, "b"; c',
  )
  const spell = fc.record({
    ...Object.fromEntries(
      ['range', 'duration', 'damage', 'healing', 'condition', 'armour', 'notes'].map((key) => [key, words]),
    ),
    defence: fc.constantFrom('save', 'dodge', 'none'),
    saveKind: fc.constantFrom(...SAVE_KINDS),
    onSave: fc.constantFrom('negates', 'halves'),
    mindAltering: fc.boolean(),
  })
  const party = () => NAMES.reduce((game, name, at) => game.add(`c${at}`, { name }), new Game())
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(spell, fc.subarray(NAMES)), { minLength: 1, maxLength: 5 }),
      fc.constantFrom(listToCsv, listToWorkbook),
      async (rows, write) => {
        const spells = rows.map(([details], at) => ({
          ...GAME.blank('spells'),
          ...details,
          name: `Spell ${at}`,
        }))
        const game = bring(party(), { spells })
        for (const [at, { id }] of Object.values(game.campaign.spells).entries())
          for (const name of rows[at][1])
            game.do({ type: 'inscribe', characterId: `c${NAMES.indexOf(name)}`, spellId: id, entry: {} })
        const content = await write('spells', game.campaign)
        const list = await readFile(content)
        expect(list.spells).toEqual(spells)
        expect(books(bring(party(), list))).toEqual(books(game))
        expect(() => bring(game, list)).toThrow('already has all')
      },
    ),
    { numRuns: 30 },
  )
})

test.each([listToCsv, listToWorkbook])('awkward text reads back the same from %o', async (write) => {
  const spells = [
    { name: '=Glow, faint', notes: '1-2' },
    { name: 'Bône', level: 4, cost: 1200, discipline: 'Necromancy', kind: 'attack', notes: 'Two\nlines' },
    { name: '#N/A', level: 5, saveKind: 'ward', mindAltering: true },
  ].map((spell) => ({ ...GAME.blank('spells'), ...spell }))
  const list = await readFile(await write('spells', bring(new Game(), { spells }).campaign))
  expect([list.spells, list.warnings]).toEqual([spells, []])
})

test('what does not fit is kept in the notes, and named', async () => {
  const list = await read(
    'My spells',
    '',
    'Spell;Lvl;P.P.E.;Book',
    'Glow;minor;5 per hour;Touch',
    ';3;;',
    'Ward;3rd;1.200;',
  )
  expect(list.spells).toMatchObject([
    { name: 'Glow', level: 1, cost: 5, notes: 'Lvl: minor\nP.P.E.: 5 per hour\nBook: Touch' },
    { name: 'Ward', level: 3, cost: 1200, notes: '' },
  ])
  expect(list.warnings).toEqual(
    [/in the notes.*: Book/, /no name/, /Glow’s Lvl/, /Glow’s P\.P\.E\./, /level 1.*: Glow/].map((words) =>
      expect.stringMatching(words),
    ),
  )
})

test('a list may give cantrips, attacks, saves by a stat, and powers', async () => {
  const { spells, warnings } = await read(
    'Name,Level,Save,Paid from,Is magic',
    'Spark,Cantrip,Ranged spell attack,,',
    'Shove,0,Strength save; half,I.S.P.,no',
  )
  expect(spells).toMatchObject([
    { level: 0, defence: 'attack', magic: true },
    { level: 0, saveStat: 'str', onSave: 'halves', pool: 'I.S.P.', magic: false },
  ])
  expect(warnings).toEqual([])
})

test('many spells with one fault share a warning', async () => {
  const { warnings } = await read(
    'Name,Level,Cost',
    ...Array.from({ length: 40 }, (_, at) => `S${at},1,varies`),
  )
  expect(warnings).toEqual([expect.stringMatching(/^For S0, .* more, the Cost is not a plain number/)])
})

test('totals are left out and named', async () => {
  expect(await read('Name,Level,Cost', 'Total Recall,2,5', 'Glow,1,1', 'Total,,6')).toMatchObject({
    spells: [{ name: 'Total Recall' }, { name: 'Glow' }],
    warnings: ['Left out 1 row of totals: “Total, 6”.'],
  })
})

test('a spell may have a name that would be a remark in a list of characters', async () => {
  const { spells } = await read('Name,Level', 'Allies,', '', 'Word: Kill,', 'Effect,2')
  expect(spells.map(({ name }) => name)).toEqual(['Allies', 'Word: Kill', 'Effect'])
})

test('of two headings for one field, the clearer has it', async () => {
  const { spells } = await read('Incantation,Name,Circle,Level,Cost (gp),PPE', 'Lux!,Glow,Red,2,50,4')
  expect(spells).toMatchObject([
    { name: 'Glow', level: 2, cost: 4, notes: 'Incantation: Lux!\nCircle: Red\nCost (gp): 50' },
  ])
})

test('a list needs headings', () => expect(read('Glow,1', 'Ward,3')).rejects.toThrow('headings'))

test('headings that are not known can be matched, and a spell left out', async () => {
  const list = 'Zauber;Grad;Dauer\nLicht;2;Instant\nNebel;3;Instant'
  const { matching } = await readFile(list).catch((refusal) => refusal)
  expect(matching.placings.map(([heading]) => heading)).toEqual(['Zauber', 'Grad', 'Dauer'])
  const placed = Object.entries({ Zauber: 'Name', Grad: 'Level', Dauer: 'Duration' })
  const { spells, preview } = await readFile(list, new Game(), { placed, leftOut: ['Nebel'] })
  expect(spells).toMatchObject([{ name: 'Licht', level: 2, duration: 'Instant', notes: '' }])
  expect(preview.columns.map(({ heading }) => heading)).toEqual(['Name', 'Level', 'Cost', 'Duration'])
})

test('the preview counts a long list whole, and names what is skipped and whose books grow', async () => {
  const game = bring(new Game().add('Mira'), await read('Name,Level', 'S0,1'))
  const rows = Array.from({ length: 1200 }, (_, at) => `S${at},1,${at < 2 ? 'Mira' : ''}`)
  const { preview, warnings } = await readFile(['Name,Level,Known by', ...rows].join('\n'), game)
  expect(preview).toMatchObject({ count: 1199, besides: 'Into books: 2 spells for Mira.' })
  expect(warnings).toEqual(['Skipped, as the name is taken: S0.'])
})

test('a heading is read without its footnote’s mark', async () => {
  const { spells } = await read('Name,Level²,Cost¹', 'Glow,3,12')
  expect(spells).toMatchObject([{ level: 3, cost: 12, notes: '' }])
})

test('a save that disagrees with the column before it keeps its defence', async () => {
  const { spells, warnings } = await read('Name,Level,On save,Save', 'Glow,1,negates,Dodge for half damage')
  expect(spells).toMatchObject([
    { defence: 'dodge', onSave: 'negates', notes: 'Save: Dodge for half damage' },
  ])
  expect(warnings).toEqual([expect.stringContaining('disagrees')])
})

test('a workbook is read past a tab that is only a chart', async () => {
  const rows = [
    ['Name', 'Level'],
    ['Glow', 3],
  ]
  const parts = unzipSync(await writeXlsx({ sheets: [{ name: 'Spells', rows }] }))
  const add = (name, before, xml) =>
    (parts[name] = strToU8(strFromU8(parts[name]).replace(before, xml + before)))
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/chartsheet'
  add(
    'xl/_rels/workbook.xml.rels',
    '</Relationships>',
    `<Relationship Id="rId99" Type="${type}" Target="chartsheets/sheet1.xml"/>`,
  )
  add('xl/workbook.xml', '</sheets>', '<sheet name="Costs &amp; levels" sheetId="9" r:id="rId99"/>')
  parts['xl/chartsheets/sheet1.xml'] = strToU8('<chartsheet/>')
  expect(await readFile(zipSync(parts))).toMatchObject({ spells: [{ name: 'Glow', level: 3 }], warnings: [] })
})

test('a bare figure takes the unit in its heading', async () => {
  const { spells, warnings } = await read(
    'Name,Level,Damage (M.D.),Duration (melees),Range (ft)',
    'Bolt,1,2d6,4,60',
    'Fog,1,,Instant,1 mile',
  )
  expect(spells).toMatchObject([
    { damage: '2d6 M.D.', duration: '4 melees', range: '60 ft' },
    { damage: '', duration: 'Instant', range: '1 mile' },
  ])
  expect(warnings).toEqual([])
})

test('a cost that is a percentage is not taken for points without a word', async () => {
  const { spells, warnings } = await read('Name,Level,Cost', 'Glow,1,50%')
  expect(spells).toMatchObject([{ cost: 50, notes: 'Cost: 50%' }])
  expect(warnings).toEqual([expect.stringContaining('not a plain number')])
})
