import { attempt } from '../attempt'
import { MAX_ROWS } from '../schema'
import { escaped, pipeRow } from '../write/markdown'
import { filledCells } from './grid'
import { htmlGrids } from './html'
import { listsBesideTables, pageText } from './page'
import { hasLayout, PASTED } from './pasted'
import { checkGrids } from './source'

/**
 * A paste as text that the GM can still edit. A browser's plain text loses cells and a list's numbers,
 * so the tables and lists in the clipboard's HTML are written out as Markdown instead.
 */
export function pastedText(plain: string, html: string): string {
  if (!hasLayout(html) || plain.split('\n', MAX_ROWS + 1).length > MAX_ROWS) return plain
  // A table of one row or one column only lays out the page.
  const grids = htmlGrids(html, PASTED).filter(
    ({ rows }) => rows.filter((row) => filledCells(row).length > 1).length > 1,
  )
  if (attempt(() => checkGrids(grids)).refusal) return plain
  const tables = grids.map(
    ({ name, rows }) => `## ${escaped(name)}\n\n${rows.map((row) => pipeRow(row.map(escaped))).join('\n')}\n`,
  )
  if (tables.length > 0) return [...tables, listsBesideTables(html)].filter(Boolean).join('\n')
  return hasLayout(html.replace(/<table/gi, '')) ? pageText(html) : plain
}
