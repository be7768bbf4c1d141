import type { Game } from '../engine/game'
import type { Campaign, Holder } from '../engine/state'
import { tracksOf, valueOf, type Track } from '../engine/tracks'
import { rulebookOf } from '../rules/packs/rulebook'
import { lineText } from '../rules/packs/sentences'
import { figure } from '../words'
import { wordOf } from '../world/names'

/** How many runs first came to something on each day of a trial. */
export class Firsts {
  readonly #counts: number[] = []

  note(day: number): void {
    this.#counts[day] = (this.#counts[day] ?? 0) + 1
  }

  /** Forgets the runs so far, and gives the earliest day among them, or −1. */
  clear(): number {
    return this.#counts.splice(0).findIndex(Boolean)
  }

  /** The percentage of the runs that had come to it by each day, from day 0. */
  byDay(days: number, runs: number): number[] {
    let total = 0
    return Array.from({ length: days + 1 }, (_, day) => (100 * (total += this.#counts[day] ?? 0)) / runs)
  }
}

/** A stage that a track may rise or fall to, or a number at which one of the GM's rules acts. */
export interface Milestone {
  name: string
  /** The values that count as having come to it, such as "10+". */
  range: string
  alarm: boolean
  /** It lies below the start of a track that fills up, which is mostly for the better. */
  eases: boolean
  /** A track that rises to `at`, or else falls to it. */
  rises: boolean
  at: number
}

const rangeOf = (at: number, rises: boolean) => `${figure(at)}${rises ? '+' : ' or less'}`

/** The stages above and below the one that it starts in. A pool with no stages may still run out. */
function stagesOf({ stages = [], pool = false }: Track, start: number): Milestone[] {
  const falling = (name: string, at: number, alarm: boolean): Milestone[] =>
    at < start ? [{ name, range: rangeOf(at, false), alarm, eases: !pool, rises: false, at }] : []
  if (pool && stages.length === 0) return falling('runs out', 0, true)
  return stages.flatMap(({ name, from, alarm = false }, index) =>
    from > start
      ? { name, range: rangeOf(from, true), alarm, eases: false, rises: true, at: from }
      : falling(name, (stages[index + 1]?.from ?? Infinity) - 1, false),
  )
}

/** The stages, and any other number ahead that a rule waits for. The lowest comes first. */
function milestonesOf(game: Game, campaign: Campaign, track: Track, start: number): Milestone[] {
  const found = stagesOf(track, start)
  const book = rulebookOf(game, campaign)
  for (const { when, written, condition } of book.watching) {
    if (wordOf(when.name) !== (track.word ?? track.id)) continue
    const [at, rises] = [when.value, when.event === 'reaches']
    if ((rises ? at <= start : at >= start) || found.some((one) => one.at === at)) continue
    const [line] = condition ? [] : written.do
    const name = line ? lineText(line, book) : 'a rule is set off'
    found.push({ name, range: rangeOf(at, rises), alarm: false, eases: false, rises, at })
  }
  return found.sort((one, other) => one.at - other.at)
}

/** One track of one holder, followed through every run. */
export class Followed {
  readonly start: number
  readonly milestones: (Milestone & { firsts: Firsts })[]
  #holder: Holder
  #least = 0
  #most = 0

  constructor(
    game: Game,
    campaign: Campaign,
    /** Its holder, as every run finds them. */
    readonly first: Holder,
    readonly track: Track,
  ) {
    this.#holder = first
    this.start = valueOf(campaign, track, first)
    this.milestones = milestonesOf(game, campaign, track, this.start).map((one) => ({
      ...one,
      firsts: new Firsts(),
    }))
  }

  /** A new run has a new copy of the holder. */
  begin(game: Game, campaign: Campaign): void {
    this.#holder = game.holder(campaign, this.#holder.id)?.holder ?? this.#holder
    this.#least = this.#most = this.start
  }

  saw(value: number, day: number): void {
    if (value >= this.#least && value <= this.#most) return
    for (const { rises, at, firsts } of this.milestones)
      if (rises ? value >= at && this.#most < at : value <= at && this.#least > at) firsts.note(day)
    this.#least = Math.min(this.#least, value)
    this.#most = Math.max(this.#most, value)
  }

  look(campaign: Campaign, day: number): number {
    const value = valueOf(campaign, this.track, this.#holder)
    this.saw(value, day)
    return value
  }
}

/** A holder's tracks, and those of the GM's own that they may yet take on, as someone does at their first cast. */
export function following(game: Game, campaign: Campaign, holder: Holder): Followed[] {
  const collection = game.holder(campaign, holder.id)?.collection ?? ''
  const own = game.tracksIn(campaign).filter(({ word, on }) => word && on.includes(collection))
  return [...new Set([...own, ...tracksOf(game, campaign, holder)])].map(
    (track) => new Followed(game, campaign, holder, track),
  )
}

/** Finds the one that a move concerns. */
export function indexed(followed: Followed[]): (holderId: string, trackId: string) => Followed | undefined {
  const byHolder = new Map<string, Map<string, Followed>>()
  for (const one of followed)
    byHolder.set(one.first.id, (byHolder.get(one.first.id) ?? new Map()).set(one.track.id, one))
  return (holderId, trackId) => byHolder.get(holderId)?.get(trackId)
}
