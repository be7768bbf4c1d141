import { FORMAT } from '@shared/backup/version'
import { dayInText } from '@shared/engine/time'
import { Refusal } from '@shared/refusal'
import { counted } from '@shared/words'
import { follows, successor } from '../storage/lineage'
import { continued, layOut, nameOf, pastOf, tipOf, type Paged, type Saved } from '../storage/saved'
import { ANY_REVISION } from '../storage/store'
import { checkSaved } from './checker'
import type { Context } from './context'
import { findBackups, readDatedBackup, writeBackup } from './dated-files'
import { decideCopy, shouldRescue, type CopyFacts } from './decide'
import { asideName, newestCopies, readCopy, removeCopy, setCopyAside, type DiskCopy } from './disk-copy'
import { homeOf, type Folder } from './folder'
import { unlessInterrupted } from './cancellable'

const STILL_SYNCING =
  'The backup folder has a newer copy of a campaign that is not all there. If it is still syncing, wait before you play on.'

const extent = ({ campaign, cursor }: Paged) =>
  `up to ${dayInText(campaign, campaign.day)} with ${counted(cursor, 'journal entry', 'journal entries')}`

/** Carries out what decide.ts decides, and discards neither the store's version nor the copy's. */
export class Recovery {
  /** The campaigns whose disk copy was found damaged while the store did not have them either. */
  readonly #damagedCopies = new Set<string>()

  constructor(private readonly context: Context) {}

  /** The whole campaign, or null if any of it is damaged. */
  ifSound = (saved: Saved) => checkSaved(this.context.host.check, saved).catch(unlessInterrupted)

  /** Takes the copy for whole, because finding out means reading all of it. */
  async factsOf(folder: Folder, id: string, copy: Saved | 'damaged'): Promise<CopyFacts> {
    const { store, folders, splits } = this.context
    return {
      copy: copy === 'damaged' ? null : pastOf(copy),
      isWhole: true,
      isShared: folders.isChosen(folder),
      stored: (await store.ids()).includes(id) ? pastOf(await store.peek(id)) : null,
      deleted: (await store.setting('deleted'))?.[id] ?? null,
      backedUp: await splits.othersOf(id),
    }
  }

  /** Takes in whatever the folder's copy has that the store lacks. The store's version may then replace it. */
  async takeIn(folder: Folder, id: string): Promise<DiskCopy> {
    const { store, status, splits } = this.context
    const copy = await readCopy(folder, id)
    if (copy === 'none') return copy
    const facts = await this.factsOf(folder, id, copy)
    const step = decideCopy(facts)
    if (step === 'overwrite') return copy
    if (step === 'remove') return removeCopy(folder, id).then(() => 'none')

    const archive = copy === 'damaged' ? null : await this.ifSound(copy)
    if (copy === 'damaged' || !archive) {
      const instead = decideCopy({ ...facts, isWhole: false })
      if (instead === 'wait') throw new Refusal(STILL_SYNCING)
      return instead === 'leave' ? copy : this.#setAside(folder, id, facts.stored !== null)
    }

    const { name } = archive.campaign
    if (step === 'keepBoth') {
      await writeBackup(folder, copy, 'other')
      await splits.add(id, name, pastOf(copy))
    } else if (step === 'load') {
      await store.holding(id, (saved) => writeBackup(folder, saved, 'recovery'))
      await this.#load(folder, archive, copy, facts.stored?.revision)
      status.notify(
        `The disk copy of ${name} was ahead of the store, so it was loaded, ${extent(archive)}. The earlier version is among the backups.`,
        `load:${id}`,
      )
    } else {
      await this.#load(folder, archive, copy)
      status.notify(
        `${name} was not in the store, so it was recovered from its disk copy, ${extent(archive)}.`,
      )
    }
    return copy
  }

