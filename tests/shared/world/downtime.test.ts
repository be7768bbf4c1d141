import { GAME } from '@shared/game'
import { dueList } from '@shared/views/due'
import { forecast } from '@shared/views/forecast'
import { fullRows, planLeft } from '@shared/world/downtime/plan'
import { inPlay } from '@shared/world/find'
import fc from 'fast-check'
import { freeze } from 'immer'
import { expect, test } from 'vitest'
import { anyGame, anyPlanRow, anyProject, unlessRefused } from '../../support/commands'
import { Game, seededRoller } from '../../support/game'
import { goal, start, wizard } from '../../support/research'

const traps = (game, days, rows = []) =>
  forecast(GAME, game.campaign, { days, rows }).traps.map(({ text }) => text)
const resume = { type: 'resumeDowntime' }

function amuletWearer() {
  const item = { ...GAME.blank('items'), name: 'Amulet', ownerId: 'Dara', alwaysOn: true, secret: true }
  return new Game().add('Dara').do({ type: 'saveItem', id: 'amulet', item })
}
const amuletOn = [{ characterId: 'Dara', itemIds: ['amulet'] }]

test('an always-on Minor item takes a level-1 character to 50 AP on day 25 and 100 on day 50', () => {
  expect(traps(amuletWearer(), 90, amuletOn)).toEqual([
    'Amulet will kill Dara: 100 AP on day 50, 49 days from now.',
    'Amulet takes Dara to 50 AP on day 25, 24 days from now: compelled.',
    'Amulet takes Dara to 75 AP on day 38, 37 days from now: past stopping without restraint.',
    'Amulet gets Dara hooked today, day 1.',
  ])
})

test('a restrained character at 75 AP is clean after 511 days, and a free one never', () => {
  const game = new Game().add('Corvin', {}, { ap: 75 })
  expect(traps(game, 3653, [{ characterId: 'Corvin', restrained: true }])).toEqual([
    'Corvin is clean on day 512, 511 days from now.',
  ])
  expect(traps(game, 3653)).toEqual(['Corvin cannot abstain at 75 AP unless restrained.'])
})

test('the sample party is warned of the amulet, and that Corvin cannot both study and recover', () => {
  const warnings = traps(Game.sample(), 90, [{ characterId: 'corvin', activity: 'study' }])
  expect(warnings[0]).toBe('Amulet will kill Dara: 100 AP on day 61, 50 days from now.')
  expect(warnings).toContain('Corvin cannot recover while studying: no day is clean before day 101.')
})

test('a plan stops for a research roll, resumes, and ends in a report; each stretch is one entry', () => {
  const game = wizard({ level: 1 }).do(start(goal(1)))
  const entries = game.journal.length
  game.do({ type: 'downtime', days: 30 })
  expect(game.campaign.day).toBe(8)
  expect(game.text).toContain('7 days of downtime, with 23 to go')
  expect(game.campaign.downtime.stoppedFor).toEqual(['mage’s roll for Ember is due'])
  game.do({ type: 'researchRoll', projectId: 'work' }, 1)
  game.do(dueList(GAME, game.campaign).find(({ key }) => key === 'downtime').actions[0].command)
  expect(game.journal).toHaveLength(entries + 3)
  expect(game.campaign).toMatchObject({ day: 31, downtime: null, downtimeReport: { fromDay: 1, toDay: 31 } })
  expect(game.campaign.downtimeReport.characters[0].lines).toEqual([
    'AP reached 15 on the way. mage is now hooked. Recovery would take 22 clean days.',
    'Studied for 49 hours.',
    'Ember: learned on day 8.',
  ])
  expect(game.undo().campaign.day).toBe(8)
})

test('a plan stops at each worse stage, keeps it secret, and respects what the GM did meanwhile', () => {
  const game = amuletWearer().do({ type: 'downtime', days: 90, rows: amuletOn })
  expect([game.campaign.day, game.party.Dara.ap]).toEqual([25, 50])
  expect(game.journal.at(-1).told.lines).toEqual([])
  game.do({ type: 'switchItem', itemId: 'amulet', active: false }).do(resume)
  expect([game.campaign.day, game.party.Dara.ap]).toEqual([91, 32])
  expect(game.campaign.downtimeReport.characters[0].lines).toContain('Secret: the players know of 0 AP.')
})

