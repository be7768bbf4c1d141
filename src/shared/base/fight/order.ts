import type { BoardGame } from '../../engine/board-game'
import type { Campaign } from '../../engine/state'
import { rowIdOf, rowsOf, type BoardRow } from '../../world/board'
import { inPlay, isInPlay } from '../../world/find'
import { isDown } from '../pools/health'
import type { Fight, FightTurn } from './state'

/** A row that is in the fight. */
export interface Fighter extends BoardRow {
  initiative: number
  actions: number
  down: boolean
}

/** Those in the fight, in their order. */
export function fightersOf(game: BoardGame, campaign: Campaign): Fighter[] {
  const rows = new Map(rowsOf(inPlay(campaign)).map((row) => [row.id, row]))
  return (campaign.fight?.order ?? []).flatMap(({ rowId, initiative, sitsOut }) => {
    const row = rows.get(rowId)
    if (!row || sitsOut) return []
    const actions = row.members[0].actions ?? campaign.rulings.actionsPerRound
    return { ...row, initiative, actions, down: row.members.every((member) => isDown(game, member)) }
  })
}

/** Those whose turn it is. */
export function membersUp(campaign: Campaign, rowId = campaign.fight?.turn.rowId ?? '') {
  const one = campaign.characters[rowId]
  // Going through everyone is slow on a draft, and only a group needs it.
  if (one && !one.group) return isInPlay(one) ? [one] : []
  return inPlay(campaign).filter((character) => rowIdOf(character) === rowId)
}

/** Rises through a round. */
export const positionOf = ({ order }: Fight, { rowId, lap }: FightTurn) =>
  lap * order.length + order.findIndex((slot) => slot.rowId === rowId)

/** The turns that these would take in a round, in order. */
export function turnsAmong(fighters: Fighter[]): FightTurn[] {
  const laps = Math.max(0, ...fighters.map(({ actions }) => actions))
  return Array.from({ length: laps }, (_, lap) =>
    fighters.flatMap(({ id, actions }) => (actions > lap ? { rowId: id, lap } : [])),
  ).flat()
}

/** Every turn of a round. The fallen have none. */
export const turnsOf = (game: BoardGame, campaign: Campaign) =>
  turnsAmong(fightersOf(game, campaign).filter(({ down }) => !down))

export const slotOf = ({ order }: Fight, rowId: string) => order.find((slot) => slot.rowId === rowId)

export const isToCome = (fight: Fight, { rowId, lap }: FightTurn) => lap >= (slotOf(fight, rowId)?.past ?? 0)

/**
 * Puts a row at this place in the order, or else after all that have as high an initiative. It keeps a turn
 * that was still to come, and never gets a second.
 */
export function slotIn(fight: Fight, rowId: string, initiative: number, at?: number): void {
  const { lap } = fight.turn
  const hasGone = fight.taken.some((turn) => turn.rowId === rowId && turn.lap === lap)
  const order = fight.order.filter((slot) => slot.rowId !== rowId)
  const place = at ?? order.findLastIndex((slot) => slot.initiative >= initiative) + 1
  const isLater = place > order.findIndex((slot) => slot.rowId === fight.turn.rowId)
  const past = isLater ? lap + Number(hasGone) : (slotOf(fight, rowId)?.past ?? lap + 1)
  fight.order = order.toSpliced(place, 0, { rowId, initiative, sitsOut: false, past })
}

/** Highest first. A tie goes to the higher bonus, and then to the order of the board. */
export function sortOrder(campaign: Campaign, fight: Fight): void {
  const bonus = new Map(rowsOf(inPlay(campaign)).map(({ id, members }) => [id, members[0].initiativeBonus]))
  fight.order.sort(
    (one, other) =>
      other.initiative - one.initiative || (bonus.get(other.rowId) ?? 0) - (bonus.get(one.rowId) ?? 0),
  )
}

export const upNow = (game: BoardGame, campaign: Campaign) =>
  fightersOf(game, campaign).find(({ id }) => id === campaign.fight?.turn.rowId)

export const isFighting = ({ fight }: Campaign) => fight !== null
