import type { JournalQuery } from '@shared/bridge'
import type { Entry, EntryText } from '@shared/engine/entry'
import { gistOf, matcher, type Gist } from '@shared/journal/filter'
import { beatOf, nightsIn, type Beat, type GameNight } from '@shared/journal/nights'
import { decode, type Part } from './layout'
import { spansOf } from './pages'
import { entriesAt, loggedEntries, tipOf, type Saved } from './saved'

const PAGES_AT_ONCE = 4

function textOf(entry: Entry): EntryText {
  const text: Partial<Entry> = { ...entry }
  for (const key of ['command', 'patches', 'inverse', 'rewrote'] as const) delete text[key]
  return text as EntryText
}

/** Searches a journal by the gists of its pages, which stay true because a page never changes. */
export class JournalSearch {
  #gists = new Map<string, Gist[]>()

  /** Learns the pages that it does not know, and forgets those of other journals. */
  async prepare(saved: Saved): Promise<void> {
    const { pages } = saved.head
    const names = new Set(pages.map(({ name }) => name))
    for (const name of this.#gists.keys()) if (!names.has(name)) this.#gists.delete(name)
    for (let number = pages.length - 1; number >= 0; number--) await this.#page(saved, number)
  }

  async #page(saved: Saved, number: number): Promise<Gist[]> {
    const { pages } = saved.head
    const isNew = ({ name }: Part) => !this.#gists.has(name)
    const page = pages[number]
    if (!page) return []
    if (isNew(page)) {
      const parts = pages.slice(Math.max(0, number + 1 - PAGES_AT_ONCE), number + 1).filter(isNew)
      for (const [index, bytes] of (await saved.read(parts)).entries()) {
        this.#gists.set(parts[index]?.name ?? '', JSON.parse(decode(bytes)).map(gistOf))
      }
    }
    return this.#gists.get(page.name) ?? this.#page(saved, number)
  }

  async nights(saved: Saved): Promise<GameNight[]> {
    await this.prepare(saved)
    const pages: Beat[][] = []
    for (const [number, { from, to }] of spansOf(saved.head).entries())
      pages.push((await this.#page(saved, number)).slice(0, to - from))
    const beats = pages.flat()
    for (const [seq, entry] of loggedEntries(saved)) beats[seq] = beatOf(entry)
    return nightsIn(beats.slice(0, tipOf(saved).cursor))
  }

  async find(saved: Saved, query: JournalQuery): Promise<EntryText[]> {
    const matches = matcher(query)
    const { from: first = 0, to = Infinity } = query.seqs ?? {}
    const logged = loggedEntries(saved)
    const found: number[] = []
    const spans = spansOf(saved.head)
    const end = Math.min(query.before, to, tipOf(saved).length)
    let page = { from: 0, to: 0, gists: [] as Gist[] }
    for (let count = 0; count < end - first && found.length < query.limit; count++) {
      const seq = query.oldestFirst ? first + count : end - 1 - count
      const entry = logged.get(seq)
      if (!entry && (seq < page.from || seq >= page.to)) {
        const number = spans.findLastIndex(({ from }) => from <= seq)
        page = { from: 0, to: 0, ...spans[number], gists: await this.#page(saved, number) }
      }
      const gist = entry ? gistOf(entry) : page.gists[seq - page.from]
      if (gist && matches(gist, seq)) found.push(seq)
    }
    return (await entriesAt(saved, found)).map(textOf)
  }
}
