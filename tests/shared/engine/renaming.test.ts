import { GAME } from '@shared/game'
import { poolKey } from '@shared/base/pools/named'
import { dueList } from '@shared/views/due'
import { SHIPPED } from '@shared/pack-file/shipped'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { aimed, idIn } from '../../support/aim'
import { busyCampaign } from '../../support/busy'
import { anyStep, ofType, unlessRefused } from '../../support/commands'
import { Game, seededRoller } from '../../support/game'

const all = (records) => Object.values(records)
const each = (records, rename) => all(records).map((record) => [record.name, (name) => rename(record, name)])
const packWith = (pack, change) => [
  { type: 'savePack', id: pack.id, editing: true, pack: { ...pack, ...change } },
]

/** A discipline has no record of its own, so it is renamed wherever it is written. */
function renamingDiscipline({ characters, spells, projects }, was, discipline) {
  const isOf = (record) => record.discipline === was
  return [
    ...all(spells)
      .filter(isOf)
      .map((spell) => ({ type: 'saveSpell', id: spell.id, spell: { ...spell, discipline } })),
    ...all(characters)
      .filter(isOf)
      .map(({ id }) => ({ type: 'editCharacter', characterId: id, sheet: { discipline } })),
    ...all(projects)
      .filter(({ goal }) => isOf(goal))
      .map(({ id, goal }) => ({ type: 'editProject', projectId: id, goal: { ...goal, discipline } })),
  ]
}

/** Everything that has a name, by kind: that name, and the commands that give it another. */
const NAMED = {
  campaign: ({ name }) => [[name, (to) => [{ type: 'rename', name: to }]]],
  character: ({ characters }) =>
    each(characters, ({ id }, name) => [{ type: 'editCharacter', characterId: id, sheet: { name } }]),
  group: ({ characters }) =>
    all(characters)
      .filter(({ group }) => group)
      .map(({ id, group }) => [
        group.name,
        (name) => [{ type: 'editCharacter', characterId: id, sheet: { name }, wholeGroup: true }],
      ]),
  spell: ({ spells }) =>
    each(spells, (spell, name) => [{ type: 'saveSpell', id: spell.id, spell: { ...spell, name } }]),
  'spell in play': (campaign) =>
    NAMED.spell({ spells: all(campaign.spells).filter(({ id }) => id === 'haste') }),
  item: ({ items }) =>
    each(items, (item, name) => [{ type: 'saveItem', id: item.id, item: { ...item, name } }]),
  place: ({ places }) =>
    each(places, (place, name) => [{ type: 'savePlace', id: place.id, place: { ...place, name } }]),
  table: ({ tables }) =>
    each(tables, ({ id }, name) => [{ type: 'editTable', tableId: id, details: { name } }]),
  scene: ({ scenes }) =>
    each(scenes, (scene, name) => [{ type: 'saveScene', id: scene.id, scene: { ...scene, name } }]),
  note: ({ notes }) => each(notes, ({ id }, name) => [{ type: 'editNoteCard', noteId: id, name }]),
  pack: ({ packs }) => each(packs, (pack, name) => packWith(pack, { name })),
  track: ({ packs }) =>
    packs.flatMap((pack) =>
      each(pack.tracks, (track, name) =>
        packWith(pack, { tracks: pack.tracks.map((one) => (one === track ? { ...one, name } : one)) }),
      ),
    ),
  // The rules know S.D.C. and its like by name, so only the pool that the GM named is meant.
  pool: ({ characters: { dara } }) =>
    each(dara?.pools ?? [], (pool, name) => [
      { type: 'editCharacter', characterId: 'dara', sheet: { pools: [{ ...pool, name }] } },
    ]),
  discipline: (campaign) =>
    all(campaign.spells)
      .filter(({ discipline }) => discipline)
      .map(({ discipline }) => [discipline, (to) => renamingDiscipline(campaign, discipline, to)]),
}

/** Every number and flag, without the words. */
function numbersOf({ recovery, characters, ...campaign }) {
  const leftIn = ({ pools, spent }) => pools.map(({ name }) => spent[poolKey(name)])
  const ratesOf = ({ pools }) => pools.map(({ name }) => recovery?.pools[poolKey(name)])
  const people = all(characters).map((one) => ({ ...one, spent: leftIn(one), rates: ratesOf(one) }))
  // The report of a downtime is words that have been written, like an entry.
  const state = { ...campaign, people, downtimeReport: null }
  return JSON.parse(JSON.stringify(state, (_, value) => (typeof value === 'string' ? undefined : value)))
}

/** A recovery rule gives rates for Dara's pool too, under the name that it has in this game. */
function withOwnPools(command, { characters: { dara } }) {
  if (command.type !== 'setRecovery' || !command.rule) return command
  const { pools } = command.rule
  const own = (dara?.pools ?? []).map(({ name }) => [poolKey(name), pools.wounds])
  return { ...command, rule: { ...command.rule, pools: { ...pools, ...Object.fromEntries(own) } } }
}

const renaming = fc.record({
  kind: fc.constantFrom(...Object.keys(NAMED)),
  turn: fc.nat(),
  last: fc.boolean(),
})
const leaning = fc.oneof(
  ...['releaseRandomSpell', 'resolveEchoes', 'researchRoll', 'rest', 'setRecovery'].map(ofType),
  fc.record({
    type: fc.constant('cast'),
    characterId: fc.constant('corvin'),
    spellId: fc.constant('haste'),
    targetIds: fc.tuple(idIn('characters')),
    burst: fc.constantFrom(undefined, 'otherSpell', 'spread'),
  }),
)

