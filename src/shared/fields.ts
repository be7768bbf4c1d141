import * as v from 'valibot'
import { grouped } from './words'

/** Ids become object keys and file names, so nothing that `Object.prototype` holds may pass. */
export const Id = v.pipe(
  v.string(),
  v.regex(/^[a-zA-Z0-9][\w-]{0,63}$/, 'This is not a valid id.'),
  v.check((id) => !(id in Object.prototype) && id !== 'prototype', 'This is not a valid id.'),
)

export const Name = v.pipe(
  v.string(),
  v.regex(/\S/, 'Enter a name.'),
  v.maxLength(200, 'Use at most 200 characters.'),
)

export const Label = v.pipe(v.string(), v.maxLength(200, 'Use at most 200 characters.'))

export const LONGEST_PROSE = 20_000
export const Prose = v.pipe(v.string(), v.maxLength(LONGEST_PROSE, 'Use at most 20,000 characters.'))

export function whole(min: number, max: number) {
  const message = `Enter a whole number from ${grouped(min)} to ${grouped(max)}.`
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message))
}

/** A running total, which play must never be able to push out of range. */
export const Count = whole(0, Number.MAX_SAFE_INTEGER)
export const Signed = whole(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER)

export const Amount = whole(0, 1_000_000)
export const Bonus = whole(-1000, 1000)
export const Level = whole(1, 100)
export const SpellLevel = whole(0, 100)
export const Stat = whole(0, 100)

export function byId<Schema extends v.GenericSchema>(schema: Schema) {
  return v.record(Id, schema)
}

/** `Object.values`, which from about a thousand records on takes more than twice as long as this. */
export const listOf = <Value>(records: Record<string, Value>) =>
  Object.keys(records).map((id) => records[id] as Value)

/** Gives a field the name that the screen has for it, in refusals, edits and amendments. */
export const titled = <Schema extends v.GenericSchema>(title: string, schema: Schema) =>
  v.pipe(schema, v.title(title))

/** A place in a list. It names a thing rather than measuring one, so it is never offered for amending. */
export const Position = titled('', Count)
