import { describe, expect, it } from 'vitest'
import * as readers from '../../src/renderer/files/readers'
import { outcomeOf } from '../../src/renderer/jobs/rolled'
import { amendEntry, runCommand } from '../../src/renderer/jobs/rules'
import { enlarged, played, times } from '../support/campaigns'
import { Game } from '../support/game'
import { addingPack } from '../support/packs'

const isLong = (campaign, { command }) => runCommand.isLong({ campaign, json: JSON.stringify(command) })
const days = (count) => ({ command: { type: 'days', count } })
const rounds = (count) => ({ command: { type: 'rounds', count } })

const sample = Game.sample().campaign
const withPack = (campaign, pack) => new Game(campaign).do(addingPack(campaign, pack)).campaign
const eachRound = {
  tracks: [{ name: 'Omen', on: 'character', max: 100 }],
  rules: [{ when: 'round', do: ['omen + 1'] }],
}

describe('what is left to a worker', () => {
  it('is a month, where a rule runs for each of 200 places at dawn', () => {
    const large = enlarged(sample)
    expect(isLong(large, days(30))).toBe(false)
    expect(isLong(withPack(large, 'Defiling'), days(30))).toBe(true)
    expect(isLong(withPack(sample, 'Defiling'), days(30))).toBe(false)
  })

  it('is many rounds, where a rule runs in each', () => {
    expect(isLong(sample, rounds(1000))).toBe(false)
    expect(isLong(withPack(sample, eachRound), rounds(1000))).toBe(true)
    expect(isLong(withPack(sample, eachRound), rounds(10))).toBe(false)
  })

  it('is never one round or one day', () => {
    const heavy = withPack(enlarged(sample), { ...eachRound, rules: Array(100).fill(eachRound.rules[0]) })
    expect([rounds(1), days(1), rounds(2)].map((task) => isLong(heavy, task))).toEqual([false, false, true])
  })

  it('is the import of a large party, but not of a few', () => {
    const importing = (count) => ({
      command: {
        type: 'importCharacters',
        id: 'new',
        spells: [],
        characters: times(count, (n) => ({ sheet: { name: `Hero ${n}` }, values: {}, spells: {} })),
      },
    })
    expect([3, 10].map((count) => isLong(sample, importing(count)))).toEqual([false, true])
  })

  it('is a pasted list of many characters, in rows or columns', () => {
    const isLongList = (content) =>
      readers.readList.isLong({ sources: [{ name: 'Pasted', content }], campaign: sample })
    const names = (count) => ['Name', ...times(count, (n) => `René ${n}`)]
    expect(isLongList(names(12).join('\n'))).toBe(false)
    expect(isLongList(names(200).join('\n'))).toBe(true)
    expect(isLongList(names(200).join(','))).toBe(true)
  })

  it.each(['readPack', 'readTables', 'readList'])('is even the smallest file, in %s', (name) => {
    const file = new File(['Name\nMira'], 'list.csv')
    expect(readers[name].isLong({ file, given: file, sources: [file], campaign: sample })).toBe(true)
  })

  it('is an amendment that reaches far back, or across years', () => {
    const [{ campaign, entries }] = played(200)
    const amending = (back, command = null) => ({
      campaign,
      history: entries.slice(-back),
      correction: { command, rolls: [] },
    })
    expect(amendEntry.isLong(amending(20))).toBe(false)
    expect(amendEntry.isLong(amending(200))).toBe(true)
    expect(amendEntry.isLong(amending(1, days(3650).command))).toBe(true)
  })
})

it('an amendment tells its progress through the days since, and those of its correction', () => {
  const { campaign, journal } = Game.sample().do(days(30).command).do(days(60).command)
  const told = []
  const correction = { command: days(60).command, rolls: [] }
  amendEntry.run({ campaign, history: journal, correction }, (done) => told.push(done))
  expect(told).toEqual([0.25, 0.5, 0.75, 1])
})

it.each([
  ['a few', 3, ''],
  ['a crowd', 60, ''],
  ['a heavy list', 20, 'x'.repeat(15_000)],
])('the import of %s keeps what another tab has written since', (_, count, notes) => {
  const game = Game.sample()
  const seen = { campaign: game.campaign, texts: [] }
  const listed = { characterId: 'edda', sheet: { level: 9, notes: game.party.edda.notes } }
  const rows = [listed, ...times(count, (n) => ({ sheet: { name: `Hero ${n}`, notes } }))]
  const characters = rows.map((row) => ({ ...row, values: {}, spells: {} }))
  const json = JSON.stringify({ type: 'importCharacters', id: 'new', spells: [], characters })
  game.do({ type: 'editCharacter', characterId: 'edda', sheet: { notes: 'From the other tab' } })

  const input = { campaign: game.campaign, json, seen, seq: game.ledger.cursor }
  expect(runCommand.isLong(input)).toBe(count > 5)
  const { campaign } = outcomeOf(game.campaign, runCommand.run(input, count > 5 ? () => {} : undefined))
  expect(campaign.characters.edda).toMatchObject({ level: 9, notes: 'From the other tab' })
  expect(Object.keys(campaign.characters)).toHaveLength(Object.keys(game.party).length + count)
})
