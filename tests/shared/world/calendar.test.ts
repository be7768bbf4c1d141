import { dateOf, serialOf } from '@shared/engine/calendar'
import { dayInText, fullDayText, momentText } from '@shared/engine/time'
import { GAME } from '@shared/game'
import { forecast } from '@shared/views/forecast'
import { playerView } from '@shared/players/view'
import { journalMarkdown } from '@shared/players/transcript'
import { dayOf, daysOf } from '@shared/world/calendar/days'
import { readDate } from '@shared/world/calendar/read'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { gregorian, say, tides, TIDES } from '../../support/calendar'
import { Game } from '../../support/game'

const today = ({ campaign }) => fullDayText(campaign, campaign.day)

describe('setting today', () => {
  test.each([
    ['today is day 214', 'Day 214 · 22:00'],
    ['today is 3 March 1888', '3 March 1888 · 22:00'],
  ])('“%s” changes nothing but the calendar', (line, moment) => {
    const game = say(say(Game.sample(), 'edda is stunned 2h'), 'remind 3d the ship sails')
    const before = game.campaign
    expect(momentText(say(game, line).campaign)).toBe(moment)
    expect({ ...game.campaign, calendar: null }).toEqual({ ...before, calendar: null })
    expect(game.undo().campaign).toEqual(before)
  })

  test('is followed by the journal, formulas, the forecast and the players', () => {
    const game = say(say(Game.sample(), 'today is day 214'), 'night')
    expect(game.journal.at(-1).title).toBe('Day 215 dawns')
    expect(say(game, 'roll 0+day').text).toContain('215')
    say(game, 'today is 28 Feb 109 P.A.')
    expect(playerView(GAME, game.campaign).date).toBe('Thursday, 28 February 109 P.A.')
    expect(journalMarkdown(game.campaign, game.journal)).toMatch(
      /### 27 February 109 P\.A\.[^]*### 28 February/,
    )
    const traps = forecast(GAME, game.campaign, { days: 120, rows: [] }).traps.map(({ text }) => text)
    expect(traps.join()).toMatch(/on \d+ March 109 P\.A\./)
    expect(traps.join()).not.toMatch(/\bday \d|\.\./)
  })

  test.each([
    ['4th of July, 1776', 'Thursday, 4 July 1776'],
    ['July 4th 1776.', 'Thursday, 4 July 1776'],
    ['thu. JUL 4, 1776', 'Thursday, 4 July 1776'],
    ['the twenty-first of Sept', 'Friday, 21 September 1888'],
    ['March 9', 'Friday, 9 March 1888'],
    ['March 9th', 'Friday, 9 March 1888'],
    ['the 15th', 'Thursday, 15 March 1888'],
    ['1889-04-05', 'Friday, 5 April 1889'],
    ['5.4.1889', 'Friday, 5 April 1889'],
    ['4/25/1889', 'Thursday, 25 April 1889'],
    ['25/4/1889', 'Thursday, 25 April 1889'],
    ['day 60', 'Wednesday, 29 February 1888'],
    ['tomorrow', 'Sunday, 4 March 1888'],
    ['Friday', 'Friday, 9 March 1888'],
    ['1 May 3019 Third Age', 'Saturday, 1 May 3019 Third Age'],
    ['15 March 44 BC', 'Friday, 15 March 44 BC'],
  ])('reads “%s”', (typed, date) => {
    expect(today(say(gregorian(), `today is ${typed}`))).toBe(date)
  })

  test.each([
    ['29 February 1900', 'February has 28 days in 1900.'],
    ['3/4/1888', '3/4/1888 could be 3 April or 4 March. Name the month.'],
    ['1888-13-01', 'the months run from 1 to 12'],
    ['0 March', 'start at 1'],
    ['March 1890', 'Give the day and the month.'],
    ['Monday 3 March 1888', '3 March 1888 is a Saturday.'],
    ['day 367', 'This year has days 1 to 366.'],
    ['3 March 1888 at noon', 'Give a date'],
    ['3 March 12345678', 'at most six digits'],
    ['3 Smarch', 'Give a date'],
  ])('refuses “%s”', (typed, reason) => {
    expect(() => say(gregorian(), `today is ${typed}`)).toThrow(reason)
  })

  test('asks for the year of a first date, and passes from 1 BC to year 1', () => {
    expect(() => say(new Game(), 'today is 3 March')).toThrow('Give the year too.')
    expect(say(say(new Game(), 'today is 31 December 1 BC'), 'night').text).toBe('1 January 1 dawns')
  })
})

