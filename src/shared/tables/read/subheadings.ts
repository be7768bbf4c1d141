import { readRanges } from '../ranges'
import { endsOf, rangeText } from '../rows'
import { namesRoll } from './layout'
import { naming, quoted } from './offer'
import { isRange } from './range-column'

/** The words of a row that has one short cell and no more. */
function labelIn(row: string[] | undefined): string | undefined {
  const [words, ...more] = row?.filter(Boolean) ?? []
  return words && more.length === 0 && /^\p{Lu}.{0,59}(?<![.,])$/u.test(words) && !isRange(words)
    ? words
    : undefined
}

/**
 * Takes rows such as "Mild" and "Harsh" out from among the results, and says which totals stand under each.
 * Words beside an empty range may just be a wrapped result, unless the table's first row is like that too.
 */
export function withoutSubheadings(rows: string[][], column: number) {
  const isResult = (row: string[] | undefined) => isRange(row?.[column] ?? '')
  const first = rows.findIndex(isResult)
  const isHeading = (row: string[] = []) => row.filter(Boolean).length > 1 || namesRoll(row[column] ?? '')
  const opens =
    isHeading(rows[first - 2]) && labelIn(rows[first - 1]) && !namesRoll(rows[first - 1]?.[column] ?? '')
  const groups: { label: string; rows: string[][] }[] = []
  const kept = rows.filter((row, index) => {
    if (isResult(row)) {
      groups.at(-1)?.rows.push(row)
      return true
    }
    const label = labelIn(row)
    const isAmongResults = index > first ? opens || row[column] : opens && index === first - 1
    if (!label || !isAmongResults || !isResult(rows[index + 1])) return true
    groups.push({ label, rows: [] })
    return false
  })
  const notes = groups.map(({ label, rows: under }) => {
    const ends = endsOf(under.flatMap((row) => readRanges(row[column] ?? '') ?? []))
    const [min = null, max = null] = [ends.first, ends.last].map((end) => (Number.isFinite(end) ? end : null))
    return `${label.replace(/:$/, '')}: ${rangeText({ min, max })}`
  })
  const labels = groups.map(({ label }) => quoted(label))
  const warnings = naming('Taken for subheadings, and moved to the notes:', labels)
  return { rows: kept, notes, warnings }
}
