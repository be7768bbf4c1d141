import Papa from 'papaparse'
import { unguarded } from '../../csv'
import { readRanges } from '../ranges'
import type { Grid } from './grid'
import { namesRoll } from './layout'
import { isRange } from './range-column'

const SEPARATORS = ['\t', '|', ';', ',']
const TRIAL_LENGTH = 500_000
const SEPARATOR_LINE = /^"?sep=(.)"?\n/i

function cellsOf(text: string, delimiter: string, preview = 0) {
  const options = { delimiter, preview, newline: '\n' } as const
  // Spaces around a quoted cell would otherwise make its quotes part of the text.
  const snug = delimiter === '\t' ? text : text.replaceAll(`${delimiter} "`, `${delimiter}"`)
  const spaced =
    text.includes(`${delimiter} "`) && !text.includes(`${delimiter}"`) && !text.includes(`${delimiter} ""`)
  const { data, errors } = Papa.parse<string[]>(spaced ? snug : text, options)
  const stray = errors.find(({ type }) => type === 'Quotes')
  if (!stray) return { rows: data, warnings: [] }
  // One unmatched quotation mark would swallow the rows after it, so each line stands alone.
  const rows = text.split('\n', preview || undefined).map((line) => {
    const alone = Papa.parse<string[]>(line, options)
    return alone.errors.length > 0 ? line.split(delimiter) : (alone.data[0] ?? [])
  })
  return {
    rows,
    warnings: [`Row ${(stray.row ?? 0) + 1} has a stray quotation mark, which is kept as text.`],
  }
}

/** Scores a separator by the rows that it parts into a range and a result, then by the rows that it parts evenly. */
function trial(text: string, separator: string) {
  const rows = cellsOf(text.slice(0, TRIAL_LENGTH), separator, 200).rows.filter((row) =>
    row.some((cell) => cell.trim()),
  )
  const parted = rows.filter((row) => row.length > 1)
  const width = parted.at(-1)?.length
  const ranged = parted.filter((row) => row.some((cell) => isRange(cell.trim()))).length
  const even = parted.filter((row) => row.length === width).length
  return { separator, ranged: ranged / rows.length || 0, even: even / rows.length || 0 }
}

/** Puts back together a row with more cells than its heading: "13,14" as a range, or a comma in its text. */
function fitted(rows: string[][], separator: string) {
  const width = rows.find((row) => row.length > 1 && row.some((cell) => cell.trim()))?.length ?? Infinity
  let limit = width
  let mended = 0
  const fittedRows = rows.map((row) => {
    const [first = ''] = row
    if (row.length > 1 && namesRoll(first.trim())) limit = row.length
    if (separator !== ',' || !readRanges(first.trim())) return row
    const cells = [...row]
    while (cells.length > limit && cells.at(-1)?.trim() === '') cells.pop()
    if (cells.length <= limit) return row
    const numbers = cells.slice(0, cells.length - limit + 1).findIndex((cell) => !readRanges(cell.trim()))
    const range = cells.splice(0, numbers < 0 ? cells.length - limit + 1 : numbers).join(',')
    if (limit > 2 && cells.length >= limit) mended++
    return [range, ...cells.slice(0, limit - 2), cells.slice(limit - 2).join(',')]
  })
  const warnings = mended
    ? ['Some rows have more cells than the heading. The extra ones are joined to the last column.']
    : []
  return { rows: fittedRows, warnings }
}

export type Delimited = Grid & { separator: string }

/** The cells of CSV, TSV and their kin. Unless `certain`, text that no separator parts cleanly gives nothing. */
export function delimitedGrid(whole: string, name: string, certain: boolean): Delimited | undefined {
  const [line = '', stated] = SEPARATOR_LINE.exec(whole) ?? []
  const text = whole.slice(line.length)
  const best = (stated ? [stated] : SEPARATORS)
    .map((separator) => trial(text, separator))
    .reduce((one, other) => (other.ranged + other.even / 10 > one.ranged + one.even / 10 ? other : one))
  const isClear =
    stated !== undefined ||
    best.ranged >= (certain ? 0.3 : 0.6) ||
    best.even >= (certain ? 0.6 : best.separator === '\t' ? 0.8 : 2)
  if (!isClear && !certain) return undefined

  // A list in one column has no separator, though its cells may be quoted.
  const separator = isClear ? best.separator : '\u001F'
  const parsed = cellsOf(text, separator)
  const { rows, warnings } = fitted(parsed.rows, separator)
  return {
    name,
    separator,
    rows: rows.map((row) => row.map(unguarded)),
    warnings: [...parsed.warnings, ...warnings],
  }
}
