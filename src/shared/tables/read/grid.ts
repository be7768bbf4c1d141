import { sameWord } from '../../words'
import { readRanges } from '../ranges'
import { inOrder, lowOf, resultText } from '../rows'
import { MAX_COLUMNS } from '../schema'
import { fromBands, turned } from './across'
import { readColumns, readUnnumbered, readWeighted, WEIGHT } from './columns'
import { dieIn, headingWords } from './die'
import { columnOf, firstKey, namesRoll, type Column } from './layout'
import { isTitle, leftOut, tidy, type TableReading } from './offer'
import { isAbsent, isChain, isRange } from './range-column'
import { leadingRange } from './row-starts'
import { checkColumns } from './source'
import { readStated } from './stated'
import { withoutSubheadings } from './subheadings'

/** Rows of cells from any source, with what the source says about them. */
export interface Grid {
  rows: string[][]
  name: string
  preamble?: string[]
  warnings?: string[]
  /** The first row is known to be a heading, unless it holds a range. */
  headed?: boolean
}

const HEADING_WORD =
  /^(?:results?|names?|items?|effects?|descriptions?|entry|text|outcomes?|encounters?|events?|weights?)$/i

export const filledCells = (row: string[]) => row.filter(Boolean)

/** Tidies every cell, drops empty columns and makes the rows one length. */
export function squared(rows: string[][]): string[][] {
  const used = new Set<number>()
  const tidied = rows.map((row) =>
    row.map((cell, index) => {
      const text = cell && tidy(cell)
      if (text) used.add(index)
      return text
    }),
  )
  checkColumns(used.size)
  const columns = [...used].sort((a, b) => a - b)
  return tidied.map((row) => columns.map((index) => row[index] ?? ''))
}

/** The leftmost column with a fair share of ranges in it, or -1. */
function numberedColumn(rows: string[][]): number {
  const sample = rows.slice(0, 500)
  const counts = (rows[0] ?? []).map((_, column) => sample.filter((row) => isRange(row[column] ?? '')).length)
  const most = Math.max(1, ...counts)
  return counts.findIndex((count) => count * 3 >= most)
}

/** Tables stacked in one sheet part where the numbering starts over after a heading or a blank row. */
function stacked(rows: string[][]): string[][][] {
  const column = numberedColumn(rows)
  const areWeights = rows.some((row) => WEIGHT.test(row[column] ?? ''))
  const starts = [0]
  let run: { first: number; latest: number; rising: boolean; end: number } | undefined
  rows.forEach((row, index) => {
    const [range] = readRanges(row[column] ?? '') ?? []
    if (!range) return
    const low = lowOf(range)
    const between = run ? rows.slice(run.end, index) : []
    const headings = between.map((other) => other[column] ?? '')
    const startsOver =
      run &&
      between.length > 0 &&
      low <= run.latest &&
      (headings.some(namesRoll) || (run.rising && run.latest > run.first && low <= run.first))
    if (run && (areWeights ? headings.some((heading) => WEIGHT.test(heading)) : startsOver)) {
      starts.push(run.end)
      run = undefined
    }
    run = {
      first: run?.first ?? low,
      latest: low,
      rising: !run || (run.rising && (low >= run.latest || low === 0)),
      end: index + 1,
    }
  })
  return starts.map((start, index) => rows.slice(start, starts[index + 1]))
}

/** Where the body starts: at the first range that has a result beside it, or under a die. */
function bodyStart(rows: string[][]): number {
  const column = numberedColumn(rows)
  return rows.findIndex((row, index) => {
    const [key = '', above = []] = [row[column], rows[index - 1]]
    // With several range columns, the first row may be absent from this one.
    if (isAbsent(key))
      return filledCells(above).length > 2 && row.some(isRange) && row.some((cell) => /\p{L}/u.test(cell))
    if (!isRange(key) || (column > 0 && index === 0 && namesRoll(row[0] ?? ''))) return false
    return filledCells(row).length > 1 || namesRoll(above[column] ?? '')
  })
}

function isHeading(row: string[]): boolean {
  const [first = ''] = row
  return filledCells(row).length > 1 || first === '' || (namesRoll(first) && headingWords(first).length <= 3)
}

function columnsOf(heading: string[], body: string[][]): Column[] {
  // A heading that comes again, as at the top of a new page, is no row.
  const rows = body.filter((row) => row.some((cell, index) => cell !== heading[index]))
  return (body[0] ?? []).map((_, index) =>
    columnOf(
      heading[index] ?? '',
      rows.map((row) => row[index] ?? ''),
    ),
  )
}

