// Taking a downtime back is one amendment, which voids every entry that belongs to it.
import { AMEND_REACH, rewound, stepsOf, type Correction } from '../engine/amend'
import { restored } from '../engine/check'
import type { Entry } from '../engine/entry'
import type { Game } from '../engine/game'
import { isSame } from '../engine/patches'
import type { Campaign } from '../engine/state'
import { Refusal } from '../refusal'
import { counted } from '../words'
import { downtimeCommands } from '../world/downtime/commands'
import { dueList } from '../views/due'

/** Whether a downtime is under way or ended today, so that the planner offers to take it back. */
export const isDowntimeFresh = ({ downtime, downtimeReport, day }: Campaign) =>
  downtime !== null || downtimeReport?.toDay === day

/** What the GM writes down takes no time in the game, so it outlasts the days on which it was written. */
const WRITTEN = ['setup', 'note', 'moment', 'gameNight']

interface Step {
  entry: Entry
  before: Campaign
  after: Campaign
}

function played(game: Game, present: Campaign, recent: Entry[]): Step[] {
  let campaign = rewound(game, present, recent)
  return stepsOf(recent).flatMap((entry) => {
    const before = campaign
    campaign = restored(game, before, entry.patches, () => true)
    return entry.voided ? [] : { entry, before, after: campaign }
  })
}

const isDue = (game: Game, campaign: Campaign, { command }: Entry) =>
  dueList(game, campaign).some(({ actions }) =>
    actions.some((one) => 'command' in one && isSame(one.command, command)),
  )

/**
 * The amendment that takes back the downtime of entry `seq`, or else the last one. `recent` runs up to the cursor.
 * All that was played at its stops goes too, as do the rolls that it left in Due on its last day.
 */
export function takingBack(game: Game, present: Campaign, recent: Entry[], seq = Infinity) {
  const steps = played(game, present, recent)
  // A plan that is given while another has stopped carries that one on.
  const from = steps.findLastIndex(
    ({ entry, before }) => entry.seq <= seq && entry.command.type === 'downtime' && !before.downtime,
  )
  const first = steps[from]
  if (!first)
    throw new Refusal(`This downtime began more than ${AMEND_REACH} entries ago, so only Undo reaches it.`)
  const since = steps.slice(from)
  const end = since.find(({ after }) => !after.downtime)
  const last = end ?? (since.at(-1) as Step)
  const rolls: string[] = game.ruleSets.flatMap(({ downtime }) => downtime?.brings ?? [])

  function belongs({ entry, before }: Step): boolean {
    const { type } = entry.command
    if (entry.seq <= last.entry.seq) return type in downtimeCommands || !WRITTEN.includes(entry.kind)
    if (!rolls.includes(type) || before.time !== last.after.time) return false
    return isDue(game, before, entry) && !isDue(game, (first as Step).before, entry)
  }

  const correction: Correction = {
    command: null,
    rolls: [],
    along: since.filter(belongs).map(({ entry }) => entry.seq),
    title: `Taken back: ${counted(last.after.day - first.before.day, 'day')} of downtime`,
  }
  return { history: recent.filter((entry) => entry.seq >= first.entry.seq), correction }
}
