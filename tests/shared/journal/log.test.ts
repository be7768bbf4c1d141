import { GAME } from '@shared/game'
import { latestOf, logLines, whyUntold } from '@shared/journal/log'
import { revealing } from '@shared/world/showing'
import { forPlayers } from '@shared/players/told'
import { playersRows } from '@shared/players/transcript'
import { expect, test } from 'vitest'
import { Game } from '../../support/game'
import { withPacks } from '../../support/packs'

const latest = (game: Game) => latestOf(GAME, game.campaign, game.journal.toReversed())
const sizes = (game: Game) => latest(game).map(({ entries }) => entries.length)
const texts = (lines) => lines.map(({ text }) => text)

function repeated(times: number, command, ...dice) {
  const game = Game.sample()
  for (let count = 0; count < times; count++) game.do(command, ...dice)
  return game
}

const spear = { type: 'cast', characterId: 'corvin', spellId: 'bone-spear' }
const frost = { ...spear, spellId: 'marrow-frost' }

test('consequences lead, and no line is lost', () => {
  const [entry] = Game.sample().do({ ...frost, times: 5 }).journal
  const { leading, routine } = logLines(entry)
  expect(leading[0].text).toBe('Corvin is now compelled.')
  expect(routine.length).toBeGreaterThan(0)
  expect(texts([...leading, ...routine]).sort()).toEqual(texts(entry.lines).sort())
})

test('repeats are one summary of their consequences and net effect', () => {
  const [item, ...others] = latest(repeated(5, frost))
  expect(others).toEqual([])
  expect(item.entries.map(({ seq }) => seq)).toEqual([4, 3, 2, 1, 0])
  expect(item.summary[0].text).toBe('Corvin is now compelled.')
  expect(item.summary.at(-1).text).toMatch(/^Corvin: load 0 → 25, .*AP 47 → 52/)
})

test('a long run leads with its newest consequence, and says that there are earlier ones', () => {
  const rules = [{ when: 'cast', do: ['Taint + 1', 'note Whisper (taint)'] }]
  const game = withPacks({ tracks: [{ name: 'Taint' }], rules })
  for (let count = 0; count < 9; count++) game.say('mira cast 1')
  expect(texts(latest(game)[0].summary)).toEqual([
    ...[9, 8, 7, 6, 5, 4].map((taint) => `Mira: Whisper ${taint}`),
    'Mira: taint 0 → 9',
    'Earlier consequences are under each one.',
  ])
})

test('a run tells of the stage that it ends in, and of none that it has left', () => {
  const stages = { 0: 'calm', 1: 'uneasy', 2: 'wild' }
  const game = withPacks({
    tracks: [{ name: 'Taint', stages }],
    rules: [{ when: 'cast', do: ['Taint + 1'] }],
  })
  for (let count = 0; count < 3; count++) game.say('mira cast 1')
  expect(texts(latest(game)[0].summary)).toEqual(['Mira is now wild.', 'Mira: taint 0 → 3'])
})

test('a stage that was left stays out of the summary of entries that an earlier version wrote', () => {
  const game = withPacks({
    tracks: [{ name: 'Taint', stages: { 0: 'calm', 1: 'uneasy', 2: 'wild' } }],
    rules: [{ when: 'cast', do: ['Taint + 1'] }],
  })
  game.say('mira cast 1').say('mira cast 1')
  for (const entry of game.journal)
    entry.lines = entry.lines.map(({ text, tone, weight }) => ({ text, tone, weight }))
  expect(texts(latest(game)[0].summary)).toEqual(['Mira is now wild.', 'Mira: taint 0 → 2'])
})

test('a stage that was left stays out of the summary once its holder is renamed', () => {
  const game = withPacks({
    tracks: [{ name: 'Taint', stages: { 0: 'calm', 1: 'uneasy', 2: 'wild' } }],
    rules: [{ when: 'cast', do: ['Taint + 1'] }],
  })
  game.say('mira cast 1').say('mira cast 1')
  game.do({ type: 'editCharacter', characterId: 'mira', sheet: { name: 'Mirabel' } })
  expect(texts(latest(game)[0].summary)).toEqual(['Mira is now wild.', 'Mirabel: taint 0 → 2'])
})

