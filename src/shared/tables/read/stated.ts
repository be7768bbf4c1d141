import type { Grid } from './grid'
import { columnOf } from './layout'
import type { TableReading } from './offer'
import { isRange } from './range-column'
import { checkColumns } from './source'

const DICE = /^dice: ?/i

/**
 * A table headed "dice: 1d6", as our exports and Obsidian's Dice Roller have it. The ranges are in the first
 * column and all the others are results, so nothing is guessed and every cell is kept as it is written.
 */
export function readStated(grid: Grid): TableReading | undefined {
  if (!grid.rows.some(([first = '']) => DICE.test(first))) return undefined
  const rows = grid.rows.map((row) => row.map((cell) => cell.trim())).filter((row) => row.some(Boolean))
  const top = rows.findLastIndex(([first = '']) => !isRange(first))
  const [die = '', ...headings] = rows[top] ?? []
  const [above, body] = [rows.slice(0, top), rows.slice(top + 1)]
  const width = rows.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean)), 0)
  if (!DICE.test(die) || width === 0 || above.some((row) => row.slice(1).some(Boolean))) return undefined
  checkColumns(width)

  const key = columnOf(
    die,
    body.map(([range = '']) => range),
  )
  const lines = above.map(([line = '']) => line)
  return {
    name: lines.shift() ?? grid.name,
    die,
    formula: die.replace(DICE, ''),
    columns: Array.from({ length: width }, (_, index) => headings[index] ?? ''),
    rows: body.flatMap((row, index) => {
      const cells = row.slice(1)
      return (key.ranges[index] ?? []).map((range) => ({ ...range, cells }))
    }),
    preamble: [...(grid.preamble ?? []), ...lines],
    warnings: [...(grid.warnings ?? []), ...key.warnings],
  }
}
