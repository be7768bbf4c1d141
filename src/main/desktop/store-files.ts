import {
  constants,
  copyFileSync,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
} from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { FORMAT } from '@shared/backup/version'

/** Part of the format, like the data folder. */
export const PARTITION = 'store'

/** A file up to this size costs no more to copy than to link. */
const SMALL_BYTES = 64 * 2 ** 10

const HEADING = `Format ${FORMAT}\n`

type Keep = (from: string, to: string) => void

/** Whether `job` got through. */
function tried(job: () => void): boolean {
  try {
    job()
    return true
  } catch (error) {
    console.error(error)
    return false
  }
}

const remove = (path: string) => tried(() => rmSync(path, { recursive: true, force: true }))

/** A clone where the disk can make one. */
const copied: Keep = (from, to) => copyFileSync(from, to, constants.COPYFILE_FICLONE)

/** A link outlives the file's deletion, though not its rewriting. Some disks have no links. */
const linkedIfLarge: Keep = (from, to) => {
  const isLinked = statSync(from).size > SMALL_BYTES && tried(() => linkSync(from, to))
  if (!isLinked) copied(from, to)
}

function keepTree(from: string, to: string, keep: Keep): void {
  mkdirSync(to, { recursive: true })
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)]
    if (entry.isDirectory()) keepTree(source, target, keep)
    // Windows will not let the lock file be read, and it holds nothing.
    else if (entry.name !== 'LOCK') keep(source, target)
  }
}

/**
 * Chromium deletes or rewrites a damaged store as it opens it. This keeps the remains. It does so in one go,
 * as each step would otherwise wait its turn behind the opening of the window, and the store behind them all.
 */
export class StoreFiles {
  readonly #live: string
  readonly #asFound: string
  readonly #copiedMark: string

  constructor(private readonly dataFolder: string) {
    this.#live = join(dataFolder, 'Partitions', PARTITION, 'IndexedDB')
    this.#asFound = join(dataFolder, 'Store as found')
    this.#copiedMark = join(dataFolder, 'Store is copied')
  }

  /** Notes, until the next start, that the disk copies hold all that the store does. The note has a glance at it. */
  markCopied = (glance: string) => writeFile(this.#copiedMark, HEADING + glance)

  /** From that note, unless another format wrote it. */
  lastGlance(): string | undefined {
    let note = ''
    if (existsSync(this.#copiedMark)) tried(() => (note = readFileSync(this.#copiedMark, 'utf8')))
    return note.startsWith(HEADING) ? note.slice(HEADING.length) : undefined
  }

  /** The store is copied in full only if it may hold work that nothing else does, as after a crash. */
  holdAsFound(): void {
    const keep = existsSync(this.#copiedMark) ? linkedIfLarge : copied
    remove(this.#copiedMark)
    this.release()
    if (existsSync(this.#live) && !tried(() => keepTree(this.#live, this.#asFound, keep))) this.release()
  }

  /** Windows may not let go of links to open files. They then go at the next start, before the store opens. */
  release = () => void remove(this.#asFound)

  /** Copies the store, as it was found if that is still held. False if there was none. */
  setAside(isStarting: boolean): boolean {
    const from = isStarting ? this.#asFound : this.#live
    if (!existsSync(from)) return false
    const name = new Date().toISOString().replaceAll(':', '.')
    keepTree(from, join(this.dataFolder, 'Damaged stores', name), copied)
    return true
  }
}
