import * as v from 'valibot'
import { Signed, titled, whole } from '../fields'
import { folded } from '../words'

export const MOST_YEAR = 999_999
const MOST_MONTH_DAYS = 1000
export const MOST_LEAP_PERIOD = 10_000

/** Text as dates are compared: without case, accents, commas or full stops. */
export const plainWords = (text: string) =>
  folded(text)
    .replace(/[−–]/g, '-')
    .replace(/[\s,.]+/g, ' ')
    .trim()

const Word = v.pipe(
  v.string(),
  v.check((name) => /\p{L}/u.test(name), 'The name of a month or weekday needs a letter.'),
  v.maxLength(40, 'Use at most 40 characters for a month or weekday.'),
)

const differ = (names: string[]) => new Set(names.map(plainWords)).size === names.length

/** A month, or a festival that lies between two. */
export const Month = v.object({
  name: Word,
  days: whole(0, MOST_MONTH_DAYS),
  /** How many more it has in a leap year. */
  leapDays: whole(0, MOST_MONTH_DAYS),
  festival: v.boolean(),
  /** Its days have no weekday, and the week carries on after them. */
  outsideWeek: v.boolean(),
})

export const Months = v.pipe(
  v.array(Month),
  v.maxLength(100, 'A year can have at most 100 months and festivals.'),
  v.check(
    (months) => differ(months.map(({ name }) => name)),
    'Give each month and festival a name of its own.',
  ),
  v.check(
    (months) => months.every(({ days, leapDays }) => days + leapDays > 0),
    'A month needs a day or more.',
  ),
  v.check(
    (months) => months.some(({ days, festival }) => days > 0 && !festival),
    'A year needs a month with its days, such as: Thaw 30.',
  ),
)

export const Weekdays = v.pipe(
  v.array(Word),
  v.maxLength(30, 'A week can have at most 30 days.'),
  v.check(differ, 'Give each weekday a name of its own.'),
)

const Period = whole(0, MOST_LEAP_PERIOD)
const YearNumber = titled('Year', whole(-MOST_YEAR, MOST_YEAR))
const isMultiple = (longer: number, shorter: number) =>
  !longer || (longer > shorter && longer % shorter === 0)

/** Leap years come `every` so many years from year `from`, `except` every so many, `unless` every so many. Zero is never. */
export const LeapRule = v.pipe(
  v.object({ every: Period, except: Period, unless: Period, from: YearNumber }),
  v.check(
    ({ every, except, unless }) => isMultiple(except, every) && isMultiple(unless, except),
    'Each period of the leap rule must be a multiple of the one before, as 4, 100 and 400 are.',
  ),
)

export const Year = v.object({ months: Months, weekdays: Weekdays, leap: LeapRule })

export const System = v.variant('kind', [
  v.object({ kind: v.literal('numbered') }),
  v.object({ kind: v.literal('gregorian') }),
  v.object({ kind: v.literal('own'), ...Year.entries }),
])

export const Era = v.pipe(v.string(), v.maxLength(30, 'Use at most 30 characters for the era.'))

/** It only names the campaign's days, so changing it moves no time. */
export const Calendar = v.object({
  system: System,
  era: Era,
  /** Added to a day of the campaign, it gives that day's number, or the days since year 1 began. */
  shift: titled('', whole(-1e12, 1e12)),
  /** The place in the week of the first day of year 1. */
  weekShift: Signed,
})

/** A date as far as it was given: a numbered day, or parts of which any may be left open. */
export const When = v.object({
  number: v.optional(titled('Day', whole(-9_999_999, 9_999_999))),
  year: v.optional(YearNumber),
  month: v.optional(Word),
  day: v.optional(titled('Day', whole(1, 2 * MOST_MONTH_DAYS))),
  weekday: v.optional(Word),
})
export type When = v.InferOutput<typeof When>
