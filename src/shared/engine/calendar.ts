import type { InferOutput } from 'valibot'
import type * as schemas from './calendar-schema'

export type Month = InferOutput<typeof schemas.Month>
export type LeapRule = InferOutput<typeof schemas.LeapRule>
export type Year = InferOutput<typeof schemas.Year>
export type System = InferOutput<typeof schemas.System>
export type Calendar = InferOutput<typeof schemas.Calendar>

export const NUMBERED: Calendar = { system: { kind: 'numbered' }, era: '', shift: 0, weekShift: 0 }

export const GREGORIAN: Year = {
  months: Object.entries({
    January: 31,
    February: 28,
    March: 31,
    April: 30,
    May: 31,
    June: 30,
    July: 31,
    August: 31,
    September: 30,
    October: 31,
    November: 30,
    December: 31,
  }).map(([name, days]) => ({
    name,
    days,
    leapDays: Number(days === 28),
    festival: false,
    outsideWeek: false,
  })),
  weekdays: ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'],
  leap: { every: 4, except: 100, unless: 400, from: 0 },
}

/** Null where days are only numbered. */
export const yearOf = ({ system }: Pick<Calendar, 'system'>): Year | null =>
  system.kind === 'own' ? system : system.kind === 'gregorian' ? GREGORIAN : null

/** The remainder that never goes below zero, as years before year 1 need. */
export const modulo = (value: number, by: number) => ((value % by) + by) % by

function leapsUpTo({ every, except, unless, from }: LeapRule, year: number): number {
  const times = (period: number) => (period ? Math.floor((year - from) / period) : 0)
  return times(every) - times(except) + times(unless)
}

export const lengthOf = ({ leap }: Year, { days, leapDays }: Month, year: number) =>
  days + leapDays * (leapsUpTo(leap, year) - leapsUpTo(leap, year - 1))

/** A festival of one day goes by its name alone. */
export const isNamedDay = ({ festival, days, leapDays }: Month) => festival && days + leapDays === 1

/** The days from the start of year 1 to the start of `month`, counting only the months that `counts`. */
function daysBefore(
  shape: Year,
  year: number,
  month: Month | null,
  counts: (month: Month) => boolean = () => true,
): number {
  const leaps = leapsUpTo(shape.leap, year - 1) - leapsUpTo(shape.leap, 0)
  const place = month ? shape.months.indexOf(month) : 0
  return shape.months.reduce(
    (days, one, index) =>
      counts(one)
        ? days +
          (year - 1) * one.days +
          leaps * one.leapDays +
          (index < place ? lengthOf(shape, one, year) : 0)
        : days,
    0,
  )
}

export interface CalendarDate {
  year: number
  month: Month
  day: number
}

/** Days since year 1 began. */
export const serialOf = (shape: Year, { year, month, day }: CalendarDate) =>
  daysBefore(shape, year, month) + day - 1

export const yearStart = (shape: Year, year: number) => daysBefore(shape, year, null)

export function dateAt(shape: Year, serial: number): CalendarDate {
  const meanYear = yearStart(shape, 1_000_001) / 1_000_000
  let year = 1 + Math.floor(serial / meanYear)
  while (yearStart(shape, year) > serial) year -= 1
  while (yearStart(shape, year + 1) <= serial) year += 1
  let day = serial - yearStart(shape, year) + 1
  for (const month of shape.months) {
    const length = lengthOf(shape, month, year)
    if (day <= length) return { year, month, day }
    day -= length
  }
  throw new Error('The months do not fill their year.')
}

/** A date's place in the week; −1 if it has none. */
export function weekPlace(shape: Year, { year, month, day }: CalendarDate, weekShift: number): number {
  if (month.outsideWeek || shape.weekdays.length === 0) return -1
  const counted = daysBefore(shape, year, month, ({ outsideWeek }) => !outsideWeek)
  return modulo(counted + day - 1 + weekShift, shape.weekdays.length)
}

/** The date of one of the campaign's days; null where days are only numbered. */
export function dateOf(
  calendar: Calendar,
  campaignDay: number,
): (CalendarDate & { weekday?: string }) | null {
  const shape = yearOf(calendar)
  if (!shape) return null
  const date = dateAt(shape, campaignDay + calendar.shift)
  return { ...date, weekday: shape.weekdays[weekPlace(shape, date, calendar.weekShift)] }
}

/** What the GM calls a numbered day. With months, it is the campaign's own count. */
export const dayNumber = ({ system, shift }: Calendar, day: number) =>
  system.kind === 'numbered' ? day + shift : day
