import * as v from 'valibot'
import { yearOf } from '../../engine/calendar'
import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import { DAY, HOUR, MINUTE, spanText, WEEK } from '../../engine/time'
import { Label, titled, whole } from '../../fields'
import { Refusal } from '../../refusal'
import { counted } from '../../words'
import { monthsLater, trueMonths } from '../../world/calendar/months'
import { rollPoints } from '../pools/commands'
import { MOST_ROUNDS } from './running'

/** In seconds. Zero is for a unit whose length is a setting. */
const UNITS = {
  rounds: 0,
  seconds: 1,
  minutes: MINUTE,
  hours: HOUR,
  days: DAY,
  weeks: WEEK,
  months: 0,
  years: 365 * DAY,
}
type Unit = keyof typeof UNITS

/** A length of game time, or dice for one. It keeps its unit, since a round's length is a setting. */
export const Length = v.object({
  count: titled('How long', v.union([whole(1, 100_000), Label])),
  unit: v.picklist(Object.keys(UNITS) as Unit[]),
})
export type Length = v.InferOutput<typeof Length>

/** How many of the calendar's months a length is. Undefined for other units, and where days are only numbered. */
export function monthsIn({ calendar }: Campaign, count: number, unit: Unit): number | undefined {
  const shape = yearOf(calendar)
  if (!shape) return undefined
  return unit === 'months' ? count : unit === 'years' ? count * trueMonths(shape).length : undefined
}

const MOST_MONTHS = 100_000

/** From now. Months and years are the calendar's, wherever there is one. */
export function secondsOf(campaign: Campaign, count: number, unit: Unit): number {
  const { calendar, day, rulings } = campaign
  const months = monthsIn(campaign, count, unit)
  if (months && months > MOST_MONTHS) throw new Refusal('That is too far off for the calendar.')
  const later = months === undefined ? undefined : monthsLater(calendar, day, months)
  if (later !== undefined) return (later - day) * DAY
  return count * (UNITS[unit] || (unit === 'months' ? rulings.monthDays * DAY : rulings.roundSeconds))
}

export const rollCount = (scene: Scene, { count, unit }: Length) =>
  Math.max(1, rollPoints(scene, count, 'length', `How many ${unit}`))

export const rollLength = (scene: Scene, length: Length) =>
  secondsOf(scene.campaign, rollCount(scene, length), length.unit)

const WORDS: [string, Unit][] = [
  ['r|rds?|rnds?|rounds?|melee rounds?|melees?|turns?', 'rounds'],
  ['s|secs?|seconds?', 'seconds'],
  ['m|mins?|minutes?', 'minutes'],
  ['h|hrs?|hours?', 'hours'],
  ['d|days?', 'days'],
  ['w|wks?|weeks?', 'weeks'],
  ['mos?|months?', 'months'],
  ['y|yrs?|years?', 'years'],
]
const PATTERNS = WORDS.map(([words, unit]) => [new RegExp(`^(?:${words})$`), unit] as const)

/** Any word for a unit, as part of a pattern. */
export const UNIT_WORD = WORDS.map(([words]) => words).join('|')

export function timeUnitOf(word: string) {
  const plain = word.toLowerCase().replaceAll('.', '')
  return PATTERNS.find(([pattern]) => pattern.test(plain))?.[1]
}

export const NUMBER_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ')

const PART = new RegExp(
  String.raw`^(\d*d\d+(?:\+\d+)? ?|\d+ ?|(?:an?|${NUMBER_WORDS.join('|')}) (?=..))([a-z. ]+)$`,
)

function readPart(text: string): Length | undefined {
  const [, written = '', word = ''] = PART.exec(text) ?? []
  const [count, unit] = [written.trim(), timeUnitOf(word)]
  const number = /^\d+$/.test(count) ? Number(count) : NUMBER_WORDS.indexOf(count) + 1 || 1
  return unit && { count: /d\d/.test(count) ? count : number, unit }
}

/** Reads "2r", "1d4 rounds", "an hour" or "1h 30m". */
export function readLength(written: string): Length | undefined {
  const text = written
    .trim()
    .toLowerCase()
    .replace(/^half an hour$/, '30m')
  const [large, small] = (/^(\d+ ?[a-z]+) ?(\d+ ?[a-z]+)$/.exec(text) ?? []).slice(1).map(readPart)
  const ratio = large && small && large.unit !== 'years' ? UNITS[large.unit] / UNITS[small.unit] : 0
  return (
    readPart(text) ??
    (large && small && ratio > 1 && ratio < Infinity
      ? { count: Number(large.count) * ratio + Number(small.count), unit: small.unit }
      : undefined)
  )
}

/** Takes the longest length of time off the start of some words, or else off their end. */
export function takeLength(words: string[]): { length?: Length; rest: string[] } {
  for (const atStart of [true, false])
    for (let count = Math.min(4, words.length); count > 0; count--) {
      const length = readLength((atStart ? words.slice(0, count) : words.slice(-count)).join(' '))
      if (length) return { length, rest: atStart ? words.slice(count) : words.slice(0, -count) }
    }
  return { rest: words }
}

/** A stretch of time as a GM would say it: a short one in rounds. */
export function lengthText({ rulings }: Campaign, seconds: number): string {
  const rounds = seconds / rulings.roundSeconds
  if (Number.isInteger(rounds) && rounds <= MOST_ROUNDS) return counted(rounds, 'round')
  // The time until dawn is seldom whole minutes once there has been a fight.
  const isOdd = seconds > HOUR && seconds % MINUTE > 0
  return isOdd ? `about ${spanText(Math.round(seconds / MINUTE) * MINUTE)}` : spanText(seconds)
}

/** How long a condition holds, as typed in a field of its own: a length, "until dawn", or nothing for no end. */
export function holdingIn(text: string): { lasts?: Length; until?: string } {
  const until = /^\s*(?:until|till) +(.+)/i.exec(text)?.[1]
  return { until, lasts: until || !text.trim() ? undefined : lengthIn(text) }
}

/** The length in a field of its own, where a bare number is of rounds. */
export function lengthIn(text: string): Length {
  const length = readLength(/^\s*\d+\s*$/.test(text) ? `${text.trim()}r` : text)
  if (!length?.count) throw new Refusal('Give a length such as 3r, 10 min or 1h.')
  return length
}
