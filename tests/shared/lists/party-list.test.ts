import { GAME } from '@shared/game'
import { listToCsv, listToWorkbook } from '@shared/lists/transfer/write'
import { boardOf } from '@shared/world/board'
import { bookOf } from '@shared/world/find'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Table } from '../../support/fight'
import { Game } from '../../support/game'
import { readAs } from '../../support/lists'
import { SURGE, withPacks } from '../../support/packs'
import { workbook } from '../../support/workbook'

const lines = (...all) => all.join('\n')

const read = (game, content, choices = {}) => readAs('characters', game, content, choices)
const partyToCsv = (campaign) => listToCsv('characters', campaign)
const partyToWorkbook = (campaign) => listToWorkbook('characters', campaign)

async function imported(content, game = new Game(), choices = {}) {
  const { command, warnings } = await read(game, content, choices)
  const { campaign } = game.do(command)
  const party = boardOf(campaign).seats.map((one) => ({
    ...one,
    spells: bookOf(campaign, one).map(({ name }) => name),
  }))
  return { party, warnings, game, spells: Object.values(campaign.spells) }
}

describe('however the party is laid out', () => {
  const heading = ['Name', 'Class', 'Level', 'PPE', 'HP']
  const figures = [heading, ['Mira', 'Walker', 6, '61/110', 30], ['Kael', 'Knight', 5, '', '18/22']]
  const csv = figures.map(String)

  test.each([
    [
      'spells in one cell',
      lines(
        'Name,Class,Level,P.P.E.,HP,Spells',
        'Mira,Walker,6,61/110,30,"Bind, Fog"',
        'Kael,Knight,5,,18/22,Fog',
      ),
    ],
    [
      'typed by hand, with spells running on',
      lines(
        'Name, Class, Level, PPE, HP, Spells',
        'Mira, Walker, 6, 61 of 110, 30, Bind, Fog',
        'Kael, Knight, 5th, -, 18 / 22, Fog',
      ),
    ],
    [
      'a title, a player’s name, halves of pools and a total',
      lines(
        'Our party',
        '',
        'Name;Character;O.C.C.;Lvl;Current PPE;Max PPE;HP;Max;Spell 1;Spell 2',
        'Ann;Mira;Walker;6;61;110;30;30;Bind;Fog',
        'Bo;Kael;Knight;5;;;18;22;Fog;',
        ';Total;;11;61;110;48;52;;',
      ),
    ],
    [
      'a column each, with spells down the rows',
      lines(
        '\tMira\tKael',
        'Class\tWalker\tKnight',
        'Level\t6\t5',
        '',
        'Mana\t61/110\t',
        'Hit points\t30\t18/22',
        'Spells\tBind\tFog',
        '\tFog\t',
      ),
    ],
    [
      'a row for each spell',
      lines(
        'Character,Class/level,PPE,HP,Spell,Cost',
        'Mira,Walker 6,61/110,30,Bind,12',
        ',,,,Fog,4',
        'Kael,Knight 5,,18/22,Fog,4',
      ),
    ],
    [
      'a second list below',
      lines(...csv, '', 'Spell books', 'Spell,Level,Known by', 'Bind,1,Mira', 'Fog,1,Mira and Kael'),
    ],
    [
      'a row for each spell, in another order',
      lines(
        'Spell,Cost,HP,Character,Level,Class,PPE',
        'Bind,12,30,Mira,6,Walker,61/110',
        'Fog,4,30,mira,６,Walker,61/110',
        'Fog,4,18/22,Kael,5,Knight,',
      ),
    ],
    [
      'a heading in two rows',
      lines(
        ',,,HP,,PPE,,',
        'Name,Class,Level,Current,Max,Current,Max,Spells',
        'Mira,Walker,6,30,30,61,110,Bind / Fog',
        'Kael,Knight,5,18,22,,,Fog',
      ),
    ],
    [
      'a heading in two rows, merged, with what is spent',
      lines(
        'Name,Class,Level,HP,HP,PPE,PPE,Spells',
        ',,,Max,Now,Total,Spent,',
        'Mira,Walker,6,30,30,110,49,Bind - 12 PPE; Fog [L1]',
        'Kael,Knight,5,22,18,,,Fog',
      ),
    ],
    [
      'no heading for the name',
      lines(
        '#,Player,Class,Lvl,PPE,HP,1st,Spells',
        '1,Mira,Walker,6,61/110,30,Bind; Fog,2',
        '2,Kael,Knight,5,,18/22,Fog,1',
      ),
    ],
    [
      'labelled lines',
      lines(
        ...[
          'The party',
          '',
          'Name: Mira',
          'Class: Walker, Level: 6',
          'PPE: 61/110',
          'HP: 30',
          'Spells:',
          '- Bind',
          '- Fog',
        ],
        ...['Name: Kael', 'Class: 5th-level Knight', 'HP: 18/22', 'AC: 15', 'Spells: Fog'],
      ),
    ],
    [
      'a paragraph each',
      lines(
        ...['Mira - Level 6 Walker', 'PPE: 61/110', 'HP: 30', 'Spells: Bind, Fog', ''],
        ...['Kael (Knight 5)', 'HP: 18/22', 'Spells: Fog'],
      ),
    ],
    [
      'forms with several labels in a row',
      {
        Mira: [
          ['Name:', 'Mira', 'O.C.C.:', 'Walker', 'Level:', 6],
          ['HP:', 30, 'PPE:', '61/110'],
          ['Spells:', 'Bind', 'Fog'],
        ],
        Kael: [
          ['Name:', 'Kael', 'O.C.C.:', 'Knight', 'Level:', 5],
          ['HP:', '18/22', 'PPE:'],
          ['Spells:', 'Fog'],
        ],
      },
    ],
    [
      'labels with colons down the side',
      lines(
        'Name:,Mira,Kael',
        'Class:,Walker,Knight',
        'Level:,6,5',
        'PPE:,61/110,',
        'HP:,30,18/22',
        'Spells:,Bind; Fog,Fog',
      ),
    ],
    [
      'one sheet under another',
      lines(
        ...['Name,Mira', 'Class,Walker', 'Level,6', 'PPE,61/110', 'HP,30', 'Spells,Bind', ',Fog', ','],
        ...['Name,Kael', 'Class,Knight', 'Level,5', 'HP,18/22', 'Spells,Fog'],
      ),
    ],
    [
      'columns lined up with spaces',
      lines(
        'Name  Class   Level  PPE     HP     Spells',
        'Mira  Walker  6      61/110  30     Bind / Fog',
        'Kael  Knight  5              18/22  Fog',
      ),
    ],
    ['pairs below', lines(...csv, '', 'Character,Spell', 'Mira,Bind', 'Mira,Fog', 'Kael,Fog')],
    [
      'a Markdown table',
      lines(
        '# Party',
        '',
        '| Name | Class | Level | PPE | HP | Spells |',
        '|---|---|--:|---|---|---|',
        '| **Mira** | Walker | 6 | 61/110 | 30 | Bind, Fog |',
        '| Kael | Knight | 5 | | 18/22 | Fog |',
      ),
    ],
    [
      'a sheet of ticks',
      {
        Party: figures,
        Books: [
          ['Spell', 'Level', 'Mira', 'Kael'],
          ['Bind', 1, 'x', ''],
          ['Fog', 1, '✓', true],
        ],
      },
    ],
    [
      'ticks under a blank corner',
      {
        Party: figures,
        Books: [
          ['', 'Mira', 'Kael'],
          ['Bind', 'x', ''],
          ['Fog', 'x', 'x'],
        ],
      },
    ],
    ['a sheet with a column each', { Party: figures, Books: [['Mira', 'Kael'], ['Bind', 'Fog'], ['Fog']] }],
    [
      'a sheet for each book',
      {
        Party: figures,
        'Mira’s spells': [
          ['Name', 'Level', 'PPE'],
          ['Bind', 1, 12],
          ['Fog', 1, 4],
        ],
        Kael: [['Fog']],
      },
    ],
    [
      'a sheet for each character',
      {
        Mira: [
          ['Name', 'Mira'],
          ['Class', 'Walker'],
          ['Level', 6],
          ['PPE', '61/110'],
          ['HP', 30],
          ['Spells', 'Bind\nFog'],
        ],
        Kael: [
          ['Name', 'Kael'],
          ['Class', 'Knight'],
          ['Level', 5],
          ['HP', '18/22'],
          ['Spells', 'Fog'],
        ],
      },
    ],
  ])('%s', async (_, content) => {
    const { party, spells } = await imported(typeof content === 'string' ? content : await workbook(content))
    expect(party).toMatchObject([
      {
        name: 'Mira',
        className: 'Walker',
        level: 6,
        casting: 'ppe',
        ppe: 61,
        maxPpe: 110,
        maxHp: 30,
        wounds: 0,
        spells: ['Bind', 'Fog'],
      },
      { name: 'Kael', className: 'Knight', level: 5, casting: 'none', maxHp: 22, wounds: 4, spells: ['Fog'] },
    ])
    expect(spells).toHaveLength(2)
  })
})

