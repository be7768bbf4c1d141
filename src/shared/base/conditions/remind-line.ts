import { dateOf, yearOf } from '../../engine/calendar'
import type { Campaign } from '../../engine/state'
import { DAY, dayInText } from '../../engine/time'
import { readDate } from '../../world/calendar/read'
import type { When } from '../../engine/calendar-schema'
import type { Keyword } from '../../world/phrase'
import type { Recurrence } from './dated'
import { monthsIn, readLength, secondsOf, takeLength, timeUnitOf } from './span'

interface Schedule {
  on: When
  repeats?: Recurrence
}

/** No date with its "every" runs to more words. */
const MOST_WORDS = 12
/** A number further than this from the present year is part of what the reminder says. */
const NEAR_YEARS = 100

function dayNamed(campaign: Campaign, text: string): When | undefined {
  const date = /^[-+]?[\d,]+$/.test(text) ? undefined : readDate(campaign, text)
  if (!date || date.era !== undefined) return undefined
  const isNear = (year: number) =>
    Math.abs(year - (dateOf(campaign.calendar, campaign.day)?.year ?? 0)) <= NEAR_YEARS
  const isDay = date.number !== undefined || date.day || (date.weekday && !date.month)
  return isDay && (date.year === undefined || isNear(date.year)) ? date : undefined
}

/** What follows "every": "Friday", "month on the 1st", "year" or "28 days from 3 March". */
function readRecurring(campaign: Campaign, text: string): Schedule | undefined {
  const [, span = '', from] = /^(.+?) (?:from|starting)(?: on)? (.+)$/i.exec(text) ?? []
  const length = readLength(span) ?? readLength(`1 ${span}`)
  const start = from && dayNamed(campaign, from)
  if (length && start && typeof length.count === 'number') {
    const { count, unit } = length
    const months = monthsIn(campaign, count, unit)
    if (months && count > 1) return { on: start, repeats: { months } }
    const byCalendar = count === 1 && start.number === undefined && (unit === 'months' || unit === 'years')
    if (byCalendar) return { on: start, repeats: unit === 'months' ? 'month' : 'year' }
    const days = secondsOf(campaign, count, unit) / DAY
    return Number.isInteger(days) ? { on: start, repeats: days } : undefined
  }
  const today = dateOf(campaign.calendar, campaign.day)
  if (today && /^month$/i.test(text)) return { on: { day: today.day }, repeats: 'month' }
  if (today && /^year$/i.test(text))
    return { on: { month: today.month.name, day: today.day }, repeats: 'year' }
  const on = dayNamed(campaign, text.replace(/^(?:week|month|year) on | of (?:the|each|every) month$/i, ''))
  if (!on || on.number !== undefined) return undefined
  return { on, repeats: on.month ? 'year' : on.day ? 'month' : 'week' }
}

function readSchedule(campaign: Campaign, text: string): Schedule | undefined {
  const [, word = '', rest = ''] = /^(?:(every|each|on|next) )?(.*)$/is.exec(text) ?? []
  if (/^e/i.test(word) || / of (?:each|every) month$/i.test(rest)) return readRecurring(campaign, rest)
  const on = dayNamed(campaign, rest)
  return on && { on }
}

/** Words that can be nothing but a date. "Sun" or "the 2nd" may as well be part of what the reminder says. */
const PLAINLY_A_DATE = /^(?:every|each|on|next) |^(?:today|tomorrow)$|^(?!(?:the )?\d+[a-z]{2}$).*\d/i

/** Takes the longest date off one end of the words. */
function takeSchedule(campaign: Campaign, words: string[], end: 'start' | 'end', sure: boolean) {
  for (let count = Math.min(MOST_WORDS, words.length); count > 0; count--) {
    const cut = end === 'start' ? count : words.length - count
    const [first = '', second = ''] = [words.slice(0, cut), words.slice(cut)].map((part) => part.join(' '))
    const [phrase, text] = end === 'start' ? [first, second] : [second, first]
    const schedule = (!sure || PLAINLY_A_DATE.test(phrase)) && readSchedule(campaign, phrase)
    if (schedule) return { type: 'addDatedReminder' as const, text, ...schedule }
  }
}

