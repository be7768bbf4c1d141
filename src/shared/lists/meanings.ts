import { quoted } from '../tables/read/offer'
import { namesSide } from '../world/headings'
import { readPool, saysNothing } from './cells'
import { barePartOf, isOfStart, partOf, placeOf, placesOf, type Headings, type Meaning } from './headings'

/** A heading in a list, and the heading of the column that it is read as. With none, it goes to the notes. */
export type Placing = [heading: string, readAs: string]

/** How each heading is read, and what it could be read as. */
export interface Matching {
  placings: Placing[]
  places: string[]
  /** Whether any heading may be a pool of its own. */
  takesPools: boolean
}

export const isOfSpells = (meaning: Meaning | undefined) => meaning?.column.kind === 'spells'
export const slotOf = (meaning: Meaning) => `${meaning.column.id} ${meaning.part}`

function isPool(cell: string): boolean {
  const read = readPool(cell)
  return 'value' in read && read.value[0] <= Number(read.value[1]) && !cell.includes('(')
}

/** The place of the least vague heading for a column, or -1. */
function clearest(heading: string[], id: string, { idOf, vagueness }: Headings): number {
  const [best] = heading.filter((cell) => idOf(cell) === id).sort((a, b) => vagueness(a) - vagueness(b))
  return best === undefined ? -1 : heading.indexOf(best)
}

/** What each column of a table stands for, and which one has the names. What the GM has `placed` comes first. */
export function meaningsOf(
  [heading = [], ...body]: string[][],
  headings: Headings,
  placed: Map<string, string>,
  warnings: string[],
) {
  const { meaningOf, idOf, anyPool } = headings
  const filled = heading.map((_, at) => body.map((row) => row[at] ?? '').filter((text) => !saysNothing(text)))
  const cellsAt = (at: number) => filled[at] ?? []
  const chosen = heading.map((cell): Meaning | undefined => {
    const meaning = meaningOf(placed.get(cell) ?? '')
    return meaning?.column.kind === 'pool' ? { ...meaning, part: meaning.part ?? partOf(cell) } : meaning
  })
  const chosenName = chosen.findLastIndex((meaning) => meaning?.column.id === 'name')
  const named = chosenName >= 0 ? chosenName : clearest(heading, 'name', headings)
  const isOfWords = (cell: string, at: number) =>
    !idOf(cell) && cellsAt(at).some((text) => /^\p{L}/u.test(text))
  const nameAt = named >= 0 ? named : Math.max(0, heading.findIndex(isOfWords))
  if (named < 0)
    warnings.push(`No column is headed Name, so the names are taken from ${quoted(heading[nameAt] ?? '')}.`)

  const maximums = new Set(
    heading.filter((cell) => !isOfStart(cell) && meaningOf(cell)?.part === 'size').map(idOf),
  )

  function guess(cell: string, at: number, previous: Meaning | undefined): Meaning | undefined {
    // Spells run on into the cells beside them, and "Max" or "Current" is of the pool before it.
    if (cell === '' && isOfSpells(previous)) return previous
    const part = barePartOf(cell)
    if (previous?.column.kind === 'pool' && part) return { column: previous.column, part }
    const [meaning, cells] = [meaningOf(cell), cellsAt(at)]
    if (meaning?.part === 'size' && isOfStart(cell) && maximums.has(meaning.column.id)) return undefined
    if (meaning?.column.kind === 'detail' && clearest(heading, meaning.column.id, headings) !== at)
      return undefined
    if (meaning || cells.length === 0) return meaning
    if (cells.every(namesSide)) return meaningOf('npc')
    if (!anyPool || !/\p{L}/u.test(cell) || !cells.every(isPool)) return undefined
    warnings.push(`${quoted(cell)} is taken as a pool, since it is written like one.`)
    return { column: anyPool(cell) }
  }

  const meanings: (Meaning | undefined)[] = []
  const taken = new Set(chosen.flatMap((meaning) => (meaning ? slotOf(meaning) : [])))
  for (const [at, cell] of heading.entries()) {
    const isPlaced = placed.has(cell)
    const meaning = at === nameAt ? undefined : isPlaced ? chosen[at] : guess(cell, at, meanings.at(-1))
    // One heading above two columns of a pool stands for both of its figures.
    const isPair = meaning?.column.kind === 'pool' && cell === heading[at - 1]
    const isFree = meaning && (isPlaced || isPair || isOfSpells(meaning) || !taken.has(slotOf(meaning)))
    meanings.push(isFree && meaning.column.id !== 'name' ? meaning : undefined)
    if (meaning) taken.add(slotOf(meaning))
  }
  const placings = heading.flatMap((cell, at): Placing[] => {
    const meaning = meanings[at]
    return cell && cellsAt(at).length > 0
      ? [[cell, at === nameAt ? 'Name' : meaning ? placeOf(meaning) : '']]
      : []
  })
  return { meanings, nameAt, placings }
}

/** These placings, with every place in the campaign and in any pool that they add to it. */
export function matchingOf(placings: Placing[], { offered, meaningOf, anyPool }: Headings): Matching {
  const added = placings.flatMap(([, place]) => meaningOf(place)?.column ?? [])
  const places = [...new Set([...offered, ...added].flatMap(placesOf))]
  return { placings, places, takesPools: Boolean(anyPool) }
}
