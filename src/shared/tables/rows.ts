import { namesIn, type Formula, type Values } from '../dice/formula'
import { chanceWithin, oddsOf } from '../dice/odds'
import { parseFormula } from '../dice/parse'
import { figure } from '../words'
import type { Row, Table } from './schema'

export type Range = Pick<Row, 'min' | 'max'>

/** Where an open range ends in a format that has none. */
export const OPEN_END = 999_999_999

export const lowOf = (range: Range) => range.min ?? -Infinity
export const highOf = (range: Range) => range.max ?? Infinity

export function endsOf(rows: Range[]): { first: number; last: number } {
  let first = Infinity
  let last = -Infinity
  for (const row of rows) {
    first = Math.min(first, lowOf(row))
    last = Math.max(last, highOf(row))
  }
  return { first, last }
}

/** Every row that a total gives. A modifier can push it past the table's ends, where the end row holds. */
export function rowsAt(table: Pick<Table, 'rows'>, total: number): Row[] {
  const { first, last } = endsOf(table.rows)
  const held = Math.min(Math.max(total, first), last)
  return table.rows.filter((row) => lowOf(row) <= held && held <= highOf(row))
}

export function rangeText({ min, max }: Range): string {
  if (min === null) return max === null ? 'any' : `${figure(max)} or less`
  if (max === null) return `${figure(min)}+`
  if (min === max) return figure(min)
  return `${figure(min)}${min < 0 ? ' to ' : '–'}${figure(max)}`
}

/** A roll's modifier goes where the formula says `mod`, or else is added to the total. */
export function withModifier(formula: Formula, values: Values, modifier: number) {
  return { values: { ...values, mod: modifier }, added: namesIn(formula).includes('mod') ? 0 : modifier }
}

/** Each row's range as the dice must fall for it: less the modifier, and open at the table's ends. */
export function reachOfRows(table: Pick<Table, 'formula' | 'rows'>, values: Values, modifier: number) {
  const formula = parseFormula(table.formula)
  const modified = withModifier(formula, values, modifier)
  const { first, last } = endsOf(table.rows)
  const ranges: Range[] = table.rows.map((row) => ({
    min: lowOf(row) === first ? null : lowOf(row) - modified.added,
    max: highOf(row) === last ? null : highOf(row) - modified.added,
  }))
  return { odds: oddsOf(formula, modified.values), ranges, added: modified.added }
}

/** The percentage chance of each row, in the table's order, as `rowsAt` would give them. */
export function rowChances(
  table: Pick<Table, 'formula' | 'rows'>,
  values: Values,
  modifier: number,
): number[] {
  const { odds, ranges } = reachOfRows(table, values, modifier)
  return ranges.map(({ min, max }) => chanceWithin(odds, min, max))
}

export function inOrder<Ranged extends Range>(rows: Ranged[]): Ranged[] {
  const compare = (a: number, b: number) => Number(a > b) - Number(a < b)
  return rows.toSorted((a, b) => compare(lowOf(a), lowOf(b)) || compare(highOf(a), highOf(b)))
}

/** A row's result columns as one line. */
export const resultText = (cells: string[]) => cells.filter(Boolean).join(' — ')
