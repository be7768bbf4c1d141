import { record, undo } from '@shared/engine/ledger'
import { run } from '@shared/engine/run'
import { GAME } from '@shared/game'
import { nightName, nightsIn, beatOf } from '@shared/journal/nights'
import { expect, test } from 'vitest'
import { Game } from '../support/game'
import { Computer, HOUR, ID } from './support/computer'

const FRIDAY = Date.UTC(2027, 0, 1, 12)
const ROUND = { type: 'rounds' }
const NOTE = { type: 'note', text: 'The duke lies' }
const SET_UP = { type: 'setRuling', key: 'roundSeconds', value: 6 }
const MARK = { type: 'gameNight', name: 'The heist' }

/** Each step is a command, with the real hour at which it was given unless the journal is an old one. */
function played(...steps) {
  const game = new Game()
  for (const [command, hour] of steps) {
    game.do(command)
    if (hour !== undefined) game.journal.at(-1).recordedAt = FRIDAY + hour * HOUR
  }
  return game
}
const nightsOf = ({ journal }) => nightsIn(journal.map(beatOf))
const spans = (nights) => nights.map(({ from, to }) => [from, to])

test('a night runs through midnight and a long meal, and ends after six quiet hours', () => {
  const game = played([SET_UP, 6], [ROUND, 7], [ROUND, 12.5], [NOTE, 14], [ROUND, 20])
  expect(spans(nightsOf(game))).toEqual([
    [0, 4],
    [4, 5],
  ])
})

test('an evening of preparing is no night, unless it is marked', () => {
  const steps = [
    [ROUND, 0],
    [SET_UP, 72],
    [NOTE, 73],
    [{ type: 'addDatedReminder', text: 'Rent', on: { number: 9 } }, 73],
    [{ type: 'moment', text: 'The duke fled' }, 74],
    [MARK, 168],
    [NOTE, 169],
  ]
  const nights = nightsOf(played(...steps))
  expect(spans(nights)).toEqual([
    [0, 1],
    [5, 7],
  ])
  expect(nights.map((night) => nightName(night, 'en-GB'))).toEqual([
    expect.stringMatching(/^Night 1 · [12] January 2027$/),
    'Night 2 · The heist',
  ])
})

test('an old journal is cut at its marks, and today’s play starts a night of its own', () => {
  const nights = nightsOf(played([ROUND], [{ type: 'night' }], [MARK], [ROUND], [ROUND, 0]))
  expect(nights).toMatchObject([
    { from: 0, to: 2, firstDay: 1, lastDay: 2 },
    { from: 2, to: 4 },
    { from: 4, to: 5 },
  ])
  expect(nightName(nights[0], 'en')).toBe('Night 1')
})

test('amending a week later leaves every entry in its own night', () => {
  const game = played([ROUND, 0], [ROUND, 1], [ROUND, 168])
  game.amend(0, { command: { type: 'rounds', count: 3 } })
  expect(game.journal.slice(0, 3).map(({ recordedAt }) => (recordedAt - FRIDAY) / HOUR)).toEqual([0, 1, 168])
})

test('the store finds nights across its pages, its log and what is unsaved, and forgets what is undone', async () => {
  const computer = await Computer.withCampaign()
  const { keeper, store } = computer
  let { ledger } = computer
  let entry
  function next(hour) {
    const done = run(GAME, ledger.campaign, ROUND, null, ledger.cursor)
    entry = { ...done.entry, recordedAt: FRIDAY + hour * HOUR }
    const turn = record(ledger, { ...done, entry })
    ledger = turn.ledger
    return turn.change
  }
  for (let count = 0; count < 250; count++) await store.commit(next(count < 150 ? 0 : 24))
  await store.compact(ID)
  await store.commit(next(25))
  const unsaved = next(48)
  const saved = [
    [0, 150],
    [150, 251],
  ]
  expect(spans(await keeper.gameNights(ID, [unsaved]))).toEqual([...saved, [251, 252]])
  await store.commit(unsaved)
  await store.commit(undo(GAME, ledger, entry).change)
  expect(spans(await keeper.gameNights(ID, []))).toEqual(saved)

  const query = { text: '', about: [], kind: null, seqs: { from: 148, to: 150 }, before: 251, limit: 9 }
  expect((await keeper.searchJournal(ID, query)).map(({ seq }) => seq)).toEqual([149, 148])
})
