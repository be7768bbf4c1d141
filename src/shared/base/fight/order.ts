import type { BoardGame } from '../../engine/board-game'
import type { Campaign } from '../../engine/state'
import { rowIdOf, rowsOf, type BoardRow } from '../../world/board'
import { inPlay, isInPlay } from '../../world/find'
import { fateOf, isDown } from '../pools/health'
import type { Character } from '../../world/state'
import { whyPassed } from './able'
import type { Fight, FightTurn } from './state'

/** A row that is in the fight. */
export interface Fighter extends BoardRow {
  initiative: number
  actions: number
  /** How many turns it has in this round, after what it has spent out of turn. */
  turns: number
  down: boolean
  /** It is standing, or keeps a turn for its death save. */
  hasTurns: boolean
  isPassedOver(turn: FightTurn): boolean
}

export const actionsOf = ({ rulings }: Campaign, { actions }: Character) => actions ?? rulings.actionsPerRound

/** Those in the fight, in their order. */
export function fightersOf(game: BoardGame, campaign: Campaign): Fighter[] {
  const rows = new Map(rowsOf(inPlay(campaign)).map((row) => [row.id, row]))
  const spent = campaign.fight?.spent
  return (campaign.fight?.order ?? []).flatMap(({ rowId, initiative, sitsOut }) => {
    const row = rows.get(rowId)
    if (!row || sitsOut) return []
    const actions = actionsOf(campaign, row.members[0])
    const down = row.members.every((member) => isDown(game, member))
    const isDying = down && row.members.some((member) => fateOf(campaign, member) === 'dying')
    // A group has a turn while any of it has an action.
    const used =
      spent && !down ? row.members.flatMap((one) => (isDown(game, one) ? [] : (spent[one.id] ?? 0))) : [0]
    const turns = isDying ? 1 : actions - Math.min(...used)
    const isPassedOver = (turn: FightTurn) => Boolean(whyPassed(game, campaign, turn, row.members))
    return { ...row, initiative, actions, turns, down, hasTurns: !down || isDying, isPassedOver }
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
  const laps = Math.max(0, ...fighters.map(({ turns }) => turns))
  return Array.from({ length: laps }, (_, lap) =>
    fighters.flatMap(({ id, turns }) => (turns > lap ? { rowId: id, lap } : [])),
  ).flat()
}

/** Those who take turns. The fallen have none, unless they are dying. */
export const takingTurns = (game: BoardGame, campaign: Campaign) =>
  fightersOf(game, campaign).filter(({ hasTurns }) => hasTurns)

/** Every turn of this round. */
export const turnsOf = (game: BoardGame, campaign: Campaign) => turnsAmong(takingTurns(game, campaign))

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
  fight.order = order.toSpliced(place, 0, {
    ...slotOf(fight, rowId),
    rowId,
    initiative,
    sitsOut: false,
    past,
  })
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