test('each rule set’s numbers find their places, and the whole import is one undo', async () => {
  const { party, game } = await imported(
    lines(
      'Name,INT,Will,AP,XP,SDC,Chi,HP,HP drained,Init,Spell strength,Principles of Magic %,Spells,Prepared',
      'Brann,16 (+3),12,47,"12,500",5/20,3/9,6/14,5,−1,+2,55%,Fog,Ember',
      'Dara,9,,,,,,,,,,,,',
    ),
  )
  expect(party).toMatchObject([
    {
      ...{ casting: 'fatigue', int: 16, will: 12, ap: 47, xp: 12_500, drain: 5, wounds: 3 },
      ...{ initiativeBonus: -1, strength: { spell: 2 }, principles: 55, spells: ['Ember', 'Fog'] },
      pools: [
        { name: 'S.D.C.', max: 20 },
        { name: 'Chi', max: 9 },
      ],
      spent: { 'pool-sdc': 15, 'pool-chi': 6 },
    },
    { casting: 'none', int: 9, pools: [] },
  ])
  expect(party[0].memorized.map((id) => game.campaign.spells[id].name)).toEqual(['Ember'])
  expect(game.undo().campaign).toEqual(game.start)
})

test('the GM’s own tracks are columns, and bringing one in sets off none of its rules', async () => {
  const game = withPacks(SURGE, 'Spell slots')
  const list = lines('Name,Level,Chaos,Low slots,Spells', 'Ione,4,12,1/4,Fog', 'Tam,2,,9,Fog')
  const { warnings } = (await read(game, list)).preview
  expect(warnings).toEqual(['Tam’s Low slots will be 3, not 9.'])
  const ione = (await imported(list, game)).party.find(({ name }) => name === 'Ione')
  expect(game.gauges(ione.id)).toMatchObject({ Chaos: 12, 'Low slots': 1 })
  expect(game.chips(ione.id)).toEqual([])

  const again = await imported(partyToCsv(game.campaign), withPacks(SURGE, 'Spell slots'))
  expect(partyToCsv(again.game.campaign)).toBe(partyToCsv(game.campaign))
})