test('a run tells of the true stage, though the players see it reached later', () => {
  const game = withPacks({
    tracks: [{ name: 'Taint', players: 'stage', stages: { 0: 'calm', 3: 'wild' } }],
    rules: [
      { when: 'cast', do: 'Taint + 1' },
      { when: 'sleep', do: 'secretly roll Omens' },
    ],
    tables: [{ name: 'Omens', rows: ['Betrayal. [[do taint + 2]]'] }],
  })
  game.say('mira sleep', 1)
  for (let count = 0; count < 3; count++) game.say('mira cast 1')
  expect(texts(latest(game)[0].summary)).toEqual(['Mira is now wild.', 'Mira: taint 2 → 5'])
})

test('set-up is left out, and does not part a run', () => {
  const game = Game.sample().do(spear).do({ type: 'rename', name: 'Coast' }).do(spear)
  expect(sizes(game)).toEqual([2])
})

test('a summary never hides how a roll went', () => {
  expect(sizes(repeated(2, { type: 'save', saveKind: 'spell', characterIds: ['dara'] }, 15))).toEqual([1, 1])
  expect(sizes(repeated(2, { type: 'skill', characterId: 'corvin', skill: 50 }, 15))).toEqual([1, 1])
})

test('two amendments of one entry each say what they changed', () => {
  const game = Game.sample().do(spear)
  for (const level of [4, 5]) game.amend(0, { command: { ...spear, level } })
  expect(sizes(game)).toEqual([1, 1, 1])
})

test('a very long run is split', () => {
  expect(sizes(repeated(105, { type: 'rounds' }))).toEqual([100, 5])
})

test.each([
  [{ type: 'note', text: 'The duke lies' }, [], /^A note/],
  [{ type: 'rollDice', formula: '1d6', secret: true }, [3], /^A secret roll/],
  [
    { type: 'cast', characterId: 'vex', newcomer: { name: 'Vex', placeId: null }, level: 2 },
    [],
    /^Vex is an NPC/,
  ],
  [{ type: 'switchItem', itemId: 'amulet', active: false }, [], /^Amulet is secret/],
  [{ type: 'rename', name: 'Coast' }, [], /^Set-up/],
])('an entry with no words for the players says why: %j', (command, dice, reason) => {
  const game = Game.sample().do(command, ...dice)
  expect(game.journal[0].told).toBeUndefined()
  expect(whyUntold(GAME, game.campaign, game.journal[0])).toMatch(reason)
})

test('the players’ rows leave out notes and what was voided', () => {
  const game = Game.sample().do(frost).do({ type: 'note', text: 'The duke lies' }).do(spear)
  const rows = playersRows(game.campaign, forPlayers(game.amend(0, { command: null }).journal, []))
  expect(rows.map((row) => row.slice(0, 3))).toEqual([
    ['Day', 'Time', 'What happened'],
    ['11', '22:00', 'Corvin casts Bone Spear'],
  ])
})

test('the players’ rows leave out what was rolled behind the screen', () => {
  const game = Game.sample()
    .add('Vex', { npc: true })
    .do({ type: 'rollDice', formula: '2d6' }, 3, 4)
    .do({ type: 'rollTable', tableId: 'bursts' }, 2)
    .do({ type: 'save', saveKind: 'spell', characterIds: ['Vex'] }, 9)
    .do({ type: 'save', saveKind: 'ward', characterIds: ['Vex', 'corvin'] }, 9, 9)
  expect(forPlayers(game.journal, []).map(({ title }) => title)).toEqual(['Save against ward or rune'])
})

test('the players’ rows give an entry as the GM reworded it for showing', () => {
  const game = Game.sample().do(spear)
  game.do(revealing(game.journal[0], { title: 'Someone casts', lines: [] }))
  expect(playersRows(game.campaign, forPlayers(game.journal, game.journal)).slice(1)).toEqual([
    ['11', '22:00', 'Someone casts', ''],
  ])
})
