import * as v from 'valibot'
import type { Campaign } from '../../engine/state'
import { listOf } from '../../fields'
import { groupedBy } from '../../records'
import { nameKey } from '../../tables/coverage'
import { folded } from '../../words'
import type { Character, SpellDetails } from '../state'

/** An import only adds, so a spell whose name is already taken is set aside. */
export function newSpells(existing: Record<string, SpellDetails>, spells: SpellDetails[]) {
  const taken = new Set(listOf(existing).map(({ name }) => nameKey(name)))
  const fresh: SpellDetails[] = []
  const known: SpellDetails[] = []
  for (const spell of spells) {
    ;(taken.has(nameKey(spell.name)) ? known : fresh).push(spell)
    taken.add(nameKey(spell.name))
  }
  return { fresh, known }
}

/** A spell's name, and the cell that lists who knows it. */
export const KnownBy = v.object({ spell: v.string(), names: v.string() })
export type KnownBy = v.InferOutput<typeof KnownBy>

/** The most pieces, and separators between them, that one name is tried with. */
const LONGEST_NAME = 9

/** The longest name wins, since a name may itself hold a comma or an "and". */
export function namesIn(cell: string, isName: (name: string) => boolean): string[] {
  const pieces = cell.split(/(\s*[,;/&\n]\s*(?:and\s+)?|\s+and\s+)/)
  const names: string[] = []
  for (let from = 0; from < pieces.length;) {
    let to = Math.min(pieces.length, from + LONGEST_NAME)
    while (to > from + 1 && !isName(pieces.slice(from, to).join(''))) to -= 2
    names.push(pieces.slice(from, to).join(''))
    from = to + 1
  }
  return names.filter((name) => isName(name) || !/^(?:none|nobody|[-–—])?$/i.test(name))
}

/** The names of the spells that each book lacks, by its character's id, and the names that are nobody's. */
export function newInBooks({ characters, spells }: Campaign, knownBy: KnownBy[]) {
  const everyone = Object.values(characters)
  const key = (name: string) => nameKey(folded(name))
  const named = groupedBy(everyone, ({ name }) => key(name))
  const grouped = groupedBy(everyone, ({ group }) => group && key(group.name))
  const books = new Map(
    everyone.map(({ id, book }) => [
      id,
      new Set(Object.keys(book).map((spellId) => nameKey(spells[spellId]?.name ?? ''))),
    ]),
  )
  const learned = new Map<string, string[]>()
  const strangers = new Set<string>()
  for (const { spell, names } of knownBy) {
    const lacks = ({ id }: Character) => !books.get(id)?.has(nameKey(spell))
    for (const name of namesIn(names, (one) => named.has(key(one)) || grouped.has(key(one)))) {
      const namesakes = named.get(key(name))
      const meant = namesakes ?? grouped.get(key(name))
      if (!meant) strangers.add(name)
      // Of namesakes, the one who has the spell is the one meant.
      else if (!namesakes || namesakes.every(lacks))
        for (const { id } of meant.filter(lacks)) {
          books.get(id)?.add(nameKey(spell))
          if (!learned.get(id)?.push(spell)) learned.set(id, [spell])
        }
    }
  }
  return { learned, strangers: [...strangers] }
}
