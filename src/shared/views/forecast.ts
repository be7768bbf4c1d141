import { onCopy } from '../engine/copy'
import type { Game } from '../engine/game'
import { middling } from '../engine/rolling'
import { Scene } from '../engine/scene'
import type { Campaign, Holder } from '../engine/state'
import { datedDay, dayInText } from '../engine/time'
import { tracksOf, valueOf, type Track } from '../engine/tracks'
import { counted, sentence } from '../words'
import { arrange, live } from '../world/downtime/plan'
import {
  dateText,
  dawnRising,
  downtimeRules,
  isCharted,
  isFollowed,
  TONES,
  type Course,
  type Span,
  type Trap,
} from '../world/downtime/rule'
import type { Plan } from '../world/downtime/schema'
import { watchForStops, type Stop } from '../world/downtime/stops'
import { inPlay, partyOf } from '../world/find'

export interface Chart {
  title: string
  unit: string
  /** Each has today's value and one more for each dawn. */
  lines: { name: string; values: number[] }[]
  marks: { label: string; y: number }[]
}

export interface Forecast {
  courses: Course[]
  charts: Chart[]
  /** Where running the plan will stop. The forecast carries on as if the GM resumed without a roll. */
  stops: (Stop & { day: number })[]
  /** The worst first, and then the soonest. */
  traps: Trap[]
  /** Dice have a part in the plan, so a trial can say more. */
  chancy: boolean
}

/** A roll that comes more often than this has the rest of its dates summed up. */
const MOST_DATES = 6

function comingStops(span: Span, stops: Forecast['stops']): Trap[] {
  const daysOf = new Map<string, Set<number>>()
  for (const { stage, text, day } of stops)
    if (!stage) daysOf.set(text, (daysOf.get(text) ?? new Set<number>()).add(day))
  return [...daysOf].flatMap(([text, [...days]]) =>
    days.slice(0, MOST_DATES).map((day, index): Trap => {
      const more = index === MOST_DATES - 1 ? days.length - MOST_DATES : 0
      const others =
        more > 0 ? `, and ${counted(more, 'more time')} up to ${dayInText(span.now, days.at(-1) ?? day)}` : ''
      return { tone: 'note', day, text: sentence(`${text} ${dateText(span, day)}${others}`) }
    }),
  )
}

/** One track of one holder: its value before the plan is in force, and then today's and each dawn's. */
interface Path {
  name: string
  track: Track
  from: number
  values: number[]
}

/** For a rule set that words no traps of its own: each stage that is risen to. Dice are first thrown on day `rolled`. */
function comingStages(span: Span, { name, track, from, values }: Path, rolled: number): Trap[] {
  return (track.stages ?? []).flatMap((stage): Trap[] => {
    const dawn = dawnRising(from, values, stage.from)
    const day = span.now.day + dawn
    const text = `${name} reaches ${stage.from} ${track.label} ${dateText(span, day)}: ${stage.name}.`
    const tone = stage.alarm ? 'warning' : 'note'
    return dawn < 0 ? [] : [{ tone, day, text: day < rolled ? text : `With middling dice: ${text}` }]
  })
}

function chartOf(track: Track, paths: Path[]): Chart {
  const lines = paths
    .filter(({ values }) => values.some((value) => value !== (track.start ?? (track.pool ? values[0] : 0))))
    .map(({ name, values }) => ({ name, values }))
  const marks = (track.stages ?? []).flatMap(({ name, from, alarm }) =>
    alarm ? { label: name, y: from } : [],
  )
  return { title: track.label, unit: '', lines, marks }
}

function foresee(scene: Scene, plan: Plan): Forecast {
  const { game, campaign, before } = scene
  const downtime = arrange(scene, plan)
  const samples: { values: number[]; read(): number }[] = []
  const sampled = (read: () => number) => samples[samples.push({ values: [], read }) - 1]?.values ?? []
  const paths = new Map<string, Path[]>()
  function follow(holder: Holder): Course['values'] {
    const was = game.holder(before, holder.id)?.holder ?? holder
    const followed = tracksOf(game, campaign, holder)
      .filter(isFollowed)
      .map((track) => {
        const values = sampled(() => valueOf(campaign, track, holder))
        const others = paths.get(track.id) ?? []
        others.push({ name: holder.name, track, from: valueOf(before, track, was), values })
        paths.set(track.id, others)
        return [track.id, values]
      })
    return Object.fromEntries(followed)
  }
  const courses = inPlay(campaign).map((character) => ({ character, values: follow(character) }))
  for (const holder of [...Object.values(campaign.places), partyOf(campaign)]) follow(holder)
  const progress = downtimeRules(game, campaign)
    .flatMap((rule) => rule.progress?.(campaign) ?? [])
    .map(({ lines, ...chart }) => ({
      ...chart,
      marks: [],
      lines: lines.map(({ name, read }) => ({ name, values: sampled(read) })),
    }))
  let rolled = Infinity
  function sample(): void {
    for (const { values, read } of samples) values.push(read())
    if (scene.rolls.length > 0) rolled = Math.min(rolled, campaign.day)
  }

  const stops: Forecast['stops'] = []
  const lookOut = watchForStops(game, campaign, downtime)
  sample()
  live(
    scene,
    downtime,
    () => {
      sample()
      for (const stop of lookOut()) stops.push({ ...stop, day: campaign.day })
      return false
    },
    (text) => {
      stops.push({ text, day: datedDay(campaign) })
      return false
    },
  )

  const span = { game, now: before, then: campaign, courses }
  const traps = game
    .inForce(campaign)
    .flatMap(
      ({ downtime: rule, tracks = [] }) =>
        rule?.traps?.(span) ??
        tracks.flatMap(({ id }) => paths.get(id) ?? []).flatMap((path) => comingStages(span, path, rolled)),
    )
  return {
    courses,
    charts: [
      ...game
        .tracksIn(campaign)
        .filter(isCharted)
        .map((track) => chartOf(track, paths.get(track.id) ?? [])),
      ...progress,
    ].filter(({ lines }) => lines.length > 0),
    stops,
    chancy:
      scene.rolls.length > 0 ||
      game.inForce(campaign).some(({ unattended }) => unattended?.owed?.(campaign).length),
    traps: [...traps, ...comingStops(span, stops)].sort(
      (one, other) => TONES.indexOf(one.tone) - TONES.indexOf(other.tone) || one.day - other.day,
    ),
  }
}

/** Runs a plan on a copy of the campaign, by the same code as the real thing. It saves nothing. */
export function forecast(game: Game, present: Campaign, plan: Plan): Forecast {
  let foreseen!: Forecast
  onCopy(game, present, (copy) => (foreseen = foresee(new Scene(game, copy, present, middling), plan)))
  return foreseen
}
