import * as v from 'valibot'
import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import { DAY, HOUR, MINUTE, spanText, waitText, WEEK } from '../../engine/time'
import { Label, titled, whole } from '../../fields'
import { counted } from '../../words'
import { positionOf } from '../fight/order'
import { rollPoints } from '../pools/commands'
import type { Condition } from './state'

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

export const secondsOf = ({ rulings }: Campaign, count: number, unit: Unit) =>
  count * (UNITS[unit] || (unit === 'months' ? rulings.monthDays * DAY : rulings.roundSeconds))

export const rollLength = (scene: Scene, { count, unit }: Length) =>
  secondsOf(scene.campaign, Math.max(1, rollPoints(scene, count, 'length', `How many ${unit}`)), unit)

const WORDS: [RegExp, Unit][] = [
  [/^(?:r|rds?|rnds?|rounds?|melees?(?: rounds?)?|turns?)$/, 'rounds'],
  [/^(?:s|secs?|seconds?)$/, 'seconds'],
  [/^(?:m|mins?|minutes?)$/, 'minutes'],
  [/^(?:h|hrs?|hours?)$/, 'hours'],
  [/^(?:d|days?)$/, 'days'],
  [/^(?:w|wks?|weeks?)$/, 'weeks'],
  [/^(?:mos?|months?)$/, 'months'],
  [/^(?:y|yrs?|years?)$/, 'years'],
]

export const timeUnitOf = (word: string) =>
  WORDS.find(([pattern]) => pattern.test(word.toLowerCase().replaceAll('.', '')))?.[1]

function readPart(text: string): Length | undefined {
  const [, count = '', word = ''] =
    /^(\d*d\d+(?:\+\d+)? ?|\d+ ?|(?:an?|one) (?=..))([a-z. ]+)$/.exec(text) ?? []
  const unit = timeUnitOf(word)
  return unit && { count: /d\d/.test(count) ? count.trim() : /\d/.test(count) ? Number(count) : 1, unit }
}

/** Reads "2r", "1d4 rounds", "an hour" or "1h 30m". */
export function readLength(written: string): Length | undefined {
  const text = written.trim().toLowerCase()
  const [large, small] = (/^(\d+ ?[a-z]+) ?(\d+ ?[a-z]+)$/.exec(text) ?? []).slice(1).map(readPart)
  const ratio = large && small ? UNITS[large.unit] / UNITS[small.unit] : 0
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

/** Up to this many are counted in rounds. */
const MOST_ROUNDS = 20

/** A stretch of time as a GM would say it: a short one in rounds. */
export function lengthText({ rulings }: Campaign, seconds: number): string {
  const rounds = seconds / rulings.roundSeconds
  return Number.isInteger(rounds) && rounds <= MOST_ROUNDS ? counted(rounds, 'round') : spanText(seconds)
}

/** The rounds that a condition has left, where that is the best way to put it; otherwise the clock's own words. */
export function leftText(campaign: Campaign, { endsAt, turn }: Condition): string {
  if (endsAt === null) return ''
  const rounds = roundsLeft(campaign, endsAt, turn)
  return rounds <= MOST_ROUNDS ? counted(rounds, 'round') : waitText(campaign, endsAt)
}

export function roundsLeft(
  { fight, time, rulings }: Campaign,
  endsAt: number,
  turn: Condition['turn'],
): number {
  const toCome = fight && turn && positionOf(fight, turn) > positionOf(fight, fight.turn)
  return Math.max(1, Math.ceil((endsAt - time) / rulings.roundSeconds) + Number(Boolean(toCome)))
}
