import { formatValue } from 'hucre'
import { cellRef, type Cell, type CellValue, type MergeRange, type Sheet } from 'hucre/xlsx'
import { Refusal } from '../../refusal'
import { few } from '../coverage'
import { raised } from './figures'
import { naming, quoted } from './offer'
import { filledAcross, type Spanned } from './spans'

/** A table's results keep a number's format, as in "1,200 gp". A list's fields want the bare number. */
export type Figures = 'formatted' | 'bare'

/** The file's name for "a date as this computer writes one", which could be either way round. */
const LOCAL_DATE = 'm/d/yyyy'

/** Strict workbooks store a date as text, with a time. */
const MIDNIGHT = /(?<=^\d{4}-\d\d-\d\d)T00:00:00[.0Z]*$/

/** A currency's sign with the code of its country, as in `[$£-809]`. */
const CURRENCY = /\[\$([^\]"-]+)(?:-[\w-]+)?\]/g

function dateText(date: Date, format = LOCAL_DATE, is1904: boolean): string {
  if (Number.isNaN(date.getTime())) return ''
  return formatValue(date, format.replace(new RegExp(`^${LOCAL_DATE}`), 'yyyy-mm-dd'), { is1904 })
}

function numberText(value: number, format = '', figures: Figures): string {
  // Fifteen digits are what a spreadsheet shows of a calculated number.
  const bare = String(Number(value.toPrecision(15)))
  if (/^(?:general|@|)$|E[-+]0/i.test(format) || (figures === 'bare' && !/[%?]/.test(format))) return bare
  const [, unit] = /^general(?:\\? )?"([^"]*)"$/i.exec(format) ?? []
  if (unit) return `${bare} ${unit.trim()}`
  const shown = formatValue(value, format.replace(CURRENCY, '"$1"')).trim()
  // Accountants write a dash for zero, and brackets or red for a minus.
  return /\d/.test(shown) && (value >= 0 || /[-−–]/.test(shown)) ? shown : bare
}

function cellText(value: CellValue, cell: Cell | undefined, figures: Figures, is1904: boolean): string {
  if (value instanceof Date) return dateText(value, cell?.style?.numFmt, is1904)
  if (typeof value === 'number') return numberText(value, cell?.style?.numFmt, figures)
  const runs = cell?.richText?.map(({ text, font }) =>
    font?.vertAlign === 'superscript' ? raised(text) : text,
  )
  return runs?.join('') ?? String(value ?? '').replace(MIDNIGHT, '')
}

/** A merged cell is repeated in each of its rows, unless it is a title, which has its row to itself. */
function merge(rows: Spanned[], merges: MergeRange[]): void {
  const width = rows[0]?.length ?? 0
  let room = rows.length * width
  const isTitle = rows.map((row) => row.filter(Boolean).length < 2)
  for (const { startRow, startCol, endRow, endCol } of merges) {
    const text = rows[startRow]?.[startCol]
    if (!text || isTitle[startRow]) continue
    for (const row of rows.slice(startRow, endRow + 1)) {
      row.fill(null, startCol, endCol + 1)[startCol] = text
      room -= Math.max(1, Math.min(endCol + 1, width) - startCol)
    }
    if (room < 0)
      throw new Refusal('This workbook’s merged cells overlap. Save it again, or paste its cells.')
  }
}

/** A sheet's cells as it shows them, with a warning for each kind that shows no value. */
export function sheetCells({ name, rows, cells, merges = [] }: Sheet, figures: Figures, is1904: boolean) {
  const [unworked, failed]: [string[], string[]] = [[], []]
  // A formula with no stored text reads as one that came to "". Only a sheet that was worked out has other results.
  const isWorked = [...(cells?.values() ?? [])].some(
    ({ formula, value }) => formula !== undefined && (value ?? '') !== '',
  )
  const height =
    rows.findLastIndex((values, row) =>
      values.some((value, column) => value !== null || cells?.get(`${row},${column}`)?.formula !== undefined),
    ) + 1
  const texts = rows.slice(0, height).map((values, row) =>
    values.map((value, column): string | null => {
      const cell = cells?.get(`${row},${column}`)
      if (cell?.formula !== undefined && (value === null || (value === '' && !isWorked)))
        unworked.push(cellRef(row, column))
      if (cell?.type === 'error') failed.push(`${cellRef(row, column)} (${String(value)})`)
      return cellText(value, cell, figures, is1904)
    }),
  )
  merge(texts, merges)
  const warnings: string[] = []
  if (unworked.length > 0)
    warnings.push(
      `In the sheet ${quoted(name)}, no value is stored for the formula in ${few(unworked)}. Open the file in a spreadsheet and save it again.`,
    )
  warnings.push(...naming(`The sheet ${quoted(name)} shows an error in`, failed))
  return { rows: filledAcross(texts), warnings }
}