test('six-hourly saves pile up without stopping a plan, but a weekly roll stops it', () => {
  const haunted = () => Game.sample().do({ type: 'rollResidue', holderId: 'camp', rowId: 'psychic' })
  expect(traps(haunted(), 10)).toContain('Edda will owe 37 six-hourly saves by day 21.')
  expect(haunted().do({ type: 'downtime', days: 10 }).campaign.day).toBe(21)
  const game = haunted().rule('weeklyReminder', 'on').do({ type: 'downtime', days: 10 })
  expect(game.campaign.downtime.stoppedFor).toEqual(['The weekly residue roll for The Crypt is due'])
  expect(game.do({ type: 'endDowntime' }).campaign.downtimeReport.toDay).toBe(19)
  expect(() => game.do(resume)).toThrow('No downtime is under way.')
})

test('a weekly roll that waits is named, and every later week is named and stops the plan', () => {
  const game = Game.sample().rule('weeklyReminder', 'on').do({ type: 'downtime', days: 25 })
  const roll = 'The weekly residue roll for The Crypt is'
  expect(traps(game, 17).filter((text) => text.startsWith(roll))).toEqual([
    `${roll} already due.`,
    `${roll} due on day 26, 7 days from now.`,
    `${roll} due on day 33, 14 days from now.`,
  ])
  expect(traps(game, 70)).toContain(`${roll} due on day 61, 42 days from now, and 4 more times up to day 89.`)
  expect([1, 2, 3].map(() => game.do(resume).campaign.day)).toEqual([26, 33, 36])
})

function stoppedForRoll(plan = {}) {
  const game = wizard()
    .do(start(goal(1)))
    .do({ type: 'downtime', days: 30, ...plan })
  return game.do({ type: 'cast', characterId: 'mage', level: 1, cost: 20 })
}

test.each([
  [true, {}, 90],
  [false, {}, 70],
  [true, { refill: false }, 70],
  [false, { refill: true }, 90],
])('a plan with refill %s, changed by %o, resumes to %i P.P.E.', (refill, change, ppe) => {
  const game = stoppedForRoll({ refill })
    .do({ type: 'setRecovery', rule: null })
    .do({ type: 'replanDowntime', ...change })
  expect(game.do(resume).party.mage.ppe).toBe(ppe)
})

test('what is changed during a stop outlasts a roll, and takes effect on resuming', () => {
  const rows = [{ characterId: 'mage', activity: 'study', hours: 2 }]
  const game = stoppedForRoll().do({ type: 'replanDowntime', days: 5, rows })
  game.do({ type: 'researchRoll', projectId: 'work' }, 1)
  const due = dueList(GAME, game.campaign).find(({ key }) => key === 'downtime')
  expect(due.title).toBe('Downtime: 5 days to go')
  game.do(due.actions[0].command)
  expect([game.campaign.day, game.party.mage.hoursStudied]).toEqual([13, 49 + 5 * 2])
})

test('a change that play has made impossible lapses, and the rest of its row stays', () => {
  const game = stoppedForRoll().do(start(goal(2, { name: 'Fog' }), {}, { id: 'fog' }))
  const rows = [
    { characterId: 'mage', activity: 'project', projectId: 'fog', placeId: 'gone', restrained: true },
  ]
  game.do({ type: 'replanDowntime', rows }).do({ type: 'removeProject', projectId: 'fog' }).do(resume)
  expect(game.party.mage).toMatchObject({ restrained: true, placeId: null, hoursStudied: 49 })
})

test('plain study gives way to a project begun during a stop, and is forecast to return after it', () => {
  const game = amuletWearer().add('mage', { casting: 'ppe', level: 6 })
  game.do({
    type: 'downtime',
    days: 34,
    rows: [...amuletOn, { characterId: 'mage', activity: 'study', hours: 2 }],
  })
  const [, { values }] = forecast(GAME, game.do(start(goal(1))).campaign, { days: 10, rows: [] }).courses
  expect(values.hours.at(-1)).toBe(24 * 2 + 49 + 3 * 2)
  expect(game.do(resume).do(resume).party.mage.hoursStudied).toBe(values.hours.at(-1))
})

test('a plan of more than ten years is refused', () => {
  expect(() => wizard().do({ type: 'downtime', days: 3654 })).toThrow('from 1 to 3,653')
})

