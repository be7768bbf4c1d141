import { GAME } from '@shared/game'
import { SHIPPED } from '@shared/pack-file/shipped'
import { writePack } from '@shared/pack-file/write'
import { expect, test } from 'vitest'
import { addingPack, SURGE, withPacks } from '../../../support/packs'

const ownTables = ({ campaign }) => Object.values(campaign.tables).filter(({ id }) => !(id in GAME.tables))

function rename(game, at, name) {
  const [pack] = game.campaign.packs
  return game.do({
    type: 'savePack',
    id: pack.id,
    editing: true,
    pack: { ...pack, tracks: pack.tracks.with(at, { ...pack.tracks[at], name }) },
  })
}

test('renaming a track carries its uses and its numbers along, and nothing else', () => {
  const game = withPacks(
    {
      tracks: [{ name: 'Chaos' }, { name: 'Chaos pool' }],
      rules: [
        {
          when: 'chaos reaches 3',
          if: 'CHAOS > chaos pool',
          do: ['chaos pool + chaos', 'is chaos touched (chaos)r', 'roll Chaos + chaos', 'wound chaos'],
        },
      ],
      tables: [
        { name: 'Chaos', die: '1d4 + chaos', rows: { '1+': 'Chaos! [[1d4 + chaos]] [[do chaos - 1]]' } },
      ],
    },
    { name: 'Other', rules: [{ when: 'cast', do: 'chaos + 1' }] },
  ).say('mira chaos = 2')
  rename(game, 0, 'Wild magic')
  expect(game.campaign.packs.map(({ rules }) => rules[0])).toMatchObject([
    {
      when: 'Wild magic reaches 3',
      if: 'Wild magic > chaos pool',
      do: [
        'chaos pool + Wild magic',
        'is chaos touched (Wild magic)r',
        'roll Chaos + Wild magic',
        'wound Wild magic',
      ],
    },
    { do: ['Wild magic + 1'] },
  ])
  expect(ownTables(game)).toMatchObject([
    { formula: '1d4 + wild_magic', rows: [{ cells: ['Chaos! [[1d4 + wild_magic]] [[do Wild magic - 1]]'] }] },
  ])
  expect(game.say('mira cast 1', 1, 2).text).toContain('Chaos for Mira: Chaos! 5')
  expect(game.gauges('mira')).toEqual({ HP: 28, 'Wild magic': 2, 'Chaos pool': 3 })
})

test('renaming a table carries its uses along, in rules and in rows', () => {
  const game = withPacks({
    rules: [{ when: 'cast', do: ['roll omens + spell', 'note roll omens'] }],
    tables: [
      { name: 'Omens', rows: ['x'] },
      { name: 'Fates', rows: ['[[do roll Omens]]'] },
    ],
  })
  game.do({ type: 'editTable', tableId: ownTables(game)[0].id, details: { name: 'Ill signs' } })
  expect(game.campaign.packs[0].rules[0].do).toEqual(['roll Ill signs + spell', 'note roll omens'])
  expect(ownTables(game)[1].rows[0].cells).toEqual(['[[do roll Ill signs]]'])
  expect(game.do({ type: 'removeTable', tableId: ownTables(game)[0].id }).text).toContain(
    'A rule of Mine rolls on it.',
  )
})

test('a table whose name is taken gets a number, which the pack’s rules follow', () => {
  const game = withPacks({ name: 'Old', tables: [{ name: 'Surges', rows: ['Mine'] }] }, SURGE)
  expect(game.campaign.packs[1].rules[0].do[0]).toBe('roll Surges (2)')
  game.do(addingPack(game.campaign, SURGE.replace('A flash', 'A bang')))
  expect(ownTables(game).map(({ name, rows }) => `${name}: ${rows[0].cells[0].slice(0, 6)}`)).toEqual([
    'Surges: Mine',
    'Surges (2): A bang',
  ])
})

test('a new version keeps the numbers, and a pack that comes back finds its table', () => {
  const game = withPacks(SURGE).say('mira chaos = 7')
  expect(game.do(addingPack(game.campaign, SURGE.replace('max: 20', 'max: 5'))).gauges('mira').Chaos).toBe(5)
  expect(game.do(addingPack(game.campaign, SURGE)).gauges('mira').Chaos).toBe(7)
  game.do({ type: 'removePack', packId: game.campaign.packs[0].id }).do(addingPack(game.campaign, SURGE))
  expect([game.gauges('mira').Chaos, ownTables(game).length]).toEqual([1, 1])
})

test('two packs cannot have one track, and one that leans on another says when that goes', () => {
  const game = withPacks(SURGE, { rules: [{ when: 'cast', do: 'chaos + 1' }] })
  expect(() => game.do(addingPack(game.campaign, { name: 'Twin', tracks: [{ name: 'CHAOS' }] }))).toThrow(
    'Rising surge already has',
  )
  expect(game.do({ type: 'switchPack', packId: 'pack-0', on: false }).text).toContain(
    'Mine will not all work. Rule 1, “do”: “chaos” is not',
  )
  expect(game.say('mira cast 1').text).toContain('was skipped')
})

test('all six packs can be on at once', () => {
  expect(withPacks(...SHIPPED.map(({ name }) => name)).campaign.packs).toHaveLength(6)
})

test('a new name that would make a rule too long is refused, naming the rule', () => {
  const game = withPacks({
    tracks: [{ name: 'Q' }],
    rules: [{ when: 'cast', do: [`q + ${'q + '.repeat(20)}1`, `roll T + ${'1 + '.repeat(40)}1`] }],
    tables: [{ name: 'T', rows: ['x'] }],
  })
  const refusal = 'This name would make rule 1 of Mine too long.'
  expect(() => rename(game, 0, 'Quite a long name')).toThrow(refusal)
  const details = { name: 'T'.repeat(60) }
  expect(() => game.do({ type: 'editTable', tableId: ownTables(game)[0].id, details })).toThrow(refusal)
})

test.each(['secretly roll', 'here roll', 'place roll'])('“%s” follows a table’s new name', (start) => {
  const game = withPacks({
    rules: [{ when: 'cast', do: `${start} T` }],
    tables: [{ name: 'T', rows: ['x'] }],
  })
  game.do({ type: 'editTable', tableId: ownTables(game)[0].id, details: { name: 'Omens' } })
  expect(game.campaign.packs[0].rules[0].do).toEqual([`${start} Omens`])
})

test('a pack whose table is still empty can be shared', () => {
  const { campaign } = withPacks({
    rules: [{ when: 'cast', do: 'roll T' }],
    tables: [{ name: 'T', die: '1d6', rows: {} }],
  })
  const copy = withPacks(writePack(GAME, campaign, campaign.packs[0]))
  expect(ownTables(copy)).toMatchObject([{ name: 'T', formula: '1d6', rows: [] }])
})

test('a track that has a pool’s name is the one that is meant, and saving says so', () => {
  const game = withPacks().do({
    type: 'editCharacter',
    characterId: 'mira',
    sheet: { pools: [{ name: 'Mana', max: 9 }] },
  })
  expect(game.do(addingPack(game.campaign, { tracks: [{ name: 'Mana' }] })).text).toContain(
    'Mana is also a pool',
  )
  expect(game.read('mira mana + 1').trackId).toBe(game.campaign.packs[0].tracks[0].id)
})
