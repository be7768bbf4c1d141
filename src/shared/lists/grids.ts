import { Refusal } from '../refusal'
import { delimitedGrid } from '../tables/read/delimited'
import type { Grid } from '../tables/read/grid'
import { htmlGrids } from '../tables/read/html'
import { hasPipeTable } from '../tables/read/markdown'
import { pipeCells, rendered } from '../tables/read/markdown-text'
import {
  checkColumns,
  checkGrids,
  checkLines,
  checkSize,
  inLines,
  isWorkbook,
  textOf,
  type Source,
} from '../tables/read/source'
import { workbookGrids } from '../tables/read/workbook'

/** Text between the tables stays, as a title would in a sheet. */
function markdownGrid(text: string, name: string): Grid {
  const lines = text.split('\n').filter((line) => !hasPipeTable(line))
  return { name, rows: lines.map((line) => pipeCells(line.trim().replace(/^#+ /, '')).map(rendered)) }
}

/** Columns that are lined up with spaces. A cell belongs under the heading that starts nearest to it. */
function alignedGrid(lines: string[], name: string): Grid | undefined {
  const cellsOf = (line: string) => [...line.matchAll(/\S+(?: \S+)*/g)]
  const top = lines.slice(0, 20).map(cellsOf)
  const starts = top.find((cells) => cells.length > 2)?.map(({ index }) => index)
  if (!starts || top.filter((cells) => cells.length > 1).length < 2) return undefined
  checkColumns(starts.length)
  const rows = lines.map((line) => {
    const cells = cellsOf(line)
    if (cells.length >= starts.length) return cells.map(([text]) => text)
    const row: string[] = []
    for (const { 0: text, index } of cells) {
      const gaps = starts.map((start) => Math.abs(start - index))
      while (row.length < gaps.indexOf(Math.min(...gaps))) row.push('')
      row.push(text)
    }
    return row
  })
  return { name, rows }
}

function textGrids(given: string, name: string): Grid[] {
  const text = inLines(given, true)
  if (/^\s*(?:\{\s*["}]|\[\s*[{"\]]|"[^"\n]{1,40}":\s)/.test(text))
    throw new Refusal('This is JSON, not a list. A list is CSV, xlsx or a table, with a row of headings.')
  if (/^\s*</.test(text) && /<table/i.test(text)) return htmlGrids(text, name)
  const lines = text.split('\n')
  checkLines(lines.length)
  // In a spreadsheet's file, a rule can only be a part of somebody's notes.
  const isMarkdown = !/\.[ct]sv$/i.test(name) && !text.includes('\t') && hasPipeTable(text)
  if (isMarkdown) return [markdownGrid(text, name)]
  const grid = delimitedGrid(text, name, true)
  if (!grid || grid.rows.some((row) => row.length > 1)) return [grid ?? []].flat()
  // Rows that are typed by hand, or two lists in one text, are too uneven to show their separator that way.
  const filled = lines.filter((line) => line.trim())
  const separator = [...'\t;,'].find(
    (mark) => filled.filter((line) => line.includes(mark)).length > filled.length * 0.7,
  )
  if (separator) return [delimitedGrid(`sep=${separator}\n${text}`, name, true) ?? grid]
  return [alignedGrid(lines, name) ?? grid]
}

/** The cells of a list of spells or characters: CSV, TSV, a Markdown or HTML table, or each sheet of a workbook. */
export async function listGrids({ name, content }: Source): Promise<Grid[]> {
  checkSize(content.length)
  const grids = isWorkbook(content)
    ? await workbookGrids(content, name, 'bare')
    : textGrids(textOf(content), name)
  checkGrids(grids)
  return grids
}