function takeWait(line: string) {
  const [, start = '', after = ''] = /^(every |in )?\+?(.*)$/is.exec(line) ?? []
  const words = after.split(/\s+/)
  const counts = /^every/i.test(start) && timeUnitOf(words[0] ?? '') ? ['1', ...words] : words
  const { length: wait, rest } = takeLength(counts)
  const repeats = /^every/i.test(start) || /^every$/i.test(rest.at(-1) ?? '')
  const atEnd = counts[0] === rest[0]
  const text = rest.join(' ').replace(atEnd ? /(^| )(in|every|for|after)$/i : /^$/, '')
  return { atEnd, command: wait && { type: 'addReminder' as const, text, wait, repeats } }
}

function readReminder(campaign: Campaign, line: string) {
  const words = line.split(/\s+/)
  const waiting = takeWait(line)
  return (
    takeSchedule(campaign, words, 'start', true) ??
    (waiting.atEnd ? undefined : waiting.command) ??
    takeSchedule(campaign, words, 'end', true) ??
    waiting.command ??
    takeSchedule(campaign, words, 'start', false) ??
    takeSchedule(campaign, words, 'end', false)
  )
}

/** Other ways to say when. They are tried last, since "the daily news" may be what the reminder says. */
const REWORDINGS: [RegExp, string][] = [
  [/\b(?:daily|(?:every|each) (?:dawn|morning))\b/i, 'every day from tomorrow'],
  [/\b(week|month|year)ly\b/i, 'every $1'],
  [/\bnext (week|month|year)\b/i, 'in 1 $1'],
]

/** What is left beside the words when only a part of a time was read, as in "2 or 3 rounds". */
const PART_OF_A_TIME = /^(?:per |\/|and a half\b|\d+[rsmhdw] )|(?:^| )(?:\d+ ?(?:or|to|[-+])|\d+[rsmhdw])$/i

/** Whether only part of a date was read, as in "1 month 2 days" or "the 3rd of next month". */
function isPartOfDate(command: NonNullable<ReturnType<typeof readReminder>>): boolean {
  if (command.type === 'addDatedReminder')
    return !command.on.month && /^(?:of )?next month\b|(?:^| )next month$/i.test(command.text)
  return (
    ['months', 'years'].includes(command.wait.unit) &&
    /^(?:and )?\d+ (?:day|week|month)s?\b|^on the \d|(?:^| )the \d+[a-z]{2} of$/i.test(command.text)
  )
}

/** "remind 3r reinforcements", "remind every 1h torch", "remind 25 December feast" or "remind rent every 1st". */
export const remindKeyword: Keyword = {
  hint: 'a time or date, and of what',
  read({ campaign, text }) {
    const line = text.replace(/^me /i, '')
    const reworded = REWORDINGS.reduce((so, [words, meant]) => so.replace(words, meant), line)
    const command = readReminder(campaign, line) ?? readReminder(campaign, reworded)
    const [, second] = /^(?:and|or|&) (\S+) /i.exec(command?.text ?? '') ?? []
    if (second && dayNamed(campaign, second)) return { needs: 'Give each day a reminder of its own.' }
    if (command?.type === 'addReminder' && PART_OF_A_TIME.test(command.text))
      return { needs: 'Give one length of time, such as 3r, 1d4 hours or 1h 30m.' }
    if (command && isPartOfDate(command))
      return { needs: 'Give one date or one length of time, such as 3 April or 2 months.' }
    if (command?.text) return { command }
    const date = dayInText(campaign, campaign.day + 7)
    const calendar = yearOf(campaign.calendar)
      ? ''
      : ' For dates and weekdays, click the day and choose a calendar.'
    return {
      needs: `Say when, and of what: remind 3r reinforcements, remind every 1h torch, or remind ${date} rent.${calendar}`,
    }
  },
}
