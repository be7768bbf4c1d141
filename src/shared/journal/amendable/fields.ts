// All that a past command was given, as the fields in which it can be put right.
import * as v from 'valibot'
import type { Entry } from '../../engine/entry'
import type { Game } from '../../engine/game'
import { inputsIn, isNumber, limitsOf, type Input, type Nested } from '../../engine/inputs'
import { valueAt, type Path } from '../../engine/patches'
import type { Campaign } from '../../engine/state'
import { Id } from '../../fields'
import { capitalized } from '../../words'
import { choicesFor, holdsIds, ownerOf, type Choice } from './choices'
import { PHRASES, type Phrase } from './phrases'

type Command = Entry['command']

type Control =
  | { kind: 'number'; min: number; max: number }
  /** An amount is a number or dice. */
  | { kind: 'text' | 'prose' | 'amount' | 'check' }
  | { kind: 'one' | 'some'; choices: Choice[] }
  | { kind: 'phrase'; phrase: Phrase }

export type Amendable = Pick<Input, 'path' | 'label' | 'optional' | 'blank'> &
  Control & {
    /** The command was not given it, or it lies deep within a record. */
    rare: boolean
  }

/** What the screen adds to a command for its own use, and no GM gives. */
export const BOOKKEEPING = ['id', 'editing', 'replacing', 'edited', 'corrects', 'unit']

/** By a key, or by a command's type and a key, where that would read badly as a label. */
const LABELS: Record<string, string> = {
  'note text': 'Note',
  'moment text': 'Moment',
  'addReminder text': 'Remind me of',
  'addDatedReminder text': 'Remind me of',
  'addCondition text': 'Condition',
  'movePool gains': 'Regains them',
  'sitOut out': 'Leaves the fight',
  'heal first': 'Mends first',
  hidden: 'Hidden from the players',
  narrated: 'Only narrate its effect',
  untwisted: 'Residue leaves its effect alone',
  offList: 'Off their list',
  saveKind: 'Kind of save',
  refill: 'Everyone regains all',
  mindAltering: 'Mind-altering',
}

function controlOf(input: Input): Control | undefined {
  const { schema } = input
  if (schema.type === 'union' && v.is(schema, 1) && v.is(schema, '1d6') && input.path[0] !== 'value')
    return { kind: 'amount' }
  if (isNumber(input)) {
    const min = Math.max(-Number.MAX_SAFE_INTEGER, ...limitsOf(schema, 'min_value'))
    return { kind: 'number', min, max: Math.min(Number.MAX_SAFE_INTEGER, ...limitsOf(schema, 'max_value')) }
  }
  if (schema.type === 'boolean') return { kind: 'check' }
  if (schema.type === 'picklist')
    return { kind: 'one', choices: (schema.options as string[]).map((id) => ({ id, name: capitalized(id) })) }
  if (schema.type === 'union') return { kind: 'amount' }
  if (schema.type !== 'string' || schema === (Id as v.GenericSchema)) return undefined
  return { kind: v.is(schema, 'x'.repeat(201)) ? 'prose' : 'text' }
}

/** `campaign` is as it was before the command. */
export function amendableFields(game: Game, campaign: Campaign, command: Command): Amendable[] {
  const schema = Object.hasOwn(game.commands, command.type)
    ? game.commands[command.type]?.schema(game)
    : undefined
  if (!schema || game.commands[command.type]?.bulky) return []
  const phrases = PHRASES.filter(({ keys }) => keys.every((key) => key in schema.entries))
  const phraseOf = (path: Path) => phrases.find(({ keys }) => keys.includes(String(path[0])))
  const isWhole = (_: Nested, path: Path) => holdsIds(path) || phraseOf(path) !== undefined

  function fieldOf(input: Input): Amendable | [] {
    const { path, value, optional, blank, schema } = input
    const key = path.at(-1)
    const label = LABELS[`${command.type} ${key}`] ?? LABELS[String(key)] ?? input.label
    const isUnused = value === undefined || (Array.isArray(value) && value.length === 0)
    const field = { path, label, optional, blank, rare: (isUnused && !isNumber(input)) || path.length > 3 }
    if (path.some((step) => BOOKKEEPING.includes(String(step)))) return []
    const phrase = phraseOf(path)
    if (phrase)
      return key === phrase.keys[0]
        ? { ...field, label: phrase.label ?? label, rare: false, kind: 'phrase', phrase }
        : []
    if (holdsIds(path) && (schema.item ?? schema).type === 'string') {
      const { label, choices } = choicesFor(game, campaign, command, key, value)
      // The id of a record that the command itself makes is no choice.
      const isChosen = typeof value !== 'string' || choices.some(({ id }) => id === value)
      return isChosen && choices.length > 0
        ? { ...field, label, kind: schema.item ? 'some' : 'one', choices }
        : []
    }
    const control = controlOf(input)
    return control ? { ...field, ...control } : []
  }

  const fields = inputsIn(schema, command, isWhole).flatMap(fieldOf)

  function whose({ path, label }: Amendable): string | undefined {
    const [key, above] = [path.at(-1), path.at(-2)]
    const row = path.findLast((step) => typeof step === 'number')
    if (above === undefined) return undefined
    const owner = ownerOf(game, campaign, row === above ? valueAt(command, path.slice(0, -1)) : null, key)
    if (row !== undefined) return owner ?? `row ${Number(row) + 1}`
    const alike = fields.filter((other) => other.label === label)
    return (
      owner ??
      (alike.length > 1 ? String(alike.some((one) => one.path.at(-1) !== key) ? key : above) : undefined)
    )
  }

  // A control or two more are no clutter.
  const showsAll = fields.filter(({ rare }) => rare).length <= 2
  return fields.map((field) => {
    const owner = whose(field)
    return {
      ...field,
      label: owner ? `${field.label} (${owner})` : field.label,
      rare: field.rare && !showsAll,
    }
  })
}
