import { filledCells, squared, type Grid } from '../../tables/read/grid'
import { quoted, tidy } from '../../tables/read/offer'
import { keyOf } from '../../world/columns'
import { namesSide } from '../../world/headings'
import { saysNothing } from '../cells'
import { TOP_ROWS } from '../unmatched'
import { fromCards } from './cards'
import type { Headings } from './headings'
import { isBlank, isOfPeople, knownAmong, upright } from './upright'

const isFigure = (cell = '') => /^\d/.test(cell)

/** Whatever its words, a row heads a list if it has a word above each of the next row's figures. */
const headsFigures = (row: string[], next: string[] = []) =>
  !row.some(isFigure) &&
  next.some(isFigure) &&
  next.every((cell, at) => !isFigure(cell) || (/^\p{L}/u.test(row[at] ?? '') && !saysNothing(row[at] ?? '')))

/** A sheet may hold a second list under the first, with a gap and perhaps a title between them. */
function blocksOf({ name, rows }: Grid, headings: Headings): Grid[] {
  const { namesSpells } = headings
  const opens = (cells: string[]) =>
    cells.length > 1 &&
    (namesSpells(cells[0] ?? '') ||
      (cells.some((cell) => headings.idOf(cell) === 'name') &&
        (knownAmong(headings, cells) > 1 || cells.filter(headings.spells.idOf).length > 1)))
  let block: Grid = { name, rows: [] }
  const blocks = [block]
  let [begun, hasFigures] = [false, false]
  for (const [at, row] of rows.entries()) {
    const last = block.rows.findLastIndex((one, place) => !isBlank(one) || place < block.rows.length - 5)
    const [title, ...more] = filledCells(block.rows[last] ?? [])
    const titled = more.length === 0 && last > 0 && isBlank(block.rows[last - 1])
    const cells = filledCells(row)
    const isNew =
      titled || isBlank(block.rows.at(-1))
        ? opens(cells) || (hasFigures && headsFigures(row, rows[at + 1]))
        : namesSpells(cells[0] ?? '') && cells.length > 1 && cells.every(headings.spells.idOf)
    if (begun && isNew) {
      if (titled) block.rows.length = last
      blocks.push((block = { name: (titled && title) || name, rows: [] }))
    }
    block.rows.push(row)
    hasFigures ||= begun && row.some(isFigure)
    begun ||=
      opens(cells) ||
      (cells.length > 1 && (block.rows.length > TOP_ROWS / 4 || headsFigures(row, rows[at + 1])))
  }
  return blocks
    .map(({ name, rows }) => ({ name, rows: squared(rows) }))
    .filter(({ rows }) => !rows.every(isBlank))
}

/** Whether a table with a Name in it lists spells, and not people. */
function listsSpells({ name, rows: [heading = [], first = []] }: Grid, headings: Headings): boolean {
  const { idOf, namesSpells } = headings
  if (heading.some((cell) => isOfPeople(headings, cell)) || first.some(namesSide)) return false
  const [spellAt, nameAt] = [heading.findIndex(namesSpells), heading.map(idOf).indexOf('name')]
  if (spellAt >= 0) return spellAt < nameAt
  if (headings.spells.idOf(heading[nameAt] ?? '') !== 'name') return false
  return /spell|grimoire/i.test(name) || heading.some((cell) => headings.spells.idOf(cell) && !idOf(cell))
}

/** "Character, Class, Spell, Cost", with a row for each spell, is two lists side by side. */
function partedAtSpell({ name, rows }: Grid, headings: Headings): [party: Grid, spells: Grid] | undefined {
  const { idOf, namesSpells } = headings
  const [heading = [], ...body] = rows
  const [spellAt, nameAt] = [heading.findIndex(namesSpells), heading.map(idOf).indexOf('name')]
  // Level could be either's. It is the spell's if it follows the spell, with nothing of the character's after it.
  const lastOfPeople = heading.findLastIndex((cell) => isOfPeople(headings, cell))
  const onlySpells = heading.flatMap((cell) => (idOf(cell) ? [] : (headings.spells.idOf(cell) ?? [])))
  const isOfSpell = heading.map((cell, at) => {
    const field = idOf(cell) === 'name' ? undefined : headings.spells.idOf(cell)
    const follows = at > spellAt && spellAt > lastOfPeople && !onlySpells.includes(field ?? '')
    return at === spellAt || (field !== undefined && (!idOf(cell) || follows))
  })
  if (spellAt < 0 || isOfSpell.filter(Boolean).length < 2) return undefined
  const cellsOf = (row: string[], ofSpell: boolean) => row.filter((_, at) => isOfSpell[at] === ofSpell)
  let owner = ''
  const spells = body.flatMap((row) => {
    owner = row[nameAt] || owner
    return row[spellAt] ? [[owner, ...cellsOf(row, true)]] : []
  })
  return [
    { name, rows: rows.map((row) => cellsOf(row, false)).filter((row) => !isBlank(row)) },
    { name, rows: [['Known by', ...cellsOf(heading, true)], ...spells] },
  ]
}

export const ofNeither = ({ name }: Grid) =>
  `${quoted(name)} lists neither characters nor spells, and is left out.`

/** Sorts what the sheets hold into tables with a row for each character, and whatever else there is. */
export function sortTables(grids: Grid[], headings: Headings) {
  const found = grids.flatMap(({ name, rows }) => {
    const grid = { name, rows: rows.map((cells) => cells.map((cell) => cell && tidy(cell))) }
    const cards = fromCards(grid.rows, headings)
    if (cards) return { block: grid, tables: [{ name, rows: cards }] }
    return blocksOf(grid, headings).map((block) => ({
      block,
      tables: upright(block.rows, headings)
        .map((rows) => ({ name: block.name, rows }))
        .filter((table) => !listsSpells(table, headings)),
    }))
  })

  // Beside a list that is plainly of characters, a session log or a list of loot is not taken for one.
  const idsIn = ({ rows: [heading = []] }: Grid) => heading.map(headings.idOf)
  const namesIn = (table: Grid) => {
    const at = idsIn(table).indexOf('name')
    return table.rows.slice(1).flatMap((row) => keyOf(row[at] ?? '') || [])
  }
  const isPlain = (table: Grid) =>
    idsIn(table).includes('name') && idsIn(table).some((id) => id && !['name', 'notes'].includes(id))
  const names = new Set(found.flatMap(({ tables }) => tables.filter(isPlain).flatMap(namesIn)))
  const belongs = (table: Grid) =>
    names.size === 0 || isPlain(table) || namesIn(table).some((name) => names.has(name))

  const [parties, others, strays]: [Grid[], Grid[], string[]] = [[], [], []]
  for (const { block, tables } of found) {
    if (tables.some(belongs))
      for (const table of tables) {
        const [party = table, spells] = partedAtSpell(table, headings) ?? []
        parties.push(party)
        if (spells) others.push(spells)
      }
    else if (tables.some((table) => idsIn(table).includes('name'))) strays.push(ofNeither(block))
    else others.push(block)
  }
  return { parties, others, strays }
}
