// The single values that a command is given, found by walking its schema.
import * as v from 'valibot'
import { capitalized } from '../words'
import { isRecord, type Path } from './patches'

/** The documented properties by which valibot's schemas hold one another. */
export interface Nested extends v.GenericSchema {
  wrapped?: Nested
  entries?: Record<string, Nested>
  value?: Nested
  item?: Nested
  options?: unknown[]
  pipe?: (Nested & { requirement?: number })[]
}

export interface Input {
  path: Path
  label: string
  /** What it may be, apart from being left out. */
  schema: Nested
  value: unknown
  /** It may be left blank. */
  optional: boolean
  /** What a blank stands for, where that is not simply leaving it out. */
  blank?: null
}

/** A list longer than this is data, such as a table's rows, and not something that was typed at the table. */
const LONGEST_LIST = 24

const unwrapped = (schema: Nested): Nested => (schema.wrapped ? unwrapped(schema.wrapped) : schema)

/** Its title, or else its key in words: "hoursPerDay" is "Hours per day". */
export function labelOf(schema: v.GenericSchema, key: string): string {
  const words = key.replace(/\B[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
  return v.getTitle(schema) ?? v.getTitle(unwrapped(schema)) ?? capitalized(words)
}

export const limitsOf = ({ pipe = [] }: Nested, type: string): number[] =>
  pipe.flatMap((step) =>
    step.type === type ? Number(step.requirement) : step.pipe ? limitsOf(step, type) : [],
  )

/**
 * Every value that a command holds, and every one at its top level that it could hold. What `isWhole` accepts
 * is one value, and is not taken apart.
 */
export function inputsIn(
  given: v.GenericSchema,
  value: unknown,
  isWhole: (schema: Nested, path: Path) => boolean = () => false,
  path: Path = [],
): Input[] {
  // A detail may be missing from an older command, but the GM cannot leave it blank.
  if (given.type === 'exact_optional')
    return inputsIn((given as Nested).wrapped as Nested, value, isWhole, path)
  const schema = unwrapped(given)
  const { entries, item, value: each, options } = schema
  const within = (inner: Nested | undefined, key: Path[number]) =>
    inner ? inputsIn(inner, (value as Record<string, unknown>)[key], isWhole, [...path, key]) : []
  if (!isWhole(schema, path)) {
    if (item)
      return Array.isArray(value) && value.length <= LONGEST_LIST
        ? value.flatMap((_, at) => within(item, at))
        : []
    if (entries ?? each)
      return isRecord(value)
        ? Object.keys(entries ?? value).flatMap((key) => within(entries?.[key] ?? each, key))
        : []
    const shape = isRecord(value) && (options as Nested[] | undefined)?.find((option) => v.is(option, value))
    if (shape) return inputsIn(shape, value, isWhole, path)
  }
  if ((value === undefined && path.length > 1) || v.getTitle(schema) === '') return []
  const blank = v.is(given, null) && { blank: null }
  const label = labelOf(given, String(path.findLast((step) => typeof step === 'string')))
  return [{ path, label, schema, value, optional: schema !== given, ...blank }]
}

export const isNumber = ({ schema, value }: Input) =>
  schema.type === 'number' || (schema.type === 'union' && typeof value === 'number')
