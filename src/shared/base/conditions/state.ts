import * as v from 'valibot'
import { PLAIN_TO_SEE, TABLE, type Disclosure, type RecordDisclosure } from '../../engine/audience'
import { field, type Campaign, type ValuesOf } from '../../engine/state'
import { byId, Count, Id, Name, Signed, whole } from '../../fields'
import { When } from '../../engine/calendar-schema'
import { FightTurn } from '../fight/state'
import { StatSave } from '../saves/kinds'
import { ConditionRule } from './rules'
import { UNNAMED } from '../../world/cast/naming'

const Condition = v.object({
  id: Id,
  /** A character or a place. */
  holderId: Id,
  text: Name,
  endsAt: v.nullable(Count),
  /** In a fight, the turn on which it began. It ends as that turn comes in the round that starts at `endsAt`. */
  turn: v.nullable(FightTurn),
  hidden: v.boolean(),
  /** The players have seen it end. It lasts through the hidden foes' turns that come before its own. */
  endSeen: v.optional(v.boolean()),
  /** The record that it is named after, such as a spell, for want of words of its own. `text` follows that name. */
  sourceId: v.optional(Id),
  /** Its text is the name of what caused it, and the players do not have that name. */
  unnamed: v.optional(v.boolean()),
  /** What they call it then, if its cause is no spell. */
  knownAs: v.optional(Name),
  /** Conjured armour, which ends when it is used up. */
  armour: v.optional(v.object({ left: Count, max: Count, mega: v.boolean() })),
  /** It keeps a spell's time on its caster. A spell called Blind does not blind them. */
  onlyTimed: v.optional(v.boolean()),
  /** The caster whose concentration it needs. */
  heldBy: v.optional(Id),
  /** The save that its cause allowed. It stands in for the one by which its rule ends it. */
  endSave: v.optional(StatSave),
})
export type Condition = v.InferOutput<typeof Condition>

export type Worded = Pick<Condition, 'text' | 'unnamed' | 'knownAs'>

/** What the players call a condition. */
export const knownText = ({ text, unnamed, knownAs = UNNAMED }: Worded) => (unnamed ? knownAs : text)

const conditionDisclosure: RecordDisclosure = {
  hidden: ({ hidden }: Condition) => hidden,
  owner: ({ holderId }: Condition) => holderId,
  fields: { holderId: TABLE, text: { ...TABLE, seenAs: knownText }, armour: TABLE },
}

/** Those that the players take to be running, oldest first. */
const seeminglyRunning = ({ conditions, endedUnseen }: Campaign) =>
  Object.fromEntries(
    Object.entries({ ...conditions, ...endedUnseen })
      .filter(([, { endSeen }]) => !endSeen)
      .sort(([one], [other]) => one.localeCompare(other, 'en', { numeric: true })),
  )

const conditionsDisclosure: Disclosure = {
  ...PLAIN_TO_SEE,
  seenAs: seeminglyRunning,
  each: conditionDisclosure,
}

const Dated = v.object({
  /** Whatever this leaves open comes round again. */
  on: When,
  /** It comes again this many days after that date. */
  everyDays: v.optional(whole(1, 100_000)),
  /** Or this many of the calendar's months after it. */
  everyMonths: v.optional(whole(1, 100_000)),
  /** The campaign's day on which it next comes. */
  day: Signed,
})
export type Dated = v.InferOutput<typeof Dated>

const Reminder = v.object({
  id: Id,
  text: Name,
  at: Count,
  /** Seconds between repeats; null if it comes once. */
  every: v.nullable(whole(1, Number.MAX_SAFE_INTEGER)),
  /** It has come, and waits for the GM. One that repeats within a day does not come again until they have seen to it. */
  ringing: v.boolean(),
  /** For one that goes by the calendar, and not by `at` and `every`. */
  dated: v.optional(Dated),
})
export type Reminder = v.InferOutput<typeof Reminder>

const campaign = {
  conditions: field(byId(Condition), {}, { records: true, ...conditionsDisclosure }),
  /** Those that ended on a hidden foe's turn. The players see them end on the next turn that they know of. */
  endedUnseen: field(byId(Condition), {}),
  conditionRules: field(
    v.pipe(v.array(ConditionRule), v.maxLength(100, 'A campaign has at most 100 conditions that act.')),
    [],
  ),
  reminders: field(byId(Reminder), {}, { records: true }),
}

declare module '../../engine/state' {
  interface Campaign extends ValuesOf<typeof campaign> {}
}

export const conditionsState = { campaign }
