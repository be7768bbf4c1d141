import { nameKey } from '../coverage'
import { freeName } from '../edit'
import { linkTo, MARK, readMark } from '../markup'
import { BLOCK_ID } from '../write/markdown'
import { naming, quoted, type TableReading } from './offer'

/** A table in an Obsidian note, with the `^id` under it that links use. */
export type NoteTable = TableReading & { block?: string }

/** Tables that share a heading, or have none, are told apart by their result columns. */
export function namedApart(tables: NoteTable[], note: string): NoteTable[] {
  const taken = new Set<string>()
  return tables.map((table) => {
    const others = tables.filter((other) => other !== table && other.name === table.name)
    const [column] = table.columns
    const isDistinct = column && others.every(({ columns }) => columns[0] !== column)
    const label = others.length > 0 ? (isDistinct ? column : table.block) : undefined
    const name = freeName(
      label ? (table.name === note ? label : `${table.name}: ${label}`) : table.name,
      taken,
    )
    taken.add(nameKey(name))
    return { ...table, name }
  })
}

/** Points links such as [[Wilds#^beasts]] at the table with that id, or else at one named after the note. */
export function withBlockLinks(tables: NoteTable[], note: string): TableReading[] {
  return tables.map((table) => {
    const doubts = new Set<string>()
    function relinked(whole: string, inside: string): string {
      const mark = readMark(inside)
      if (mark.type !== 'link') return whole
      const [, home = '', block] = /^(?:[^#^]*\/)?([^#^]*)#?\^([\w-]+)$/.exec(mark.name) ?? []
      if (!block) return whole
      const isHere = home === '' || nameKey(home.replaceAll('_', ' ')) === nameKey(note)
      const isOurs = block === BLOCK_ID
      const found = tables.find((other) => other.block === block.toLowerCase() && (isHere || other !== table))
      const name = isOurs || !found ? home : found.name
      if (!isOurs && !(isHere && found)) doubts.add(`${quoted(mark.name)} as ${quoted(name)}`)
      return linkTo(name, mark.times?.text) ?? whole
    }
    const linked = (text: string) => (text.includes('^') ? text.replace(MARK, relinked) : text)
    const rows = table.rows.map((row) =>
      row.cells.some((cell) => cell.includes('^')) ? { ...row, cells: row.cells.map(linked) } : row,
    )
    const warnings = naming('Check the links that lead out of this note:', [...doubts])
    return { ...table, rows, warnings: [...table.warnings, ...warnings] }
  })
}
