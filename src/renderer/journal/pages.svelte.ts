import { AMEND_REACH } from '@shared/engine/amend'
import type { EntryText } from '@shared/engine/entry'
import type { JournalFilter as Filter } from '@shared/journal/filter'
import { searchJournal } from './search'

const PAGE = 60

/** The page of entries from `seq` on, newest first. */
async function pageFrom(filter: Filter, seq: number, before: number): Promise<EntryText[]> {
  const { from = 0, to = before } = filter.seqs ?? {}
  return (
    await searchJournal({ ...filter, seqs: { from: Math.max(from, seq), to } }, before, PAGE, true)
  ).reverse()
}

/** What a list of entries answers: all that match below `before`, as far back as it goes. */
interface Read {
  filter: Filter
  before: number
  /** More may match at either end. */
  older: boolean
  newer: boolean
}

/** How far a list reaches once this page is at its top. */
const topped = (page: EntryText[], cursor: number) =>
  page.length === PAGE ? { before: (page[0]?.seq ?? 0) + 1, newer: true } : { before: cursor, newer: false }

/** The entries that match a filter, newest first, read a page at a time as the GM scrolls either way. */
export class JournalSearch {
  /** Null until the first answer. */
  entries = $state.raw<EntryText[] | null>(null)
  /** The last change to `entries` was at their newest end. */
  shifted = $state(false)
  #read: Read | null = null
  #latestRequest = 0
  #busy = false

  async start(filter: Filter, before: number): Promise<void> {
    this.#read = null
    const found = await this.#latest(searchJournal(filter, before, PAGE))
    if (found) this.#show(found, { filter, before, older: found.length === PAGE, newer: false })
  }

  /** Reads around the end of a day, and gives the place in `entries` of the nearest entry; −1 if there is none. */
  async startAt(filter: Filter, cursor: number, day: number): Promise<number> {
    this.#read = null
    const { first = 0, last = day } = filter.days ?? {}
    const around = async () => {
      const older = await searchJournal(
        { ...filter, days: { first, last: Math.min(last, day) } },
        cursor,
        PAGE,
      )
      return { older, newer: await pageFrom(filter, (older[0]?.seq ?? -1) + 1, cursor) }
    }
    const found = await this.#latest(around())
    if (!found) return -1
    const { older, newer } = found
    this.#show([...newer, ...older], { filter, older: older.length === PAGE, ...topped(newer, cursor) })
    return older.length > 0 ? newer.length : newer.length - 1
  }

  async older(): Promise<void> {
    const [read, kept] = [this.#read, this.entries ?? []]
    if (!read?.older || this.#busy) return
    const found = await this.#latest(searchJournal(read.filter, kept.at(-1)?.seq ?? read.before, PAGE))
    if (found) this.#show([...kept, ...found], { ...read, older: found.length === PAGE })
  }

  async newer(cursor: number): Promise<void> {
    const [read, kept] = [this.#read, this.entries ?? []]
    if (!read?.newer || this.#busy) return
    const found = await this.#latest(pageFrom(read.filter, read.before, cursor))
    if (found) this.#show([...found, ...kept], { ...read, ...topped(found, cursor) }, true)
  }

  /** Reads again as far back as an amendment reaches, and keeps what was read beyond that. */
  async refresh(filter: Filter, cursor: number): Promise<void> {
    const [read, kept] = [this.#read, this.entries ?? []]
    if (!read) return this.start(filter, cursor)
    const before = read.newer ? Math.min(read.before, cursor) : cursor
    const oldest = read.older ? (kept.at(-1)?.seq ?? 0) : 0
    const floor = Math.max(oldest, Math.min(before, read.before) - AMEND_REACH - 1)
    const found = await this.#latest(searchJournal(filter, before, Math.max(0, before - floor)))
    if (!found) return
    const older = kept.filter(({ seq }) => seq < Math.min(floor, before))
    this.#show([...found.filter(({ seq }) => seq >= floor), ...older], { ...read, filter, before }, true)
  }

  #show(entries: EntryText[], read: Read, shifted = false) {
    this.entries = entries
    this.shifted = shifted
    this.#read = read
  }

  /** Null if something else has been asked for since. */
  async #latest<Found>(reading: Promise<Found>): Promise<Found | null> {
    const request = ++this.#latestRequest
    this.#busy = true
    const found = await reading.finally(() => {
      if (request === this.#latestRequest) this.#busy = false
    })
    return request === this.#latestRequest ? found : null
  }
}