/** Reads `rows` with its body at `start`, and its heading, title and notes above that. */
function split(grid: Grid, rows: string[][], start: number, mayHaveHeading = true) {
  const above = rows.slice(0, start)
  // A second line of heading, such as units, may stand under the one that names the die.
  const stated = above.findLastIndex((row) => filledCells(row).length > 1 && namesRoll(row[0] ?? ''))
  const at =
    stated >= 0 && stated === above.length - 2 && !namesRoll(above.at(-1)?.[0] ?? '')
      ? stated
      : above.length - 1
  const last = above[at]
  const [heading = []] = mayHaveHeading && last && (grid.headed || isHeading(last)) ? above.splice(at, 1) : []
  const lines = above.map((row) => filledCells(row).join(', '))
  const title =
    !grid.headed && (at > 0 || heading.length === 0) && filledCells(above[0] ?? []).length === 1
      ? lines.shift()
      : undefined
  const suspect = [...above, heading].filter(
    ([first = '', ...rest]) => /^\d/.test(first) && !dieIn(first) && rest.some(Boolean),
  )
  const base = {
    name: title ?? grid.name,
    preamble: [...(grid.preamble ?? []), ...lines],
    warnings: [...(grid.warnings ?? []), ...leftOut(suspect.map(resultText), 'with no readable range')],
  }
  return { base, columns: columnsOf(heading, rows.slice(start)) }
}

function readByWeight(grid: Grid, rows: string[][]): TableReading | undefined {
  const top = rows
    .slice(0, Math.max(bodyStart(rows), 0))
    .findLastIndex((row) => filledCells(row).length > 1 && row.some((cell) => WEIGHT.test(cell)))
  if (top < 0) return undefined
  const { base, columns } = split(grid, rows, top + 1)
  return readWeighted(base, columns)
}

function readRanged(grid: Grid, given: string[][]): TableReading[] {
  const weighted = readByWeight(grid, given)
  if (weighted) return [weighted]
  const { rows, notes, warnings } = withoutSubheadings(given, numberedColumn(given))
  const start = bodyStart(rows)
  if (start < 0) return []
  const { base, columns } = split(grid, rows, start)
  base.preamble.push(...notes)
  base.warnings.push(...warnings)
  const key = firstKey(columns)
  // A stray number far down a list does not make everything above it a title.
  const isBody = key && (key.all.length >= start - 1 || namesRoll(key.heading))
  return isBody ? readColumns(base, columns, key) : []
}

/** Cells that each carry their own number, as in "1. Ash | 3. Oak". */
function readSelfNumbered(grid: Grid, rows: string[][]): TableReading[] {
  const starts = rows.map((row) => filledCells(row).map(leadingRange))
  const top = starts.findIndex((row) => row.some(Boolean))
  const cells = starts.slice(Math.max(top, 0)).flat()
  const numbered = inOrder(
    cells.flatMap((cell) => (cell?.text ? { ...cell.range, row: [cell.label, cell.text] } : [])),
  )
  if (numbered.length < Math.max(cells.length, 4) || !isChain(numbered)) return []
  const [heading = ''] = filledCells(rows[top - 1] ?? [])
  return readRanged({ ...grid, headed: true }, [
    [dieIn(heading) ?? 'Roll', ''],
    ...numbered.map(({ row }) => row),
  ])
}

/** In a single column, only a gap or a heading under it, or the sheet's own name, tells a title from a result. */
function loneTitle({ name, headed }: Grid, rows: string[][]): string | undefined {
  const cells = rows.map(([cell = '']) => cell)
  const [title = '', second = '', third, fourth] = cells.slice(cells.findIndex(Boolean))
  if (headed || rows[0]?.length !== 1 || !isTitle(title) || HEADING_WORD.test(title)) return undefined
  const standsApart = second === '' && third && fourth
  return standsApart || HEADING_WORD.test(second) || sameWord(title, name) ? title : undefined
}

function readSection(given: Grid, section: string[][]): TableReading[] {
  const all = squared(section)
  const name = loneTitle(given, all)
  const grid = name ? { ...given, name } : given
  const rows = all.filter((row) => row.some(Boolean)).slice(name ? 1 : 0)
  const top = Math.max(
    0,
    rows.findIndex((row) => filledCells(row).length > 1),
  )
  const [title, ...notes] = rows.slice(0, top).flatMap(filledCells)
  const readAcross = (across: string[][]) =>
    readRanged({ ...grid, name: title ?? grid.name, preamble: [...(grid.preamble ?? []), ...notes] }, across)
  const isShort = rows.length - top <= MAX_COLUMNS
  const banded = isShort && fromBands(rows.slice(top))
  if (banded) return readAcross(banded)

  const ranged = readRanged(grid, rows)
  if (ranged.length > 0) return ranged
  const across = isShort ? readAcross(turned(rows.slice(top))) : []
  if (across.length > 0) return across

  const selfNumbered = readSelfNumbered(grid, rows)
  if (selfNumbered.length > 0) return selfNumbered

  const titles = top <= 2 ? top : 0
  const hasHeading =
    grid.headed || rows[titles]?.some((cell) => HEADING_WORD.test(cell) || /^\d*d\d+$/i.test(cell))
  const { base, columns } = split(
    { ...grid, headed: hasHeading && titles === 0 },
    rows,
    titles + Number(Boolean(hasHeading)),
    hasHeading,
  )
  return readUnnumbered(base, columns)
}

export function readGrid(grid: Grid): TableReading[] {
  const stated = readStated(grid)
  if (stated) return [stated]
  return stacked(squared(grid.rows)).flatMap((section, index) =>
    readSection(index === 0 ? grid : { ...grid, headed: false, preamble: [] }, section),
  )
}
