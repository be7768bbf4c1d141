import { remembered } from '../records'
import { hooksOf } from './hooks'
import type { RuleSet } from './rule-set'
import type { Scene } from './scene'
import type { Campaign } from './state'
import { DAY, nextDayStart } from './time'

export interface Passage {
  until: number
  /** Whether people sleep before each dawn, except those in `awake`. */
  sleep: boolean
  awake: string[]
  /** Called after each dawn; true ends the passage there. */
  atDawn?: () => boolean
  /** Told of each alarm; false lets time run on. Without this, any alarm ends the passage there. */
  atAlarm?: (text: string) => boolean
}

/** A rule set's part in one passage of time. */
export interface Timekeeper {
  endDay?(): void
  startDay?(): void
  /** Sums up the whole passage, so that a year is a few lines. */
  report?(): void
}

/** One kind of countdown. It is read from the rule set's own state, so it cannot outlive what it times. */
export interface Timer {
  /** The ids of the records that may have one running. */
  subjects(campaign: Campaign): string[]
  /** When it next runs out; null if it is not running. */
  at(campaign: Campaign, id: string): number | null
  /** What then happens. It must stop the timer or move it on. Without this it only counts down. */
  ring?(scene: Scene, id: string): void
  /** Why time should stop when it rings. */
  alarm?(campaign: Campaign, id: string): string
}

interface Pending<Kind> {
  timer: Kind
  id: string
  at: number
}

/** The running timers, soonest first. */
export function pendingTimers<Kind extends Timer>(campaign: Campaign, timers: Kind[], until = Infinity) {
  const pending: Pending<Kind>[] = []
  for (const timer of timers) {
    for (const id of timer.subjects(campaign)) {
      const at = timer.at(campaign, id)
      if (at !== null && at <= until) pending.push({ timer, id, at })
    }
  }
  return pending.sort((one, other) => one.at - other.at)
}

/** Time that is run again by an amendment stops where it first did, and nowhere before. */
const mayStop = ({ campaign, played }: Scene) => !played || campaign.time >= played.time

/** Rings every rule set's timers in one queue, each with the clock at its own time. False if an alarm stopped it. */
function ringUntil(scene: Scene, timers: Timer[], until: number, { atAlarm = () => true }: Passage): boolean {
  const { campaign } = scene
  const queue = pendingTimers(campaign, timers, until)
  let stopped = false
  for (const [place, { timer, id, at }] of queue.entries()) {
    if (stopped && at > campaign.time) break
    if (timer.at(campaign, id) === null) continue
    campaign.time = Math.max(campaign.time, at)
    if (timer.alarm && atAlarm(timer.alarm(campaign, id)) && mayStop(scene)) stopped = true
    timer.ring?.(scene, id)
    scene.settle()
    const next = timer.at(campaign, id)
    if (next === null || next <= at || next > until) continue
    const before = queue.findLastIndex((other) => other.at <= next)
    queue.splice(Math.max(place, before) + 1, 0, { timer, id, at: next })
  }
  return !stopped
}

const ringingIn = remembered((ruleSets: RuleSet[]) =>
  hooksOf(ruleSets, 'timers')
    .flat()
    .filter(({ ring }) => ring),
)

/** How many whole days lie before the passage's end or its first alarm. None if its caller may stop it anywhere. */
export function daysAhead({ game, campaign, played }: Scene, { until, atDawn }: Passage): number {
  const end = Math.min(until, played?.time ?? Infinity)
  if (atDawn || end - campaign.time < 2 * DAY) return 0
  const alarms = ringingIn(game.running(campaign)).filter(({ alarm }) => alarm)
  const [first] = pendingTimers(campaign, alarms, end)
  return Math.floor(((first?.at ?? end) - campaign.time) / DAY)
}

/** The one way that time passes. It goes dawn by dawn, so a week at once is the same as seven days. */
export function advance(scene: Scene, passage: Passage): void {
  const { campaign } = scene
  const ruleSets = scene.game.running(campaign)
  const timers = ringingIn(ruleSets)
  const keepers = hooksOf(ruleSets, 'clock').map((clock) => clock(scene, passage))
  const { unasked } = scene
  const long = passage.until >= nextDayStart(campaign) + DAY
  const end = Math.min(passage.until, scene.played?.time ?? Infinity)
  for (;;) {
    const dawn = nextDayStart(campaign)
    const until = Math.min(dawn, end)
    const ranOn = ringUntil(scene, timers, until, passage)
    if (ranOn) campaign.time = until
    if (campaign.time < dawn) break
    scene.unasked = unasked || long
    scene.quietly(() => {
      for (const keeper of keepers) keeper.endDay?.()
      scene.settle()
      campaign.day += 1
      for (const keeper of keepers) keeper.startDay?.()
      scene.settle()
    })
    scene.unasked = unasked
    if ((passage.atDawn?.() && mayStop(scene)) || !ranOn) break
  }
  for (const keeper of keepers) keeper.report?.()
}
