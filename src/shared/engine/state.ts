import type * as v from 'valibot'
import type { Disclosure } from './audience'
import type { Calendar } from './calendar'
import type { Game } from './game'

/** The settings of a campaign. Each rule set adds its own to this interface. */
export interface Rulings {
  roundSeconds: number
  dayStartHour: number
}

/** What the engine itself needs of a campaign. The world and each rule set add their state to this interface. */
export interface Campaign {
  id: string
  name: string
  /** Game seconds since the midnight before day 1. */
  time: number
  /** Counted rather than derived, so that moving the hour of dawn never starts a day twice. */
  day: number
  calendar: Calendar
  /** Which of the rule sets that have a switch are on. */
  ruleSets: Record<string, boolean>
  rulings: Rulings
}

/** Anything that a fact can be about: a character, a place or an item. */
export interface Holder {
  id: string
  name: string
  /** Either of these keeps it from the players. */
  npc?: boolean
  secret?: boolean
  /** The name by which the players know an NPC. With one they see what it does, but none of its numbers. */
  knownAs?: string
  /** Present once something secret has changed it. `known` holds its veiled fields as they would be otherwise. */
  secrets?: { causes: string[]; known: Record<string, unknown> }
}

interface Traits extends Disclosure {
  /** The players know this field only as it would be without any secret cause. */
  veiled?: boolean
  /** It can run to megabytes, so it is never copied whole. */
  large?: boolean
  /** Its records are holders, which can have tracks. */
  holders?: boolean
  /** It holds records by id. They have the details and state that rule sets declare under this field's name. */
  records?: boolean
}

/** One piece of saved state, with the value that it starts with. */
export interface Field<Value = unknown> extends Traits {
  schema: (game: Game) => v.GenericSchema
  initial: Value
}
export type Fields = Record<string, Field>

export type ValuesOf<Declared extends Fields> = { [Key in keyof Declared]: Declared[Key]['initial'] }

/** A schema that depends on what other rule sets declare is given as a function. */
export function field<Value>(
  schema: v.GenericSchema<unknown, Value> | ((game: Game) => v.GenericSchema<unknown, Value>),
  initial: NoInfer<Value>,
  traits: Traits = {},
): Field<Value> {
  return { schema: typeof schema === 'function' ? schema : () => schema, initial, ...traits }
}

/** Reads a part of the state by a name that only a rule set knows. */
export const valuesIn = (record: object) => record as Record<string, unknown>
