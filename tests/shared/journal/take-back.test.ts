import { GAME } from '@shared/game'
import { AMEND_REACH } from '@shared/engine/amend'
import { dueList } from '@shared/views/due'
import { takingBack } from '@shared/journal/take-back'
import { isOfDowntime } from '@shared/world/downtime/commands'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyGame, anyProject, unlessRefused } from '../../support/commands'
import { Game, seededRoller } from '../../support/game'
import { goal, spell, start, wizard } from '../../support/research'

/** Takes the downtime back, as the planner's button does. */
function takenBack(game, seq = undefined) {
  const recent = game.journal.slice(0, game.ledger.cursor).slice(-AMEND_REACH)
  const { history, correction } = takingBack(GAME, game.campaign, recent, seq)
  return game.amend(history[0].seq, correction, seededRoller(1))
}

const roll = { type: 'researchRoll', projectId: 'work' }
const resume = { type: 'resumeDowntime' }
const studying = () =>
  wizard({ level: 1 })
    .do({ type: 'downtime', days: 3 })
    .do(start(goal(1)))

test('every stretch and roll goes in one step, which can be undone and redone', () => {
  const game = studying()
  const before = game.campaign
  game.do({ type: 'downtime', days: 60 }).do(roll, 100).do({ type: 'replanDowntime', days: 40 })
  // A second plan during a stop carries the same downtime on.
  game.do({ type: 'downtime', days: 40 }).do(roll, 1).do(resume)
  const [after, entries] = [game.campaign, game.journal.length]

  expect(takenBack(game).campaign).toEqual(before)
  expect(game.text).toMatch(/^Taken back: 47 days of downtime/)
  expect(game.journal).toHaveLength(entries + 1)
  expect(game.undo().campaign).toEqual(after)
  expect(game.journal.filter(({ voided }) => voided)).toEqual([])
  expect(game.redo().campaign).toEqual(before)
})

test('what was set up during a stop stays, and a second try can be taken back too', () => {
  const game = studying().do({ type: 'downtime', days: 60 }).do(spell('fog'))
  expect(takenBack(game).campaign).toMatchObject({ day: 4, downtime: null, spells: { fog: {} } })
  const before = game.campaign
  expect(takenBack(game.do({ type: 'downtime', days: 2 })).campaign).toEqual(before)
})

test('an earlier downtime that began and ended on the same day stays', () => {
  const game = Game.sample().do({ type: 'addReminder', text: 'Bell', wait: { count: 1, unit: 'rounds' } })
  const before = game.do({ type: 'downtime', days: 9 }).do({ type: 'endDowntime' }).campaign
  expect(takenBack(game.do({ type: 'downtime', days: 2 })).campaign).toEqual(before)
})

test('a downtime that is the first entry can be taken back', () => {
  const game = Game.sample()
  expect(takenBack(game.do({ type: 'downtime', days: 3 })).campaign).toEqual(game.start)
})

test('a downtime is never taken back in part', () => {
  const game = wizard({ level: 1 })
    .do(start(goal(1)))
    .do({ type: 'downtime', days: 60 })
  for (let note = 0; note < 200; note++) game.do({ type: 'note', text: 'Talk' })
  expect(() => takenBack(game.do({ type: 'downtime', days: 5 }))).toThrow('only Undo reaches it')
})

test('what was played at a stop goes and is named, and what was chosen after the end stays', () => {
  const game = Game.sample().do({ type: 'downtime', days: 30 })
  game
    .do({ type: 'restrain', characterId: 'dara', restrained: true })
    .do({ type: 'note', text: 'Talk' })
    .do(resume)
  game.do({ type: 'rollResidue', holderId: 'camp', rowId: 'haze' })
  expect(takenBack(game).campaign).toMatchObject({
    day: game.start.day,
    characters: { dara: { restrained: false } },
    residues: { camp: { effects: { haze: {} } } },
  })
  expect(game.journal.map(({ voided }) => Boolean(voided))).toEqual([true, true, false, true, false, false])
  for (const seq of [1, 3]) expect(game.text).toContain(`With it goes “${game.journal[seq].title}”.`)
})

test('a roll that it left due on its last day goes with it', () => {
  const game = studying()
  const before = game.campaign
  const days = game.do({ type: 'downtime', days: 60 }).campaign.day - before.day
  expect(game.undo().do({ type: 'downtime', days }).campaign.downtime).toBeNull()
  expect(takenBack(game.do(roll, 1)).campaign).toEqual(before)
})

test('an earlier downtime is taken back from its entry, after play has moved on', () => {
  const game = Game.sample()
    .do({ type: 'downtime', days: 3 })
    .do({ type: 'night' })
    .do({ type: 'downtime', days: 2 })
  expect(game.journal.map(isOfDowntime)).toEqual([true, false, true])
  expect(takenBack(game, 0).campaign.day).toBe(game.start.day + 3)
  expect(game.text).toMatch(/^Taken back: 3 days of downtime/)
})

test('any plan, played to its end with all its rolls, is taken back to the campaign as it was', () => {
  const anyPlan = fc.record({ days: fc.integer({ min: 1, max: 60 }), refill: fc.boolean() })
  fc.assert(
    fc.property(anyGame, anyProject, anyPlan, (game, project, plan) => {
      const dice = seededRoller(2)
      unlessRefused(() => game.do(project, dice))
      if (game.campaign.downtime) game.do({ type: 'endDowntime' })
      const before = game.rule('weeklyReminder', 'on').campaign
      game.do({ type: 'downtime', ...plan }, dice)
      while (game.campaign.downtime) {
        for (const { actions } of dueList(GAME, game.campaign))
          if (['researchRoll', 'rollResidue'].includes(actions[0]?.command?.type))
            game.do(actions[0].command, dice)
        game.do(resume, dice)
      }
      const after = game.campaign
      expect(takenBack(game).campaign).toEqual(before)
      expect(game.undo().campaign).toEqual(after)
    }),
    { numRuns: 30 },
  )
})
