import { dayInText } from '@shared/engine/time'
import { GAME } from '@shared/game'
import { dueList } from '@shared/views/due'
import { forecast } from '@shared/views/forecast'
import { playerView } from '@shared/players/view'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { gregorian, say, tides, TIDES } from '../../support/calendar'
import { Game } from '../../support/game'

const due = ({ campaign }) =>
  dueList(GAME, campaign).map(({ at, when, title, detail }) =>
    [when ?? (at <= campaign.time && 'now'), title, detail].filter(Boolean).join(' | '),
  )
const done = (game) => game.do(dueList(GAME, game.campaign)[0].actions[0].command)

/** The days on which a downtime stops, resumed each time with nothing seen to. */
function stopsIn(game, days) {
  const stops = []
  for (game.do({ type: 'downtime', days }); ; game.do({ type: 'resumeDowntime' })) {
    if (game.text.includes('Reminder: ')) stops.push(game.campaign.day)
    if (!game.campaign.downtime) return stops
  }
}
const datesIn = (game, days) => stopsIn(game, days).map((day) => dayInText(game.campaign, day))

test.each([
  ['25 December the feast', 'Reminder on 25 December 1888: the feast'],
  ['me on March 1st, 1889 rent', 'Reminder on 1 March 1889: rent'],
  ['1 March rent', 'Reminder on 1 March 1889: rent'],
  ['rent on the 1st', 'Reminder on 1 April 1888: rent'],
  ['9 March 500 gold is due', 'Reminder on 9 March 1888: 500 gold is due'],
  ['9 March pay for a week', 'Reminder on 9 March 1888: pay for a week'],
  ['tomorrow the duel', 'Reminder on 4 March 1888: the duel'],
  ['Saturday market', 'Reminder on 10 March 1888: market'],
  ['every Friday market', 'Reminder every Friday: market'],
  ['market every week on fri', 'Reminder every Friday: market'],
  ['every month on the 1st rent', 'Reminder every month: rent'],
  ['rent on the 1st of every month', 'Reminder every month: rent'],
  ['every year jubilee', 'Reminder every 3 March: jubilee'],
  ['every 4 weeks from 1 March full moon', 'Reminder every 28 days: full moon'],
  ['monthly rent', 'Reminder every month: rent'],
  ['pray every dawn', 'Reminder every day: pray'],
  ['next week the duel', 'Reminder in 7 days: the duel'],
  ['3r the daily news', 'Reminder in 3 rounds: the daily news'],
  ['the 2nd wave in 3r', 'Reminder in 3 rounds: the 2nd wave'],
  ['sun rises 2h', 'Reminder in 2 hours: sun rises'],
  ['1h ask about the raid on Friday', 'Reminder in 1 hour: ask about the raid on Friday'],
])('remind %s', (line, title) => {
  expect(say(gregorian(), `remind ${line}`).journal.at(-1).title).toBe(title)
})

test.each([
  ['1 March 1888 rent', 'It is already past 1 March 1888.'],
  ['30 February rent', 'February has 29 days in 1888.'],
  ['Monday 9 March rent', 'That is Friday, 9 March 1888, which is no Monday.'],
  ['every Monday and Friday market', 'Give each day a reminder of its own.'],
  ['25 December', 'Say when, and of what'],
])('remind %s is refused', (line, reason) => {
  expect(() => say(gregorian(), `remind ${line}`)).toThrow(reason)
})

test('one on a numbered day counts down in Due, stops time as that day dawns, and is the GM’s alone', () => {
  const game = say(say(new Game(), 'today is day 214'), 'remind day 220 rent')
  expect(due(game)).toEqual(['6 days | rent | Day 220'])
  expect(due(say(game, '+9d'))).toEqual(['now | rent', 'now | Time stopped, with 3 days to go'])
  expect(playerView(GAME, game.campaign)).toMatchObject({ date: 'Day 220', time: 6 * 86_400 + 6 * 3600 })
  expect(
    JSON.stringify([playerView(GAME, game.campaign), game.journal.map(({ told }) => told)]),
  ).not.toContain('rent')
  expect(due(done(game).do({ type: 'goOn', stay: true }))).toEqual([])
  expect(due(say(game, 'remind today the duel'))).toEqual(['now | the duel'])
})

test('the 31st of every month is the last day of a shorter one, and comes whether or not the last was seen to', () => {
  const game = say(say(new Game(), 'today is 5 January 1888'), 'remind every 31st rent')
  expect(datesIn(game, 120)).toEqual([
    '31 January 1888',
    '29 February 1888',
    '31 March 1888',
    '30 April 1888',
  ])
  expect(due(game)).toEqual(['94 days ago | rent'])
  expect(due(done(game))).toEqual(['27 days | rent | 31 May 1888 · every month'])
})

