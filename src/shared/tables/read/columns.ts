import { counted } from '../../words'
import { readRanges } from '../ranges'
import { endsOf, highOf, lowOf, resultText } from '../rows'
import { weighted } from '../weights'
import { dieIn } from './die'
import { plainFigure } from './figures'
import { columnOf, continues, namesRoll, partsOf, type Column } from './layout'
import { leftOut, namesTotal, naming, quoted, type ReadRow, type TableReading } from './offer'
import { isAbsent, isChain } from './range-column'

type Base = Pick<TableReading, 'name' | 'die' | 'preamble' | 'warnings'>

export const WEIGHT =
  /^(?:weights?|weighting|frequency|freq\.?|chances?|probability|odds|likelihood)(?: \(?%\)?)?$/i
const LOW_END = /\b(?:min|minimum|from|low|start|floor)\b/i
const HIGH_END = /\b(?:max|maximum|to|high|end|ceiling)\b/i

const cellsAt = (columns: Column[], row: number) => columns.map(({ cells }) => cells[row] ?? '')
const headingsOf = (columns: Column[]) => columns.map(({ heading }) => heading)
const isPlainNumbers = ({ all }: Column) => all.every(({ min, max }) => min === max)

function readKey(key: Column, results: Column[], isOnlyKey: boolean) {
  const rows: ReadRow[] = []
  const unread: string[] = []
  const joined: string[] = []
  key.cells.forEach((cell, index) => {
    const cells = cellsAt(results, index)
    const ranges = key.ranges[index]
    const above = rows.at(-1)?.cells
    if (ranges) for (const range of ranges) rows.push({ ...range, cells })
    else if (isAbsent(cell) && (!isOnlyKey || cells.every(isAbsent))) return
    else if (cell !== '' || !above) unread.push(resultText([cell, ...cells]))
    else {
      cells.forEach((more, column) => (above[column] = `${above[column]} ${more}`.trim()))
      joined.push(quoted(resultText(cells)))
    }
  })
  const wrapped = naming(`Joined ${counted(joined.length, 'row')} with no range to the row above:`, joined)
  return { rows, warnings: [...key.warnings, ...leftOut(unread, 'with no readable range'), ...wrapped] }
}

/** The lowest and highest totals in two columns of their own, made into one. */
function joinEnds(columns: Column[]): Column[] | undefined {
  const index = columns.findIndex((low, at) => {
    const high = columns[at + 1]
    if (!high || ![low, high].every((column) => column.mostlyRanges && isPlainNumbers(column))) return false
    if (LOW_END.test(low.heading) && HIGH_END.test(high.heading)) return at === 0 || !columns[0]?.mostlyRanges
    const spans = low.all.map(({ min }, row) => ({ min, max: high.all[row]?.max ?? null }))
    return (
      at === 0 &&
      spans.length > 1 &&
      isChain(spans) &&
      !isChain(low.all) &&
      spans.every((span) => lowOf(span) <= highOf(span))
    )
  })
  const [low, high] = [columns[index], columns[index + 1]]
  if (!low || !high) return undefined
  const lastRow = low.cells.length - 1
  const cells = low.cells.map((from, row) => {
    const to = high.cells[row]
    if (from && to) return `${from} to ${to}`
    return to ? `${to} or less` : from && row === lastRow ? `${from}+` : from
  })
  return columns.toSpliced(index, 2, columnOf(dieIn(low.heading) ?? 'Roll', cells))
}

/** A column for each of two dice, the second starting over for every face of the first, made into one. */
function joinDigits(columns: Column[]): Column[] | undefined {
  const [tens, units] = columns
  if (!tens || !units || columns.length < 3) return undefined
  const isDigits = ({ mostlyRanges, all }: Column) =>
    mostlyRanges && all.every((range) => lowOf(range) >= 1 && highOf(range) <= 9)
  let ten = ''
  const cells = units.cells.map((unit, row) => `${(ten = tens.cells[row] || ten)};${unit}`)
  const faces = new Set(tens.cells.filter(Boolean)).size
  const restarts = units.all.filter(({ min }) => min === 1).length
  if (!isDigits(tens) || !isDigits(units) || faces < 2 || restarts !== faces || faces === cells.length)
    return undefined
  return columns.toSpliced(0, 2, columnOf(`d${endsOf(tens.all).last};d${endsOf(units.all).last}`, cells))
}

/** One die picks the row and another the column, as on a six-by-six d66 grid. */
function readSquare(base: Base, key: Column, results: Column[]): TableReading | undefined {
  const across = results.flatMap(({ heading }) => readRanges(heading) ?? [])
  const isD6 = (ranges: typeof across) => isChain(ranges) && ranges[0]?.min === 1 && ranges.at(-1)?.max === 6
  if (results.length < 2 || across.length !== results.length || !isD6(across) || !isD6(key.all))
    return undefined
  const rows = key.cells.flatMap((tens, row) =>
    results.flatMap(({ heading, cells }) =>
      (readRanges(`${tens};${heading}`) ?? []).map((range) => ({ ...range, cells: [cells[row] ?? ''] })),
    ),
  )
  const warnings = [
    ...base.warnings,
    'This grid is read as d66: the first die picks the row, the second the column.',
  ]
  return { ...base, die: 'd66', columns: [], rows, warnings }
}