test.each([1800, -200])('the Gregorian calendar agrees with the platform’s for 400 years from %i', (year) => {
  const { calendar } = new Game().do({
    type: 'setCalendar',
    system: { kind: 'gregorian' },
    today: { year, month: 'January', day: 1 },
  }).campaign
  const namesOf = (option, dates) => dates.map((date) => date.toLocaleDateString('en', { [option]: 'long' }))
  const months = namesOf(
    'month',
    [...Array(12).keys()].map((month) => new Date(2001, month, 9)),
  )
  const weekdays = namesOf(
    'weekday',
    [...Array(7).keys()].map((day) => new Date(2001, 3, 1 + day)),
  )
  const start = new Date(0).setUTCFullYear(year, 0, 1)
  const wrong = []
  for (let days = 0; days <= 146_097; days++) {
    const real = new Date(start + days * 86_400_000)
    const expected = [
      real.getUTCFullYear(),
      months[real.getUTCMonth()],
      real.getUTCDate(),
      weekdays[real.getUTCDay()],
    ]
    const date = dateOf(calendar, 1 + days)
    if (`${[date.year, date.month.name, date.day, date.weekday]}` !== `${expected}`) wrong.push(expected)
  }
  expect(wrong.slice(0, 3)).toEqual([])
})

describe('the GM’s own calendar', () => {
  const nights = (game, count) => Array.from({ length: count }, () => today(say(game, 'night')))

  test('has days outside any month, which the week steps over', () => {
    expect(nights(tides(), 3)).toEqual([
      'Restday, 30 Thaw 412 A.F.',
      'Lantern Night 412 A.F.',
      'Netday, 1 High Sun 412 A.F.',
    ])
  })

  test('has its leap day only in leap years', () => {
    expect(nights(say(tides(), 'today is Netday 30 high sun 414'), 2)).toEqual([
      'Kingsday 414 A.F.',
      'Saltday, 1 Ébb 414 A.F.',
    ])
    expect(nights(say(tides(), 'today is 30 high sun 413 AF'), 1)[0]).toMatch(/, 1 Ébb 413 A.F.$/)
    expect(() => say(tides(), 'today is Kingsday')).toThrow('Kingsday does not come in 412 A.F.')
  })

  test('counts only true months in a date of figures', () => {
    expect(today(say(tides(), 'today is 412-3-2'))).toMatch(/2 Ébb 412/)
  })

  test.each([
    ['Day', 'Day 127'],
    ['Second', 'Thaw, Second 127'],
  ])('reads a feast called %s as that feast', (name, text) => {
    const months = [TIDES.months[0], { name, days: 1, leapDays: 0, festival: true, outsideWeek: false }]
    const system = { ...TIDES, months, weekdays: ['Thaw'] }
    const { campaign } = new Game().do({
      type: 'setCalendar',
      system,
      today: { year: 1, month: 'Thaw', day: 1 },
    })
    expect(readDate(campaign, text)).toMatchObject({ year: 127, month: name, day: 1 })
  })

  test.each([
    [{ months: [] }, 'A year needs a month'],
    [{ months: [TIDES.months[0], { ...TIDES.months[2], name: 'THAW' }] }, 'a name of its own'],
    [{ leap: { every: 4, except: 10, unless: 0, from: 0 } }, 'multiple of the one before'],
  ])('is refused if it cannot work: %#', (change, reason) => {
    const command = {
      type: 'setCalendar',
      system: { ...TIDES, ...change },
      today: { year: 1, month: 'Thaw', day: 1 },
    }
    expect(() => new Game().do(command)).toThrow(reason)
  })

  test('finds the past days that a date, a month or a year covers', () => {
    const { campaign } = tides()
    const covered = (text) =>
      Object.values(daysOf(campaign.calendar, readDate(campaign, text), campaign.day, -1)).map((day) =>
        dayInText(campaign, day),
      )
    expect(covered('ebb')).toEqual(['1 Ébb 411 A.F.', '28 Ébb 411 A.F.'])
    expect(covered('411')).toEqual(['1 Thaw 411 A.F.', '5 The Dark 411 A.F.'])
    expect(covered('netday')).toEqual(['26 Thaw 412 A.F.', '26 Thaw 412 A.F.'])
  })

  const NAMES = [
    'Sun',
    'Sun’s Dawn',
    'Month 1',
    'Month 12',
    'Second',
    'Fröst (late)',
    'St. Odo',
    '雪',
    'May',
    'Day',
  ]
  const anyMonth = fc.record({
    days: fc.oneof(fc.integer({ min: 0, max: 1 }), fc.integer({ min: 1, max: 45 })),
    leapDays: fc.integer({ min: 0, max: 2 }),
    festival: fc.boolean(),
    outsideWeek: fc.boolean(),
  })
  const anyCalendar = fc
    .record({
      names: fc.shuffledSubarray(NAMES, { minLength: 1 }),
      shapes: fc.array(anyMonth, { minLength: NAMES.length, maxLength: NAMES.length }),
      weekdays: fc.shuffledSubarray(NAMES),
      periods: fc.constantFrom([0, 0, 0], [1, 0, 0], [4, 0, 0], [3, 9, 0], [2, 6, 12]),
      from: fc.integer({ min: -9, max: 9 }),
      era: fc.constantFrom('', 'DR', 'P.A.', '3rd Age'),
      year: fc.oneof(fc.integer({ min: -12, max: 40 }), fc.integer({ min: -999_000, max: 999_000 })),
    })
    .map(({ names, shapes, weekdays, periods: [every, except, unless], from, era, year }) => {
      const months = shapes
        .slice(0, names.length)
        .map((shape, index) => ({ ...shape, name: names[index] }))
        .map((month, index) => (index ? month : { ...month, days: month.days + 1, festival: false }))
        .filter(({ days, leapDays }) => days + leapDays > 0)
      const system = { kind: 'own', months, weekdays, leap: { every, except, unless, from } }
      return new Game().do({ type: 'setCalendar', system, era, today: { year, month: names[0], day: 1 } })
        .campaign
    })

  test('names its days as one would by counting them off', () => {
    fc.assert(
      fc.property(anyCalendar, ({ calendar }) => {
        const { months, weekdays, leap } = calendar.system
        const first = dateOf(calendar, 1).year
        const [counted, named] = [[], []]
        for (let year = first; year < first + 7; year++) {
          const divides = (period) => period > 0 && (year - leap.from) % period === 0
          const isLeap = divides(leap.every) && (!divides(leap.except) || divides(leap.unless))
          for (const month of months)
            for (let day = 1; day <= month.days + (isLeap ? month.leapDays : 0); day++) {
              const date = dateOf(calendar, counted.push(`${day} ${month.name} ${year}`))
              named.push({ ...date, text: `${date.day} ${date.month.name} ${date.year}` })
            }
        }
        expect(named.map(({ text }) => text)).toEqual(counted)
        expect(serialOf(calendar.system, named.at(-1))).toBe(counted.length + calendar.shift)
        const week = named.filter(({ month }) => !month.outsideWeek).map(({ weekday }) => weekday)
        const start = weekdays.indexOf(week[0])
        expect(week).toEqual(week.map((_, index) => weekdays[(start + index) % weekdays.length]))
        expect(named.filter(({ month, weekday }) => month.outsideWeek && weekday)).toEqual([])
      }),
      { numRuns: 60 },
    )
  })

  test('reads back every date that it writes', () => {
    fc.assert(
      fc.property(anyCalendar, fc.integer({ min: -900, max: 900 }), (campaign, day) => {
        for (const text of [dayInText(campaign, day), fullDayText(campaign, day)]) {
          const { era, ...read } = readDate(campaign, text)
          expect([era, dayOf(campaign.calendar, read, 1)], text).toEqual([undefined, day])
        }
      }),
      { numRuns: 300 },
    )
  })
})
