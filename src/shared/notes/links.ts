import type { Campaign } from '../engine/state'
import { groupedBy } from '../records'
import { diceFormula, MARK } from '../tables/markup'
import { rowsOf } from '../world/board'
import { matching, wordsOf } from '../world/match'

/** What some words of a note stand for. The id of dice is their formula. */
export interface Link {
  kind: 'dice' | 'character' | 'table' | 'place' | 'note' | 'spell'
  id: string
  text: string
}

export const isRolled = ({ kind }: Link) => kind === 'dice' || kind === 'table'

type Records = Pick<Campaign, 'characters' | 'tables' | 'places' | 'notes' | 'spells'>
type Named = Omit<Link, 'text'> & { name: string; isGroup?: boolean }

const NUMBER = String.raw`\d{1,3}(?:,\d{3})+|\d+`
const POOL = String.raw`\d*d(?:\d+|%)(?:[kd][hl]\d*)?`
/** In prose a spaced dash is a pause and "!" a shout, so those need double brackets. */
const DICE = String.raw`${POOL}(?:(?: ?[+*x×] ?|[-−])(?:${POOL}|${NUMBER}))*(?![\p{L}\p{N}])`
const WORD = /[\p{L}\p{M}\p{N}]+/u
const STARTS = new RegExp(`${MARK.source}|(${DICE})|${WORD.source}`, 'giu')

/** A single letter would be found in every line. */
const SHORTEST_NAME = 2

/** All that a note can name. Where two share a name, the earlier kind is meant. */
export function namesIn({ characters, tables, places, notes, spells }: Records): Named[] {
  const named = (kind: Link['kind'], records: { id: string; name: string }[]) =>
    records.map(({ id, name }) => ({ kind, id, name: name.trim() }))
  const people = Object.values(characters)
  const groups = rowsOf(people.filter(({ group }) => group))
  return [
    ...named('character', people),
    ...groups.map(({ name, members: [{ id }] }): Named => ({ kind: 'character', id, name, isGroup: true })),
    ...named('table', Object.values(tables)),
    ...named('place', Object.values(places)),
    ...named('note', Object.values(notes)),
    ...named('spell', Object.values(spells)),
  ]
}

/** The names by their first word, longest first. "The Crypt" is also found in "the Crypt", and a group by its plural. */
function byFirstWord(names: Named[]): Map<string, Named[]> {
  const bare = names.flatMap((one) => (/^The /.test(one.name) ? { ...one, name: one.name.slice(4) } : []))
  const plurals = names.flatMap((one) => (one.isGroup ? { ...one, name: `${one.name}s` } : []))
  const all = [...names, ...bare, ...plurals].filter(({ name }) => name.length >= SHORTEST_NAME)
  all.sort((first, second) => second.name.length - first.name.length)
  return groupedBy(all, ({ name }) => WORD.exec(name)?.[0] ?? '')
}

/**
 * Gives the function that splits a run of a note's text into plain words and links. Dice, and names as the
 * campaign spells them, are found as they stand. Double brackets take any formula, or the start of a name.
 */
export function linker(known: Named[], ownId?: string): (text: string) => (Link | string)[] {
  const names = known.filter(({ kind, id }) => kind !== 'note' || id !== ownId)
  const index = byFirstWord(names)
  const dice = (text: string): Link | undefined => diceFormula(text) && { kind: 'dice', id: text, text }

  function marked(inside: string): Link | undefined {
    const [name = '', shown] = inside.split('|').map((part) => part.trim())
    const { all, only, exact } = matching(wordsOf(name), names)
    const found = name ? (exact ? all[0] : only) : undefined
    const link = (!exact && dice(name)) || (found && { kind: found.kind, id: found.id, text: name })
    return link && { ...link, text: shown || link.text }
  }

  function spelledAt(text: string, at: number, word: string): Link | undefined {
    const found = index
      .get(word)
      ?.find(({ name }) => text.startsWith(name, at) && !WORD.test(text.charAt(at + name.length)))
    return found && { kind: found.kind, id: found.id, text: found.name }
  }

  return (text) => {
    const pieces: (Link | string)[] = []
    let done = 0
    for (const { 0: whole, 1: inside, 2: formula, index: at } of text.matchAll(STARTS)) {
      if (at < done) continue
      const link = inside ? marked(inside) : (spelledAt(text, at, whole) ?? (formula && dice(formula)))
      if (!link) continue
      pieces.push(text.slice(done, at), link)
      done = at + (inside ? whole : link.text).length
    }
    return [...pieces, text.slice(done)].filter(Boolean)
  }
}
