import { follows, readRanges } from '../ranges'
import { endsOf, highOf, lowOf, rangeText, type Range } from '../rows'
import { naming } from './offer'

const MONTHS = [
  'jan',
  'feb',
  'ma?r|mär',
  'apr',
  'ma[yi]',
  'jun',
  'jul',
  'aug',
  'sep',
  'o[ck]t',
  'nov',
  'de[cz]',
].map((start) => new RegExp(`^(?:${start})`, 'i'))
const DAY_AND_MONTH =
  /^(?:(\d{1,2})[-. /]{1,2}(\p{L}{3,9})\.?(?:[-. /]\d{2,4})?|(\p{L}{3,9})[-. /]{1,2}(\d{1,2}))$/u
const NUMERIC_DATE =
  /^(?:(\d{4})-(\d\d)-(\d\d)|(\d\d?)[/.](\d\d?)[/.](\d{4}|(?<=\/)[2-9]\d))(?:[T ][\d:.]+Z?)?$/

const between = (a: number, b: number): Range => ({ min: Math.min(a, b), max: Math.max(a, b) })

/** The ranges that a spreadsheet could have turned into this date, likeliest first. */
function rangesBehindDate(cell: string): Range[] | undefined {
  if (cell.length < 5 || cell.length > 24) return undefined
  const named = DAY_AND_MONTH.exec(cell)
  if (named) {
    const month = MONTHS.findIndex((pattern) => pattern.test(named[2] ?? named[3] ?? '')) + 1
    return month ? [between(month, Number(named[1] ?? named[4]) || 100)] : undefined
  }
  const numeric = NUMERIC_DATE.exec(cell)
  if (!numeric) return undefined
  const [year, one, other] = (numeric[1] ? numeric.slice(1, 4) : [numeric[6], numeric[4], numeric[5]]).map(
    Number,
  )
  if (year === undefined || !one || !other) return undefined
  // "11-40" is no day of November, so it became the first of November 1940.
  return [between(one, other), ...(one === 1 || other === 1 ? [between(one * other, year % 100 || 100)] : [])]
}

/** A date that has lost its format shows as the days since 1899, such as 45293. */
function dateOfSerial(cell: string): string {
  const isSerial = /^(?:3[7-9]|4\d)\d{3}$/.test(cell)
  return isSerial ? new Date(Date.UTC(1899, 11, 30 + Number(cell))).toISOString() : cell
}

export const isRange = (cell: string) => Boolean(readRanges(cell) ?? rangesBehindDate(cell))

/** A blank or a dash: this row is not on this column's table. */
export const isAbsent = (cell: string) => /^(?:[\p{Pd}−]*|n\/a)$/iu.test(cell)

/** For each cell, its ranges if it has any. */
export function readRangeColumn(cells: string[]) {
  const restored: string[] = []
  let previous: Range = { min: 0, max: 0 }
  const isSmall =
    cells.length <= 100 && cells.every((cell) => !/\d{4}/.test(cell) || dateOfSerial(cell) !== cell)
  const ranges = cells.map((cell) => {
    const dates = rangesBehindDate(isSmall ? dateOfSerial(cell) : cell)
    const date = dates?.find((range) => follows(previous, range)) ?? dates?.[0]
    if (date) restored.push(`${rangeText(date)} for “${cell}”`)
    const read = date ? [date] : readRanges(cell)
    previous = read?.at(-1) ?? previous
    return read
  })

  // A lone "00" is 100 on percentile dice, and a "0" after 9 is the 10 of a d10.
  const { last } = endsOf(ranges.flatMap((read) => read ?? []))
  const zero = ranges.findIndex((read) => read?.length === 1 && read[0]?.min === 0 && read[0].max === 0)
  const zeros = cells[zero]?.match(/0/g)?.length ?? 0
  const comesLast = zero > 0 && ranges[zero - 1]?.at(-1)?.max === last
  if (/^9+$/.test(String(last)) && (zeros > 1 || comesLast)) ranges[zero] = [between(last + 1, last + 1)]
  else if (zeros === 2 && zero > 0 && last !== 100) ranges[zero] = [between(100, 100)]

  const warnings = naming('A spreadsheet turned the ranges into dates. Check', restored)
  return { ranges, warnings }
}

/** Whether nearly every range starts where the one before it ends, as on a table and seldom in other figures. */
export function isChain(ranges: Range[]): boolean {
  let breaks = 0
  ranges.forEach((range, index) => {
    const before = ranges[index - 1]
    if (before && !follows(before, range))
      breaks += highOf(range) > highOf(before) && lowOf(range) > lowOf(before) ? 1 : 2
  })
  return ranges.length > 0 && breaks <= ranges.length / 4
}
