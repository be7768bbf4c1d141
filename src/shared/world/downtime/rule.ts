import type * as v from 'valibot'
import type { Command } from '../../engine/command'
import { defineFact } from '../../engine/facts'
import type { Game } from '../../engine/game'
import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import { dayInText } from '../../engine/time'
import { isAdjustable, isVeiled, valueOf, type Track } from '../../engine/tracks'
import { counted } from '../../words'
import type { Character } from '../state'
import type { PlanRow, RowChoices, Tally } from './schema'

/** The worst comes first. */
export const TONES = ['danger', 'warning', 'note', 'good'] as const

/** Something in a plan that the GM should know before running it. */
export interface Trap {
  tone: (typeof TONES)[number]
  day: number
  text: string
}

/** One character's future. */
export interface Course {
  /** As they will be at the end. */
  character: Character
  /** By track: today's value once the plan is in force, and one more for each dawn. */
  values: Record<string, number[]>
}

/** The campaign as it is now, as the plan leaves it, and each character's way between the two. */
export interface Span {
  game: Game
  now: Campaign
  then: Campaign
  courses: Course[]
}

/** A chart of something that is not a track. Each character who has a line in it gives their value as it stands. */
export interface Progress {
  title: string
  unit: string
  lines: { name: string; read(): number }[]
}

/** A rule set's part in a downtime. Its tracks are tallied, watched and forecast without one. */
export interface DowntimeRule {
  /** What a row may say. Declare their types in `RowChoices`. */
  fields?: v.ObjectEntries
  /** Gives each character's choices as they live now. */
  present?(campaign: Campaign): (character: Character) => RowChoices
  /** The row without whatever play has since made impossible. */
  possible?(campaign: Campaign, row: PlanRow): PlanRow
  arrange?(scene: Scene, character: Character, row: PlanRow): void
  /** Gives a look-out that, asked at each dawn, names what has newly come to need the GM. */
  watch?(campaign: Campaign): () => string[]
  progress?(campaign: Campaign): Progress
  /** With these, the forecast does not word this rule set's stages itself. */
  traps?(span: Span): Trap[]
  /** Gives each character's lines in the report. */
  report?(campaign: Campaign, fromDay: number): (character: Character, tally: Tally) => string[]
  /** Its rolls that a downtime brings due. The planner offers them, and they are taken back with it. */
  brings?: Command['type'][]
}

declare module '../../engine/rule-set' {
  interface RuleSet {
    downtime?: DowntimeRule
  }
}

export const downtimeRules = (game: Game, campaign: Campaign) =>
  game.inForce(campaign).flatMap(({ downtime }) => downtime ?? [])

export const downtimeEnded = defineFact('downtimeEnded')

export function dateText({ now }: Span, day: number): string {
  const date = dayInText(now, day)
  return day === now.day ? `today, ${date}` : `on ${date}, ${counted(day - now.day, 'day')} from now`
}

/** The first dawn at which `values` rise to this one; −1 if there is none. */
export const dawnRising = (from: number, values: number[], value: number) =>
  values.findIndex((one, at) => one >= value && (values[at - 1] ?? from) < value)

/** The dawn at which one of a character's tracks reaches a value. */
export function dawnReaching(
  { now }: Span,
  { character, values }: Course,
  track: Track,
  value: number,
): number {
  const today = valueOf(now, track, now.characters[character.id] ?? character)
  return dawnRising(today, values[track.id] ?? [], value)
}

/** The tracks whose course is worth a chart, and a place in the report. */
export const isCharted = (track: Track) => !track.minor && !track.daily && isVeiled(track)

/** Those, and the running totals that rules read the course of. */
export const isFollowed = (track: Track) => isCharted(track) || Boolean(track.minor && !isAdjustable(track))