test.each(['Discipline', 'Class', 'Notes', 'Spells', 'Mana', 'Remarks', 'Character', 'Max chi'])(
  'a track of the GM’s called %s goes out and comes back',
  async (name) => {
    const start = () => withPacks({ tracks: [{ name, max: 20 }] })
    const game = start()
    const [{ id }] = GAME.tracksIn(game.campaign).filter(({ label }) => label === name)
    game
      .do({ type: 'adjust', holderId: 'mira', values: { [id]: 7 } })
      .do({ type: 'editCharacter', characterId: 'mira', sheet: { discipline: 'Fire', notes: 'Owes 5' } })
    const again = await imported(partyToCsv(game.campaign), start())
    expect(again.game.party).toEqual(game.party)
  },
)

test('what cannot be placed is named, and kept in the notes', async () => {
  const { party, warnings } = await imported(
    lines(
      'Name,Level,HP,PPE,Strength,Will',
      'Mira,five,30-Dec,110/61,17,2000',
      ',3,9,,,',
      '',
      'Ask Bo about his sheet',
    ),
  )
  expect(party).toMatchObject([{ level: 1, maxHp: 0, will: 10, strength: {} }])
  expect(party[0].notes.split('\n')).toEqual(['Level: five', 'Strength: 17', 'Will: 2000', 'HP: 30-Dec'])
  expect(warnings).toEqual([
    'Kept in the notes, as no field has that name: Strength.',
    'Left out 1 row with no name: “3, 9”.',
    'Left out 1 row of remarks: “Ask Bo about his sheet”.',
    'Mira’s Level, “five”, is not a whole number. It is kept in the notes.',
    'Mira’s Will, “2000”, should be a whole number from -1,000 to 1,000. It is kept in the notes.',
    expect.stringContaining('Mira’s HP, “30-Dec”, is a date'),
    expect.stringContaining('Mira has more P.P.E. left than the maximum'),
    'Set to level 1, as no level is given: Mira.',
  ])
})

