import * as v from 'valibot'
import { advance, type Passage, type Timekeeper } from '../engine/clock'
import { defineCommand, type OptionalEntries } from '../engine/command'
import type { Game } from '../engine/game'
import { hooksOf } from '../engine/hooks'
import type { RuleSet } from '../engine/rule-set'
import type { Scene } from '../engine/scene'
import { valuesIn } from '../engine/state'
import { DAY, dayText, MINUTE, MOST_DAYS, nextDayStart, spanText } from '../engine/time'
import { Amount, Count, Id, titled, whole } from '../fields'
import { remembered } from '../records'
import { Refusal } from '../refusal'
import { counted, listed } from '../words'
import { roundsCounted, slept, sleptNight, stoppedWork } from './facts'
import { actorOf, characterOf, inPlay } from './find'
import { haltsToGo, type Halt } from './halts'
import type { Character } from './state'

/** What each sleeper regains in all, by track. Each rule set adds its own to this interface. */
export interface Regained {}

declare module '../engine/clock' {
  interface Passage {
    /** Whether the GM has said what the sleepers regain of this track, so that no rule need. */
    isEntered?: (trackId: string) => boolean
  }
}

const restorersIn = remembered((ruleSets: RuleSet[]) =>
  hooksOf(ruleSets, 'rest').flatMap((rest) => Object.entries(rest)),
)

/** Gives each of them up to this much of each track that rest restores. Without `amounts`, all of it. */
export function rest(scene: Scene, resting: Character[], amounts?: Regained): void {
  const { game, campaign } = scene
  const restorers = restorersIn(game.inForce(campaign))
  for (const character of resting) {
    for (const [id, restore] of restorers) {
      const amount = amounts ? Number(valuesIn(amounts)[id] ?? 0) : Infinity
      if (amount > 0) restore(scene, character, amount)
    }
  }
}

/** What the GM enters takes the place of any rule for that track. */
function restFields(game: Game) {
  const restored = game.tracks.filter(({ id }) => game.ruleSets.some((ruleSet) => ruleSet.rest?.[id]))
  const amounts = Object.fromEntries(restored.map(({ id, label }) => [id, v.optional(titled(label, Amount))]))
  return {
    awake: v.optional(v.array(Id), []),
    refill: v.optional(v.boolean(), false),
    ...(amounts as object as OptionalEntries<Regained>),
  }
}

type Rest = Regained & { awake: string[]; refill: boolean }

/** Calls `sleep` for each sleeper as each night of a passage ends. */
export function eachNight(scene: Scene, passage: Passage, sleep: (sleeper: Character) => void): Timekeeper {
  // Most passages reach no dawn, and need look at nobody.
  let sleepers: Character[] | undefined
  return {
    endDay() {
      if (!passage.sleep) return
      sleepers ??= inPlay(scene.campaign).filter(({ id }) => !passage.awake.includes(id))
      for (const sleeper of sleepers) sleep(sleeper)
    },
  }
}

export const nightClock = (scene: Scene, passage: Passage) =>
  eachNight(scene, passage, (sleeper) => scene.record(sleptNight, sleeper, {}))

/** Lets time pass. If an alarm cuts it short, the title says how much did pass, and Due offers the rest. */
function pass(scene: Scene, title: string, plan: Halt): void {
  const { campaign } = scene
  const { until, sleep } = plan
  const { awake = [], refill = false, amounts = {} } = sleep ?? {}
  const from = campaign.time
  const sleepless = awake.map((id) => characterOf(campaign, id))
  const announce = (text: string) =>
    scene.announce(
      [],
      (_, names = []) => (names.length > 0 ? `${text}, with no sleep for ${listed(names)}` : text),
      sleepless,
    )
  const isEntered = (trackId: string) => refill || amounts[trackId] !== undefined
  announce(title)
  advance(scene, { until, sleep: Boolean(sleep), awake, ...(sleep && { isEntered }) })
  const isStopped = campaign.time < until
  if (isStopped || campaign.halts.length > 0)
    campaign.halts = [
      ...haltsToGo(campaign).filter((halt) => halt.until > until),
      ...(isStopped ? [plan] : []),
    ]
  if (isStopped) {
    announce(`${spanText(campaign.time - from) || 'A moment'} later`)
    scene.warn(`Time stops here, with ${spanText(until - campaign.time)} to go.`)
  } else if (sleep) {
    const sleepers = inPlay(campaign).filter(({ id }) => !awake.includes(id))
    rest(scene, sleepers, refill ? undefined : amounts)
  }
  if (!plan.inRounds) return
  // Counted back from the end, so that a round which an alarm splits is counted once.
  const roundsToGo = (time: number) => Math.ceil((until - time) / campaign.rulings.roundSeconds)
  scene.record(roundsCounted, campaign, { count: roundsToGo(from) - roundsToGo(campaign.time) })
}

