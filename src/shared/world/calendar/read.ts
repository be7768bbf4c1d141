import { dateOf, isNamedDay, yearOf, yearStart, type Calendar, type Year } from '../../engine/calendar'
import { countsFromChrist, dayInText } from '../../engine/time'
import { Refusal } from '../../refusal'
import { sentence, wholeNumberIn } from '../../words'
import { monthNamed, whenOf } from './days'
import { MOST_YEAR, plainWords, type When } from '../../engine/calendar-schema'

/** `era` is there only if the date names another than the calendar's. */
export type TypedDate = When & { era?: string }

interface Today {
  calendar: Calendar
  day: number
}

const NEARBY = new Map(Object.entries({ yesterday: -1, today: 0, tomorrow: 1 }))

const FIRST_NINE = 'first second third fourth fifth sixth seventh eighth ninth'.split(' ')
const ORDINALS = [
  ...FIRST_NINE,
  ...'tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth'.split(
    ' ',
  ),
  'twentieth',
  ...FIRST_NINE.map((word) => `twenty-${word}`),
  'thirtieth',
  'thirty-first',
]
const DAY = `\\d+(?:st|nd|rd|th)?|${ORDINALS.join('|').replaceAll('-', '[- ]')}`
const dayIn = (text: string) => ORDINALS.indexOf(text.replace(' ', '-')) + 1 || parseInt(text)

/** Each name by all that it may be typed as: in full, or by three letters or more that start no other. */
function spellings(names: string[]): Map<string, string> {
  const plain = names.map(plainWords)
  const starts = plain.flatMap((word, index) =>
    [...word]
      .map((_, length) => word.slice(0, length))
      .filter(
        (start) => /^\p{L}{3,}$/u.test(start) && plain.filter((one) => one.startsWith(start)).length === 1,
      )
      .map((start) => [start, names[index] ?? ''] as const),
  )
  return new Map([...starts, ...names.map((name) => [plainWords(name), name] as const)])
}

const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')

const anyOf = (spelled: Map<string, string>) =>
  [...spelled.keys()]
    .sort((one, other) => other.length - one.length)
    .map(literal)
    .join('|') || '(?!)'

/** "1888-03-04", "4.3.1888", or with slashes where only one order makes a date. */
function readFigures({ months }: Year, text: string): When | undefined {
  const [, ...parts] = /^(-?\d+)([-/.])(\d+)\2(\d+)$/.exec(text) ?? []
  const [first = NaN, , second = NaN, third = NaN] = parts.map(Number)
  if (parts.length === 0) return undefined
  const numbered = months.filter(({ festival }) => !festival)
  const made = (year: number, month: number, day: number) => {
    const name = numbered[month - 1]?.name
    return name && day > 0 ? [{ year, month: name, day }] : []
  }
  const [one, other] =
    (parts[0] ?? '').length > 2
      ? made(first, second, third)
      : [
          ...made(third, second, first),
          ...(parts[1] === '.' || first === second ? [] : made(third, first, second)),
        ]
  if (!one)
    throw new Refusal(`${text} is no date: the months run from 1 to ${numbered.length}, and days from 1.`)
  if (other)
    throw new Refusal(
      `${text} could be ${one.day} ${one.month} or ${other.day} ${other.month}. Name the month.`,
    )
  return one
}

/** What follows a year is its era, unless it is plainly something else. */
const NO_ERA = /\b(?:at|in|on|am|pm|dawn|morning|noon|midday|afternoon|dusk|evening|night|midnight)\b/