test.each([
  lines('Name,Level', 'PLAYERS,', 'Mira,6', 'NPCs,', 'Tom,2', 'Last updated 3 March,'),
  lines('Name,Level,Type', 'Mira,6,PC', 'Tom,2,npc'),
])('those whom the list sets apart as NPCs are NPCs (%#)', async (list) => {
  expect((await imported(list)).party).toMatchObject([
    { name: 'Mira', npc: false },
    { name: 'Tom', npc: true },
  ])
})

test('of a campaign’s whole workbook, only the sheets of people come in', async () => {
  const { party, spells, warnings } = await imported(
    await workbook({
      Log: [
        ['Session', 'Where', 'XP', 'Notes'],
        [1, 'Tolkeen', 500, 'Ambushed'],
      ],
      Party: [
        ['Name', 'Level', 'HP'],
        ['Mira', 6, 30],
      ],
      Loot: [
        ['Name', 'Qty', 'Notes'],
        ['Rope', 2, 'Frayed'],
      ],
      Players: [
        ['Character', 'Phone'],
        ['Mira', 'none given'],
      ],
      NPCs: [
        ['Name', 'HP'],
        ['Tom', 10],
      ],
    }),
  )
  expect(party).toMatchObject([
    { name: 'Mira', npc: false, notes: 'Phone: none given' },
    { name: 'Tom', npc: true },
  ])
  expect(spells).toEqual([])
  expect(warnings.filter((text) => text.includes('lists neither'))).toHaveLength(2)
})

test('the GM says what a heading holds, and who stays out', async () => {
  const list = lines(
    'Name,Known as,Level,Max juice,Juice,Armor,Seen',
    'Ann,Mira,6,110,61,50,3/14',
    'Bo,Kael,5,,,,3/21',
  )
  const placed = Object.entries({
    'Known as': 'Name',
    'Max juice': 'P.P.E.',
    Juice: 'P.P.E.',
    Armor: 'Pool: Armor',
    Seen: '',
  })
  const choices = { placed, leftOut: ['Kael'] }
  expect((await read(new Game(), list, choices)).matching.placings).toEqual([
    ['Name', ''],
    placed[0],
    ['Level', 'Level'],
    ['Max juice', 'P.P.E., maximum'],
    ...placed.slice(2),
  ])
  expect((await imported(list, new Game(), choices)).party).toMatchObject([
    {
      name: 'Mira',
      ppe: 61,
      maxPpe: 110,
      pools: [{ name: 'Armor', max: 50 }],
      notes: 'Name: Ann\nSeen: 3/14',
    },
  ])
})

test('a level that is lost is pointed out, and a column of remarks is nobody', async () => {
  const { party, warnings } = await imported(
    lines('Name,Mira,Kael,Remarks', 'Level,6,#N/A,checked', 'HP,30,22,'),
  )
  expect(party.map(({ name }) => name)).toEqual(['Mira', 'Kael'])
  expect(warnings).toContain('Set to level 1, as no level is given: Kael.')
})