/** Some importers' files put a description after "###". */
function splitDescriptions(reading: TableReading): TableReading {
  const marked = reading.rows.some(({ cells }) => cells[0]?.includes(' ### '))
  if (!marked || reading.columns.length > 1 || reading.columns[0]) return reading
  const rows = reading.rows.map((row) => {
    const [name = '', ...description] = row.cells[0]?.split(' ### ') ?? []
    return { ...row, cells: [name, description.join(' ')] }
  })
  return { ...reading, columns: ['Result', 'Description'], rows }
}

export function readColumns(base: Base, given: Column[], firstKey: Column): TableReading[] {
  const joined = joinEnds(given) ?? joinDigits(given)
  const columns = joined ?? given
  const start = joined?.find((column) => !given.includes(column)) ?? firstKey
  const square = columns[0] === start && readSquare(base, start, columns.slice(1))
  if (square) return [square]

  const found: { key: Column; label: string; reading: TableReading }[] = []
  for (const { keys, results } of partsOf(columns, start)) {
    for (const key of keys) {
      const { rows, warnings } = readKey(key, results, keys.length === 1)
      const half = keys.length === 1 && found.at(-1)
      if (half && continues(half.key, key)) {
        const { reading } = half
        reading.rows = reading.rows.concat(rows)
        reading.warnings.push(...warnings)
        reading.columns.push(...headingsOf(results).slice(reading.columns.length))
        half.key = key
        continue
      }
      // Numbers under a heading such as "Level" may be for looking up, not for rolling.
      const doubtful = key.heading !== '' && !namesRoll(key.heading) && isPlainNumbers(key)
      const reading = { ...base, die: key.heading || base.die, columns: headingsOf(results), rows, doubtful }
      const label = keys.length > 1 ? key.heading : (results[0]?.heading ?? '')
      found.push({ key, label, reading: { ...reading, warnings: [...base.warnings, ...warnings] } })
    }
  }
  return found.map(({ label, reading }, index) =>
    splitDescriptions(
      found.length > 1 ? { ...reading, name: `${base.name}: ${label || index + 1}` } : reading,
    ),
  )
}

/** A table that gives each row a weight in place of a range. */
export function readWeighted(base: Base, columns: Column[]): TableReading | undefined {
  const isWeight = (cell: string) => /^\d{1,6}(?:[.,]\d{1,3})? ?%?$/.test(plainFigure(cell))
  const weights = columns.find(
    ({ heading, cells }) =>
      WEIGHT.test(heading) && cells.filter(isWeight).length * 2 > cells.filter(Boolean).length,
  )
  const results = columns.filter((column) => column !== weights)
  const hasRanges = results.some(
    (column, index) =>
      column.mostlyRanges && (namesRoll(column.heading) || (index === 0 && !isPlainNumbers(column))),
  )
  if (!weights || hasRanges || results.length === 0) return undefined

  const entries = weights.cells.map((cell, row) => ({
    weight: isWeight(cell) ? parseFloat(plainFigure(cell).replace(',', '.')) : Number(cell === ''),
    cells: cellsAt(results, row),
  }))
  const totals = namesTotal(resultText(entries.at(-1)?.cells ?? [])) ? entries.splice(-1) : []
  const blank = entries
    .filter((_, row) => weights.cells[row] === '')
    .map(({ cells }) => quoted(resultText(cells)))
  const scaled = (weight: number, by: number) => Number((weight * by).toFixed(6))
  const scale =
    [1, 10, 100].find((by) => entries.every(({ weight }) => Number.isInteger(scaled(weight, by)))) ?? 1000
  const weightless = entries.filter(({ weight }) => weight === 0).map(({ cells }) => resultText(cells))
  return {
    ...base,
    columns: headingsOf(results),
    rows: weighted(
      entries.filter(({ weight }) => weight > 0),
      ({ weight }) => scaled(weight, scale),
    ),
    warnings: [
      ...base.warnings,
      `The ranges follow from the “${weights.heading}” column.`,
      ...naming('A blank weight counts as 1:', blank),
      ...leftOut(weightless, 'with no weight'),
      ...leftOut(
        totals.map(({ cells }) => resultText(cells)),
        'of totals',
      ),
    ],
  }
}

/** A table with no numbers: every row is as likely as the next. */
export function readUnnumbered(base: Base, columns: Column[]): TableReading[] {
  const results = columns.filter(({ cells }) => cells.some(Boolean))
  const rows = (results[0]?.cells ?? []).map((_, row) => ({ cells: cellsAt(results, row) }))
  if (rows.length < 2) return []
  const reading = {
    ...base,
    die: base.die ?? columns.find(({ heading }) => /^(?:dice: ?)?\d*d\d+$/i.test(heading))?.heading,
    columns: headingsOf(results),
    rows: weighted(rows, () => 1),
    warnings: [
      ...base.warnings,
      'No ranges were found, so the rows are numbered in order. Check the first and the last.',
    ],
    doubtful: true,
    unnumbered: true,
  }
  return [splitDescriptions(reading)]
}
