import { Refusal } from '../refusal'
import { filledCells, type Grid } from '../tables/read/grid'
import type { Headings } from './headings'
import { matchingOf, type Matching, type Placing } from './meanings'

/** Where a heading may stand, under titles and notes. */
export const TOP_ROWS = 20

/** No records were found, but there is a list whose headings the GM can match. */
export class Unmatched extends Refusal {
  constructor(
    message: string,
    readonly matching: Matching,
  ) {
    super(message)
  }
}

const isLabel = (cell: string) => cell.length <= 40 && /\p{L}/u.test(cell)

/** The block from its row of headings down, if it has such a row and most rows under it have cells too. */
export function asList({ name, rows }: Grid): Grid[] {
  const widths = rows.slice(0, TOP_ROWS).map((row) => filledCells(row).length)
  const top = widths.findIndex((width) => width > Math.max(1, Math.max(...widths) / 2))
  const heading = filledCells(rows[top] ?? [])
  const body = rows.slice(top + 1).filter((row) => row.some(Boolean))
  const isList =
    heading.filter(isLabel).length * 2 > heading.length &&
    body.filter((row) => filledCells(row).length > 1).length * 2 > body.length
  return isList ? [{ name, rows: rows.slice(top) }] : []
}

export const isMatched = (heading: string[], placed: Placing[]) =>
  placed.some(([cell, place]) => place && heading.includes(cell))

/** A refusal that offers each of these headings for matching. */
export function unmatched(message: string, heading: string[], headings: Headings): Unmatched {
  const unplaced = [...new Set(filledCells(heading))].map((cell): Placing => [cell, ''])
  return new Unmatched(message, matchingOf(unplaced, headings))
}

export const whichNames = (records: string) =>
  `No ${records} were found, as no column is headed Name. Use Match the headings to say which has the names.`
