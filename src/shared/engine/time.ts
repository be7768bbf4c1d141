import { capitalized, counted, figure } from '../words'
import { dateOf, isNamedDay, type Calendar, type Month } from './calendar'
import type { Campaign } from './state'

export const MINUTE = 60
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR
export const WEEK = 7 * DAY

/** The longest stretch that one command may skip: ten years. */
export const MOST_DAYS = 3653

export function nextDayStart({ day, time, rulings }: Campaign): number {
  return Math.max(time, day * DAY + rulings.dayStartHour * HOUR)
}

/** What a night brings is dated by its dawn, though it comes just before that day is counted. */
export const datedDay = (campaign: Campaign) =>
  campaign.day + Number(campaign.time === nextDayStart(campaign))

export const dawnOf = ({ rulings }: Campaign, day: number) => (day - 1) * DAY + rulings.dayStartHour * HOUR

export const lastDayStart = (campaign: Campaign) => dawnOf(campaign, campaign.day)

/** "14:35", with seconds only when rounds have left some. */
export function clockText(time: number): string {
  const parts = [Math.floor((time % DAY) / HOUR), Math.floor((time % HOUR) / MINUTE)]
  if (time % MINUTE) parts.push(time % MINUTE)
  return parts.map((part) => String(part).padStart(2, '0')).join(':')
}

type Dated = Pick<Campaign, 'calendar'>

/** Such years run back through 1 BC, with no year 0. */
export const countsFromChrist = ({ system, era }: Calendar) =>
  system.kind === 'gregorian' && /^(a\.? ?d\.?|c\.? ?e\.?)?$/i.test(era)

export function yearText(calendar: Calendar, year: number): string {
  if (year < 1 && countsFromChrist(calendar)) return `${1 - year} ${/^c/i.test(calendar.era) ? 'BCE' : 'BC'}`
  return `${figure(year)} ${calendar.era}`.trim()
}

export const monthDayText = (month: Month, day: number) =>
  isNamedDay(month) ? month.name : `${day} ${month.name}`

/** One of the campaign's days, within a sentence: "day 214" or "3 March 1888". Every date is worded from here. */
export function dayInText({ calendar }: Dated, day: number): string {
  const date = dateOf(calendar, day)
  if (!date) return `day ${figure(day + calendar.shift)}`
  return `${monthDayText(date.month, date.day)} ${yearText(calendar, date.year)}`
}

/** A day's name as it stands alone: "Day 214". */
export const dayText = (campaign: Dated, day: number) => capitalized(dayInText(campaign, day))

/** With its weekday, if it has one. */
export const fullDayText = (campaign: Dated, day: number) =>
  [dateOf(campaign.calendar, day)?.weekday, dayText(campaign, day)].filter(Boolean).join(', ')

/** For a column that is headed "Day". */
export const dayCell = (campaign: Dated, day: number) =>
  campaign.calendar.system.kind === 'numbered' ? `${day + campaign.calendar.shift}` : dayText(campaign, day)

/** For a chart's axis: "3 Mar", with the year if it is asked for. */
export function briefDayText(campaign: Dated, day: number, withYear: boolean): string {
  const { calendar } = campaign
  const date = dateOf(calendar, day)
  if (!date) return dayText(campaign, day)
  const name = calendar.system.kind === 'gregorian' ? date.month.name.slice(0, 3) : date.month.name
  const text = monthDayText({ ...date.month, name }, date.day)
  return withYear
    ? `${text} ${yearText({ ...calendar, era: date.year < 1 ? calendar.era : '' }, date.year)}`
    : text
}

export const momentText = (moment: Pick<Campaign, 'calendar' | 'day' | 'time'>) =>
  `${dayText(moment, moment.day)} · ${clockText(moment.time)}`

/** An exact length of time, such as "1 hour 30 minutes". */
export function spanText(seconds: number): string {
  const parts: [number, string][] = [
    [Math.floor(seconds / DAY), 'day'],
    [Math.floor((seconds % DAY) / HOUR), 'hour'],
    [Math.floor((seconds % HOUR) / MINUTE), 'minute'],
    [seconds % MINUTE, 'second'],
  ]
  return parts.flatMap(([count, unit]) => (count ? counted(count, unit) : [])).join(' ')
}

/** A countdown in its one most useful unit. */
export const waitText = (campaign: Campaign, at: number) =>
  at <= campaign.time ? 'now' : roughLength(campaign, at - campaign.time)

/** How long ago that time was, roughly: "3 days ago". */
export const agoText = (campaign: Campaign, at: number) =>
  at >= campaign.time ? 'now' : `${roughLength(campaign, campaign.time - at)} ago`

function roughLength({ rulings }: Campaign, left: number): string {
  if (left <= MINUTE) return counted(Math.ceil(left / rulings.roundSeconds), 'round')
  if (left <= 90 * MINUTE) return `${Math.ceil(left / MINUTE)} min`
  return left < DAY ? `${Math.round(left / HOUR)} h` : counted(Math.round(left / DAY), 'day')
}
