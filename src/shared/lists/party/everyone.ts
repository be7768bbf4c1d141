import type { Campaign } from '../../engine/state'
import { groupedBy } from '../../records'
import { Refusal } from '../../refusal'
import type { Grid } from '../../tables/read/grid'
import { keyOf } from '../../world/columns'
import type { Placing } from '../meanings'
import type { Row } from '../rows'
import { asList, isMatched, unmatched, Unmatched, whichNames } from '../unmatched'
import { booksIn, type Books } from './books'
import { partyHeadings } from './headings'
import { peopleIn } from './people'
import { sortTables } from './tables'

/** A list of books may name someone who is only in the campaign. */
function withOwners(people: Row[], { known }: Books) {
  const books = groupedBy(known, ({ who }) => keyOf(who))
  // Of namesakes, the first has the book.
  const listed = people.map((person) => {
    const known = books.get(keyOf(person.name)) ?? []
    books.delete(keyOf(person.name))
    return { person, known }
  })
  const others = [...books.values()].map((known) => ({
    person: { name: known[0]?.who ?? '', cells: [] },
    known,
  }))
  return listed.concat(others)
}

const NEEDS_HEADINGS =
  'No characters were found. The list needs headings such as Name, Class and Level, along its top or down its side.'
const NOBODY = 'No characters were found. The list has headings, but nobody is named under them.'
const ONLY_SPELLS =
  'No characters were found, only spells. Add a list with a column headed Character, or use Import spells… on the Spells tab.'

/** Everyone in these sheets. Where the headings name nobody, a list is still read once the GM has matched one. */
export function everyoneIn(campaign: Campaign, grids: Grid[], placed: Placing[]) {
  const headings = partyHeadings(campaign)
  const { parties, others, strays } = sortTables(grids, headings)
  function readLists(parties: Grid[], others: Grid[]) {
    const warnings = [...strays]
    const { people, matching } = peopleIn(parties, headings, placed, warnings)
    const names = [...people, ...Object.values(campaign.characters)].map(({ name }) => name)
    const books = booksIn(others, names, headings.spells)
    return { people, books, warnings, everyone: withOwners(people, books), matching }
  }
  const found = readLists(parties, others)
  if (found.everyone.length > 0) return found
  if (parties.length > 0) throw new Unmatched(NOBODY, found.matching)

  const reason = found.books.spells.length > 0 ? ONLY_SPELLS : NEEDS_HEADINGS
  const { isTelling } = headings.spells
  const lists = others.flatMap((block) => asList(block).map((list) => ({ block, list })))
  const { block, list } = lists.find(({ list }) => !list.rows[0]?.some(isTelling)) ?? lists[0] ?? {}
  if (!list) throw new Refusal(reason)
  const [heading = []] = list.rows
  const isOfSpells = heading.some(isTelling)
  if (!isMatched(heading, placed) && (isOfSpells || !heading.some((cell) => headings.idOf(cell) === 'name')))
    throw unmatched(isOfSpells ? reason : whichNames('characters'), heading, headings)
  const rest = others.filter((other) => other !== block)
  const matched = readLists([list], rest)
  if (matched.everyone.length === 0) throw new Unmatched(NOBODY, matched.matching)
  return matched
}
