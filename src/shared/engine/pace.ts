// An amendment changes what happened at the table, but not when it happened.
import { advance } from './clock'
import type { Game } from './game'
import type { Scene } from './scene'
import type { Campaign } from './state'

/** A rule set's own count of time, such as a fight's rounds and turns. */
export interface Turns {
  areCounted(campaign: Campaign): boolean
  areSame(one: Campaign, other: Campaign): boolean
  /** Moves on to where `played` stands. */
  keep(scene: Scene, played: Campaign): void
}

export interface Pace {
  turns?: Turns
  /** Where each passage of time that stopped short will end, if the GM goes on with it. */
  ends?(campaign: Campaign): number[]
}

const turnsIn = (game: Game) => game.ruleSets.flatMap(({ pace }) => pace?.turns ?? [])

/** Tells where each entry that is run again must end. The clock and the turns hold until a correction moves them. */
export class Pacing {
  #clockHolds = true
  #turnsHold = true

  constructor(private readonly game: Game) {}

  /** Compares what a corrected entry leaves with what it left when it was played. */
  corrected(played: Campaign, now: Campaign): void {
    const { game } = this
    const keepsEnds = game.ruleSets.every(({ pace }) =>
      (pace?.ends?.(played) ?? []).every((end) => pace?.ends?.(now).includes(end)),
    )
    this.#turnsHold &&= keepsEnds && turnsIn(game).every((turns) => turns.areSame(played, now))
    this.#clockHolds &&=
      this.#turnsHold &&
      played.time === now.time &&
      played.rulings.roundSeconds === now.rulings.roundSeconds &&
      played.rulings.dayStartHour === now.rulings.dayStartHour
  }

  /** For an entry that led from `was` to `played`, and now starts from `now`. A fight at another hour keeps its turns. */
  goal(was: Campaign, played: Campaign, now: Campaign): Campaign | undefined {
    if (this.#clockHolds) return played
    const isCounting = (campaign: Campaign) => turnsIn(this.game).some((turns) => turns.areCounted(campaign))
    this.#turnsHold ||= !isCounting(was) && !isCounting(now)
    return this.#turnsHold && isCounting(played) && was.rulings.roundSeconds === now.rulings.roundSeconds
      ? { ...played, time: played.time + now.time - was.time }
      : undefined
  }
}

/** Lets the time pass that an entry took when it was played, if running it again has not. */
export function keepPace(scene: Scene, sleep: boolean): void {
  const { game, campaign, played } = scene
  if (!played) return
  for (const turns of turnsIn(game)) turns.keep(scene, played)
  if (campaign.time < played.time) advance(scene, { until: played.time, sleep, awake: [] })
}
