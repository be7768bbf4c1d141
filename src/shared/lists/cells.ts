import * as v from 'valibot'
import { valuesIn } from '../engine/state'
import { whole } from '../fields'
import { GAME } from '../game'
import { unfootnoted } from '../tables/ranges'
import { plainFigure } from '../tables/read/figures'
import { keyOf, type CellValues, type DetailColumn, type NumberColumn } from '../world/columns'

/** A cell's value, or why it has none. */
type Read<Value> = { value: Value; fault?: undefined } | { fault: string }

/** What people write in a cell that does not apply. */
export const saysNothing = (cell: string) => /^(?:[-–—?]*|n\/a|n\.a\.|none|nil|null)$/i.test(cell)

const YES = /^(?:y|yes|true|1|x|[✓✔☑]|wahr|vrai|ja|oui)$/i
export const NO = /^(?:n|no|false|0|[-☐✗]|falsch|faux|nein|non)?$/i

/** A spreadsheet makes such a date of "12/30". Which half was which cannot be told afterwards. */
const DATE =
  /^(?:\d{1,4}([-/.])\d\d?\1\d{1,4}(?:[ T].*)?|\d\d?[-/ .]+\p{L}{3,4}\.?(?:[-/ ]\d+)?|\p{L}{3,4}[-/ ]\d+)$/u
const MONTH = /jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz]|^[\d\sT:./-]+$/i

const NOT_A_NUMBER = 'is not a whole number'

/** The whole number in "12", "1,200", "3rd" or "Level 3". */
function wholeNumber(text: string): number | undefined {
  const [, digits] =
    /^(?:level |lvl |l)?(\d{1,3}(?:[,. ']\d{3})+|\d+)(?:[.,]0{1,2})?(?:st|nd|rd|th)?(?:[ -]level| ?p\.?p\.?e\.?)?$/i.exec(
      text,
    ) ?? []
  return digits === undefined ? undefined : Number(digits.replace(/\D/g, ''))
}

/** The whole number in "+2", "−1", "67%", "1,200 XP" or "5th". */
function figureIn(cell: string, unit = ''): number | undefined {
  const [, sign, digits = '', after = ''] =
    /^([-−–+]?) ?(.*?) ?(%|\p{L}[\p{L}.]*)?$/u.exec(unfootnoted(cell).normalize('NFKC')) ?? []
  const isUnit = after === '%' || keyOf(after) === keyOf(unit)
  const size = wholeNumber(plainFigure(isUnit ? digits : cell.replace(/^[-−–+] ?/, '')).replaceAll('’', "'"))
  return size && sign && sign !== '+' ? -size : size
}

function fitting<Value>(schema: v.GenericSchema, value: Value): Read<Value> {
  const issue = v.safeParse(schema, value).issues?.[0]
  return issue ? { fault: issue.message.replace(/^(?:Enter|Use)(.*)\.$/, 'should be$1') } : { value }
}

/** "61/110", "61 of 110", "61 (110)", or one number alone. */
export function readPool(cell: string, unit = ''): Read<[number, number?]> {
  const halves = cell
    .replace(/^'/, '')
    .replace(/\)$/, '')
    .split(/ ?(?:[/⁄／(]|\b(?:out )?of\b) ?/i)
  const [first, second] = halves.map((half) => figureIn(half, unit))
  if (halves.length <= 2 && first !== undefined && (halves.length === 1 || second !== undefined))
    return { value: [first, second] }
  return DATE.test(cell) && MONTH.test(cell)
    ? { fault: 'is a date, which a spreadsheet makes of a pool such as 12/30 (type 12 of 30 there)' }
    : { fault: 'is neither a number nor a pool such as 61/110' }
}

/** A gauge may be written with its limit, as in "3/6". */
function readNumber({ heading, min, max }: NumberColumn, cell: string): Read<number> {
  const read = readPool(cell, heading)
  return 'value' in read ? fitting(whole(min, max), read.value[0]) : { fault: NOT_A_NUMBER }
}

function readPlain({ heading, schema, usual }: DetailColumn, cell: string): Read<unknown> {
  if (typeof usual === 'boolean')
    return YES.test(cell) || NO.test(cell) ? { value: YES.test(cell) } : { fault: 'is neither yes nor no' }
  if (typeof usual === 'string') return fitting(schema, cell.replaceAll('\n', ' '))
  // A stat is often written with its modifier: "16 (+3)".
  const figure = figureIn(cell.replace(/ ?\([-−–+]\d+\)$/, ''), heading)
  return figure === undefined ? { fault: NOT_A_NUMBER } : fitting(schema, figure)
}

/** A column's own way of reading a cell has the last word. */
export function readCell(column: DetailColumn | NumberColumn, cell: string): CellValues {
  const under = (read: Read<unknown>) => ('value' in read ? { values: { [column.id]: read.value } } : read)
  if (column.kind === 'number') return under(readNumber(column, cell))
  const plain = saysNothing(cell) ? {} : under(readPlain(column, cell))
  return column.read?.(cell, plain, GAME) ?? plain
}

export function detailText({ id, write }: DetailColumn, record: object): string {
  if (write) return write(record, GAME)
  const value = valuesIn(record)[id]
  return typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value ?? '')
}
