import { forgetReleases } from '../base/effects/release'
import type { Command } from '../engine/command'
import type { Game } from '../engine/game'
import type { Campaign, Holder } from '../engine/state'
import { Refusal } from '../refusal'
import { isDown } from '../base/pools/health'
import type { CastInput } from '../world/cast/input'
import { removeCharacters } from '../world/characters'
import { actorOf, partyOf } from '../world/find'
import type { Character } from '../world/state'
import { Values, type Band } from './band'
import { Firsts, following, indexed, type Followed, type Milestone } from './milestones'
import { Rehearsal, type Prepared } from './rehearsal'
import type { Trial } from './trial'

export const MOST_TRIED = { days: 365, steps: 6, times: 50 }

const MOST_WARNINGS = 3

export interface Routine {
  characterId: string
  days: number
  /** The steps are taken on the first day, and then on every day that is this many later. */
  every: number
  steps: { command: Command; times: number }[]
  /** `refill` is sleep that regains all that rest restores. */
  night: 'refill' | 'sleep' | 'awake'
}

/** What became of one track. Its lists start with today, as day 0. */
export interface Course {
  key: string
  label: string
  /** The name of its holder, if that is not the character. */
  of?: string
  minor: boolean
  /** Its holder has it from the start. */
  held: boolean
  /** It never left the value that it starts with. */
  still: boolean
  /** As each day's steps left it, before the night. */
  bands: Band[]
  stages: (Milestone & { byDay: number[] })[]
}

export interface RoutineFindings {
  days: number
  /** The GM's own come first, and then others with stages. */
  courses: Course[]
  /** The percentage of the steps that the character was in no state to take. */
  skipped: number
  /** The percentage of the runs in which the character has been down, by each day. */
  downByDay: number[]
  /** How many results each table that the GM's rules roll on gives in an average run. */
  results: { what: string; mean: number }[]
  /** The first few reasons why a rule of the GM's was skipped. */
  warnings: string[]
}

/** Leaves the character alone where they are, as every other holder would slow each dawn. */
function isolate(rehearsal: Rehearsal, characterId: string): Character {
  const { campaign } = rehearsal
  const character = actorOf(campaign, characterId)
  // A track that nobody has been given yet could not otherwise be tried.
  for (const { id, word, heldBy } of rehearsal.game.tracksIn(campaign))
    if (word && heldBy && !Object.values(campaign.characters).some(heldBy))
      rehearsal.perform(rehearsal.prepare({ type: 'giveTrack', characterId, trackId: id, held: true }))
  const others = Object.values(campaign.characters).filter((one) => one !== character)
  rehearsal.within((scene) => removeCharacters(scene, others))
  for (const placeId in campaign.places)
    if (placeId !== character.placeId) rehearsal.perform(rehearsal.prepare({ type: 'removePlace', placeId }))
  for (const { id, ownerId } of Object.values(campaign.items))
    if (ownerId !== characterId) rehearsal.perform(rehearsal.prepare({ type: 'removeItem', itemId: id }))
  rehearsal.keep()
  return character
}

/** Lives a routine out, day by day, with the campaign's own rules. */
export function routineTrial(rules: Game, present: Campaign, routine: Routine): Trial<RoutineFindings> {
  const { characterId, days, every } = routine
  let [day, skipped, due] = [0, 0, 0]
  const warnings = new Set<string>()
  const results = new Map<string, number>()
  const downs = new Firsts()
  let wasDown = false
  let staged: Followed[] = []
  let find = indexed(staged)
  const rehearsal: Rehearsal = new Rehearsal(rules, present, {
    moved: (holderId, trackId, to) => find(holderId, trackId)?.saw(to, day),
    rolled: (what) => results.set(what, (results.get(what) ?? 0) + 1),
    settled: () => staged.forEach((one) => one.look(rehearsal.campaign, day)),
  })
  const { game } = rehearsal
  const { placeId } = isolate(rehearsal, characterId)
  const { start } = rehearsal
  const holders: Holder[] = [
    actorOf(start, characterId),
    start.places[placeId ?? ''] ?? [],
    partyOf(start),
  ].flat()
  const followed = holders.flatMap((holder) => following(game, start, holder))
  const leads = ({ track }: Followed) => Number(Boolean(track.word || track.stages?.length))
  followed.sort((one, other) => leads(other) - leads(one))
  const tallies = followed.map((one) => ({ one, values: Array.from({ length: days }, () => new Values()) }))
  staged = followed.filter(({ milestones }) => milestones.length > 0)
  find = indexed(staged)

  const steps = routine.steps.map(({ command, times }) => ({ ...rehearsal.prepare(command), command, times }))
  const night = rehearsal.prepare({
    type: 'night',
    refill: routine.night === 'refill',
    awake: routine.night === 'awake' ? [characterId] : [],
  })

  function take(step: Prepared): void {
    rehearsal.perform(step)
    rehearsal.rollOwed()
    // Nobody is there to save against a past cast, and keeping the latest in order is much of a cast's cost.
    forgetReleases(rehearsal.campaign)
  }

  function liveDay(campaign: Campaign, character: Character): void {
    for (const step of (day - 1) % every === 0 ? steps : []) {
      const isBarred = () =>
        isDown(game, character) ||
        (step.command.type === 'cast' &&
          rehearsal.rules.some((rule) => rule.bars?.(game, campaign, character, step.input as CastInput)))
      due += step.times
      for (let time = 0; time < step.times; time++) {
        if (isBarred()) skipped++
        else take(step)
      }
    }
    if (!wasDown && isDown(game, character)) {
      wasDown = true
      downs.note(day)
    }
    for (const { one, values } of tallies) values[day - 1]?.note(one.look(campaign, day))
    // A reminder may stop the night short.
    for (const today = campaign.day; campaign.day === today;) take(night)
  }

  return {
    play(roller) {
      const campaign = rehearsal.begin(roller)
      for (const one of followed) one.begin(game, campaign)
      try {
        day = 1
        wasDown = false
        rehearsal.rollOwed()
        for (; day <= days; day++) liveDay(campaign, actorOf(campaign, characterId))
        for (const text of rehearsal.warnings) if (warnings.size < MOST_WARNINGS) warnings.add(text)
      } catch (error) {
        throw error instanceof Refusal ? new Refusal(`On day ${day} of one run: ${error.message}`) : error
      }
    },

    findings: (runs) => ({
      days,
      warnings: [...warnings],
      downByDay: downs.byDay(days, runs),
      results: [...results].map(([what, count]) => ({ what, mean: count / runs })),
      skipped: due && (100 * skipped) / due,
      courses: tallies.map(({ one: { first, track, start, milestones }, values }) => {
        const stages = milestones.map(({ firsts, ...stage }) => ({
          ...stage,
          byDay: firsts.byDay(days, runs),
        }))
        return {
          key: `${first.id} ${track.id}`,
          label: track.label,
          ...(first.id !== characterId && { of: first.name }),
          minor: Boolean(track.minor),
          held: track.heldBy?.(first) ?? true,
          still: values.every((one) => one.isAlways(start)) && stages.every(({ byDay }) => !byDay.at(-1)),
          bands: [Array(5).fill(start) as Band, ...values.map((one) => one.band(runs))],
          stages,
        }
      }),
    }),
  }
}