function readWords(calendar: Calendar, shape: Year, typed: string): TypedDate | undefined {
  const [months, weekdays] = [spellings(shape.months.map(({ name }) => name)), spellings(shape.weekdays)]
  const ownEra = [...plainWords(calendar.era).replaceAll(' ', '')].map(literal).join(' ?') || '(?!)'
  const namedDays = new Map(shape.months.filter(isNamedDay).map(({ name }) => [plainWords(name), name]))
  const forms = [
    // As the calendar writes it comes first, since a feast's name can also be read as a day's number.
    `(?<month>${anyOf(namedDays)}) (?<year>-?\\d+)(?: (?<own>${ownEra}))?`,
    `(?:(?<before>${DAY}) (?:day )?(?:of )?)?(?<month>${anyOf(months)})(?: (?:the )?(?<after>${DAY}))??` +
      `(?: (?:(?:in |of )?(?:the )?year |a ?d )?(?<year>-?\\d+)(?!st|nd|rd|th)(?: ?(?:(?<own>${ownEra})|(?<era>[^\\d ]\\D*)))?)?`,
    `(?<before>(?!\\d+$)(?:${DAY}))`,
    `(?:year )?(?<year>-?\\d+)(?: ?(?:${ownEra}|(?<era>b ?c(?: ?e)?)))?`,
  ]
  const text = plainWords(typed)
  if (weekdays.has(text) && !months.has(text)) return { weekday: weekdays.get(text) }
  const start = `^(?:(?<weekday>${anyOf(weekdays)}) )??(?:the )?`
  const found = forms.map((form) => new RegExp(`${start}${form}$`).exec(text)?.groups).find(Boolean)
  if (!found || (found.before && found.after) || NO_ERA.test(found.era ?? '')) return undefined

  const month = monthNamed(shape, months.get(found.month ?? ''))
  const dayText = found.before ?? found.after
  let [day, year] = [dayText ? dayIn(dayText) : undefined, found.year ? Number(found.year) : undefined]
  if (month && isNamedDay(month)) day ??= 1
  // A lone number after a month is its day, if it can be.
  else if (month && day === undefined && year && !found.era && !found.own && year > 0)
    if (year <= Math.max(31, month.days + month.leapDays)) [day, year] = [year, undefined]

  let era = found.era && /\d[\s,]*(\D+)$/.exec(typed)?.[1]?.trim()
  const beforeChrist = /^b ?c( ?e)?$/.exec(found.era ?? '')
  if (beforeChrist && year !== undefined && calendar.system.kind === 'gregorian') {
    year = 1 - year
    era = beforeChrist[1] ? 'CE' : countsFromChrist(calendar) ? undefined : 'AD'
  }
  const parts = { year, month: month?.name, day, weekday: weekdays.get(found.weekday ?? ''), era }
  return Object.fromEntries(Object.entries(parts).filter(([, part]) => part !== undefined))
}

/** Reads a date as people type it. Undefined if it is none; a `Refusal` if it is one that cannot be used. */
export function readDate({ calendar, day: today }: Today, written: string): TypedDate | undefined {
  const typed = written.trim()
  const shape = yearOf(calendar)
  const nearby = NEARBY.get(plainWords(typed))
  if (nearby !== undefined) return whenOf(calendar, today + nearby)

  const [, called, digits = ''] = /^(day)? ?#?(\S+?)\.?$/i.exec(typed.replace(/\s+/g, ' ')) ?? []
  const number = wholeNumberIn(digits)
  if (!shape) return Number.isNaN(number) ? undefined : { number }
  if (called && !Number.isNaN(number) && !monthNamed(shape, called)) {
    // With months, "day 214" is that day of this year.
    const year = dateOf(calendar, today)?.year ?? 1
    const [first, next] = [yearStart(shape, year), yearStart(shape, year + 1)]
    if (number < 1 || first + number > next) throw new Refusal(`This year has days 1 to ${next - first}.`)
    return whenOf(calendar, first + number - 1 - calendar.shift)
  }
  const date = readFigures(shape, typed) ?? readWords(calendar, shape, typed)
  if (date?.day === 0) throw new Refusal('The days of a month start at 1.')
  if (Math.abs(date?.year ?? 0) > MOST_YEAR) throw new Refusal('A year can have at most six digits.')
  return date
}

/** Reads a field that must hold a date, in the calendar's own era. */
export function dateIn(today: Today, text: string): When {
  const date = readDate(today, text)
  if (!date || date.era !== undefined)
    throw new Refusal(sentence(`Give a date such as ${dayInText(today, today.day)}`))
  return date
}
