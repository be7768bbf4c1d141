import { inSequence } from '../ranges'
import { inOrder, rangeText, resultText } from '../rows'
import type { Delimited } from './delimited'
import { quoted, type TableReading } from './offer'
import { isRange } from './range-column'
import { leadingRange } from './row-starts'

/** How many rows have ranges of their own that join up with a neighbour's. */
function fit(readings: TableReading[]): number {
  return readings
    .filter(({ unnumbered }) => !unnumbered)
    .flatMap(({ rows }) => inSequence(inOrder(rows), (row) => row)).length
}

const rowsIn = (readings: TableReading[]) => readings.flatMap(({ rows }) => rows)
const isWhole = (readings: TableReading[]) => fit(readings) >= Math.max(2, rowsIn(readings).length * 0.75)
const rangesIn = (readings: TableReading[]) => inOrder(rowsIn(readings)).map(rangeText).join()

/** A writer puts a space after a comma, unless it parts thousands. A program that saves cells does not. */
const isPunctuation = (text: string, separator: string) =>
  /[,;]/.test(separator) &&
  !new RegExp(`${separator}(?:[^\\s\\d]|(?<!\\d,)\\d|(?!\\d{3}(?!\\d))\\d)`).test(text)

function offeredSecond(readings: TableReading[], first: TableReading[], how: string): TableReading[] {
  const [row] = inOrder(rowsIn(readings))
  const example = row ? `, where ${rangeText(row)} gives ${quoted(resultText(row.cells))}` : ''
  return [
    ...first.map((reading) => ({
      ...reading,
      warnings: [...reading.warnings, `This can also be read ${how}${example}. That reading is offered too.`],
    })),
    ...readings.map((reading) => ({ ...reading, name: `${reading.name} (read ${how})`, isSecond: true })),
  ]
}

/**
 * A comma may part cells, or belong to a result such as "Dagger, +1". This takes the reading whose ranges
 * join up better, and offers the other after it if that is a whole table too.
 */
export function cellsOrLines(
  text: string,
  { rows, separator }: Delimited,
  asCells: TableReading[],
  readLines: () => TableReading[],
): TableReading[] {
  const parted = rows.filter((row) => row.length > 1)
  const numbered = parted
    .map(([first = '']) => first.trim())
    .filter((first) => isRange(first) || leadingRange(first))
  const startsWithRange = numbered.filter(isRange).length * 2 > numbered.length
  const isWritten = isPunctuation(text, separator)
  // After a range, a comma parts cells unless the range runs on over it, as in "1, 2 Rats" or "1–1,000 Fog".
  const runsOn = () =>
    parted.filter((row) => leadingRange(row.join(separator))?.label.includes(separator)).length * 2 >
    numbered.length
  const isStated = asCells.some(({ formula }) => formula)
  if (isStated || (startsWithRange && !runsOn())) return asCells

  const asLines = readLines()
  if (asLines.length === 0) return asCells
  const [inCells, inLines] = [fit(asCells), fit(asLines)]
  // With no ranges at the start, a rising "+1, +2, +3" at the end is more likely a bonus than a roll.
  const endsInBonus = parted.every((row) => /^ ?\+\d/.test(row.at(-1) ?? ''))
  const linesWin =
    inLines > inCells ||
    (isWritten && !startsWithRange && (inLines === inCells || endsInBonus || !isWhole(asCells)))
  const [first, second] = linesWin ? [asLines, asCells] : [asCells, asLines]
  const isTable = (isWhole(second) && !endsInBonus) || (!linesWin && isWritten && !startsWithRange)
  const differs = !startsWithRange && (/[,;]/.test(separator) || rangesIn(first) !== rangesIn(second))
  return isTable && differs ? offeredSecond(second, first, linesWin ? 'as cells' : 'as lines') : first
}
