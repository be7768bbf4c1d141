import { fightersOf, slotOf, type Fighter } from '../base/fight/order'
import type { BoardGame } from '../engine/board-game'
import type { Campaign } from '../engine/state'
import { ROLES, type Role } from '../engine/tracks'
import { boardOf, rowsOf, type BoardRow } from '../world/board'
import { characterOf, holderOf, PARTY } from '../world/find'
import type { Place } from '../world/state'
import { ownTrackChips, placeChips, type BoardChip } from './board-chips'
import { rowView, type RowView } from './board-row'
import { keeping } from './kept'

export interface Line {
  view: RowView
  /** The key that begins a line of quick entry for it. */
  number: number
  initiative?: number
  /** How its round stands, where there is more to that than one turn. */
  actions?: string
}

export interface PlaceView {
  id: string
  name: string
  chips: BoardChip[]
}

interface Section {
  key: string
  title?: string
  place?: PlaceView
  lines: Line[]
}

export interface Column {
  role: Role
  name: string
  /** It holds different tracks, so each figure says which it is. */
  mixed: boolean
}

export interface BoardView {
  fight?: { round: number; upId?: string; action?: string; places: PlaceView[] }
  sections: Section[]
  columns: Column[]
  partyChips: BoardChip[]
}

const ROLE_NAMES = { health: 'Health', magic: 'Magic', price: 'Price' }

/** A column that nobody has is left out. One that holds a single track takes its name. */
function columnsOf(sections: Section[]): Column[] {
  const figures = sections
    .flatMap(({ lines }) => lines)
    .flatMap(({ view }) => [
      ...view.figures,
      ...view.members.flatMap(({ health }) => (health?.limit ? { role: 'health', label: health.label } : [])),
    ])
  return ROLES.flatMap((role) => {
    const [label, other] = new Set(figures.filter((one) => one.role === role).map(({ label }) => label))
    return label ? { role, name: other ? ROLE_NAMES[role] : label, mixed: Boolean(other) } : []
  })
}

function actionsText({ fight }: Campaign, fighter?: Fighter): string | undefined {
  const slot = fight && fighter && !fighter.down && slotOf(fight, fighter.id)
  if (!slot) return undefined
  if (slot.delayed) return 'delaying'
  const { actions, turns } = fighter
  return actions > 1 || turns < actions ? `${Math.max(0, turns - slot.past)} left` : undefined
}

function firstRows<Part extends { rows: BoardRow[] }>(parts: Part[], most: number): Part[] {
  let room = most
  return parts.flatMap((part) => {
    const rows = part.rows.slice(0, room)
    room -= rows.length
    return rows.length > 0 ? { ...part, rows } : []
  })
}

/** Gives the board of any campaign, up to so many rows. A row that nothing has touched is the same object as before. */
export function boardViewer(game: BoardGame): (campaign: Campaign, most?: number) => BoardView {
  const viewsOf = keeping(
    (campaign: Campaign, memberIds) =>
      rowsOf((JSON.parse(memberIds) as string[]).map((id) => characterOf(campaign, id))).map((row) =>
        rowView(game, campaign, row),
      ),
    ['characters'],
  )
  const chipsOn = keeping(
    (campaign: Campaign, id) => {
      const place = campaign.places[id]
      const own = ownTrackChips(game, campaign, holderOf(campaign, id))
      return place ? [...placeChips(game, campaign, place), ...own] : own
    },
    ['characters'],
  )

  return (campaign, most = Infinity) => {
    const { rows, groups } = boardOf(campaign)
    const fighters = new Map(fightersOf(game, campaign).map((fighter) => [fighter.id, fighter]))
    const numbers = new Map(rows.map(({ id }, at) => [id, at + 1]))
    const placeView = ({ id, name }: Place) => ({ id, name, chips: chipsOn(campaign, id) })
    const linesOf = ({ id, members }: BoardRow): Line[] =>
      viewsOf(campaign, JSON.stringify(members.map((member) => member.id))).map((view) => ({
        view,
        number: numbers.get(id) ?? 0,
        initiative: fighters.get(id)?.initiative,
        actions: actionsText(campaign, fighters.get(id)),
      }))

    const { fight } = campaign
    const parts: (Omit<Section, 'lines'> & { rows: BoardRow[] })[] = fight
      ? [
          { key: 'fighting', rows: [...fighters.values()] },
          { key: 'sitting out', title: 'Sitting out', rows: rows.filter(({ id }) => !fighters.has(id)) },
        ]
      : groups.map(({ place, characters }) => ({
          key: `at ${place?.id}`,
          title: place?.name ?? (groups.length > 1 ? 'Elsewhere' : undefined),
          place: place && placeView(place),
          rows: rowsOf(characters),
        }))
    const sections = firstRows(parts, most).map(({ rows, ...part }) => ({
      ...part,
      lines: rows.flatMap(linesOf),
    }))

    const up = fighters.get(fight?.turn.rowId ?? '')
    const foughtAt = new Set(
      [...fighters.values()].flatMap(({ members }) => members.map((one) => one.placeId)),
    )
    return {
      fight: fight
        ? {
            round: fight.round,
            upId: up?.id,
            action:
              up && up.actions > 1 && !up.down
                ? `${up.name}: action ${Math.min(up.actions, fight.turn.lap + 1)} of ${up.actions}`
                : undefined,
            places: groups.flatMap(({ place }) => (place && foughtAt.has(place.id) ? placeView(place) : [])),
          }
        : undefined,
      sections,
      columns: columnsOf(sections),
      partyChips: rows.length > 0 ? chipsOn(campaign, PARTY) : [],
    }
  }
}
