import type { EntryText } from '@shared/engine/entry'
import { GAME } from '@shared/game'
import { groupedLines } from '@shared/journal/groups'
import { latestOf, logLines, runsOf, type LogItem } from '@shared/journal/log'
import { getAbortSignal, untrack } from 'svelte'
import { attempt } from '../notices/notices.svelte'
import { session } from '../session/session.svelte'
import { steady, steadyEach } from '../ui/steady'
import { EVERYTHING, searchJournal } from './search'

const SHOWN = 6
/** About as many lines as the column has room for. An entry's title and its fold count as two. */
const ROOM = 36
const BATCH = 200
/** Fewer than the entries that the session keeps to hand, so that none falls between those and the ones kept. */
const STRIDE = 10

/** Enough are kept to fill the column after a stride of undoing. */
const kept = (entries: EntryText[]) =>
  runsOf(entries)
    .slice(0, SHOWN + STRIDE + 1)
    .flat()

/** One run more than is shown proves that the last one shown is whole. */
const suffice = (entries: EntryText[]) => runsOf(entries).length > SHOWN

async function readPlay(cursor: number): Promise<EntryText[]> {
  let play: EntryText[] = []
  for (let before = cursor; before > 0 && !suffice(play); before -= BATCH)
    play = kept([...play, ...(await searchJournal(EVERYTHING, before, BATCH))])
  return play
}

function inSight(items: LogItem[]): LogItem[] {
  let room = ROOM
  return items.filter(({ entries, summary }) => {
    if (room <= 0) return false
    room -= 2 + groupedLines(entries.length > 1 ? summary : logLines(entries[0]).leading).length
    return true
  })
}

/** A run keeps this as it grows. */
export const firstSeq = ({ entries }: LogItem) => entries.at(-1)?.seq

/** What Latest lists. It keeps the entries that pass out of the session's hand, and reads those that it never saw. */
export class LatestLog {
  #kept: EntryText[] = []
  #reads = $state(0)
  #cursor = session.cursor
  #leaps = 0

  /** An entry that is not listed leaves this as it was, so nothing more is worked out. */
  readonly #listed = $derived.by(
    steady(() => {
      void this.#reads
      const { latest } = session
      const oldest = latest.at(-1)?.seq ?? 0
      return (this.#kept = kept([...latest, ...this.#kept.filter(({ seq }) => seq < oldest)]))
    }),
  )

  readonly items = $derived.by(
    steadyEach(() => {
      const campaign = untrack(() => session.campaign)
      return inSight(latestOf(GAME, campaign, this.#listed, SHOWN))
    }, firstSeq),
  )

  /** Changes whenever what is kept may have gone stale. It is blank while nothing needs reading. */
  readonly #edition = $derived.by(() => {
    const { ledger, latest, cursor } = session
    // Another tab can play on by many entries at once.
    if (Math.abs(cursor - this.#cursor) >= STRIDE) this.#leaps += 1
    this.#cursor = cursor
    if (!ledger || !latest.at(-1)?.seq || suffice(latest)) return ''
    const amendments = latest.filter(({ kind }) => kind === 'amendment').map(({ seq }) => seq)
    const undone = Math.floor((ledger.length - cursor) / STRIDE)
    return [ledger.writer, this.#leaps, undone, ...amendments].join()
  })

  constructor() {
    $effect(() => {
      if (!this.#edition) return
      const signal = getAbortSignal()
      void untrack(() =>
        attempt(async () => {
          const { cursor } = session
          const read = await readPlay(cursor)
          if (signal.aborted) return
          this.#kept = [...this.#kept.filter(({ seq }) => seq >= cursor), ...read]
          this.#reads += 1
        }),
      )
    })
  }
}
