import { isDown } from '@shared/base/pools/health'
import type { Campaign } from '@shared/engine/state'
import { GAME } from '@shared/game'
import type { Gauge } from '@shared/views/gauges'
import type { BoardRow } from '@shared/world/board'
import type { Character } from '@shared/world/state'
import { boardPartsAt } from '../slots/board-parts.svelte'
import { rowChips } from './chips'
import { gaugesInOrder, type Columns } from './columns'

/** Whether a click on this gauge asks for a number. */
export const takesNumber = (campaign: Campaign, character: Character, gauge: Gauge) =>
  boardPartsAt('prompt', campaign, { character, gauge }).length > 0

/** Where a row's gauges, or a group's members, and then its chips go. Without `columns` it is one dense line. */
function gaugesInColumns(campaign: Campaign, character: Character, columns?: Columns) {
  const shared = columns?.shared ?? []
  // A dense row has no room for what has not moved.
  const shown = (character.group ? [] : gaugesInOrder(campaign, character, shared)).filter(
    ({ track, value }) => columns ?? (track.pool || value !== (track.start ?? 0)),
  )
  // An NPC may lack a shared gauge, and the others keep their columns all the same.
  const places = shown.map(({ track }) => shared.indexOf(track))
  const columnOf = (at: number) =>
    at === places.indexOf(-1) ? shared.length + 1 : (places[at] ?? -1) + 1 || undefined
  const used = shared.length + places.filter((place) => place < 0).length
  return {
    gauges: shown.map((gauge, at) => ({
      gauge,
      column: columns && columnOf(at),
      takesNumber: takesNumber(campaign, character, gauge),
    })),
    membersFrom: shared.length + 1,
    chipsFrom: !character.group && used < (columns?.count ?? 0) ? used + 1 : 1,
    staged:
      Boolean(columns) && shown.some(({ track, stage, full }) => track.word && stage && full !== undefined),
  }
}

/** All that a row shows. A row reads nothing else of the campaign, so an action that leaves this alone costs it nothing. */
export function rowView(campaign: Campaign, row: BoardRow, columns?: Columns) {
  const { members } = row
  return {
    row,
    dense: !columns,
    crowded: (columns?.count ?? 0) > 4,
    standing: members.find((member) => !isDown(GAME, member)),
    ...gaugesInColumns(campaign, members[0], columns),
    chips: rowChips(campaign, members),
    chipViews: members.flatMap(({ id }) =>
      boardPartsAt('chips', campaign, { holderId: id }).map((View) => ({ View, id })),
    ),
  }
}

export type RowView = ReturnType<typeof rowView> & { number: number; current: boolean }
