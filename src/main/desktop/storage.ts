import { mkdirSync } from 'node:fs'
import { MessageChannelMain, WebContentsView } from 'electron'
import type { Change } from '@shared/engine/ledger'
import { Refusal } from '@shared/refusal'
import { link } from '../link'
import type { Bytes } from '../storage/layout'
import { STORE_PORT } from './contract'
import { againIfCrashed, Crashed } from './crashed'
import { inDataFolder } from './data-folder'
import { diskFolder } from './disk'
import { urlOf, WEB_PREFERENCES } from './pages'
import { Outbox, unwrap } from './parcels'
import type { Screen } from './screen'
import { isFrom } from './security'
import type { Services, Which } from './services'
import { settings, settingsNotices } from './settings'
import type { DesktopKeeper } from './storage-page'
import { PARTITION, StoreFiles } from './store-files'

export function standardFolder(): string {
  mkdirSync(inDataFolder('Backups'), { recursive: true })
  return inDataFolder('Backups')
}

const folder = (which: Which) =>
  diskFolder((which === 'chosen' && settings().backupFolder) || standardFolder())

type Remote = ReturnType<typeof link<DesktopKeeper>>

/** The hidden page in which Dexie runs, as the main process has no IndexedDB of its own. */
export class Storage {
  readonly #files = new StoreFiles(inDataFolder())
  #glance = this.#files.lastGlance()
  #view: WebContentsView | undefined
  #ready: Promise<Remote> | undefined
  #outbox = new Outbox()
  #isStarting = false
  #notices: string[] = settingsNotices()

  constructor(private readonly screen: Screen) {
    const start = () => void this.keeper().catch(console.error)
    // A board that can be drawn without the store is not kept waiting while a second page starts.
    if (this.#glance) screen.window.webContents.once('dom-ready', start)
    else start()
  }

  /** Starts the page if it is not running, which is also how it comes back after a failure. */
  keeper(): Promise<Remote> {
    return (this.#ready ??= this.#start().catch((error) => {
      this.#ready = undefined
      throw error
    }))
  }

  retrying<Result>(call: (keeper: Remote) => Promise<Result>): Promise<Result> {
    return againIfCrashed(async () => call(await this.keeper()))
  }

  /** Only once the store has been compared with the disk copies may the screen reach it. */
  linkScreen(): Promise<void> {
    // Play may now move on from it, and a window that is reloaded would find it out of date.
    this.#glance = undefined
    return this.retrying(async () => {
      const { port1, port2 } = new MessageChannelMain()
      // If it has just crashed, the screen is about to hear so, and will ask again.
      if (!this.#view?.webContents.isCrashed()) this.#view?.webContents.postMessage(STORE_PORT, null, [port1])
      this.screen.window.webContents.postMessage(STORE_PORT, null, [port2])
    })
  }

  exportBytes(id?: string, unsaved?: Change[]) {
    return this.retrying(async (keeper) => {
      const { parcel, ...rest } = await keeper.exportParcel(id, unsaved)
      return { ...rest, bytes: await unwrap(parcel, keeper) }
    })
  }

  async importBytes(bytes: Bytes): Promise<string[]> {
    return (await this.keeper()).importParcel(this.#outbox.wrap(bytes))
  }

  /** Brings the disk copies up to date, for closing. */
  async finish(): Promise<void> {
    const { trouble } = await this.retrying((keeper) => keeper.flush().then(() => keeper.status()))
    if (!trouble) await this.#files.markCopied(await this.retrying((keeper) => keeper.glance()))
  }

  /** The campaign as the last orderly close left it, until the screen reaches the store. */
  glance(): string {
    return this.#glance ?? 'null'
  }

  async #start(): Promise<Remote> {
    this.#files.holdAsFound()
    this.#isStarting = true
    try {
      let keeper = await this.#load()
      if (!(await keeper.start())) {
        if (!this.#files.setAside(true)) this.#files.setAside(false)
        this.#files.release()
        await this.#view?.webContents.session.clearStorageData()
        this.#notices.push(
          'The store would not open. It was set aside under "Damaged stores" in the data folder.',
        )
        keeper = await this.#load()
        if (!(await keeper.start()))
          throw new Refusal('The store will not open. Is the disk full or read-only?')
      }
      for (const notice of this.#notices.splice(0)) await keeper.notify(notice)
      this.#files.release()
      return keeper
    } finally {
      this.#isStarting = false
    }
  }

  async #load(): Promise<Remote> {
    this.#view?.webContents.close()
    this.#view = new WebContentsView({
      webPreferences: { ...WEB_PREFERENCES, partition: `persist:${PARTITION}`, backgroundThrottling: false },
    })
    const page = this.#view.webContents
    // What an earlier page never fetched is let go.
    this.#outbox = new Outbox()
    const services = this.#services({ piece: (ticket, from) => keeper.piece(ticket, from) })
    const keeper: Remote = link<DesktopKeeper>(services, {
      post: (message) => page.isDestroyed() || page.isCrashed() || page.send('link', message),
      on: (receive) =>
        page.ipc.on('link', (event, message) => isFrom(event, page, 'storage') && receive(message)),
    })
    page.once('render-process-gone', (_event, { reason }) => {
      keeper.$close(new Crashed())
      this.screen.send(STORE_PORT, null)
      if (this.#isStarting || reason === 'clean-exit') return
      this.#ready = undefined
      this.#notices.push('The store stopped unexpectedly and was restarted. Everything saved is still there.')
      this.keeper().catch(console.error)
    })
    await page.loadURL(urlOf('storage'))
    return keeper
  }

  #services(page: Pick<Outbox, 'piece'>): Services {
    const outbox = this.#outbox
    return {
      piece: outbox.piece,
      list: (which, path) => folder(which).list(path),
      read: (which, path) =>
        folder(which)
          .read(path)
          .then((bytes) => bytes && outbox.wrap(bytes)),
      write: async (which, path, parcel) => folder(which).write(path, await unwrap(parcel, page)),
      remove: (which, path) => folder(which).remove(path),
      chosenFolder: async () => settings().backupFolder,
      setStoreAside: async () => this.#files.setAside(this.#isStarting),
      status: async (status) => this.screen.send('backupStatus', status),
      changed: async (id) => this.screen.send('changed', id),
    }
  }
}
