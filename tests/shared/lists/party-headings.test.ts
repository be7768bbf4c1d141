import { listToWorkbook } from '@shared/lists/transfer/write'
import { boardOf } from '@shared/world/board'
import { describe, expect, test } from 'vitest'
import { Game } from '../../support/game'
import { readAs } from '../../support/lists'

const lines = (...all) => all.join('\n')

async function imported(content, placed = {}) {
  const game = new Game()
  const list = await readAs('characters', game, content, { placed: Object.entries(placed) })
  const { campaign } = game.do(list.command)
  return {
    ...list,
    ...list.matching,
    campaign,
    party: boardOf(campaign).seats,
    said: list.warnings.join('\n'),
  }
}

describe('a pool in two columns', () => {
  const HALF = [{ maxHp: 20, wounds: 10 }]

  test.each([
    'HP cap,HP today',
    'Starting HP,HP',
    'MHP,CHP',
    'HP (maximum),HP (present)',
    'HP,Actual HP',
    'Hit Point Maximum,Current Hit Points',
    'Max HP,Current',
    'HP,Left',
    'HP,Lost',
  ])('%s', async (headings) =>
    expect(await imported(`Name,${headings}\nMira,20,10`)).toMatchObject({ party: HALF, warnings: [] }),
  )

  test('may have one heading twice', async () =>
    expect((await imported('Name,HP,HP\nMira,10,20')).party).toMatchObject(HALF))

  test('gives each bare Current to the pool before it', async () => {
    const { command } = await imported('Name,HP,Current,PPE,Current\nMira,20,10,60,30')
    expect(command.characters).toMatchObject([
      { sheet: { maxHp: 20, maxPpe: 60 }, values: { hp: 10, ppe: 30 } },
    ])
  })

  test('takes a stated maximum over what they started with', async () =>
    expect((await imported('Name,Starting HP,Max HP,HP\nMira,8,20,10')).party).toMatchObject([
      { ...HALF[0], notes: 'Starting HP: 8' },
    ]))

  test('or in one is read in the order that its heading gives', async () =>
    expect(await imported('Name,HP (max/current)\nMira,20/10')).toMatchObject({ party: HALF, warnings: [] }))

  test('is matched to its present and its maximum', async () => {
    const placed = { Heute: 'HP, present', Voll: 'HP, maximum' }
    const { party, warnings, places, placings } = await imported('Name,Heute,Voll\nMira,10,20', placed)
    expect({ party, warnings }).toMatchObject({ party: HALF, warnings: [] })
    expect(places).toEqual(expect.arrayContaining(['HP', 'HP, present', 'P.P.E., maximum']))
    expect(Object.fromEntries(placings)).toMatchObject(placed)
  })

  test('may be one of the GM’s own', async () => {
    const list = 'Name,Chi,Voll\nMira,3,8'
    expect((await imported(list, { Chi: 'Pool: Chi' })).places).toContain('Pool: Chi, maximum')
    const { command } = await imported(list, { Chi: 'Pool: Chi', Voll: 'Pool: Chi, maximum' })
    expect(command.characters).toMatchObject([
      { sheet: { pools: [{ name: 'Chi', max: 8 }] }, values: { 'pool-chi': 3 } },
    ])
  })

  test.each(['20,10', '10,20'])('takes the larger of %s as the maximum, and says so', async (figures) => {
    const { party, said } = await imported(`Name,A,B\nMira,${figures}`, { A: 'HP', B: 'HP' })
    expect(party).toMatchObject(HALF)
    expect(said).toContain('the larger is taken as the maximum')
  })
})

test.each(['Level', 'HP, maximum'])('of two columns matched to %s, neither is lost', async (place) => {
  const { party, said } = await imported('Name,A,B\nMira,6,9', { A: place, B: place })
  expect(party[0].notes).toBe('B: 9')
  expect(said).toContain('disagrees with another column')
})

