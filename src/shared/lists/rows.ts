import { filledCells, type Grid } from '../tables/read/grid'
import { leftOut, namesTotal, naming } from '../tables/read/offer'
import { saysNothing } from './cells'
import type { Headings, Meaning } from './headings'
import { isOfSpells, matchingOf, meaningsOf, type Placing } from './meanings'

/** One filled cell. Without a meaning it goes to the notes. */
export interface Said {
  heading: string
  text: string
  meaning?: Meaning
}

/** All that the lists say of one record. */
export interface Row {
  name: string
  cells: Said[]
}

/** A row with what lies around it, by which a reader can tell a subheading or a remark from a record. */
interface Line extends Row {
  /** Its one text, if it has no other. */
  alone?: string
  followsGap: boolean
}

/** Under Spells, this is how many there are, or how many slots. */
const COUNT = /^[\d\s/]+$/

function isTotal(name: string, filled: string[]): boolean {
  const words = filled.filter((cell) => /^\p{L}/u.test(cell))
  const label = words.length === 1 ? String(words[0]) : name
  return namesTotal(label) || /^(?:party )?(?:average|total)$/i.test(name)
}

/** Reads tables row by row, and keeps count of what it could not place. What the GM has `placed` comes first. */
export function rowReader(headings: Headings, placed: Placing[], warnings: string[]) {
  const placings = new Map<string, string>()
  const unplaced = new Set<string>()
  const [nameless, totals]: [string[], string[]] = [[], []]

  /** The first row is the heading. `take` gives false for a line that it has no use for. */
  function read({ rows }: Grid, take: (line: Line) => boolean): void {
    const [heading = [], ...body] = rows
    const { nameAt, meanings, ...found } = meaningsOf(rows, headings, new Map(placed), warnings)
    for (const placing of found.placings) placings.set(...placing)
    const labels = heading.map((cell) => cell.replace(/ ?[:?]$/, ''))
    for (const [at, row] of body.entries()) {
      const filled = filledCells(row)
      if (filled.length === 0 || row.every((text, place) => text === heading[place])) continue
      const name = (row[nameAt] ?? '').replaceAll('\n', ' ')
      const cells = row.flatMap((text, place): Said[] => {
        const meaning = isOfSpells(meanings[place]) && COUNT.test(text) ? undefined : meanings[place]
        const readsNone = text && meaning?.column.kind === 'detail' && meaning.column.read
        if (place === nameAt || (saysNothing(text) && !readsNone)) return []
        return [{ heading: labels[place] ?? '', text, meaning }]
      })
      // A cell that is merged across the row shows in each column.
      const isAlone = heading.length > 1 && filled.length !== 2 && filled.every((text) => text === filled[0])
      const followsGap = at > 0 && !body[at - 1]?.some(Boolean)
      if (isTotal(name, filled)) totals.push(filled.join(', '))
      else if (take({ name, cells, alone: isAlone ? filled[0] : undefined, followsGap })) {
        for (const one of cells) if (!one.meaning) unplaced.add(one.heading || 'a column with no heading')
      } else if (!name) nameless.push(filled.join(', '))
    }
  }

  /** Adds its own warnings, and gives how the headings were read. */
  function finish() {
    warnings.push(...naming('Kept in the notes, as no field has that name:', [...unplaced]))
    warnings.push(...leftOut(nameless, 'with no name'), ...leftOut(totals, 'of totals'))
    return matchingOf([...placings], headings)
  }

  return { read, finish }
}
