import type { BackupKey } from '@shared/backup/dated'
import type { BackupPreview, CampaignSummary, JournalQuery, Opened } from '@shared/bridge'
import { NUMBERED } from '@shared/engine/calendar'
import type { Change } from '@shared/engine/ledger'
import type { Campaign } from '@shared/engine/state'
import { Refusal } from '@shared/refusal'
import { byName } from '@shared/words'
import { DISK_FULL, explain } from '../explain'
import type { Bytes } from '../storage/layout'
import { continued, entriesOf, nameOf, summarize, summaryOf } from '../storage/saved'
import { JournalSearch } from '../storage/search'
import type { Store } from '../storage/store'
import { bytesOf } from './backup-file'
import { Campaigns } from './campaigns'
import { newContext, noteExport, type Context } from './context'
import { Copies } from './copies'
import { Exporter, type Export } from './exporting'
import type { Host } from './host'
import { newerCopyCheck } from './newer-copy'
import { Recovery } from './recovery'
import { step } from './cancellable'

const PREPARE_SEARCH_AFTER_MS = 1500
const RETRY_AFTER_MS = 10_000
const LOOK_FOR_NEWER_EVERY_MS = 5000

const UNREADABLE = { name: 'Unreadable campaign', calendar: NUMBERED, day: 0, time: 0, party: [], entries: 0 }

/** Everything that the screen can ask about stored campaigns. It runs off the screen's thread in both editions. */
export class Keeper {
  readonly #context: Context
  readonly #recovery: Recovery
  readonly #copies: Copies
  readonly #campaigns: Campaigns
  readonly #exporter: Exporter
  readonly #search = new JournalSearch()
  readonly #takeInNewerCopy = newerCopyCheck(this)
  #openId: string | undefined
  #willRetry = false

  constructor(store: Store, host: Host) {
    this.#context = newContext(store, host, () => this.#retrySoon())
    this.#recovery = new Recovery(this.#context)
    this.#copies = new Copies(this.#context, this.#recovery)
    this.#campaigns = new Campaigns(this.#context, this.#recovery, this.#copies)
    this.#exporter = new Exporter(this.#context, this.#campaigns)
  }

  /** Compares the store with the disk. False if the store will not open. */
  async start(): Promise<boolean> {
    const { store, status, splits } = this.#context
    try {
      await store.ids()
    } catch (error) {
      // A store that only lacks room is not damaged.
      if (explain(error) === DISK_FULL) throw error
      return false
    }
    const filed = await store.setting('filed')
    status.update({ filed: filed ?? {}, downloaded: (await store.setting('downloaded')) ?? {} })
    // Every store gets this row at its first start, so one that had files and lacks it has been wiped.
    if (!filed) await this.#recovery.setStoreAside().then(() => this.noteExport('filed', []), console.error)
    await splits.show()
    await this.#copies.takeInAll()
    this.#copies.copyAll().catch(console.error)
    store.tidy().catch(console.error)
    void this.#watchChosenFolder()
    return true
  }

