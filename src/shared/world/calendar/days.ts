import {
  dateAt,
  dateOf,
  lengthOf,
  serialOf,
  weekPlace,
  yearOf,
  yearStart,
  type Calendar,
  type CalendarDate,
  type Year,
} from '../../engine/calendar'
import { yearText } from '../../engine/time'
import { Refusal } from '../../refusal'
import { counted, sameWord, sentence } from '../../words'
import { MOST_LEAP_PERIOD, type When } from '../../engine/calendar-schema'

export const monthNamed = ({ months }: Year, name = '') => months.find((month) => sameWord(month.name, name))

/** One of the campaign's days in full, as it would be typed. */
export function whenOf(calendar: Calendar, campaignDay: number): When {
  const date = dateOf(calendar, campaignDay)
  return date
    ? { year: date.year, month: date.month.name, day: date.day }
    : { number: campaignDay + calendar.shift }
}

/** Whether it names one day only. */
export const isWhole = ({ number, year }: When) => number !== undefined || year !== undefined

/** Refuses a date that the calendar does not have, and says why. */
export function realDate(calendar: Calendar, shape: Year, { year, month: name, day }: When): CalendarDate {
  const month = monthNamed(shape, name)
  if (name && !month) throw new Refusal(`This calendar has no ${name}.`)
  if (!month || day === undefined) throw new Refusal('Give the day and the month.')
  if (year === undefined) throw new Refusal('Give the year too.')
  const length = lengthOf(shape, month, year)
  if (day <= length) return { year, month, day }
  const has = length > 0 ? `has ${counted(length, 'day')}` : 'does not come'
  throw new Refusal(sentence(`${month.name} ${has} in ${yearText(calendar, year)}`))
}

function nearestSerial(calendar: Calendar, shape: Year, when: When, from: number, step: number) {
  const months = step > 0 ? shape.months : shape.months.toReversed()
  const named = monthNamed(shape, when.month)
  const weekday = shape.weekdays.findIndex((name) => sameWord(name, when.weekday ?? ''))
  const { day = 1 } = when
  if (when.month ? !named || day > named.days + named.leapDays : !when.day && weekday < 0) return

  const start = dateAt(shape, from).year
  for (let year = start; Math.abs(year - start) <= MOST_LEAP_PERIOD; year += step)
    for (const month of named ? [named] : months) {
      const length = lengthOf(shape, month, year)
      let days = [day]
      // The 31st of every month is the last day of a shorter one.
      if (!named && when.day) days = month.festival ? [] : [Math.min(day, length)]
      else if (!named) {
        const place = weekPlace(shape, { year, month, day: 1 }, calendar.weekShift)
        days = Array.from({ length: place < 0 ? 0 : length }, (_, index) => index + 1).filter(
          (one) => (place + one - 1) % shape.weekdays.length === weekday,
        )
      }
      const first = serialOf(shape, { year, month, day: 1 })
      const found = (step > 0 ? days : days.toReversed()).find(
        (one) => one >= 1 && one <= length && (first + one - 1 - from) * step >= 0,
      )
      if (found) return first + found - 1
    }
}

/**
 * The campaign's day that a whole date is. For an open one, the first that fits from day `from`, going forward
 * or back by `step`. Undefined if the calendar has none.
 */
export function dayOf(calendar: Calendar, when: When, from: number, step: 1 | -1 = 1): number | undefined {
  const shape = yearOf(calendar)
  if (!shape || when.number !== undefined)
    return shape || when.number === undefined ? undefined : when.number - calendar.shift
  const { year } = when
  const serial =
    year === undefined
      ? nearestSerial(calendar, shape, when, from + calendar.shift, step)
      : nearestSerial(calendar, shape, when, yearStart(shape, year), 1)
  if (serial === undefined || (year !== undefined && dateAt(shape, serial).year !== year)) return undefined
  return serial - calendar.shift
}

/** The day on which a date falls. Refuses a date that the calendar lacks. */
export function realDay(calendar: Calendar, when: When, from: number, step: 1 | -1 = 1): number {
  const day = dayOf(calendar, when, from, step)
  if (day !== undefined) return day
  const shape = yearOf(calendar)
  if (shape && when.month) realDate(calendar, shape, { year: dateOf(calendar, from)?.year, day: 1, ...when })
  throw new Refusal('This calendar has no such day.')
}

/** Days of the campaign, both included. */
export interface Days {
  first: number
  last: number
}

/** The days that a date covers, which may be a month or a year. An open one is found as `dayOf` finds it. */
export function daysOf(calendar: Calendar, when: When, from: number, step: 1 | -1): Days {
  const shape = yearOf(calendar)
  if (shape && when.year !== undefined && !when.month)
    return {
      first: yearStart(shape, when.year) - calendar.shift,
      last: yearStart(shape, when.year + 1) - calendar.shift - 1,
    }
  const first = realDay(calendar, when, from, step)
  const date = when.month && when.day === undefined ? dateOf(calendar, first) : null
  return { first, last: shape && date ? first + lengthOf(shape, date.month, date.year) - 1 : first }
}