const anyStart = fc.tuple(anyGame, fc.array(anyProject, { maxLength: 2 })).map(([game, projects]) => {
  for (const project of projects) unlessRefused(() => game.do(project, seededRoller(1)))
  return game
})
const anyRows = fc.array(anyPlanRow, { maxLength: 4 })
const standing = (rows, { characters, places }) =>
  rows.filter(({ characterId, placeId }) => characters[characterId] && (!placeId || places[placeId]))

test('the forecast is what then happens, at every stop and on any day, and changes nothing', () => {
  fc.assert(
    fc.property(anyStart, anyRows, fc.integer({ min: 1, max: 150 }), fc.nat(), (game, rows, days, some) => {
      rows = standing(rows, game.campaign)
      const present = game.campaign
      const { courses, stops } = forecast(GAME, freeze(structuredClone(present), true), { days, rows })

      for (const length of [days, 1 + (some % days)]) {
        const real = new Game(present).do({ type: 'downtime', days: length, rows }, seededRoller(2))
        const stoppedOn = []
        for (;;) {
          const dawn = real.campaign.day - present.day
          expect(inPlay(real.campaign).map(({ ap, hoursStudied }) => [ap, hoursStudied])).toEqual(
            courses.map(({ character, values: { ap, hours } }) => [ap?.[dawn] ?? character.ap, hours[dawn]]),
          )
          if (!real.campaign.downtime) break
          stoppedOn.push(real.campaign.day)
          real.do(resume, seededRoller(3))
        }
        expect(real.campaign.day).toBe(present.day + length)
        // Two reminders can stop it twice in one day.
        expect([...new Set(stoppedOn)]).toEqual(
          [...new Set(stops.map(({ day }) => day))].filter((day) => day < real.campaign.day),
        )
      }
    }),
    { numRuns: 60 },
  )
})

test('the forecast of a stopped plan names each stop, and is what resuming does whether or not weekly rolls are settled', () => {
  const anyChange = fc.record({ days: fc.integer({ min: 1, max: 40 }), rows: anyRows })
  fc.assert(
    fc.property(anyStart, anyChange, fc.boolean(), (game, change, waives) => {
      const dice = seededRoller(5)
      game.do({ type: 'setRuleSet', ruleSet: 'residue', on: true }).rule('weeklyReminder', 'on')
      game.do({ type: 'downtime', days: 60 }, dice)
      fc.pre(game.campaign.downtime !== null)
      game.do({ type: 'replanDowntime', ...change, rows: standing(change.rows, game.campaign) })
      const { courses, stops, traps } = forecast(
        GAME,
        game.campaign,
        planLeft(GAME, game.campaign, game.campaign.downtime),
      )
      const lastDay = game.campaign.day + change.days
      const met = []
      while (game.do(resume, dice).campaign.downtime) {
        met.push(...game.campaign.downtime.stoppedFor.map((text) => [game.campaign.day, text]))
        for (const [holderId, { rollDue }] of Object.entries(game.campaign.residues))
          if (rollDue && waives) game.do({ type: 'waiveResidueRoll', holderId })
      }
      expect(game.campaign.day).toBe(lastDay)
      expect(met).toEqual(stops.filter(({ day }) => day < lastDay).map(({ day, text }) => [day, text]))
      for (const [day] of met) expect(traps.map((trap) => trap.day)).toContain(day)
      const lived = ({ ap, hoursStudied, savesOwed, placeId }) => [ap, hoursStudied, savesOwed, placeId]
      expect(inPlay(game.campaign).map(lived)).toEqual(courses.map(({ character }) => lived(character)))
    }),
    { numRuns: 40 },
  )
})

test('a plan that changes nothing is the same as night after night', () => {
  fc.assert(
    fc.property(anyStart, fc.integer({ min: 1, max: 30 }), (game, days) => {
      if (game.campaign.downtime) game.do({ type: 'endDowntime' })
      for (const reminderId in game.campaign.reminders)
        game.do({ type: 'settleReminder', reminderId, drop: true })
      const rows = fullRows(GAME, game.campaign, [])
      const { courses } = forecast(GAME, game.campaign, { days, rows })
      for (let night = 0; night < days; night++) game.do({ type: 'night' }, seededRoller(4))
      const lived = ({ ap, load, cleanDays, hoursStudied, savesOwed }) => ({
        ap,
        load,
        cleanDays,
        hoursStudied,
        savesOwed,
      })
      expect(courses.map(({ character }) => lived(character))).toEqual(inPlay(game.campaign).map(lived))
    }),
    { numRuns: 40 },
  )
})
