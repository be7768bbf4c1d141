import { Refusal } from '../../refusal'
import { counted, sentence } from '../../words'
import { attempt } from '../attempt'
import { few } from '../coverage'
import { parseFormula } from '../../dice/parse'
import { namesIn } from '../../dice/formula'
import { fitsDigits } from '../guess-die'
import { follows } from '../ranges'
import { inOrder, rangeText, type Range } from '../rows'
import { preambleParts } from '../preamble'
import { LONGEST_TEXT, type ImportedTable } from '../schema'
import { settleDie } from './die'

const LONGEST_NAME = 200

export type ReadRow = Range & { cells: string[]; drawn?: boolean }

/** What a reader made of one table, before its die is settled. */
export interface TableReading {
  name: string
  /** The words that stand where the die belongs, such as the heading of the range column. */
  die?: string
  /** A formula that the source states outright, which is kept to the letter. */
  formula?: string
  columns: string[]
  rows: ReadRow[]
  /** The text above the table. */
  preamble: string[]
  warnings: string[]
  /** Nothing but its shape says that this is meant to be rolled on. */
  doubtful?: boolean
  /** The source has no ranges, so the rows were counted. */
  unnumbered?: boolean
  /** The less likely of two readings of the same text. */
  isSecond?: boolean
}

/** A table for the GM to look over. `warnings` are about the reading; coverage is checked as the die is edited. */
export interface Offer {
  table: ImportedTable
  guessed: boolean
  warnings: string[]
  doubtful: boolean
  isSecond: boolean
}

export const quoted = (text: string) => `“${text.length > 60 ? `${text.slice(0, 57)}…` : text}”`

/** A warning that names a few of these, or none if there are none. */
export const naming = (words: string, items: string[]) =>
  items.length > 0 ? [sentence(`${words} ${few(items)}`)] : []

export const leftOut = (lines: string[], why: string) =>
  naming(`Left out ${counted(lines.length, 'row')} ${why}:`, lines.map(quoted))

/** A few words that could stand over a table, and are no sentence. */
export const isTitle = (text: string) =>
  text.length <= 60 &&
  /^\p{Lu}[^.,:;!?]*:?$/u.test(text) &&
  !/^roll\b/i.test(text) &&
  text.split(' ').length <= 6

/** The label of a spreadsheet's row of sums, such as "Total" or "Subtotal (12 spells)". */
export const namesTotal = (text: string) =>
  /^(?:(?:grand |sub-?)?totals?|sum|summe|gesamt)(?: (?:cost|spells|p\.?p\.?e\.?|weight))?:?(?: \(?\d+(?: \w+)?\)?)?$/i.test(
    text,
  )

/** Drops what cannot be seen, and the ligatures that come out of PDFs. */
export function tidy(text: string): string {
  if (/^[!-~]+(?: [!-~]+){0,50}$/.test(text)) return text
  return text
    .replace(/[\u00AD\u200B\u2060\uFEFF]/g, '')
    .replace(/[ﬀ-ﬆ]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n[ \n]*/g, '\n')
    .trim()
}

/** "3-6;1-6" arrives as four ranges of one row, which on d66 are the one range 31–66. */
function joinDigitRuns(rows: ReadRow[]): ReadRow[] {
  const joined: ReadRow[] = []
  for (const row of rows) {
    const last = joined.at(-1)
    if (last?.cells === row.cells && follows(last, row)) last.max = row.max
    else joined.push({ ...row })
  }
  return joined
}

export function offerOf(reading: TableReading, names: string[]): Offer {
  const sorted = inOrder(reading.rows)
  const rows = fitsDigits(sorted, 2) ? joinDigitRuns(sorted) : sorted
  const tooLong = rows.find(({ cells }) => cells.some((cell) => cell.length > LONGEST_TEXT))
  if (tooLong) {
    throw new Refusal(
      `A result holds at most ${counted(LONGEST_TEXT, 'character')}. Row ${rangeText(tooLong)} has more.`,
    )
  }

  const { notes, tags, withoutReplacement } = preambleParts(reading.preamble)
  const { formula } = reading
  const die =
    formula && attempt(() => namesIn(parseFormula(formula))).value?.every((name) => names.includes(name))
      ? { formula, guessed: false, warnings: [] }
      : settleDie(reading.die, [reading.name, ...notes], rows, names)
  const drawn = rows.flatMap((row, index) => (row.drawn ? `r${index + 1}` : []))
  const empty = rows.filter(({ cells }) => !cells.some(Boolean)).map(rangeText)
  const label = (text: string) => text.replaceAll('\n', ' ').trim().slice(0, LONGEST_NAME)
  const columns = reading.columns.length > 0 ? reading.columns : ['']
  return {
    table: {
      name: label(reading.name) || 'Untitled table',
      formula: die.formula,
      columns: columns.map((column, index) => label(column) || (index ? `Result ${index + 1}` : 'Result')),
      rows: rows.map(({ min, max, cells }, index) => ({
        id: `r${index + 1}`,
        min,
        max,
        cells: columns.map((_, column) => cells[column] ?? ''),
      })),
      notes: notes.join('\n').slice(0, LONGEST_TEXT),
      tags: tags.map(label).filter(Boolean),
      favourite: false,
      withoutReplacement,
      ...(drawn.length > 0 && { drawn }),
    },
    guessed: die.guessed,
    warnings: [...die.warnings, ...reading.warnings, ...naming('There is no text for', empty)],
    doubtful: Boolean(reading.doubtful) && die.guessed,
    isSecond: Boolean(reading.isSecond),
  }
}
