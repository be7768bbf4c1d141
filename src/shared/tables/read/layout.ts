import { follows } from '../ranges'
import { endsOf, type Range } from '../rows'
import { dieIn } from './die'
import { isAbsent, isChain, readRangeColumn } from './range-column'

/** One column of a table's body, with what its cells come to if they are read as ranges. */
export interface Column extends ReturnType<typeof readRangeColumn> {
  heading: string
  cells: string[]
  all: Range[]
  mostlyRanges: boolean
}

const ROLL_WORD = /^(?:(?:die|dice) ?)?(?:rolls?|die|dice|range|total|wurf|würfel)?$/i

export function columnOf(heading: string, cells: string[]): Column {
  const { ranges, warnings } = readRangeColumn(cells)
  const filled = cells.filter((cell) => !isAbsent(cell)).length
  const read = ranges.filter((range) => range !== undefined)
  return {
    heading,
    cells,
    ranges,
    warnings,
    all: read.flat(),
    mostlyRanges: read.length * 2 >= filled && read.length > 0,
  }
}

export const namesRoll = (heading: string) =>
  heading !== '' && (ROLL_WORD.test(heading) || dieIn(heading) !== undefined)

const isHeaded = (column: Column) => column.mostlyRanges && namesRoll(column.heading)

/** A heading such as "Range" also stands over distances, so away from the left edge only a die will do. */
const isStated = (column: Column) =>
  isHeaded(column) && (dieIn(column.heading) !== undefined || isChain(column.all))

function isWholeDie({ mostlyRanges, all }: Column): boolean {
  const { first, last } = endsOf(all)
  return mostlyRanges && isChain(all) && (first <= 3 || first === 11) && last > first
}

function sameEnds(one: Column, other: Column): boolean {
  const [a, b] = [endsOf(one.all), endsOf(other.all)]
  return a.first === b.first && a.last === b.last
}

/** Whether two columns share out one run of numbers, down and then across or across and then down. */
export function continues(earlier: Column, later: Column): boolean {
  const [start] = later.all
  const ends = [earlier.all.at(-1), earlier.all[0]]
  const taken = new Set(earlier.all.map(({ min }) => min))
  return (
    later.mostlyRanges &&
    start !== undefined &&
    ends.some((end) => end && follows(end, start)) &&
    !later.all.some(({ min }) => taken.has(min))
  )
}

/** The column that the die is read against, if any is. */
export function firstKey(columns: Column[]): Column | undefined {
  const [left] = columns
  if (left && isHeaded(left)) return left
  const stated = columns.find(isStated)
  if (stated) return stated
  return left?.mostlyRanges ? left : columns.find(isWholeDie)
}

/** Splits a table's columns into its side-by-side parts: range columns, and the results that they lead to. */
export function partsOf(columns: Column[], key: Column) {
  const start = columns.indexOf(key)
  let part = { keys: [key], results: columns.slice(0, start) }
  const parts = [part]
  let lastKey = key

  columns.slice(start + 1).forEach((column, offset) => {
    const index = start + 1 + offset
    const besideKey = columns[index - 1] === lastKey
    const rest = columns.slice(index + 1)
    const hasResults = [...part.results, ...rest].some((other) => !other.mostlyRanges)
    const alike = column.heading === '' || column.heading === lastKey.heading
    const rival =
      isWholeDie(column) &&
      sameEnds(column, lastKey) &&
      (start > 0 || String(column.cells) !== String(lastKey.cells))

    if (besideKey && hasResults && (isStated(column) || rival)) {
      part.keys.push(column)
    } else if (
      !besideKey &&
      (start > 0 || rest.length > 0) &&
      (isStated(column) || (alike && (continues(lastKey, column) || isWholeDie(column))))
    ) {
      // Where results stand before their ranges, those since the last key belong to the new part.
      part = { keys: [column], results: start > 0 && rest.length === 0 ? part.results.splice(start) : [] }
      parts.push(part)
    } else {
      part.results.push(column)
      return
    }
    lastKey = column
  })
  return parts.filter(({ results }) => results.length > 0)
}