describe('headings that are not known', () => {
  test('need only a Name among them', async () => {
    const list = lines(
      'Name, Rank, Vitality, Juice, Repertoire',
      'Mira, 6, 30, 110, Fog',
      'Kael, 5, 22, 0, Bind',
    )
    expect((await imported(list)).party).toMatchObject([{ name: 'Mira' }, { name: 'Kael' }])
    expect((await imported(list, { Rank: 'Level', Vitality: 'HP' })).party).toMatchObject([
      { level: 6, maxHp: 30 },
      { level: 5, maxHp: 22 },
    ])
  })

  test('are offered for matching when none is', async () => {
    const list = lines('Die Gruppe', 'Figur;Stufe;LeP', 'Mira;6;30', 'Kael;5;22')
    const { message, matching } = await imported(list).catch((refusal) => refusal)
    expect(message).toContain('Match the headings')
    expect(matching.placings.map(([heading]) => heading)).toEqual(['Figur', 'Stufe', 'LeP'])
    expect((await imported(list, { Figur: 'Name', Stufe: 'Level', LeP: 'HP' })).party).toMatchObject([
      { name: 'Mira', level: 6, maxHp: 30 },
      { name: 'Kael', level: 5, maxHp: 22 },
    ])
  })

  test.each(['Save vs psionics', 'Save vs. Psionics', 'Saving throw versus psionics'])(
    '%s is known',
    async (heading) =>
      expect((await imported(`Name,${heading}\nMira,12`)).party).toMatchObject([
        { psionicSave: 12, notes: '' },
      ]),
  )
})

describe('a second list under the party is not more characters', () => {
  const PARTY = lines('Name,Class,Level', 'Mira,Walker,6', 'Kael,Knight,5')

  test.each(['\n', '\n\n'])('spells, after %j', async (gap) => {
    const { party, command } = await imported(PARTY + gap + lines('Incantation,Circle', 'Fog,2', 'Bind,3'))
    expect(party).toHaveLength(2)
    expect(command.spells).toMatchObject([
      { name: 'Fog', level: 2 },
      { name: 'Bind', level: 3 },
    ])
  })

  test('whose Name comes before its Incantation', async () => {
    const { command } = await imported(
      lines(PARTY, '', 'Incantation,Name,Circle,Level,Cost', 'Veni,Fog,Grey,2,4'),
    )
    expect(command.spells).toMatchObject([{ name: 'Fog', level: 2 }])
  })

  test('anything else is named', async () => {
    const { party, said } = await imported(lines(PARTY, '', 'Zauber,Grad', 'Nebel,2', 'Fessel,3'))
    expect(party).toHaveLength(2)
    expect(said).toContain('lists neither characters nor spells')
  })

  test('but someone with a blank level is still someone', async () =>
    expect((await imported(lines(PARTY, '', 'Rook,Thief,', 'Dara,Mystic,3'))).party).toHaveLength(4))
})

test.each([
  [JSON.stringify({ name: 'Bog Imp', level: 2, gear: ['Sling', 'Net'] }, null, 2), 'This is JSON'],
  [lines('| STR | INT | Will |', '|-|-|-|', '| 9 (−1) | 15 (+2) | 11 (+0) |'), 'No characters'],
  [
    lines('Ash Dart', 'Range: 30 feet', 'Duration: Instant', 'Saving Throw: Dodge', 'P.P.E.: 7'),
    'No characters',
  ],
])('what is no list of characters is refused: %#', (content, words) =>
  expect(imported(content)).rejects.toThrow(words),
)

test.each([
  lines('name: Bog Imp', 'hp: 9', 'actions:', '  - name: Sling'),
  lines('Bog Imp', 'HP: 9', 'Bonuses: +1 to save vs', 'magic.', 'Level: 2'),
])('a part of one block is not another character: %#', async (content) =>
  expect((await imported(content)).party).toMatchObject([{ name: 'Bog Imp', maxHp: 9 }]),
)

test('a text that looks like a spreadsheet’s error is exported as text', async () => {
  const { campaign } = await imported('Name,Class,Notes\nMira,#REF!,#N/A')
  expect(await imported(await listToWorkbook('characters', campaign))).toMatchObject({
    party: [{ className: '#REF!', notes: '#N/A' }],
    warnings: [],
  })
})
