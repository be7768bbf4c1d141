import type { EntryText } from '../engine/entry'

/** A real evening of play, which holds the entries with `from <= seq < to`. */
export interface GameNight {
  from: number
  to: number
  /** Counted from 1, oldest first. */
  number: number
  /** The title of the entry that marked it; blank if it began by itself. */
  mark: string
  /** When play began, in epoch milliseconds. Journals from before format 3 do not say. */
  startedAt?: number
  /** The campaign's days that it ran through. */
  firstDay: number
  lastDay: number
}

/** This long without an entry ends an evening. Midnight does not. */
const BREAK_MS = 6 * 3_600_000

/** What a GM also does alone between nights. These belong to a night, but never make one. */
const PREPARING = new Set(['setup', 'note', 'roll', 'showing', 'adjustment', 'amendment', 'moment'])

/** All that decides which night an entry belongs to. */
export interface Beat extends Pick<EntryText, 'day' | 'recordedAt'> {
  mark: string
  played: boolean
}

/** Setting a reminder or readying an NPC has no words for the players, and is no play. An old entry may lack them too. */
export const beatOf = ({ day, recordedAt, kind, title, voided, told }: EntryText): Beat => ({
  day,
  recordedAt,
  mark: kind === 'gameNight' && !voided ? title : '',
  played: !PREPARING.has(kind) && !voided && Boolean(told || kind === 'gameNight' || !recordedAt),
})

/** The nights of a whole journal, oldest first. Entries that are only preparation belong to none. */
export function nightsIn(journal: Beat[]): GameNight[] {
  const nights: GameNight[] = []
  let night: GameNight | null = null
  let from = 0
  let lastAt = -Infinity
  for (const [seq, { day, recordedAt, mark, played }] of journal.entries()) {
    // A computer's clock can also be put back.
    if (mark || (recordedAt !== undefined && Math.abs(recordedAt - lastAt) >= BREAK_MS)) {
      night = null
      from = seq
    }
    lastAt = recordedAt ?? lastAt
    if (played && !night) {
      const firstDay = journal[seq - 1]?.day ?? day
      night = { from, to: 0, number: nights.length + 1, mark, startedAt: recordedAt, firstDay, lastDay: day }
      nights.push(night)
    }
    if (night) Object.assign(night, { to: seq + 1, lastDay: day })
  }
  return nights
}

export const NO_NIGHT = 'Outside any game night'

export const nightAt = (nights: GameNight[], seq: number) =>
  nights.find(({ from, to }) => from <= seq && seq < to)

/** "Night 12 · 2 January 2027", with the real date in the GM's regional format. */
export function nightName({ number, mark, startedAt }: GameNight, locale: string): string {
  const marked = mark.replace(/^Game night:? ?/, '')
  const date =
    startedAt === undefined ? '' : new Date(startedAt).toLocaleDateString(locale, { dateStyle: 'long' })
  return [`Night ${number}`, marked || date].filter(Boolean).join(' · ')
}