describe('spells', () => {
  test.each([
    ['PPE', {}, { level: 1, cost: 7 }],
    ['INT', {}, { level: 7, cost: 0 }],
    ['PPE', { figuresAre: 'level' }, { level: 7, cost: 0 }],
    ['INT', { figuresAre: 'cost' }, { level: 1, cost: 7 }],
  ])('a bare number beside one, in a list with %s and %o, is %o', async (heading, choices, bolt) => {
    const list = lines(`Name\t${heading}\tSpells`, 'Mira\t15\tBolt (7); Portal (1,000); Level 3: Bind (12)')
    expect((await imported(list, new Game(), choices)).spells).toMatchObject([
      bolt,
      { level: 1, cost: 1000 },
      { level: 3, cost: 12 },
    ])
  })

  const stocked = () =>
    new Table().spell('Fire Ball', { level: 6 }).do({
      type: 'saveSpell',
      id: 'fly',
      spell: { ...GAME.blank('spells'), name: 'Fly, Greater', level: 7 },
    })
  const list = lines(
    'Name\tSpells',
    'Mira\t"fireball, Fly, Greater, Fire Bell, and Cloak and Dagger (7)\nLevel 3: Bind, Ash (12 P.P.E.)"',
  )

  test('known ones are matched, and unknown ones are added with what the cell says of them', async () => {
    const { party, spells, warnings } = await imported(list, stocked())
    expect(party[0].spells).toHaveLength(6)
    expect(spells.slice(2)).toMatchObject([
      { name: 'Fire Bell', level: 1 },
      { name: 'Cloak and Dagger', level: 7, cost: 0 },
      { name: 'Bind', level: 3 },
      { name: 'Ash', level: 3, cost: 12 },
    ])
    expect(warnings).toEqual([
      'Set to level 1, as no level is given: Fire Bell.',
      'If you keep a spell list, add it here too. A later import will skip these spells.',
    ])
  })

  test('a likely slip is pointed out, and can be put right', async () => {
    const { misspelt } = (await read(stocked(), list)).questions
    expect(misspelt).toEqual([{ written: 'Fire Bell', meant: 'Fire Ball' }])
    const { party } = await imported(list, stocked(), { corrections: misspelt })
    expect(party[0].spells).toEqual(['Ash', 'Bind', 'Fire Ball', 'Cloak and Dagger', 'Fly, Greater'])
  })

  test('unknown ones can be left out', async () => {
    const { party, spells } = await imported(list, stocked(), { addsSpells: false })
    expect(party[0].spells).toEqual(['Fire Ball', 'Fly, Greater'])
    expect(spells).toHaveLength(2)
  })

  test('a second list names those whom it cannot find', async () => {
    const { warnings } = await imported(
      lines('Name,Level', 'Mira,2', '', 'Spell,Level,Known by', 'Fog,2,"Mira, Myra"'),
    )
    expect(warnings).toEqual(['Nobody is named Myra.'])
  })
})

describe('a name that is already in the campaign', () => {
  const running = () =>
    new Table().say('add Mira level 5 ppe 100 hp 30').spell('Bind', {}, 'mira').say('mira cast 1 10ppe')
  const list = lines('Name,Level,PPE,HP,Player,Spells', 'MIRA,6,110,,Ann,Fog', 'Kael,2,,9,,')

  test('is updated: what is spent stays spent, and a blank cell changes nothing', async () => {
    const game = running()
    const [mira] = (await read(game, list)).preview.rows
    expect(mira.cells).toContainEqual({ was: '90/100', text: '100/110' })
    expect((await imported(list, game)).party).toMatchObject([
      {
        id: 'mira',
        name: 'Mira',
        level: 6,
        ppe: 100,
        maxHp: 30,
        notes: 'Player: Ann',
        spells: ['Bind', 'Fog'],
      },
      { name: 'Kael' },
    ])
    expect(game.text).toContain('Level: 5 → 6')
    await expect(imported(list, game)).rejects.toThrow('already has all that this list says')
  })

  test.each([
    ['skip', [5, 2]],
    ['add', [5, 6, 2]],
  ])('or with “%s” is not', async (namesakes, levels) => {
    const { party } = await imported(list, running(), { namesakes })
    expect(party.map(({ level }) => level)).toEqual(levels)
  })
})

test.each([
  ['Fog rolls in\nRain follows', 'No characters were found'],
  ['Name,Level,Cost\nFog,1,4', 'only spells'],
  [`Name\tSpells\nMira\t${'Fog;'.repeat(12_000)}\nKael\t${'Fog;'.repeat(9000)}`, 'at most 20,000 spells'],
  ['Name,Class,Level\n,Walker,6', 'nobody is named'],
  [
    `Name,Level\n${Array.from({ length: 201 }, (_, at) => `Hero ${at},1`).join('\n')}`,
    'at most 200 characters',
  ],
])('what is no party is refused with the reason (%#)', async (content, reason) => {
  await expect(read(new Game(), content)).rejects.toThrow(reason)
})

