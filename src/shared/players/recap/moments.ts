import type { Entry, Words } from '../../engine/entry'
import { isStarred } from '../../rules/recap'
import { rewordings, titled } from '../told'
import type { PlayedNight } from './night'

/** A longer account is for the GM to shorten, and the journal has it whole. */
const MOST_LINES = 6

/** The consequences of an entry, in the players' words. */
export const toldConsequences = ({ facts = [], told }: Entry) =>
  facts.flatMap((fact) => {
    const text = fact.told && told?.lines[fact.told.line]
    return text ? { ...fact, text, memorable: fact.told?.memorable } : []
  })

function ownWords(entry: Entry): Words {
  const { title = '', lines = [] } = entry.told ?? {}
  const consequences = toldConsequences(entry).map(({ text }) => text)
  // What a cast cost is summed up under its caster.
  const brief = consequences.length > 0 || (title && entry.kind === 'cast')
  return { title, lines: (brief ? consequences : lines).slice(0, MOST_LINES) }
}

/** The night's starred entries: the words of those that the players may know, and the rest whole, for the GM. */
export function momentsOf({ present, entries, later, afterthoughts }: PlayedNight): {
  told: Words[]
  withheld: Entry[]
} {
  const reworded = rewordings([...entries, ...later])
  const moments = [...entries, ...afterthoughts]
    .filter(({ seq, voided }) => isStarred(present, seq) && !voided)
    .map((entry) => ({ entry, words: titled(reworded.get(entry.seq) ?? ownWords(entry)) }))
  return {
    told: moments.flatMap(({ words }) => words ?? []),
    withheld: moments.flatMap(({ entry, words }) => (words ? [] : entry)),
  }
}
