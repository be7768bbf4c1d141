// How long the rules will take over something, judged before it starts.
import type { Command } from '@shared/engine/command'
import type { Campaign } from '@shared/engine/state'
import { GAME } from '@shared/game'
import { subjectsOfClockRule } from '@shared/rules/packs/events'
import { rulebookOf } from '@shared/rules/packs/rulebook'
import { isHeavy } from '@shared/weight'
import { daysLeft } from '@shared/world/downtime/plan'
import { inPlay } from '@shared/world/find'
import type { Deed } from './deeds'
import type { Job } from './rules-worker'

/** A deed, or a command that is only looked ahead to. */
export type Task = Deed | { command: Command }

export const taskOf = (job: Job): Task =>
  'plan' in job ? { command: { type: 'downtime', ...job.plan } } : 'deed' in job ? job.deed : job

/** In microseconds. A day is one character's, and a rule runs or is watched for one holder. */
const COST = { day: 5, dawnRule: 25, roundRule: 60, watchedRule: 2, entry: 400 }
/** About three frames. Starting a worker takes longer than that. */
export const MOST_AT_ONCE = 50_000
const MANY_CHARACTERS = 50

/** The commands that it runs, the one that was asked for first. What is taken back is not lived again. */
function commandsIn(task: Task) {
  if ('takeBack' in task) return []
  const commands =
    'command' in task
      ? [task.command]
      : [task.correction.command, ...task.amend.slice(1).map(({ command }) => command)]
  return commands as (Command | null)[]
}

/** About how many days it lives through. */
export function daysIn(campaign: Campaign, task: Task): number {
  const [asked] = commandsIn(task)
  const since = 'amend' in task ? campaign.day - (task.amend[0]?.day ?? 0) : 0
  if (asked?.type === 'days') return since + asked.count
  if (asked?.type === 'downtime') return since + asked.days
  return since + (asked?.type === 'resumeDowntime' ? daysLeft(campaign) : 0)
}

const total = (numbers: number[]) => numbers.reduce((sum, one) => sum + one, 0)

/** Whether a command brings in so much that checking it would freeze the screen. */
export const bringsMuch = (command: Command | null) =>
  isHeavy(command) || (command?.type === 'importCharacters' && command.characters.length > MANY_CHARACTERS)

/** Whether it would freeze the screen. */
export function isLong(campaign: Campaign, task: Task): boolean {
  const entries = 'amend' in task ? task.amend.length : 'takeBack' in task ? task.takeBack.length : 0
  const days = daysIn(campaign, task)
  const rounds = total(commandsIn(task).map((one) => (one?.type === 'rounds' ? (one.count ?? 1) : 0)))
  if (commandsIn(task).some(bringsMuch)) return true
  // One round or one day is a move in play, and must not wait for a worker.
  if (entries === 0 && days + rounds <= 1) return false

  const book = rulebookOf(GAME, campaign)
  const runsAt = (event: 'dawn' | 'round') =>
    total((book.on[event] ?? []).map((rule) => subjectsOfClockRule(campaign, book, rule).length))
  const party = inPlay(campaign).length
  const holders = party + Object.keys(campaign.places).length
  const watching = holders * book.watching.length * COST.watchedRule
  const rulesADay = runsAt('dawn') + party * (book.on.sleep?.length ?? 0)
  const work = total([
    days * (party * COST.day + rulesADay * COST.dawnRule + watching),
    rounds * runsAt('round') * COST.roundRule,
    entries * (COST.entry + party * COST.day + watching),
  ])
  return work > MOST_AT_ONCE
}
