import type { Campaign } from '../../engine/state'
import { waitText } from '../../engine/time'
import { counted } from '../../words'
import { positionOf } from '../fight/order'
import type { Condition } from './state'

export const conditionsOn = ({ conditions }: Campaign, id: string) =>
  Object.values(conditions).filter(({ holderId }) => holderId === id)

/** The conditions, on anyone, that last only while this caster concentrates. */
export const heldBy = ({ conditions }: Campaign, { id }: { id: string }) =>
  Object.values(conditions).filter((condition) => condition.heldBy === id)

/** Up to this many are counted in rounds. */
export const MOST_ROUNDS = 20

/** The rounds that a condition has left, where that is the best way to put it; otherwise the clock's own words. */
export function leftText(campaign: Campaign, { endsAt, turn }: Condition): string {
  if (endsAt === null) return ''
  const rounds = roundsLeft(campaign, endsAt, turn)
  return rounds <= MOST_ROUNDS ? counted(rounds, 'round') : waitText(campaign, endsAt)
}

export function roundsLeft(campaign: Campaign, endsAt: number, turn: Condition['turn']): number {
  const { time, rulings } = campaign
  // Whatever reads the fight is worked out again at every turn.
  const fight = turn && campaign.fight
  const toCome = fight && positionOf(fight, turn) > positionOf(fight, fight.turn)
  return Math.max(1, Math.ceil((endsAt - time) / rulings.roundSeconds) + Number(Boolean(toCome)))
}
