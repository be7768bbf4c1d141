import type { EntryText } from '../engine/entry'
import { folded } from '../words'
import type { Days } from '../world/calendar/days'
import { isPlay } from './log'
import { beatOf, type Beat } from './nights'

export interface JournalFilter {
  /** Every word must occur in the title or lines, whatever the case and accents. */
  text: string
  /** Every id must be among the entry's `about`. */
  about: string[]
  kind: string | null
  /** Only entries with `from <= seq < to`, such as a game night's. */
  seqs?: { from: number; to: number }
  days?: Days
  hideSetUp?: boolean
}

/** All that is looked at in an entry, small enough to keep for a whole journal. */
export interface Gist extends Beat {
  said: string
  tags: string
  isSetUp: boolean
}

export const gistOf = (entry: EntryText): Gist => ({
  said: folded([entry.title, ...entry.lines.map((line) => line.text)].join('\n')),
  tags: ['', `:${entry.kind}`, ...entry.about, ''].join(' '),
  isSetUp: !isPlay(entry),
  ...beatOf(entry),
})

export function matcher({ text, about, kind, seqs, days, hideSetUp }: JournalFilter) {
  const words = folded(text).split(/\s+/)
  const wanted = [...about, ...(kind ? [`:${kind}`] : [])].map((tag) => ` ${tag} `)
  return ({ said, tags, day, isSetUp }: Gist, seq: number) =>
    (!seqs || (seqs.from <= seq && seq < seqs.to)) &&
    (!days || (days.first <= day && day <= days.last)) &&
    !(hideSetUp && isSetUp) &&
    wanted.every((tag) => tags.includes(tag)) &&
    words.every((word) => said.includes(word))
}