  /** Puts a copy in the store. One of an older format is first backed up as it is. */
  async #load(folder: Folder, archive: Paged, copy: Saved, seen = tipOf(copy).revision) {
    const { store, host, splits } = this.context
    const { id, format } = copy.head
    if (format < FORMAT) await writeBackup(folder, copy, 'migration')
    await store.replace(layOut(archive, pastOf(copy)), seen)
    host.changed(id)
    await splits.settle(id, pastOf(copy))
  }

  async #setAside(folder: Folder, id: string, isStored: boolean): Promise<'none'> {
    const { store, status } = this.context
    await setCopyAside(folder, id)
    if (isStored) {
      const name = await store.reading(id, nameOf)
      status.notify(`The disk copy of ${name} was damaged. It was set aside and is being written afresh.`)
    } else {
      this.#damagedCopies.add(id)
    }
    return 'none'
  }

  /** The last resort, once every folder has been tried: the newest dated backup that can be read. */
  async rescue(folders: Folder[], id: string): Promise<void> {
    const { store, host, status } = this.context
    const copyWasDamaged = this.#damagedCopies.delete(id)
    if ((await store.ids()).includes(id)) return
    const backups = await findBackups(folders, id)
    const wasDeletedHere = (await store.setting('deleted'))?.[id] !== undefined
    if (!shouldRescue({ wasDeletedHere, copyWasDamaged, newestBackup: backups[0] })) return

    for (const backup of backups) {
      const { archive, past } = (await readDatedBackup(host.check, backup).catch(unlessInterrupted)) ?? {}
      if (!archive) continue
      // It takes up its place in the history, so that another computer can tell which is newer.
      await store.add([
        layOut(archive, past ?? successor(null, [], await this.context.backups.nextRevision(id))),
      ])
      host.changed(id)
      const when = new Date(backup.savedAt).toLocaleString(undefined, {
        dateStyle: 'medium',
        timeStyle: 'short',
      })
      return status.notify(
        `${archive.campaign.name} was not in the store and its disk copy was ${copyWasDamaged ? 'damaged' : 'gone'}, so it was recovered ` +
          `from the backup of ${when}, ${extent(archive)}. Anything later is missing.`,
      )
    }
    status.notify('A damaged campaign in the backup folder could not be recovered. Its files were kept.')
  }

  /** Rebuilds a campaign that the store lists but cannot read. False if no copy can stand in for it. */
  async mend(folders: Folder[], id: string): Promise<boolean> {
    const { store, status } = this.context
    // If the whole store is shut, this fails, and rightly: it is not the campaign that is damaged.
    if (!(await store.ids()).includes(id)) return false
    const stored = await store
      .peek(id)
      .catch((error) => (error instanceof Refusal ? Promise.reject(error) : null))
    const fits = (copy: Saved) =>
      !stored ||
      (stored.head.revision <= tipOf(copy).revision &&
        (follows(pastOf(stored), pastOf(copy)) || follows(pastOf(copy), pastOf(stored))))

    for (const { folder, copy } of await newestCopies(folders, id)) {
      if (!fits(copy)) continue
      const mended = continued(copy, stored?.changes ?? [])
      const archive = await this.ifSound(mended)
      if (!archive) continue
      await this.setStoreAside()
      await this.#load(folder, archive, mended, stored ? tipOf(mended).revision : ANY_REVISION)
      status.notify(
        `${archive.campaign.name} was damaged in the store, so it was recovered from its disk copy, ${extent(archive)}.`,
      )
      return true
    }
    return false
  }

  async setStoreAside(): Promise<void> {
    const { host, status } = this.context
    if (await host.setStoreAside())
      status.notify('The damaged store was set aside under "Damaged stores" in the data folder.')
  }

  /** Keeps what is left of a campaign that cannot be mended, in place of the backup that cannot be made. */
  async setRemainsAside(id: string): Promise<void> {
    const { store, folders, status } = this.context
    const reachable = await folders.reachable()
    const [preferred] = reachable
    if (!preferred) throw new Refusal(`The damaged campaign cannot be set aside. ${status.now.trouble}`)
    const aside = asideName('damaged store')
    for (const [name, bytes] of await store.rawFiles(id))
      await preferred.write([homeOf(id), aside, name], bytes)
    for (const folder of reachable) await setCopyAside(folder, id)
    status.notify(
      `What was left of the damaged campaign is in the backup folder, under ${homeOf(id)}/${aside}.`,
    )
  }
}
