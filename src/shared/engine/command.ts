import * as v from 'valibot'
import { remembered } from '../records'
import { Refusal } from '../refusal'
import type { Entry } from './entry'
import type { Game } from './game'
import { inputsIn, isNumber } from './inputs'
import type { Scene } from './scene'
import type { Campaign } from './state'
import type { Preview } from './working'

/**
 * Every command's input, by its type. Each rule set adds its own to this interface.
 * @public
 */
export interface Commands {}

export type CommandOf<Type extends keyof Commands> = { type: Type } & Commands[Type]
export type Command = { [Type in keyof Commands]: CommandOf<Type> }[keyof Commands]

export type InputsOf<Definitions extends Record<string, CommandDefinition>> = {
  [Type in keyof Definitions]: v.InferInput<ReturnType<Definitions[Type]['schema']>>
}

/** The entries for fields that other rule sets add to a command, all of which may be left out. */
export type OptionalEntries<Added> = {
  [Key in keyof Added]-?: v.OptionalSchema<v.GenericSchema<NonNullable<Added[Key]>>, undefined>
}

type InputOf<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>

interface Amending {
  game: Game
  campaign: Campaign
  /** The command as it was first given. */
  was: Entry['command']
  /** The earlier entries that this amendment has changed so far. */
  rewritten: Entry[]
}

/** How much a command has to get through. */
export interface Extent {
  days?: number
  rounds?: number
  /** How many it brings in. */
  characters?: number
}

interface Manner<Input> {
  /** For a command that can be long. The screen goes by this in leaving it to a worker. */
  extent?(campaign: Campaign, input: Input): Extent
  /** It can take years of game time, so it runs on a plain copy and not on a draft. */
  onCopy?: boolean
  /** Its input can run to megabytes and it only adds records, so its entry keeps the patches alone. */
  bulky?: boolean
  /** For a command whose prospects are known further than its first roll. */
  preview?(scene: Scene, input: Input): Preview
  /** What the command means when an amendment runs it again. */
  amended?(command: Entry['command'], amending: Amending): Entry['command']
  /** What of it still stands once it is struck out. */
  struck?(scene: Scene, input: Input): void
}

export interface CommandDefinition<
  Entries extends v.ObjectEntries = v.ObjectEntries,
  Input = never,
> extends Manner<Input> {
  kind: string
  schema(game: Game): v.ObjectSchema<Entries, undefined>
  perform(scene: Scene, input: Input): void
}

/** Joins a command's fields to what it does. Fields that depend on other rule sets are given as a function. */
export function defineCommand<const Entries extends v.ObjectEntries>(
  kind: string,
  fields: Entries | ((game: Game) => Entries),
  perform: (scene: Scene, input: InputOf<Entries>) => void,
  manner: Manner<InputOf<Entries>> = {},
): CommandDefinition<Entries, InputOf<Entries>> {
  const schema = remembered((game: Game) => v.object(typeof fields === 'function' ? fields(game) : fields))
  return { kind, schema, perform, ...manner }
}

/** Input that does not fit is refused before anything changes. */
export function accepted<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, {
    abortEarly: true,
    message: 'Something is missing or out of range.',
  })
  if (result.success) return result.output
  const [issue] = result.issues
  // A command may hold several numbers, so one is named as the screen names it.
  const number = inputsIn(schema, input).find(
    (one) => isNumber(one) && one.path.join('.') === v.getDotPath(issue),
  )
  throw new Refusal(number ? `${number.label}: ${issue.message}` : issue.message)
}

/** Marks a save as an edit, which lapses if an amendment has taken the record away. */
export const editing = v.optional(v.boolean(), false)