describe.each([
  ['CSV', partyToCsv],
  ['a workbook', partyToWorkbook],
])('the party exported as %s', (_, write) => {
  /** Everything about each character but ids and history. */
  const whole = (campaign) =>
    boardOf(campaign).seats.map((one) => {
      const named = (id) => ['name', 'level', 'cost'].map((key) => campaign.spells[id][key]).join()
      return {
        ...one,
        ...Object.fromEntries(
          [
            'id',
            'seat',
            'placeId',
            'apHistory',
            'memorizedOn',
            'usedMagicToday',
            'recentGains',
            'secrets',
          ].map((key) => [key, null]),
        ),
        pools: one.pools.toSorted((a, b) => a.name.localeCompare(b.name)),
        book: Object.fromEntries(Object.entries(one.book).map(([id, marks]) => [named(id), marks])),
        memorized: one.memorized.map(named).sort(),
      }
    })

  async function comesBack(game) {
    const content = await write(game.campaign)
    const fresh = await imported(content)
    expect(whole(fresh.game.campaign)).toEqual(whole(game.campaign))
    expect(
      fresh.warnings.filter((text) => !/kept as text|no cost is given|add it here too/.test(text)),
    ).toEqual([])
    await expect(imported(content, game)).rejects.toThrow('already has all that this list says')
  }

  test('the sample comes back whole', () => comesBack(Game.sample()))

  test('any party comes back whole', () => {
    const upTo = (max, min = 0) => fc.integer({ min, max })
    const NAMES = [
      'Mira',
      'Will',
      'Level',
      '=1+1',
      'Søren, the "Bold"',
      '李雷',
      'Kael Jr.',
      '12/30',
      'NPCs',
      'HP: 3',
    ]
    const SPELLS = [
      'Bind',
      'Fly, Greater',
      'Fog (7)',
      'A; B',
      '"Boo"',
      'L2: Ash',
      '1. Zap',
      '=A1',
      'and Dust',
      'Ash [2]',
      'In / Out',
      '13',
    ]
    const character = fc.record({
      sheet: fc.record({
        name: fc.constantFrom(...NAMES),
        className: fc.constantFrom('', 'Walker 2', '@home'),
        level: upTo(100, 1),
        casting: fc.constantFrom('none', 'ppe', 'fatigue'),
        maxPpe: upTo(2000),
        maxHp: upTo(40),
        will: upTo(20, -5),
        principles: fc.option(upTo(99)),
        npc: fc.boolean(),
        hasSpellBook: fc.boolean(),
        notes: fc.constantFrom('', 'Owes 5; "soon",\nor else', '-1'),
        pools: fc.subarray(['S.D.C.', 'Mana', 'Level'].map((name) => ({ name, max: 9 }))),
      }),
      values: fc.record({ ap: upTo(120), wounds: upTo(50), load: upTo(9) }),
      spells: fc.subarray(SPELLS),
      offList: fc.boolean(),
    })
    const party = fc.uniqueArray(character, {
      minLength: 1,
      maxLength: 4,
      selector: ({ sheet }) => sheet.name,
    })
    return fc.assert(
      fc.asyncProperty(party, (people) => {
        const game = new Game()
        for (const [at, name] of SPELLS.entries())
          game.do({
            type: 'saveSpell',
            id: `s${at}`,
            spell: { ...GAME.blank('spells'), name, level: at + 1, cost: at },
          })
        for (const [at, { sheet, values, spells, offList }] of people.entries()) {
          const characterId = `c${at}`
          game
            .add(characterId, sheet)
            .do({ type: 'adjust', holderId: characterId, values: { ...values, cleanDays: 1 } })
          for (const name of spells)
            game.do({
              type: 'inscribe',
              characterId,
              spellId: `s${SPELLS.indexOf(name)}`,
              entry: { offList },
            })
        }
        return comesBack(game)
      }),
      { numRuns: 40 },
    )
  })
})
