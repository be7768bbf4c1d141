import { Refusal } from '../../refusal'
import { delimitedGrid } from './delimited'
import { jsonIn, yamlIn } from './documents'
import { TABLE_NAMES } from '../names'
import { readFoundry } from './foundry'
import { readGrid, type Grid } from './grid'
import { htmlGrids } from './html'
import { readList } from './list'
import { hasPipeTable, readMarkdown } from './markdown'
import { readNumbered, readRunTogether } from './numbered'
import { offerOf, tidy, type Offer, type TableReading } from './offer'
import { listsBesideTables, pageText } from './page'
import { cellsOrLines } from './rivals'
import {
  checkGrids,
  checkLines,
  checkRows,
  checkSize,
  checkTables,
  inLines,
  isWorkbook,
  nameParts,
  textOf,
  type Source,
} from './source'
import { workbookGrids } from './workbook'

const SHEET = /^[ct]sv$|^tab$/
const NOTE = /^(?:md|markdown|mdx)$/
const ROWS_NEED = 'Each row needs a line of its own, such as “1–3 Fog”, or a plain list will do.'

function readLines(lines: string[], name: string, mayBeList: boolean): TableReading[] {
  const tidied = lines.map(tidy)
  const numbered = readNumbered(tidied, name)
  if (numbered.length > 0) return numbered
  const together = readRunTogether(tidied, name)
  return together.length > 0 || !mayBeList ? together : readList(tidied, name)
}

/** A sheet with one column is lines of text that happen to be in cells. */
function readSheet(grid: Grid): TableReading[] {
  const lines = grid.rows.map((row) => row.filter((cell) => cell.trim()))
  const isOneColumn = lines.every((cells) => cells.length < 2)
  const numbered = isOneColumn
    ? readNumbered(
        lines.map(([cell = '']) => tidy(cell)),
        grid.name,
      )
    : []
  if (numbered.length === 0) return readGrid(grid)
  return numbered.map((one) => ({ ...one, warnings: [...(grid.warnings ?? []), ...one.warnings] }))
}

function readSheets(grids: Grid[]): TableReading[] {
  checkGrids(grids)
  return grids.flatMap(readSheet)
}

function readPage(html: string, name: string): TableReading[] {
  const inTables = readSheets(htmlGrids(html, name))
  if (inTables.length > 0) return [...inTables, ...readMarkdown(listsBesideTables(html), name)]
  return readText(pageText(html), name, '')
}

function readDocument(text: string, name: string, extension: string): TableReading[] {
  const looksLike = (...signs: RegExp[]) =>
    !SHEET.test(extension) && !NOTE.test(extension) && signs.every((sign) => sign.test(text))
  if (extension === 'json' || looksLike(/^\s*(?:\{\s*"|\[\s*[{"])/)) return readFoundry(jsonIn(text), name)
  if (/^ya?ml$/.test(extension) || looksLike(/^results:/m, /^ *(?:- )?range:/m))
    return readFoundry(yamlIn(text), name)
  if (/^html?$/.test(extension) || looksLike(/^\s*</, /<(?:table|li|p|br)[\s/>]/i))
    return readPage(text, name)
  return readText(inLines(text, SHEET.test(extension)), name, extension)
}

function readText(text: string, name: string, extension: string): TableReading[] {
  const isSheet = SHEET.test(extension)
  const lines = text.split('\n')
  checkLines(lines.length)
  const filled = lines.filter((line) => line.trim()).length
  const isMarkdown =
    NOTE.test(extension) || (!isSheet && (hasPipeTable(text) || /^(?:##? |\*\*)\S/m.test(text)))
  if (isMarkdown) checkLines(lines.length, filled)
  const inMarkdown = isMarkdown ? readMarkdown(text, name) : []
  if (inMarkdown.length > 0) return inMarkdown

  // In a note, paragraphs are not a list; only lines straight under one another are.
  const isBlock =
    lines.filter((line, index) => line.trim() && lines[index + 1]?.trim()).length * 2 >= lines.length - 2
  const mayBeList = !isSheet && (!isMarkdown || (isBlock && !/^---|\|/m.test(text)))
  const asLines = () => readLines(lines, name, mayBeList)
  const grid = delimitedGrid(text, name, isSheet)
  const asCells = readSheets(grid ? [grid] : [])
  if (grid && asCells.length > 0) return cellsOrLines(text, grid, asCells, asLines)
  checkLines(lines.length, filled)
  return isSheet ? [] : asLines()
}

/** Every table in a file or a paste, the surest first. Refuses if there is none. */
export async function readTables({ name, content }: Source, names = TABLE_NAMES): Promise<Offer[]> {
  checkSize(content.length)
  const { stem, extension } = nameParts(name)
  if (!isWorkbook(content)) return offersOf(readDocument(textOf(content), stem, extension), names)
  const grids = await workbookGrids(content, stem, 'formatted')
  return offersOf(readSheets(grids), names, grids.flatMap(({ warnings = [] }) => warnings)[0])
}

/** Reads the tables in typed text, without waiting. */
export function readTyped(text: string): Offer[] {
  checkSize(text.length)
  return offersOf(readDocument(text, '', ''), TABLE_NAMES)
}

function offersOf(readings: TableReading[], names: string[], cause = ROWS_NEED): Offer[] {
  checkTables(readings.length)
  checkRows(readings.reduce((sum, { rows }) => sum + rows.length, 0))

  const offers = readings.filter(({ rows }) => rows.length > 0).map((one) => offerOf(one, names))
  if (offers.length === 0) {
    throw new Refusal(`No table was found. ${cause}`)
  }
  return offers.sort(
    (one, other) =>
      Number(one.isSecond) - Number(other.isSecond) || Number(one.doubtful) - Number(other.doubtful),
  )
}
