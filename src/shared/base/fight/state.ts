import * as v from 'valibot'
import { OWNER } from '../../engine/audience'
import { field, type ValuesOf } from '../../engine/state'
import { Bonus, byId, Count, Id, Signed, titled, whole } from '../../fields'
import { fightDisclosure } from './disclosure'

/** A place in a round: whose turn, and how many times the order has already gone round. */
export const FightTurn = v.object({ rowId: Id, lap: Count })
export type FightTurn = v.InferOutput<typeof FightTurn>

/** A row keeps its slot after it has left, so that what it began still ends on time. */
const Slot = v.object({
  rowId: Id,
  initiative: Signed,
  sitsOut: v.boolean(),
  /** How many of its turns in this round have gone by, taken or not. */
  past: Count,
  /** The turn that it puts off, until it comes back in or its next turn comes. */
  delayed: v.optional(v.object({ round: Count, lap: Count })),
})
export type Slot = v.InferOutput<typeof Slot>

const Fight = v.object({
  round: Count,
  roundBeganAt: Count,
  order: v.array(Slot),
  turn: FightTurn,
  /** While a hidden foe is up, the turn that the players' screen stays on. */
  turnSeen: v.optional(FightTurn),
  /** A turn of this round that began when the players saw it come, while a hidden foe was still up. */
  begunEarly: v.optional(FightTurn),
  /** The turns that have been taken in this round, the present one last. */
  taken: v.array(FightTurn),
  /** The actions that each character has spent out of turn in this round. Below 0, a delay has left them more turns. */
  spent: v.optional(byId(Signed)),
})
export type Fight = v.InferOutput<typeof Fight>

const sheet = {
  initiativeBonus: field(Bonus, 0, OWNER),
  /** A null defers to the campaign's setting. */
  actions: field(titled('Actions in a round', v.nullable(whole(1, 20))), null, OWNER),
}

const campaign = {
  fight: field(v.nullable(Fight), null, fightDisclosure),
  /** Numbers typed before the fight starts, by row. */
  initiatives: field(byId(Signed), {}),
}

declare module '../../engine/state' {
  interface Campaign extends ValuesOf<typeof campaign> {}
}
declare module '../../world/state' {
  interface Sheet extends ValuesOf<typeof sheet> {}
}

export const fightDetails = { characters: sheet }
export const fightState = { campaign }