/** Its lines name a pool, a place and a running spell. */
const NAMING = {
  rules: [
    { when: 'cast', do: ['all Grit - 1'] },
    { when: 'dawn', do: ['go The Crypt'] },
    { when: 'rest', do: ['not Haste'] },
  ],
}

test('renaming anything, at any point of a random game, changes no later number', () => {
  const starts = SHIPPED.map(({ name }) => busyCampaign([name, NAMING]))
  const renamedKinds = new Set()
  let played = 0
  const play = (start, steps, seed) => {
    const [plain, renamed] = [new Game(start), new Game(start)]
    const rollers = new Map([plain, renamed].map((game) => [game, seededRoller(seed)]))
    const act = (game, command) => unlessRefused(() => game.do(command, rollers.get(game)))
    const oldNames = []
    for (const [at, [change, step]] of steps.entries()) {
      const options = change ? NAMED[change.kind](plain.campaign) : []
      if (options.length > 0) {
        const which = change.turn % options.length
        const [was, same] = options[which]
        const name = `${change.last ? 'Zz' : 'Aa'}${'x'.repeat(at)}q`
        for (const command of NAMED[change.kind](renamed.campaign)[which][1](name)) act(renamed, command)
        // Ids follow from an entry's position, so unless that was refused the other game saves the old name again.
        if (renamed.ledger.cursor > plain.ledger.cursor) for (const command of same(was)) act(plain, command)
        oldNames.push(was)
        if (JSON.stringify(renamed.campaign).includes(name)) renamedKinds.add(change.kind)
      }
      const command = aimed(step, plain.campaign)
      // A command that gives a name which only one of the games still has is not the same in both.
      if (oldNames.some((name) => JSON.stringify(command).includes(name))) continue
      for (const game of [plain, renamed]) act(game, withOwnPools(command, game.campaign))
      const story = renamed.journal.map(({ title }) => title.slice(0, 60)).join('\n')
      expect(renamed.ledger.cursor, `${story}\n${JSON.stringify(command)}`).toBe(plain.ledger.cursor)
      expect(numbersOf(renamed.campaign), story).toEqual(numbersOf(plain.campaign))
      played += 1
    }
  }
  const steps = fc.array(fc.tuple(fc.option(renaming, { freq: 2 }), fc.oneof(anyStep, anyStep, leaning)), {
    minLength: 24,
    maxLength: 24,
  })
  fc.assert(fc.property(fc.constantFrom(...starts), steps, fc.nat(), play), {
    numRuns: 25,
    endOnFailure: true,
    unbiased: true,
  })
  expect([...renamedKinds].sort()).toEqual(Object.keys(NAMED).sort())
  expect(played).toBeGreaterThan(400)
})

test('a renamed spell has its new name wherever it runs, waits or is studied, and still deals its damage', () => {
  const game = new Game(busyCampaign([]))
  game.do({ type: 'saveSpell', id: 'haste', spell: { ...game.campaign.spells.haste, name: 'Quickening' } })
  const { conditions, projects, residues } = game.campaign
  expect(all(conditions).map(({ text }) => text)).toEqual(['Quickening'])
  expect(projects.first.goal.name).toBe('Quickening')
  expect(residues.camp.effects.randomSpell.detail).toBe('Quickening')
  const due = dueList(GAME, game.campaign).map(({ title }) => title)
  expect(due).toEqual(expect.arrayContaining(['Echo: Quickening', 'Dara: Quickening ends']))
  game.do({ type: 'releaseRandomSpell', holderId: 'camp', targetId: 'brann' }, 3)
  expect(game.text).toContain('Quickening deals 3 damage.')
})

test('a renamed pool keeps what is spent and how it comes back, and one that takes its place does not', () => {
  const game = new Game(busyCampaign([]))
  const give = (name, max) =>
    game.do({ type: 'editCharacter', characterId: 'dara', sheet: { pools: [{ name, max }] } })
  expect(give('Nerve', 95).party.dara.spent).toEqual({ 'pool-nerve': 80 })
  game.do({ type: 'rest', characterIds: ['dara'], minutes: 120, by: 'rest' })
  expect(game.party.dara.spent).toEqual({ 'pool-nerve': 78 })
  expect(give('M.D.C.', 30).party.dara.spent).toEqual({})
})

test.each([
  [{ rest: 7, meditation: 0, sleep: 'hours' }, 73],
  [undefined, 80],
])('a pool that takes an earlier name again does not take that name’s old rates', (rates, spent) => {
  const game = new Game(busyCampaign([]))
  const give = (name) =>
    game.do({ type: 'editCharacter', characterId: 'dara', sheet: { pools: [{ name, max: 90 }] } })
  const { recovery } = give('Nerve').campaign
  const pools = { 'pool-grit': recovery.pools['pool-grit'], ...(rates && { 'pool-nerve': rates }) }
  game.do({ type: 'setRecovery', rule: { ...recovery, pools } })
  give('Grit').do({ type: 'rest', characterIds: ['dara'], minutes: 60, by: 'rest' })
  expect(game.party.dara.spent).toEqual({ 'pool-grit': spent })
})
