import { strFromU8, unzipSync } from 'fflate'
import { Parser } from 'htmlparser2'
import { cellRef, parseCellRef, readXlsx } from 'hucre/xlsx'
import { Refusal } from '../../refusal'
import type { Grid } from './grid'
import { sheetCells, type Figures } from './sheet-cells'
import { checkLines } from './source'

const MOST_UNPACKED = 100 * 2 ** 20
const MOST_BLANKS = 1_000_000
const UNNAMED_SHEET = /^(?:sheet|tabelle|feuil|hoja|foglio|blad) ?\d*$/i

/** The workbook's XML files. The reader's own limit is 2 GB, which is more than a page can hold. */
function partsOf(bytes: Uint8Array): string[] {
  let unpacked = 0
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(?:xml|rels)$/i.test(name)) return false
      unpacked += originalSize
      if (unpacked > MOST_UNPACKED) throw new Refusal('This workbook unpacks to more than 100 MB.')
      return true
    },
  })
  return Object.values(parts).map((part) => strFromU8(part))
}

/** Visits each tag, without its prefix, with the tag that it is in. */
function eachTag(
  xml: string,
  visit: (tag: string, attributes: Record<string, string>, parent?: string) => void,
) {
  const open: string[] = []
  new Parser(
    {
      onopentag(name, attributes) {
        const tag = name.slice(name.indexOf(':') + 1)
        visit(tag, attributes, open.at(-1))
        open.push(tag)
      },
      onclosetag: () => open.pop(),
    },
    { xmlMode: true },
  ).end(xml)
}

/** The cells that hold values or formulas. The reader fills in every cell up to the furthest, even one that is only formatted. */
function rangeOfValues(parts: string[]): string {
  let [lastRow, lastColumn, lines, filled, blanks] = [0, 0, 0, 0, 0]
  for (const sheet of parts.filter((xml) => xml.includes('sheetData'))) {
    let [row, col, rows, columns, isCounted] = [-1, -1, 0, 0, false]
    eachTag(sheet, (tag, { r }, parent) => {
      if (tag === 'row') [row, col] = [r ? Number(r) - 1 : row + 1, -1]
      else if (tag === 'c') [{ row, col }, isCounted] = [r ? parseCellRef(r) : { row, col: col + 1 }, false]
      else if (parent === 'c' && !isCounted) {
        isCounted = true
        blanks--
        if (row >= rows) checkLines(0, ++filled)
        ;[rows, columns] = [Math.max(rows, row + 1), Math.max(columns, col + 1)]
      }
    })
    blanks += rows * columns
    if (blanks > MOST_BLANKS)
      throw new Refusal(
        'This workbook spans more than a million empty cells. Look for a stray value far from the table.',
      )
    checkLines((lines += rows))
    ;[lastRow, lastColumn] = [Math.max(lastRow, rows - 1), Math.max(lastColumn, columns - 1)]
  }
  return `A1:${cellRef(lastRow, lastColumn)}`
}

/** The names of the tabs that hold only a chart. The reader would refuse the whole workbook for one. */
function chartTabs(parts: string[]): (string | undefined)[] {
  const [names, charts] = [new Map<string | undefined, string | undefined>(), new Set<string | undefined>()]
  for (const xml of parts.filter((one) => /<(?:\w+:)?sheets>|\/chartsheet"/.test(one)))
    eachTag(xml, (tag, { name, 'r:id': id, Id, Type }) => {
      if (tag === 'sheet') names.set(id, name)
      else if (Type?.endsWith('/chartsheet')) charts.add(Id)
    })
  return [...charts].map((id) => names.get(id))
}

/** One grid for each sheet of an xlsx file. */
export async function workbookGrids(bytes: Uint8Array, name: string, figures: Figures): Promise<Grid[]> {
  try {
    const parts = partsOf(bytes)
    const charts = chartTabs(parts)
    const { sheets, dateSystem } = await readXlsx(bytes, {
      range: rangeOfValues(parts),
      sheets: (tab) => !charts.includes(tab.name),
      readStyles: true,
    })
    return sheets.map((sheet) => ({
      name: UNNAMED_SHEET.test(sheet.name) ? name : sheet.name,
      ...sheetCells(sheet, figures, dateSystem === '1904'),
    }))
  } catch (error) {
    if (error instanceof Refusal) throw error
    throw new Refusal('This is not a readable xlsx workbook. Save it as xlsx or CSV, or paste its cells.')
  }
}
