import { Dexie, type Table } from 'dexie'
import type { Progress } from '@shared/backup/read'
import { FORMAT, refuseNewer } from '@shared/backup/version'
import type { Opened } from '@shared/bridge'
import type { Change } from '@shared/engine/ledger'
import { Refusal } from '@shared/refusal'
import { append } from './append'
import { DATABASE, type Anchor } from './database'
import { batches, encode, partsOf, type Bytes, type Head, type Part } from './layout'
import { markAt, wentThrough, type Past } from './lineage'
import { fold, openedOf, type Folded, type Saved } from './saved'

type Key = [campaignId: string, within: string | number]

/** Versions of a campaign that went another way than the store's, until the GM has chosen one. */
interface Split {
  name: string
  others: Past[]
}

interface Settings {
  lastOpened: string
  filed: Record<string, number>
  downloaded: Record<string, number>
  splits: Record<string, Split>
  /** How far each deleted campaign had come, so that a stray disk copy does not bring it back. */
  deleted: Record<string, Past>
  folder: FileSystemDirectoryHandle | null
  /** The parts of campaigns that are being added, and have no head yet. */
  arriving: Key[]
}

/** For `replace`, when the campaign is too damaged to say how far it has come. */
export const ANY_REVISION = Number.MAX_SAFE_INTEGER - 1

/** From this many on, tables are quicker to read as one range than one by one. */
const MANY_TABLES = 30

// On this machine's own address Dexie would otherwise trace every call, for debugging.
Dexie.debug = false

const within = (table: Table, id: string, from: Key[1] = 0, to: number | [] = []) =>
  table.where(':id').between([id, from], [id, to])

/** The app's one database. It keeps nothing in memory, so any number of tabs can share it. */
export class Store {
  readonly #dexie = new Dexie(DATABASE, { chromeTransactionDurability: 'strict', cache: 'disabled' })
  readonly #heads: Table<Head, string>
  readonly #parts: Table<Bytes, Key>
  /** The JSON of an anchor at the head's revision, and of each change since. */
  readonly #log: Table<string, Key>
  readonly #settings: Table<unknown, keyof Settings>

  constructor() {
    this.#dexie.version(1).stores({ heads: 'id', parts: '', log: '', settings: '' })
    this.#heads = this.#dexie.table('heads')
    this.#parts = this.#dexie.table('parts')
    this.#log = this.#dexie.table('log')
    this.#settings = this.#dexie.table('settings')
  }

  /** A full disk closes the database and keeps it from opening, and Dexie by itself would never try again. */
  get #db(): Dexie {
    if (this.#dexie.hasFailed()) this.#dexie.close({ disableAutoOpen: false })
    return this.#dexie
  }

