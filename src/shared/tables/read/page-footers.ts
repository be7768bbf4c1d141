import { follows, inSequence } from '../ranges'
import { ENDS_SENTENCE, type Start } from './row-starts'

const numbersIn = (line: string) => line.match(/\d+/g)?.map(Number) ?? []

/** One number goes up by a page, or by two where left and right pages differ, and the others stay. */
function turnsPage(line: string, next: string): boolean {
  const before = numbersIn(line)
  const [step, ...more] = numbersIn(next)
    .map((number, index) => number - (before[index] ?? 0))
    .filter(Boolean)
  return (step === 1 || step === 2) && more.length === 0
}

/** The indexes of lines that repeat but for their page number, such as "Chapter 4 | Treasure 12". */
export function pageFooters(lines: string[], starts: Start[]): Set<number> {
  const rows = inSequence(starts, ({ range }) => range)
  const rowLines = new Set(rows.map(({ line }) => line))
  const alike = new Map<string, number[]>()
  lines.forEach((line, index) => {
    if (line.length > 100 || rowLines.has(index)) return
    const shape = line.replace(/\d+/g, '#')
    const mayBeFooter =
      shape !== line && /^\P{L}*\p{Lu}|^(?:page|p\.) #/u.test(shape) && !ENDS_SENTENCE.test(line)
    if (mayBeFooter && !alike.get(shape)?.push(index)) alike.set(shape, [index])
  })

  // Titles such as "Level 1" and "Level 2" stand between tables, and a footer breaks into one.
  const insideTable = new Set<number>()
  rows.forEach((row, index) => {
    const next = rows[index + 1]
    if (next && follows(row.range, next.range))
      for (let line = row.line; line < next.line; line++) insideTable.add(line)
  })
  const footers = [...alike.values()].filter(
    (indexes) =>
      indexes.length > 1 &&
      indexes.length * 2 <= rows.length &&
      indexes.some((index) => insideTable.has(index)) &&
      indexes.slice(1).every((index, at) => turnsPage(lines[indexes[at] ?? 0] ?? '', lines[index] ?? '')),
  )
  return new Set(footers.flat())
}
