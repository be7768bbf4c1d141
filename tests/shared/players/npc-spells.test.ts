import { GAME } from '@shared/game'
import { playerView } from '@shared/players/view'
import { toldBy } from '@shared/world/showing'
import { expect, test } from 'vitest'
import { hall } from '../../support/fight'

const chipsOf = (table, name) =>
  playerView(GAME, table.campaign)
    .party.find((player) => player.name === name)
    .chips.map(({ text }) => text)
const told = (table) => toldBy(table.journal.at(-1))

test('what a hidden foe gives is hidden until the GM shows it, and even then has no name', () => {
  const table = hall().spell('Slow Doom', { duration: '2 rounds', defence: 'none' }, 'vask').say('fight')
  const window = playerView(GAME, table.campaign)
  table.say('vask cast slow doom at mira').say('vask cast agony at mira', 1)
  expect(table.chips('mira')).toEqual(['Slow Doom 2r', 'in agony 4r'])
  expect(playerView(GAME, table.campaign)).toEqual(window)

  const conditionIds = Object.keys(table.campaign.conditions)
  table.do({ type: 'editConditions', conditionIds, hidden: false })
  expect(chipsOf(table, 'Mira')).toEqual(['a spell', 'in agony'])
})

test('a known foe casts “a spell”, on himself or on anyone', () => {
  const table = hall().say('vask known as A robed man').say('fight').say('vask cast stone skin')
  expect(told(table)).toEqual({ title: 'A robed man casts a spell', lines: ['A robed man: a spell'] })
  expect(playerView(GAME, table.campaign).fight.order[0].chips).toEqual(['a spell'])
  expect(table.text).toContain('Vask casts Stone Skin')

  table.say('vask cast stone skin at mira').say('mira wound 10')
  expect(told(table).lines).toEqual(['Mira: Armour 10 → 0', 'Mira: a spell ends.'])
  table.say('vask cast agony').say('rook save', 1)
  expect(told(table)).toEqual({
    title: 'Saves against A robed man’s spell',
    lines: ['Rook fails.', 'Rook: in agony'],
  })
})

test('nothing is told of the armour that a hidden foe gave, however it moves', () => {
  const table = hall()
  for (const line of ['vask cast stone skin at mira x2', 'mira armour - 3', 'mira armour + 1'])
    expect(told(table.say(line)), line).toEqual({ title: '', lines: [] })
  expect(table.gauges('mira').Armour).toBe(8)
})

test('a condition that only repeats the name of a foe’s spell is kept back too', () => {
  const table = hall().spell('Slow Doom', { condition: 'slow doom', defence: 'none' }, 'vask')
  table.say('vask known as A robed man').say('vask cast slow doom at mira')
  expect([table.chips('mira'), chipsOf(table, 'Mira')]).toEqual([['slow doom'], ['a spell']])
})

test('a player character’s own spell keeps its name', () => {
  const table = hall().say('mira cast stone skin')
  expect(told(table).title).toBe('Mira casts Stone Skin')
  expect(chipsOf(table, 'Mira')).toEqual(['Stone Skin'])
})

test('a known foe’s research does not name its spell', () => {
  const table = hall().say('vask known as A robed man')
  const goal = { name: 'Last Word', level: 1, cost: 0, discipline: '', kind: '' }
  const titles = [
    { type: 'startProject', id: 'word', characterId: 'vask', goal, approach: { method: 'new' } },
    { type: 'testCast', projectId: 'word', works: true },
    { type: 'researchRoll', projectId: 'word', succeeds: true },
  ].map((command) => told(table.do(command)).title)
  expect(titles).toEqual([
    'A robed man takes up a spell',
    'A robed man’s test of a spell works',
    'A robed man learns a spell',
  ])
})
