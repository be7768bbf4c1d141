import { Refusal } from '../refusal'
import { highOf, inOrder, lowOf, type Range } from './rows'

const NUMBER = String.raw`([-+]?\d{1,15})`
const form = (pattern: string) => new RegExp(`^(?:${pattern.replaceAll('#', NUMBER)})$`)

const SINGLE = form('#')
const SPAN = form(String.raw`# ?(?:-{1,2}|~|\.{2,3}|to|through|thru) ?#`)
const OPEN_ENDS: [RegExp, (bound: number) => Range][] = [
  [
    form(
      String.raw`# ?(?:\+|(?:or|and|&) (?:more|higher|greater|above|over|up|better))|(?:>=|≥|at least) ?#`,
    ),
    (min) => ({ min, max: null }),
  ],
  [
    form('# ?(?:-|(?:or|and|&) (?:less|lower|fewer|below|under|worse))|(?:<=|≤|up to|at most) ?#'),
    (max) => ({ min: null, max }),
  ],
  [form('(?:>|over|above|more than) ?#'), (bound) => ({ min: bound + 1, max: null })],
  [form('(?:<|under|below|less than) ?#'), (bound) => ({ min: null, max: bound - 1 })],
]

/** A figure without the footnote's mark after it, as in "9–11¹", "20*" or "7[a]". */
export const unfootnoted = (text: string) =>
  text.replace(/(?<=[\d%+\p{Ll}]) ?(?:[*†‡§⁰¹²³⁴-⁹ᵃᵇᶜᵈᵉᶠᵍʰ](?:, ?)?|\[\^?[\w⁰¹²³⁴-⁹]{1,3}\]){1,6}$/u, '')

function plainly(text: string): string {
  return unfootnoted(text)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\s+/g, ' ')
    .replace(/ ?%|\.0+$/g, '')
    .replace(/^[ '=("[]+|[ .:)"\]]+$/g, '')
    .replace(/\b(\d{1,3}),(\d{3})\b/g, (both, left, right) => (+right === +left + 1 ? both : left + right))
}

function oneRange(text: string): Range | undefined {
  if (SINGLE.test(text)) return { min: Number(text) + 0, max: Number(text) + 0 }
  const [, from, to] = SPAN.exec(text) ?? []
  if (from && to) {
    const low = Number(from) + 0
    // The zeros of "96–00" and "9–0" are the die's highest face.
    const high = low > 0 && /^0+$/.test(to) ? 10 ** Math.max(to.length, String(low).length) : Number(to) + 0
    return { min: Math.min(low, high), max: Math.max(low, high) }
  }
  for (const [pattern, range] of OPEN_ENDS) {
    const match = pattern.exec(text)
    if (match) return range(Number(match[1] ?? match[2]))
  }
  return text === 'any' ? { min: null, max: null } : undefined
}

/** Joins ranges that touch. */
export function merged(ranges: Range[]): Range[] {
  const joined: Range[] = []
  for (const { min, max } of inOrder(ranges)) {
    const last = joined.at(-1)
    if (!last || (min ?? -Infinity) > highOf(last) + 1) joined.push({ min, max })
    else if ((max ?? Infinity) > highOf(last)) last.max = max
  }
  return joined
}

/** "3-4;1-6" gives the faces of two six-sided or smaller dice, one for each digit. */
function digitRanges(text: string): Range[] | undefined {
  const [tens, units, ...more] = text.split(';').map((part) => oneRange(part.trim()))
  if (!tens || !units || more.length > 0) return undefined
  if ([tens, units].some((digit) => lowOf(digit) < 1 || highOf(digit) > 9)) return undefined
  const ranges: Range[] = []
  for (let ten = lowOf(tens); ten <= highOf(tens); ten++) {
    ranges.push({ min: ten * 10 + lowOf(units), max: ten * 10 + highOf(units) })
  }
  return ranges
}

/** The totals that a range cell names, as people write them; "1, 3" gives two ranges. */
export function readRanges(cell: string): Range[] | undefined {
  if (/^\d{1,15}$/.test(cell)) return [{ min: Number(cell), max: Number(cell) }]
  if (cell.length > 80 || !/\d|^any$/i.test(cell)) return undefined
  const text = plainly(cell)
  const whole = oneRange(text)
  if (whole) return [whole]
  if (text.includes(';')) return digitRanges(text)

  const ranges: Range[] = []
  for (const part of text.split(/, ?(?:or |and )?| ?[/&] ?| (?:or|and) /)) {
    const range = oneRange(ranges.length > 0 && part === '00' ? '100' : part.trim())
    if (!range) return undefined
    ranges.push(range)
  }
  return merged(ranges)
}

/** The one range that a GM types for a row. "00" is the 100 of percentile dice. */
export function typedRange(text: string): Range {
  const [range, ...more] = readRanges(/^00+%?$/.test(text) ? `1${text}` : text) ?? []
  if (!range || more.length > 0)
    throw new Refusal(`“${text}” is not one range. Try 4, 1-3, 10+ or -2 or less.`)
  return range
}

/** The rows whose ranges follow on from the row before, or lead into the row after. */
export const inSequence = <Row>(rows: Row[], rangeOf: (row: Row) => Range) =>
  rows.filter((row, at) => {
    const [before, after] = [rows[at - 1], rows[at + 1]]
    return (
      (before && follows(rangeOf(before), rangeOf(row))) || (after && follows(rangeOf(row), rangeOf(after)))
    )
  })

/** Whether `next` starts just after `range`, counting 21 as the number after 16 on dice read as digits. */
export function follows(range: Range, next: Range): boolean {
  const [end, start] = [highOf(range), lowOf(next)]
  if (start === end + 1) return true
  return (
    end > 10 &&
    end % 10 === 6 &&
    start ===
      Number(
        String(end).replace(/([1-5])(6+)$/, (_, digit, sixes) => `${+digit + 1}${'1'.repeat(sixes.length)}`),
      )
  )
}
