import * as v from 'valibot'
import { Count, Id, Label, Signed } from '../../fields'

export const Disruption = v.picklist(['strength', 'range', 'levels'])
export type Disruption = v.InferOutput<typeof Disruption>

const ResidueEffect = v.object({
  since: Count,
  revealed: v.boolean(),
  /** The weakened kind of magic, the spell that goes off, or which disruption it is. */
  detail: Label,
  /** The spell that goes off, if it is a listed one. `detail` follows its name. */
  spellId: v.optional(Id),
  /** A creature's P.P.E., the penalty to Principles of Magic, or the levels lost. */
  amount: Count,
  /** The row's words as they were rolled, kept if it is the GM's own or had dice or links in it. */
  cells: v.optional(v.array(v.string())),
})
export type ResidueEffect = v.InferOutput<typeof ResidueEffect>

export const Residue = v.object({
  ppe: Count,
  adjustment: Signed,
  /** By the id of the row that left each. */
  effects: v.record(Id, v.optional(ResidueEffect)),
  /** How often each named spell has fed this holder. */
  casts: v.record(Id, Count),
  weekEndsAt: Count,
  rollDue: v.boolean(),
  hazeWeeks: Count,
  hazeWeekEndsAt: Count,
  hazeDrawn: v.boolean(),
})
export type Residue = v.InferOutput<typeof Residue>

export const Echo = v.object({
  id: Id,
  at: Count,
  /** What it is called if it has no listed spell. */
  spell: v.string(),
  placeId: v.nullable(Id),
  casterId: Id,
  /** Whose Spell Echo it came from. */
  holderId: v.optional(Id),
  spellId: v.optional(Id),
})
export type Echo = v.InferOutput<typeof Echo>

/** A burst that waits for the GM to pick its kind. */
export const Burst = v.object({
  id: Id,
  level: Count,
  spellId: v.nullable(Id),
  casterId: Id,
  releaseId: v.optional(Id),
  targetIds: v.optional(v.array(Id)),
  /** It came of a secret item. */
  secret: v.optional(v.boolean()),
  /** The GM's rulings on its cast. */
  narrated: v.optional(v.boolean()),
  untwisted: v.optional(v.boolean()),
})