  async #bringInStep() {
    await this.#copies.takeInAll()
    await this.#copies.copyAll()
    await this.#context.backups.retryFailed()
  }

  /** While there is any trouble, everything is tried again now and then. */
  #retrySoon() {
    if (this.#willRetry) return
    this.#willRetry = true
    setTimeout(async () => {
      await this.#bringInStep().catch(console.error)
      this.#willRetry = false
      if (this.#context.status.now.trouble) this.#retrySoon()
    }, RETRY_AFTER_MS)
  }

  async #watchChosenFolder() {
    const id = this.#openId
    // Any trouble with the folder is reported when a copy is next written.
    if (id && (await this.hasNewerCopy(id).catch(() => false))) await this.takeInCopy(id)
    setTimeout(() => this.#watchChosenFolder(), LOOK_FOR_NEWER_EVERY_MS)
  }

  folderChanged = () => this.#context.status.working('Copying campaigns', () => this.#bringInStep())
  flush = () => this.#copies.flush()
  noteExport = (how: 'filed' | 'downloaded', ids: string[]) => noteExport(this.#context, how, ids)
  status = () => this.#context.status.now
  notify = (notice: string) => this.#context.status.notify(notice)
  dismissNotices = () => this.#context.status.dismissNotices()
  cancelWork = () => this.#context.status.cancelWork()
  hasNewerCopy = (id: string) => this.#copies.hasNewerCopy(id)
  takeInCopy = (id: string) => this.#copies.takeInCopy(id)

  async #summary(id: string): Promise<CampaignSummary> {
    if (!this.#campaigns.updatesCancelled.has(id)) return this.#campaigns.read(id, summaryOf)
    return { ...UNREADABLE, id, name: `${await this.#campaigns.readAsStored(id, nameOf)} (not yet updated)` }
  }

  async listCampaigns(): Promise<CampaignSummary[]> {
    const summaries: CampaignSummary[] = []
    for (const id of await this.#context.store.ids()) {
      // One that cannot be read is still listed, so that opening it can say why.
      summaries.push(await this.#summary(id).catch(() => ({ ...UNREADABLE, id })))
    }
    return summaries.sort(byName)
  }

  async openCampaign(asked?: string): Promise<Opened | null> {
    const { store } = this.#context
    const id = asked ?? (await store.lastOpened())
    if (!id || !(await store.ids()).includes(id)) return null
    const open = () => this.#campaigns.mending(id, () => store.open(id))
    const opened = (await open()) ?? (await this.#campaigns.migrate(id).then(open))
    this.opened(id)
    return opened
  }

  /** The screen has this campaign open. */
  opened(id: string): void {
    this.#openId = id
    const prepare = () => this.#campaigns.read(id, (saved) => this.#search.prepare(saved))
    setTimeout(() => prepare().catch(console.error), PREPARE_SEARCH_AFTER_MS)
  }

  async createCampaign(campaign: Campaign): Promise<Opened> {
    const opened = await this.openCampaign(await this.#campaigns.create(campaign))
    if (!opened) throw new Refusal('The new campaign could not be opened.')
    return opened
  }

  deleteCampaign(id: string): Promise<void> {
    return this.#context.status.working('Backing up before deleting', () => this.#campaigns.delete(id))
  }

  async latestRevision(id: string): Promise<number | null> {
    await this.#takeInNewerCopy(id)
    return this.#context.store.revisionOf(id)
  }

  async commit(change: Change): Promise<'saved' | 'stale'> {
    await this.#takeInNewerCopy(change.campaignId)
    const outcome = await this.#context.store.commit(change)
    if (outcome === 'saved') this.committed(change)
    return outcome
  }

  committed(change: Change): void {
    this.#exporter.remember(change)
    this.#copies.copySoon(change.campaignId)
  }

  readEntries(id: string, from: number, to: number) {
    return this.#campaigns.read(id, (saved) => entriesOf(saved, from, to))
  }

  searchJournal(id: string, query: JournalQuery) {
    return this.#campaigns.read(id, (saved) => this.#search.find(saved, query))
  }

  gameNights(id: string, unsaved: Change[]) {
    return this.#campaigns.read(id, (saved) => this.#search.nights(continued(saved, unsaved)))
  }

  /** One campaign, or with no id all of them. */
  exportBackup(id?: string, unsaved: Change[] = []): Promise<Export> {
    return this.#context.status.cancellable('Exporting', (work) =>
      id ? this.#exporter.exportCampaign(id, unsaved, work) : this.#exporter.exportAll(work),
    )
  }

  importFile = async (file: Blob) => this.importBackup(await bytesOf(file))

  importBackup(file: Bytes): Promise<string[]> {
    return this.#context.status.cancellable('Importing', async (work) =>
      this.#campaigns.add(await this.#context.host.check({ file }, step(work, 0, 0.8)), step(work, 0.8, 1)),
    )
  }

  listBackups = () => this.#context.backups.list()

  previewBackup(key: BackupKey): Promise<BackupPreview> {
    return this.#context.status.cancellable('Reading the backup', async (work) => {
      const { campaign, cursor, latest } = await this.#context.backups.read(key, work)
      return { ...summarize(campaign, cursor), latest }
    })
  }

  async backUpNow(id: string): Promise<void> {
    const makeBackup = () => this.#context.backups.makeBackup(id, 'manual')
    await this.#context.status.working('Backing up', () => this.#campaigns.mending(id, makeBackup))
  }

  restoreBackup(key: BackupKey, how: 'asCopy' | 'inPlace'): Promise<string> {
    const { store, backups } = this.#context
    return this.#context.status.cancellable('Restoring', async (work) => {
      const archive = await backups.read(key, step(work, 0, 0.7))
      if (how === 'asCopy' || !(await store.ids()).includes(key.campaignId)) {
        const [id = key.campaignId] = await this.#campaigns.add([archive], step(work, 0.7, 1))
        return id
      }
      work.goAhead(0.7)
      await this.#campaigns.restoreInPlace(archive)
      return key.campaignId
    })
  }

  keepVersion(id: string): Promise<void> {
    return this.#context.status.working('Keeping this version', () => this.#campaigns.keepVersion(id))
  }
}
