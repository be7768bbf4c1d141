import * as v from 'valibot'
import { Label, Name, Prose } from '../fields'
import { Refusal } from '../refusal'
import { MOST_TABLES } from '../rules/packs/commands'
import {
  atMost,
  HeldBy,
  HolderKind,
  Lines,
  MOST_RULES,
  MOST_STAGES,
  MOST_TRACKS,
  PlayersSee,
  PoolsNeeded,
} from '../rules/packs/state'

/** A larger file would freeze the screen while it is read. Long tables come in under Tables. */
const MOST_BYTES = 250_000
export const MOST_ALIASES = 100
export const MOST_NESTED = 12

export function refuseOversized(bytes: number): void {
  if (bytes > MOST_BYTES)
    throw new Refusal(
      `A pack’s file is ${MOST_BYTES / 1000} kB at most. Long tables can come in under Tables.`,
    )
}

const about = <Schema extends v.GenericSchema>(text: string, schema: Schema) =>
  v.pipe(schema, v.description(text))

const Formula = v.union([v.pipe(v.number(), v.integer()), Label])
const OneOrMoreLines = v.union([Label, Lines])

export const FileTrack = v.strictObject({
  name: Name,
  on: v.optional(about('Who has it. A character, unless given.', HolderKind)),
  for: v.optional(about('Which characters have it. Everyone, unless given.', HeldBy)),
  start: v.optional(about('A number, or a formula of the sheet such as level * 2. 0 unless given.', Formula)),
  min: v.optional(about('The same. 0 unless given.', Formula)),
  max: v.optional(about('The same. A track that starts at its max is spent like a pool.', Formula)),
  players: v.optional(about('What the players see of it. Nothing, unless given.', PlayersSee)),
  stages: v.optional(
    about(
      'The name of each stage, by the value that it starts at.',
      v.pipe(
        v.record(v.pipe(v.string(), v.regex(/^[-+]?\d+$/, 'A stage starts at a whole number.')), Name),
        v.maxEntries(MOST_STAGES, `A track has at most ${MOST_STAGES} stages.`),
      ),
    ),
  ),
})

export const FileRule = v.strictObject({
  when: about(
    'cast, miss, burst, faint, wound, turn, round, rest, sleep, dawn, TRACK reaches N, TRACK falls to N, or button NAME.',
    Label,
  ),
  if: v.optional(about('Formulas compared by <, <=, =, >=, > or !=, and joined by and or or.', Label)),
  do: v.optional(about('Lines of quick entry, said of whoever set the rule off.', OneOrMoreLines)),
  else: v.optional(about('The same, for when the condition is not met.', OneOrMoreLines)),
  open: v.optional(
    about(
      'True to tell the players what it does even though it watches, tests or reads a hidden track.',
      v.boolean(),
    ),
  ),
})

const Result = v.union([Prose, v.array(Prose)])

export const FileTable = v.strictObject({
  name: Name,
  die: v.optional(about('Without it, one die that reaches the last row.', Label)),
  columns: v.optional(about('For a table whose rows have several results each.', v.array(Label))),
  notes: v.optional(Prose),
  replace: v.optional(about('False if a row that is drawn stays out until it is put back.', v.boolean())),
  rows: about(
    'Each result by its range, such as 1-3; or a list, with one result for each face.',
    // A list comes first, because a record would take it too.
    v.union([v.array(Result), v.record(v.string(), Result)]),
  ),
})

/** A pack as it is shared. */
export const PackFile = v.strictObject({
  $schema: v.optional(v.string()),
  residuum: v.literal('rules', 'In a pack this is “rules”.'),
  name: Name,
  about: v.optional(Prose),
  pools: v.optional(
    about('The pools that its rules need on a character’s sheet, such as Strength.', PoolsNeeded),
  ),
  uses: v.optional(
    about('The tracks of other packs that it needs, each with the name of its pack.', v.record(Name, Name)),
  ),
  tracks: v.optional(atMost(FileTrack, MOST_TRACKS, 'A pack has at most # tracks.')),
  rules: v.optional(atMost(FileRule, MOST_RULES, 'A pack has at most # rules.')),
  tables: v.optional(atMost(FileTable, MOST_TABLES, 'A pack has at most # tables.')),
})
export type PackFile = v.InferOutput<typeof PackFile>
