import type { BackupKey, BackupReason, DatedBackup } from '@shared/backup/dated'
import type { Watch } from '@shared/jobs'
import { Refusal } from '@shared/refusal'
import { explain } from '../explain'
import { pastOf, type Saved } from '../storage/saved'
import type { Store } from '../storage/store'
import { campaignNameIn } from './backup-file'
import type { Checker } from './checker'
import type { Checked } from './checking'
import { bytesOfBackup, findBackups, isAncestor, readDatedBackup, writeBackup } from './dated-files'
import { scrubCopy } from './disk-copy'
import { idsIn } from './folder'
import type { Folders } from './folders'
import type { Status } from './status'

const BACK_UP_EVERY_MS = 60 * 60 * 1000

const isRecent = (savedAt = -Infinity) => Math.abs(Date.now() - savedAt) < BACK_UP_EVERY_MS

/** Makes, lists and reads dated backups. */
export class Backups {
  readonly #backedUpAt = new Map<string, number>()

  constructor(
    private readonly store: Store,
    private readonly folders: Folders,
    private readonly status: Status,
    private readonly check: Checker,
  ) {}

  /** Writes to the chosen folder or, failing that, to the default one. Gives the campaign as it was written. */
  makeBackup(id: string, reason: BackupReason): Promise<Saved> {
    return this.store.holding(id, async (saved) => {
      const folders = await this.folders.reachable()
      const [preferred, fallback] = folders
      if (!preferred)
        throw new Refusal(`No backup can be made. ${this.status.troubleOf('chosen', 'standard')}`)
      try {
        await writeBackup(preferred, saved, reason)
      } catch (error) {
        if (!fallback) throw error
        await writeBackup(fallback, saved, reason)
        this.status.notify(
          `A dated backup went to the default folder, as ${this.status.now.chosen} would not take it. ${explain(error)}`,
        )
      }
      this.status.setTrouble(`backup:${id}`, null)
      if (reason === 'routine' || reason === 'manual')
        for (const folder of folders) await scrubCopy(folder, saved).catch(console.error)
      else this.#backedUpAt.delete(id)
      return saved
    })
  }

  /** Makes a backup unless there is one of this hour. A failure is shown until a backup succeeds. */
  async makeHourlyBackup(id: string): Promise<void> {
    if (isRecent(this.#backedUpAt.get(id)) || this.status.troubles.includes(`backup:${id}`)) return
    await this.#makeIfDue(id)
  }

  async retryFailed(): Promise<void> {
    for (const key of this.status.troubles) {
      if (key.startsWith('backup:')) await this.#makeIfDue(key.slice('backup:'.length))
    }
  }

  async #makeIfDue(id: string) {
    try {
      if (!(await this.store.ids()).includes(id)) return this.status.setTrouble(`backup:${id}`, null)
      const past = pastOf(await this.store.peek(id))
      const preferred = (await this.folders.reachable()).slice(0, 1)
      const recent = (await findBackups(preferred, id)).find(
        (backup) => isRecent(backup.savedAt) && isAncestor(backup, past),
      )
      if (!recent) await this.makeBackup(id, 'routine')
      this.#backedUpAt.set(id, recent?.savedAt ?? Date.now())
      this.status.setTrouble(`backup:${id}`, null)
    } catch (error) {
      this.status.setTrouble(`backup:${id}`, `A dated backup could not be written. ${explain(error)}`)
    }
  }

  /** The lowest revision that sorts a campaign after all of its backups. */
  async nextRevision(id: string): Promise<number> {
    const [newest] = await findBackups(await this.folders.reachable(), id)
    return (newest?.tip?.revision ?? -1) + 1
  }

  async list(): Promise<DatedBackup[]> {
    const folders = await this.folders.reachable()
    const stored = await this.store.ids()
    const listed: DatedBackup[] = []
    for (const id of new Set((await Promise.all(folders.map(idsIn))).flat())) {
      const found = await findBackups(folders, id)
      // A file's name holds only the start of the campaign's, and not every sign.
      const fullName = stored.includes(id)
        ? null
        : await bytesOfBackup(found[0]).then(campaignNameIn, () => null)
      const byDate = new Map(found.map((backup) => [backup.savedAt, backup]))
      for (const { name, campaignId, savedAt, reason, size } of byDate.values())
        listed.push({ name: fullName ?? name, campaignId, savedAt, reason, size })
    }
    return listed
  }

  async read({ campaignId, savedAt }: BackupKey, watch: Watch): Promise<Checked> {
    const found = await findBackups(await this.folders.reachable(), campaignId)
    const backup = found.find((one) => one.savedAt === savedAt)
    return (await readDatedBackup(this.check, backup, watch)).archive
  }
}
