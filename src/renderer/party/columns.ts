import type { Campaign } from '@shared/engine/state'
import type { Track } from '@shared/engine/tracks'
import { GAME } from '@shared/game'
import { gaugesOf, isOnBoard, type Gauge } from '@shared/views/gauges'
import type { Character } from '@shared/world/state'
import { takesDamage } from '../tracks/health'

/** Past this, a row's gauges go on to a second line. */
const MOST_COLUMNS = 6

export interface Columns {
  count: number
  /** The tracks that everyone has. Each keeps its column down the board, before the others. */
  shared: Track[]
}

let worked = { campaign: {}, gauges: new Map<Character, Gauge[]>() }

/** The columns and the rows both ask after every action, and share one answer. */
function gaugesNow(campaign: Campaign, character: Character): Gauge[] {
  if (worked.campaign !== campaign) worked = { campaign, gauges: new Map() }
  const gauges = worked.gauges.get(character) ?? gaugesOf(GAME, campaign, character)
  worked.gauges.set(character, gauges)
  return gauges
}

/** Every row has room for as many gauges as the fullest. */
export function gaugeColumns(campaign: Campaign, seats: Character[]): Columns {
  const shared = GAME.inForce(campaign).flatMap(({ tracks = [] }) =>
    tracks.filter((track) => isOnBoard(track) && !track.heldBy),
  )
  const counts = seats.map((character) =>
    character.group
      ? 2
      : gaugesNow(campaign, character).filter(({ track }) => !shared.includes(track)).length,
  )
  return { shared, count: Math.min(MOST_COLUMNS, Math.max(1, shared.length + Math.max(0, ...counts))) }
}

/** A character's gauges: the `shared` ones, then those that damage shows on, other pools, and the rest. */
export function gaugesInOrder(campaign: Campaign, character: Character, shared: Track[] = []): Gauge[] {
  const rank = (gauge: Gauge) =>
    shared.includes(gauge.track) ? 0 : gauge.losses ? 1 : takesDamage(gauge) ? 2 : gauge.track.pool ? 3 : 4
  return gaugesNow(campaign, character).toSorted((one, other) => rank(one) - rank(other))
}

export const memberNumber = ({ name }: Character) => /\d+$/.exec(name)?.[0] ?? name

/** Three or more in a row are a span: "1–4, 6". */
export function memberNumbers(members: Character[]): string {
  const runs: string[][] = []
  for (const number of members.map(memberNumber)) {
    const run = runs.at(-1)
    if (run && Number(run.at(-1)) + 1 === Number(number)) run.push(number)
    else runs.push([number])
  }
  return runs.flatMap((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run)).join(', ')
}
