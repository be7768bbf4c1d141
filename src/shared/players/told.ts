import type { CommandOf } from '../engine/command'
import type { Entry, EntryText, Words } from '../engine/entry'

/** What the GM put on the players' screen in place of an entry's own words, by the entry's position. */
export const rewordings = (history: Entry[]): Map<unknown, Words> =>
  new Map(
    history
      .filter(({ command, voided }) => command.type === 'reveal' && command.edited && !voided)
      .map(({ command }) => [command.seq, command as CommandOf<'reveal'>]),
  )

/** With no title, the first line serves as one. Undefined if there are no words at all. */
export function titled(words: Words): Words | undefined {
  const [title, ...lines] = [words.title, ...words.lines].filter((text) => text.trim())
  return title ? { title, lines } : undefined
}

/**
 * The journal as the players may have it: only the entries that have words for them, and only those words. Dice and
 * tables are mostly rolled behind the screen, so they stay out. What the GM reworded for showing is given as shown.
 */
export function forPlayers(entries: EntryText[], showings: Entry[]): EntryText[] {
  const reworded = rewordings(showings)
  return entries.flatMap(({ seq, told, time, day, kind }) => {
    const words = told && kind !== 'roll' && titled(reworded.get(seq) ?? told)
    if (!words) return []
    const lines = words.lines.map((text) => ({ text }))
    return { seq, time, day, kind, title: words.title, lines, about: [], rolls: [] }
  })
}
