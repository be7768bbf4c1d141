import { turned } from '../../tables/read/across'
import { BOOK, keyOf } from '../../world/columns'
import { TOP_ROWS } from '../unmatched'
import type { Headings } from './headings'

/** How far down a list with a column for each character is searched for headings. */
const MOST_LABELS = 100

export const isBlank = (row: string[] | undefined) => !row?.some(Boolean)

const isWords = (cell: string) => /\p{L}/u.test(cell)

export const knownAmong = ({ idOf }: Headings, cells: string[]) =>
  new Set(cells.flatMap((cell) => idOf(cell) ?? [])).size

/** Whether only a character, and no spell, can have something under this heading. */
export const isOfPeople = ({ idOf, spells }: Headings, cell: string) =>
  ![undefined, 'name'].includes(idOf(cell)) && !spells.idOf(cell)

/** With no row called Name, the names are in the last row of them above the figures. */
function turnedUpright(rows: string[][], { idOf }: Headings): string[][] | undefined {
  const hasFigures = (row: string[]) => row.slice(1).some(Boolean)
  const kept = rows.filter((row) => hasFigures(row) || idOf(row[0] ?? ''))
  const ids = kept.map(([label = '']) => idOf(label))
  const top = ids.includes('name') ? ids.indexOf('name') : ids.findIndex(Boolean) - 1
  const names = kept[top]
  if (!ids[top] && !names?.slice(1).some(isWords)) return undefined
  return names && turned([ids[top] ? names : names.with(0, 'Name'), ...kept.filter((row) => row !== names)])
}

/** Sheets that stand one under another each begin with the same label for the name. */
function stacked(rows: string[][], { idOf }: Headings): string[][][] {
  const opening = rows.find(([label = '']) => idOf(label))?.[0]
  const starts = rows.flatMap(([label = ''], at) => (label === opening && idOf(label) === 'name' ? at : []))
  return [0, ...starts.slice(1)].map((start, at) => rows.slice(start, starts[at + 1]))
}

const HALF = /^(?:current|curr?|now|left|remaining|max|maximum|total|spent|used)$/

/** Makes one row of a heading in two, in which "HP" stands over "Current" and "Max". */
function withOneHeading(rows: string[][], { meaningOf }: Headings): string[][] {
  for (const [at, lower] of rows.slice(1, TOP_ROWS).entries()) {
    const upper = rows[at] ?? []
    const halves = lower.map((cell, place) =>
      HALF.test(keyOf(cell)) ? `${upper[place] || upper[place - 1] || ''} ${cell}`.trim() : '',
    )
    if (halves.some((cell) => meaningOf(cell)?.part))
      return rows.toSpliced(
        at,
        2,
        lower.map((cell, place) => halves[place] || cell || upper[place] || ''),
      )
  }
  return rows
}

/** The tables in a block that has a row or a column for each character, each with its headings along the first row. */
export function upright(block: string[][], headings: Headings): string[][][] {
  const rows = withOneHeading(block, headings)
  const { idOf } = headings
  const isName = (cell = '') => idOf(cell) === 'name'
  const isOfParty = (row: string[]) =>
    knownAmong(headings, row) > 1 &&
    row.some((cell) => isOfPeople(headings, cell) && idOf(cell) !== BOOK) &&
    row.some((cell) => cell && !idOf(cell))
  const filled = rows.flatMap((row, at) => (isBlank(row) ? [] : at)).slice(0, TOP_ROWS)
  const scores = filled.map((at) => {
    const row = rows[at] ?? []
    const known = knownAmong(headings, row)
    return row.some(isName) ? known + 0.5 : row[0] === '' && known > 0 ? known : isOfParty(row) ? known : 0
  })
  const across = Math.max(0, ...scores)
  const downs = turned(rows.slice(0, MOST_LABELS)).map((labels) => knownAmong(headings, labels))
  const down = downs.length > 1 ? Math.max(...downs) : 0
  // One known word in a later column is somebody's value, and no heading.
  if (down > across && (down > 1 || downs[0] === down)) {
    const at = downs.indexOf(down)
    const labelled = rows.map((row) => [row[at] ?? '', ...row.toSpliced(at, 1)])
    return stacked(labelled, headings)
      .map((sheet) => turnedUpright(sheet, headings))
      .filter((table) => table !== undefined)
  }
  if (across === 0) return []
  const [heading = [], ...body] = rows.slice(filled[scores.indexOf(across)])
  if (heading.some(isName)) return [[heading, ...body]]
  // A stat block's row of scores has headings too, but no names.
  const hasNames = body.find((row) => !isBlank(row))?.some(isWords)
  return hasNames ? [[heading[0] ? heading : heading.with(0, 'Name'), ...body]] : []
}