function sleepThrough(
  scene: Scene,
  title: string,
  until: number,
  { awake, refill, ...regained }: Rest,
): void {
  const amounts = Object.entries(regained as Record<string, number>).filter(
    ([, amount]) => amount !== undefined,
  )
  pass(scene, title, { until, sleep: { awake, refill, amounts: Object.fromEntries(amounts) } })
}

export const clockCommands = {
  rounds: defineCommand(
    'time',
    { count: v.optional(titled('How many', whole(1, 1000)), 1) },
    (scene, { count }) => {
      const { time, rulings } = scene.campaign
      const title = count === 1 ? 'A round passes' : `${count} rounds pass`
      pass(scene, title, { until: time + count * rulings.roundSeconds, inRounds: true })
    },
    { extent: (_, { count }) => ({ rounds: count }) },
  ),

  /** Nobody sleeps, even if a dawn goes by. */
  wait: defineCommand('time', { minutes: whole(1, 7 * 24 * 60) }, (scene, { minutes }) =>
    pass(scene, `${spanText(minutes * MINUTE)} later`, { until: scene.campaign.time + minutes * MINUTE }),
  ),

  night: defineCommand(
    'time',
    restFields,
    (scene, input) =>
      sleepThrough(
        scene,
        `${dayText(scene.campaign, scene.campaign.day + 1)} dawns`,
        nextDayStart(scene.campaign),
        input,
      ),
    { onCopy: true },
  ),

  days: defineCommand(
    'time',
    (game) => ({ count: titled('How many', whole(1, MOST_DAYS)), ...restFields(game) }),
    (scene, { count, ...input }) =>
      sleepThrough(scene, `${counted(count, 'day')} later`, scene.campaign.time + count * DAY, input),
    { onCopy: true, extent: (_, { count }) => ({ days: count }) },
  ),

  /** Passes the rest of the time that an alarm cut short, or with `stay` gives it up. `outer` counts back from the latest stop. */
  goOn: defineCommand(
    'time',
    { outer: v.optional(titled('Stops back', Count), 0), stay: v.optional(v.boolean(), false) },
    (scene, { outer, stay }) => {
      const { campaign } = scene
      const halts = haltsToGo(campaign)
      const halt = halts.at(-1 - outer)
      if (!halt) throw new Refusal('No time is left to pass.')
      const left = spanText(halt.until - campaign.time)
      if (stay) {
        campaign.halts = halts.filter((one) => one !== halt)
        return scene.headline(`Time stays here, with ${left} not passed`)
      }
      const sleep = halt.sleep && {
        ...halt.sleep,
        awake: halt.sleep.awake.filter((id) => campaign.characters[id]),
      }
      pass(scene, `${left} later`, { ...halt, ...(sleep && { sleep }) })
    },
    {
      onCopy: true,
      extent(campaign, { outer, stay }) {
        const halt = haltsToGo(campaign).at(-1 - outer)
        return { days: halt && !stay ? (halt.until - campaign.time) / DAY : 0 }
      },
    },
  ),

  /** The clock stands still. */
  sleep: defineCommand(
    'time',
    { characterIds: v.pipe(v.array(Id), v.nonEmpty('Choose who sleeps.')) },
    (scene, { characterIds }) => {
      const sleepers = characterIds.map((id) => actorOf(scene.campaign, id))
      scene.announce(sleepers, (names) => `${listed(names)} ${names.length > 1 ? 'sleep' : 'sleeps'}`)
      for (const fact of [stoppedWork, slept]) for (const sleeper of sleepers) scene.record(fact, sleeper, {})
    },
  ),
}
