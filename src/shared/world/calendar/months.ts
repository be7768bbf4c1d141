import { dateOf, lengthOf, modulo, serialOf, yearOf, type Calendar, type Year } from '../../engine/calendar'

/** Festivals lie between the months, unless a year has nothing else. */
export function trueMonths({ months }: Year) {
  const counted = months.filter(({ festival }) => !festival)
  return counted.length > 0 ? counted : months
}

/**
 * The campaign's day that has the same date so many months later, or is the last of a shorter month.
 * Undefined where days are only numbered.
 */
export function monthsLater(calendar: Calendar, campaignDay: number, count: number): number | undefined {
  const [shape, date] = [yearOf(calendar), dateOf(calendar, campaignDay)]
  if (!shape || !date) return undefined
  const months = trueMonths(shape)
  const begun = shape.months.slice(0, shape.months.indexOf(date.month) + 1)
  const place = begun.filter((month) => months.includes(month)).length - 1
  const isYears = count % months.length === 0
  const month = (!isYears && months[modulo(place + count, months.length)]) || date.month
  const year = date.year + (isYears ? count / months.length : Math.floor((place + count) / months.length))
  // From a festival, months are counted as from the end of the month before it.
  const day = isYears || months.includes(date.month) ? date.day : Infinity
  const last = Math.max(1, lengthOf(shape, month, year))
  return serialOf(shape, { year, month, day: Math.min(day, last) }) - calendar.shift
}
