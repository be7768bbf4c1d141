import type { Game } from '../../engine/game'
import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import { rollTotal } from '../../tables/total'
import { rowsOf, type BoardRow } from '../../world/board'
import { inPlay } from '../../world/find'
import { isDown } from '../pools/harm'
import type { Fight, FightTurn, Slot } from './state'

/** A row that is in the fight. */
export interface Fighter extends BoardRow {
  initiative: number
  actions: number
  down: boolean
}

/** Those in the fight, in their order. */
export function fightersOf(game: Game, campaign: Campaign): Fighter[] {
  const rows = new Map(rowsOf(inPlay(campaign)).map((row) => [row.id, row]))
  return (campaign.fight?.order ?? []).flatMap(({ rowId, initiative, sitsOut }) => {
    const row = rows.get(rowId)
    if (!row || sitsOut) return []
    const actions = row.members[0].actions ?? campaign.rulings.actionsPerRound
    return { ...row, initiative, actions, down: row.members.every((member) => isDown(game, member)) }
  })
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
export const turnsOf = (game: Game, campaign: Campaign) =>
  turnsAmong(fightersOf(game, campaign).filter(({ down }) => !down))

/** Puts a slot after all that have as high an initiative, which moves nobody else. */
export function slotIn({ order }: Fight, slot: Slot): void {
  order.splice(order.findLastIndex(({ initiative }) => initiative >= slot.initiative) + 1, 0, slot)
}

export function rollInitiative(scene: Scene, { id, name, members: [first] }: BoardRow): number {
  const { initiativeFormula } = scene.campaign.rulings
  const { total, working } = rollTotal(
    initiativeFormula,
    scene.dice(`initiative ${id}`, `${name}’s initiative`),
    {},
    first.initiativeBonus,
  )
  scene.explain(`${name}’s initiative: ${working}`)
  return total
}

/** Highest first. A tie goes to the higher bonus, and then to the order of the board. */
export function sortOrder(campaign: Campaign, fight: Fight): void {
  const bonus = new Map(rowsOf(inPlay(campaign)).map(({ id, members }) => [id, members[0].initiativeBonus]))
  fight.order.sort(
    (one, other) =>
      other.initiative - one.initiative || (bonus.get(other.rowId) ?? 0) - (bonus.get(one.rowId) ?? 0),
  )
}