  #transaction<Result>(mode: 'r' | 'rw', job: () => Promise<Result>): Promise<Result> {
    return this.#db.transaction(mode, this.#heads, this.#parts, this.#log, job)
  }

  ids(): Promise<string[]> {
    return this.#db.table<Head, string>('heads').toCollection().primaryKeys()
  }

  async revisionOf(id: string): Promise<number | null> {
    const key = (await within(this.#db.table('log'), id).lastKey()) as Key | undefined
    return key ? Number(key[1]) : null
  }

  /** One small row, whatever the size of the campaign. */
  async commit(change: Change): Promise<'saved' | 'stale'> {
    if (await this.#append(change)) return 'saved'
    // A change that is sent again is in the log, or has been folded into the head since.
    if ((await this.#log.get([change.campaignId, change.revision])) === JSON.stringify(change)) return 'saved'
    const head = await this.#heads.get(change.campaignId)
    return head && wentThrough(head, change) ? 'saved' : 'stale'
  }

  async #append(change: Change, mayReopen = true): Promise<boolean> {
    const db = this.#db
    if (!db.isOpen()) await db.open()
    return append(db.backendDB(), change).catch((error) => {
      // Safari can drop a connection without a word.
      if (!mayReopen || error.name !== 'InvalidStateError') throw error
      db.close({ disableAutoOpen: false })
      return this.#append(change, false)
    })
  }

  /** For a short job, which holds up commits and may wait for nothing but `read`. */
  reading<Result>(id: string, job: (saved: Saved) => Promise<Result>): Promise<Result> {
    return this.#transaction('r', async () => {
      const head = await this.#heads.get(id)
      if (!head) throw new Refusal('This campaign is no longer here. Look for it under Backups.')
      refuseNewer(head.format, 'This campaign')
      const [rows, log] = await Promise.all([
        within(this.#log, id).count(),
        within(this.#log, id, head.revision + 1).toArray(),
      ])
      const changes: Change[] = log.map((json) => JSON.parse(json))
      if (
        rows !== log.length + 1 ||
        changes.some(({ revision }, index) => revision !== head.revision + index + 1)
      ) {
        throw new Error('Some changes are missing from the store.')
      }
      return job({ head, changes, read: (parts) => this.#read(id, parts) })
    })
  }

  /** For a long job: commits go on, but the parts that it sees stay until it ends. */
  holding<Result>(id: string, job: (saved: Saved) => Promise<Result>): Promise<Result> {
    return navigator.locks.request(`parts:${id}`, { mode: 'shared' }, async () => job(await this.peek(id)))
  }

  peek(id: string): Promise<Saved> {
    return this.reading(id, async (saved) => saved)
  }

  /** The state, the spells and the tables, whose names sort after those of the journal. */
  async #readAllButJournal(id: string, parts: Part[]) {
    const range = () => within(this.#parts, id, 'spells')
    const [keys, rows] = await this.#db.transaction('r', this.#parts, () =>
      Promise.all([range().primaryKeys(), range().toArray()]),
    )
    const byName = new Map(keys.map((key, index) => [(key as Key)[1], rows[index] as Bytes]))
    return parts.map(({ name }) => byName.get(name))
  }

  async #read(id: string, parts: Part[]): Promise<Bytes[]> {
    const found = await (parts.length > MANY_TABLES && parts.every(({ name }) => name > 'spells')
      ? this.#readAllButJournal(id, parts)
      : this.#parts.bulkGet(parts.map(({ name }) => [id, name])))
    return parts.map(({ name, size }, index) => {
      const bytes = found[index]
      if (bytes?.length !== size) throw new Error(`${name} is missing from the store.`)
      return bytes
    })
  }

  async lastOpened(): Promise<string | undefined> {
    const [last, ids] = await Promise.all([this.setting('lastOpened'), this.ids()])
    return ids.find((id) => id === last) ?? ids[0]
  }

  /** Null if the campaign must first be migrated. */
  async open(id: string): Promise<Opened | null> {
    const [opened, last] = await Promise.all([
      this.reading(id, async (saved) => (saved.head.format < FORMAT ? null : openedOf(saved))),
      this.setting('lastOpened'),
    ])
    // A full disk must not stop a campaign from opening.
    if (id !== last) await this.set('lastOpened', () => id).catch(console.error)
    return opened
  }

  /**
   * Adds all of these campaigns or, if an id is taken or `progress` throws, none. Their parts go in by batches,
   * so that a save never waits long, and count for nothing until the heads follow in one transaction.
   */
  add(campaigns: Folded[], progress?: Progress): Promise<void> {
    const rows = campaigns.flatMap(({ head, parts }) =>
      [...parts].map(([name, bytes]) => ({ key: [head.id, name] as Key, bytes })),
    )
    return navigator.locks.request('arriving', async () => {
      try {
        await this.set('arriving', (left = []) => [...left, ...rows.map(({ key }) => key)])
        let written = 0
        for (const batch of batches(rows)) {
          await this.#db.transaction('rw', this.#parts, () =>
            Promise.all(batch.map(({ bytes, key }) => this.#parts.add(bytes, key))),
          )
          progress?.((written += batch.length) / rows.length)
        }
        await this.#db.transaction('rw', this.#heads, this.#log, this.#settings, async () => {
          for (const { head } of campaigns) await this.#addHead(head)
          await this.set('arriving', (all = []) => all.slice(0, -rows.length))
        })
      } catch (error) {
        await this.#dropArriving().catch(console.error)
        throw error
      }
    })
  }

  /** Frees the room of parts whose adding was cut short. */
  async tidy(): Promise<void> {
    await navigator.locks.request('arriving', { ifAvailable: true }, (lock) => lock && this.#dropArriving())
  }

  async #dropArriving() {
    const keys = await this.setting('arriving')
    if (!keys?.length) return
    await this.#parts.bulkDelete(keys)
    await this.#settings.delete('arriving')
  }

  async #addHead(head: Head) {
    await this.#heads.add(head)
    await this.#anchor(head)
  }

  #anchor(head: Head) {
    const anchor: Anchor = { mark: markAt(head), revision: head.revision, format: head.format }
    return this.#log.put(JSON.stringify(anchor), [head.id, head.revision])
  }

  #addParts({ head, parts }: Folded) {
    return Promise.all([...parts].map(([name, bytes]) => this.#parts.add(bytes, [head.id, name])))
  }

  /** Puts `folded` in a campaign's place, unless that has moved on past revision `seen`. */
  replace(folded: Folded, seen: number): Promise<void> {
    const { id } = folded.head
    return navigator.locks.request(`parts:${id}`, () =>
      this.#transaction('rw', async () => {
        if ((await within(this.#log, id, seen + 1).count()) > 0) {
          throw new Refusal('The campaign changed just now, so it was left as it is. Try again.')
        }
        await this.#delete(id)
        await this.#addHead(folded.head)
        await this.#addParts(folded)
      }),
    )
  }

  /** Folds the log into the parts, unless someone is reading them. */
  async compact(id: string): Promise<void> {
    await navigator.locks.request(`parts:${id}`, { ifAvailable: true }, async (lock) => {
      if (!lock) return
      const saved = await this.peek(id)
      const folded = await fold(saved)
      const kept = new Set(partsOf(folded.head).map(({ name }) => name))
      const dropped = partsOf(saved.head).filter(({ name }) => !kept.has(name))
      await this.#transaction('rw', () =>
        Promise.all([
          this.#parts.bulkDelete(dropped.map(({ name }) => [id, name])),
          this.#addParts(folded),
          within(this.#log, id, 0, folded.head.revision).delete(),
          this.#heads.put(folded.head),
          this.#anchor(folded.head),
        ]),
      )
    })
  }

  /** Every row of a campaign as a file, with nothing checked. It is for one that is damaged. */
  rawFiles(id: string): Promise<Map<string, Bytes>> {
    return this.#transaction('r', async () => {
      const files = new Map([['head.json', encode(JSON.stringify((await this.#heads.get(id)) ?? null))]])
      const add = (row: unknown, name: string) =>
        files.set(name, row instanceof Uint8Array ? (row as Bytes) : encode(String(row)))
      await within(this.#log, id).each((row, { key }) => add(row, `change-${(key as Key)[1]}.json`))
      await within(this.#parts, id).each((row, { key }) => add(row, `${(key as Key)[1]}`))
      return files
    })
  }

  delete(id: string): Promise<void> {
    return navigator.locks.request(`parts:${id}`, () => this.#transaction('rw', () => this.#delete(id)))
  }

  async #delete(id: string) {
    await Promise.all([
      this.#heads.delete(id),
      within(this.#parts, id).delete(),
      within(this.#log, id).delete(),
    ])
  }

  setting<Name extends keyof Settings>(name: Name) {
    return this.#db.table<Settings[Name], Name>('settings').get(name)
  }

  set<Name extends keyof Settings>(
    name: Name,
    next: (old?: Settings[Name]) => Settings[Name],
  ): Promise<void> {
    return this.#db.transaction('rw', this.#settings, async () => {
      await this.#settings.put(next(await this.setting(name)), name)
    })
  }
}