test('recurring ones step over festivals, and a leap day comes only in its years', () => {
  expect(datesIn(say(tides(), 'remind every netday market'), 9)).toEqual([
    '1 High Sun 412 A.F.',
    '6 High Sun 412 A.F.',
  ])
  expect(datesIn(say(tides(), 'remind every 1st rent'), 70)).toEqual([
    '1 High Sun 412 A.F.',
    '1 Ébb 412 A.F.',
    '1 Thaw 413 A.F.',
  ])
  expect(datesIn(say(tides(), 'remind every Kingsday tithe'), 600)).toEqual([
    'Kingsday 414 A.F.',
    'Kingsday 417 A.F.',
  ])
})

test('the forecast names the very days on which the downtime stops', () => {
  const lines = [
    'every saltday a',
    'every 30th b',
    'lantern night c',
    'every 9d from 20 thaw d',
    'every 8d e',
    '3d f',
  ]
  fc.assert(
    fc.property(
      fc.subarray(lines, { minLength: 1 }),
      fc.integer({ min: 1, max: 80 }),
      fc.nat(23),
      (chosen, days, hours) => {
        const game = tides()
        if (hours > 0) say(game, `+${hours}h`)
        for (const line of chosen) say(game, `remind ${line}`)
        const foreseen = forecast(GAME, game.campaign, { days, rows: [] }).stops.map(({ day }) => day)
        expect(new Set(stopsIn(game, days))).toEqual(new Set(foreseen))
      },
    ),
    { numRuns: 40 },
  )
})

test('a date is kept when today’s is changed, and a wait keeps its length', () => {
  const game = say(say(say(gregorian(), 'remind 25 March feast'), 'remind every 1st rent'), 'remind 40d ship')
  expect(due(say(game, 'today is 20 March'))).toEqual([
    '5 days | feast | 25 March 1888',
    '12 days | rent | 1 April 1888 · every month',
    'ship',
  ])
  expect(say(game, 'today is 20 March 1889').text).toContain('Reminder: feast')
  expect(due(say(game, 'today is 24 March 1888'))[0]).toBe('1 day | feast | 25 March 1888')
  expect(due(say(game, 'today is 1 April'))).toEqual(['now | feast', 'now | rent', 'ship'])
  expect(due(say(done(done(game)), 'today is 1 April 1888 AD'))[0]).toBe(
    '30 days | rent | 1 May 1888 AD · every month',
  )
})

test('one whose date a new calendar lacks keeps its distance, with one line for all', () => {
  const game = say(say(new Game(), 'remind day 4 rent'), 'remind every 3d from day 2 tide')
  expect(gregorian(game).journal.at(-1).lines.slice(1)).toEqual([
    { text: '2 reminders stay as many days away as before.' },
  ])
  expect(datesIn(game, 5)).toEqual(['4 March 1888', '6 March 1888', '7 March 1888'])
})

test('one that recurs follows a month or a weekday that is renamed', () => {
  const game = say(say(tides(), 'remind every 2 High Sun fair'), 'remind every Oarday market')
  const system = JSON.parse(JSON.stringify(TIDES).replace('High Sun', 'Noon').replace('Oarday', 'Keelday'))
  game.do({ type: 'setCalendar', system, today: { year: 412, month: 'Thaw', day: 29 } })
  expect(due(game)).toEqual([
    '4 days | fair | 2 Noon 412 A.F. · every 2 Noon',
    '5 days | market | 3 Noon 412 A.F. · every Keelday',
  ])
})

test('one that can no longer recur warns of it', () => {
  const game = tides(say(gregorian(), 'remind every Monday market'))
  expect(game.text).toContain(
    '“market” now comes only once, on Lantern Night 412 A.F.: this calendar has no week for it.',
  )
  expect(datesIn(game, 30)).toEqual(['Lantern Night 412 A.F.'])
})

test.each(['remind 1h torch', 'remind tomorrow torch'])('“%s” says how long it has been overdue', (line) => {
  const game = say(say(Game.sample(), line), '+2d')
  const when = () => dueList(GAME, game.campaign).find(({ title }) => title === 'torch').when
  expect(when()).toBe('now')
  say(game, '+10m')
  expect(when()).toBe('10 min ago')
  say(game, '+3d')
  expect(when()).toBe('3 days ago')
})
