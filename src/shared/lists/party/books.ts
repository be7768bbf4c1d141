import { filledCells, type Grid } from '../../tables/read/grid'
import { keyOf, KNOWN_BY } from '../../world/columns'
import type { SpellDetails } from '../../world/state'
import { namesIn } from '../../world/tables/new-spells'
import { NO, saysNothing } from '../cells'
import type { Headings } from '../headings'
import { spellRows } from '../spells'
import { TOP_ROWS } from '../unmatched'
import { ofNeither } from './tables'

/** What the lists beside the party say. */
export interface Books {
  /** The spells that they describe. */
  spells: SpellDetails[]
  /** A character's name, and one spell of theirs or a cell of several. */
  known: { who: string; spell?: string; cell?: string }[]
  strangers: Set<string>
  warnings: string[]
}

/** Puts a column of ticks for each character, or a sheet that is named after one, as a list of who knows what. */
function withOwners({ name, rows }: Grid, isName: (name: string) => boolean, { idOf }: Headings): Grid {
  const top = rows.findIndex((row) => row.some((cell) => idOf(cell) === 'name') || row.some(isName))
  const [heading = [], ...body] = rows.slice(Math.max(0, top))
  const ticked = heading.flatMap((cell, at) => (isName(cell) && !idOf(cell) ? at : []))
  const owner = [name, name.replace(/(?:['’]s)?[ _-]*(?:spells|spell ?book|book)?(?:\.\w{1,8})?$/i, '')].find(
    isName,
  )
  if (heading.some((cell) => idOf(cell) === KNOWN_BY) || (ticked.length === 0 && !owner))
    return { name, rows }
  const others = (row: string[]) => row.filter((_, at) => !ticked.includes(at))
  const isTick = (cell = '') => !NO.test(cell) && !saysNothing(cell) && !cell.startsWith('#')
  const owners = (row: string[]) =>
    ticked.length > 0
      ? ticked.flatMap((at) => (isTick(row[at]) ? (heading[at] ?? '') : [])).join('; ')
      : `${owner}`
  const [first, ...more] = others(heading)
  return {
    name,
    rows: [
      [first || 'Spell', ...more, 'Known by'],
      ...body.flatMap((row) => (row.some(Boolean) ? [[...others(row), owners(row)]] : [])),
    ],
  }
}

/** Spells listed under each character's name, or beside it, or on a sheet that is named after them. */
function bareLists({ name, rows }: Grid, isName: (name: string) => boolean): Books['known'] | undefined {
  const filled = rows.filter((row) => row.some(Boolean))
  const top = filled.slice(0, 3).findIndex((row) => row.every((cell) => isName(cell)))
  const owned = (who: string, cells: string[]) => filledCells(cells).map((cell) => ({ who, cell }))
  if (top >= 0)
    return (filled[top] ?? []).flatMap((who, at) =>
      owned(
        who,
        filled.slice(top + 1).map((row) => row[at] ?? ''),
      ),
    )
  if (filled.every(([who = '']) => isName(who)))
    return filled.flatMap(([who = '', ...cells]) => owned(who, cells))
  if (isName(name) && filled.every((row) => row.length === 1))
    return owned(
      name,
      filled.flat().filter((cell, at) => at > 0 || !/^spells?$/i.test(cell)),
    )
}

/** Reads the tables that are not of characters. `names` are of everyone in the list and in the campaign. */
export function booksIn(tables: Grid[], names: string[], headings: Headings): Books {
  const keys = new Set(names.map(keyOf))
  const isName = (name: string) => keys.has(keyOf(name))
  const books: Books = { spells: [], known: [], strangers: new Set(), warnings: [] }
  const lists: Grid[] = []
  for (const table of tables) {
    const bare = bareLists(table, isName)
    const grid = withOwners(table, isName, headings)
    if (bare) books.known = books.known.concat(bare)
    else if (grid.rows.slice(0, TOP_ROWS).some((row) => row.some((cell) => headings.idOf(cell) === 'name')))
      lists.push(grid)
    else books.warnings.push(ofNeither(table))
  }
  const { spells, knownBy, warnings } = spellRows(lists, headings)
  for (const { spell, names } of knownBy)
    for (const who of namesIn(names, isName)) {
      if (isName(who)) books.known.push({ who, spell })
      else books.strangers.add(who)
    }
  return { ...books, spells, warnings: [...books.warnings, ...warnings] }
}
