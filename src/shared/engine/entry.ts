import * as v from 'valibot'
import { Count, Id, whole } from '../fields'
import { isForbidden } from './plain'
import type { Patch } from './patches'

const AnyPatch = v.object({
  op: v.picklist(['add', 'replace', 'remove', 'shift']),
  path: v.array(v.union([v.string(), Count])),
  value: v.optional(v.unknown()),
})

/** A consequence leads the log, and routine folds away. Anything else is an ordinary result. */
const Weight = v.picklist(['consequence', 'routine'])

const Line = v.object({
  text: v.string(),
  tone: v.optional(v.picklist(['warning', 'override'])),
  weight: v.optional(Weight),
  /** For a line that words a fact: its kind, and whom it is about. */
  fact: v.optional(v.string()),
  subject: v.optional(Id),
})
export type Line = v.InferOutput<typeof Line>

const Fact = v.object({
  kind: v.string(),
  subject: v.optional(Id),
  /** The record that brought it about, where that is not simply the entry's command. */
  cause: v.optional(Id),
  weight: v.optional(Weight),
  /** Without this it is the GM's alone. "players" marks what is true only of the game as they know it. */
  audience: v.optional(v.picklist(['all', 'players'])),
  /** For a consequence that the players are told of: which of their lines words it, and whether a recap tells of it. */
  told: v.optional(v.object({ line: Count, memorable: v.boolean() })),
  data: v.optional(v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]))),
})
export type Fact = v.InferOutput<typeof Fact>

export const Words = v.object({ title: v.string(), lines: v.array(v.string()) })
export type Words = v.InferOutput<typeof Words>

const Roll = v.object({
  /** What the dice were for. An amendment hands them back to the same purpose. */
  purpose: v.string(),
  label: v.string(),
  sides: whole(1, Number.MAX_SAFE_INTEGER),
  faces: v.array(Count),
  /** The faces came from real dice. */
  typed: v.optional(v.boolean()),
  /** For a roll that is passed or failed, what to call each. */
  outcomes: v.optional(v.tuple([v.string(), v.string()])),
  /** The GM's word that it passed or failed, whatever the faces say. */
  ruled: v.optional(v.boolean()),
  /** It holds the faces of many rolls for one purpose, in their order. */
  bulk: v.optional(v.boolean()),
})
export type Roll = v.InferOutput<typeof Roll>

const Patches = { patches: v.array(AnyPatch), inverse: v.array(AnyPatch) }

export const Entry = v.object({
  /** The position in the journal, from 0. */
  seq: Count,
  time: Count,
  day: Count,
  /** The real time at which it was made, in epoch milliseconds. The screen adds it, as the core has no clock. */
  recordedAt: v.optional(whole(0, 8.64e15)),
  kind: Id,
  /** The GM's words, kept as they were written so that history reads the same after a rewording. */
  title: v.string(),
  lines: v.array(Line),
  facts: v.optional(v.array(Fact)),
  /** The words that the players may be shown, made from permitted facts alone. */
  told: v.optional(Words),
  /** The characters, places and other records that it concerns. */
  about: v.array(Id),
  /** Checked against its own schema only if an amendment runs it again. */
  command: v.looseObject({ type: v.string() }),
  rolls: v.array(Roll),
  ...Patches,
  /** Why an amendment struck it out. A struck entry has no patches. */
  voided: v.optional(v.string()),
  amended: v.optional(v.boolean()),
  /** On an amendment: how it changed each earlier entry, as patches to that entry. */
  rewrote: v.optional(v.array(v.object({ seq: Count, ...Patches }))),
})
export type Entry = v.InferOutput<typeof Entry>

const isSafe = ({ path }: Patch) => path.length > 0 && path[0] !== 'id' && !path.some(isForbidden)

/** Whether its undo and redo name only parts of the campaign. */
export const hasSafePatches = ({ patches, inverse }: Entry) => patches.every(isSafe) && inverse.every(isSafe)

/** What the journal shows of an entry: everything but its means of undoing. */
export type EntryText = Omit<Entry, 'command' | 'patches' | 'inverse' | 'rewrote'>
