import { FORMAT } from '@shared/backup/version'
import type { Campaign } from '@shared/engine/state'
import { Interrupted, type Watch } from '@shared/jobs'
import { Refusal } from '@shared/refusal'
import { successor, type Past } from '../storage/lineage'
import { layOut, nameOf, pastOf, type Folded, type Paged, type Saved } from '../storage/saved'
import { ANY_REVISION } from '../storage/store'
import { checkSaved } from './checker'
import { withCampaignLock, type Context } from './context'
import type { Copies } from './copies'
import type { Recovery } from './recovery'
import { step, unlessInterrupted } from './cancellable'

/** The store cannot read a campaign, and no disk copy can mend it. */
class Damaged extends Refusal {}

function copyName(name: string, taken: Set<string>): string {
  const stem = name.replace(/ \(copy(?: \d+)?\)$/, '').slice(0, 185)
  for (let number = 1; ; number++) {
    const free = `${stem} (copy${number > 1 ? ` ${number}` : ''})`
    if (!taken.has(free)) return free
  }
}

/** Reads, adds, replaces and deletes whole campaigns. Whatever is replaced or deleted is backed up first. */
export class Campaigns {
  /** These stay in their old format until they are opened again. */
  readonly updatesCancelled = new Set<string>()

  constructor(
    private readonly context: Context,
    private readonly recovery: Recovery,
    private readonly copies: Copies,
  ) {}

  /** If the store cannot read the campaign, mends it from a disk copy and tries once more. */
  async mending<Result>(id: string, job: () => Promise<Result>): Promise<Result> {
    const { store, folders } = this.context
    try {
      return await job()
    } catch (error) {
      // The job may have failed for another reason, such as a backup folder that is full.
      const isSound = () => store.holding(id, this.recovery.ifSound).catch(unlessInterrupted)
      if (error instanceof Refusal || (await isSound())) throw error
      if (!(await withCampaignLock(id, async () => this.recovery.mend(await folders.reachable(), id)))) {
        throw new Damaged(
          'This campaign is damaged, and no disk copy can mend it. Restore it under Backups.',
          { cause: error },
        )
      }
      this.copies.copySoon(id)
      return job()
    }
  }

  /** Runs `job` on a campaign in whatever format it has. */
  readAsStored<Result>(id: string, job: (saved: Saved) => Promise<Result>): Promise<Result> {
    return this.mending(id, () => this.context.store.holding(id, job))
  }

  /** Runs `job` on a campaign in today's format. */
  async read<Result>(id: string, job: (saved: Saved) => Promise<Result>): Promise<Result> {
    const done = await this.readAsStored(id, async (saved) =>
      saved.head.format < FORMAT ? null : { result: await job(saved) },
    )
    return done ? done.result : this.migrate(id).then(() => this.readAsStored(id, job))
  }

  /** A damaged journal is mended from a disk copy if it can be, and otherwise keeps all that can be read. */
  async migrate(id: string): Promise<void> {
    try {
      await this.#update(id, false)
    } catch (error) {
      if (!(error instanceof Damaged)) throw error
      await this.#update(id, true)
      this.context.status.notify(
        `Part of the journal of ${await this.context.store.reading(id, nameOf)} was damaged. The campaign was updated with every entry that could be read, and Undo stops at the damage.`,
      )
    }
  }

  /** The store changes in one transaction at the end, so an interruption leaves the old format whole. */
  #update(id: string, salvaging: boolean): Promise<void> {
    const { store, host, backups, status } = this.context
    return this.#alone(id, async () => {
      if ((await store.peek(id)).head.format === FORMAT) return
      await status.cancellable('Updating the campaign', async (work) => {
        work.signal.addEventListener('abort', () => this.updatesCancelled.add(id))
        const old = await backups.makeBackup(id, 'migration')
        const archive = await checkSaved(host.check, old, step(work, 0.1, 0.9), salvaging).catch((cause) => {
          // As a refusal, it would not be mended.
          throw salvaging || cause instanceof Interrupted ? cause : new Error('Unreadable', { cause })
        })
        work.goAhead(0.9)
        await store.replace(layOut(archive, successor(pastOf(old), [])), pastOf(old).revision)
      })
      this.updatesCancelled.delete(id)
      this.copies.copySoon(id)
    })
  }

  #alone<Result>(id: string, job: () => Promise<Result>): Promise<Result> {
    return this.mending(id, () => withCampaignLock(id, job))
  }

  /** Never overwrites: a campaign whose id is taken gets a new one, and a name to tell it by. */
  async add(archives: Paged[], watch: Watch): Promise<string[]> {
    const { store, backups } = this.context
    const stored = await store.ids()
    // Ids name folders, and not every file system tells capitals apart.
    const ids = new Set(stored.map((id) => id.toLowerCase()))
    const names = new Set(await Promise.all(stored.map((id) => store.reading(id, nameOf).catch(() => ''))))
    const deleted = await store.setting('deleted')
    const added: Folded[] = []
    for (const archive of archives) {
      let { id, name } = archive.campaign
      if (ids.has(id.toLowerCase())) [id, name] = [crypto.randomUUID(), copyName(name, names)]
      ids.add(id.toLowerCase())
      names.add(name)
      // A campaign that comes back must count as newer than it was when it went.
      const before = deleted?.[id]
      const past = successor(null, before ? [before] : [], await backups.nextRevision(id))
      added.push(layOut({ ...archive, campaign: { ...archive.campaign, id, name } }, past))
    }
    return this.#add(added, watch)
  }

  async create(campaign: Campaign): Promise<string> {
    const isTaken = (await this.context.store.ids()).some(
      (id) => id.toLowerCase() === campaign.id.toLowerCase(),
    )
    const id = isTaken ? crypto.randomUUID() : campaign.id
    await this.#add([layOut({ campaign: { ...campaign, id }, cursor: 0, pages: [] })])
    return id
  }

  async #add(added: Folded[], watch?: Watch): Promise<string[]> {
    await this.context.store.add(added, watch?.progress)
    const ids = added.map(({ head }) => head.id)
    for (const id of ids) this.copies.copySoon(id)
    return ids
  }

  /**
   * Backs a campaign up and then runs `job`, with the past that was backed up. One that is beyond mending
   * is set aside instead, and its past is null.
   */
  async #afterBackup(id: string, reason: 'restore' | 'delete', job: (past: Past | null) => Promise<void>) {
    const { backups, folders } = this.context
    try {
      await this.#alone(id, async () => {
        await this.copies.takeIn(await folders.reachable(), id)
        await job(pastOf(await backups.makeBackup(id, reason)))
      })
    } catch (error) {
      if (!(error instanceof Damaged)) throw error
      await withCampaignLock(id, () => this.recovery.setRemainsAside(id).then(() => job(null)))
    }
    for (const job of ['copy', 'backup', 'recovery'] as const)
      this.context.status.setTrouble(`${job}:${id}`, null)
  }

  restoreInPlace(archive: Paged): Promise<void> {
    return this.#afterBackup(archive.campaign.id, 'restore', (past) => this.#choose(archive, past))
  }

  /** Ends a split in favour of the store's version. */
  keepVersion(id: string): Promise<void> {
    const { store, host, folders, splits, backups } = this.context
    return this.#alone(id, async () => {
      await this.copies.takeIn(await folders.reachable(), id)
      if ((await splits.othersOf(id)).length === 0) return splits.show()
      const { archive, past } = await store.holding(id, async (saved) => ({
        archive: await checkSaved(host.check, saved),
        past: pastOf(saved),
      }))
      await this.#choose(archive, past)
      // Otherwise the newest backup might be of the version that was turned down.
      await backups.makeBackup(id, 'manual')
    })
  }

  /** Makes `archive` the version that follows the store's and every other one that has been seen. */
  async #choose(archive: Paged, own: Past | null) {
    const { store, host, splits, backups } = this.context
    const { id } = archive.campaign
    const past = successor(own, await splits.othersOf(id), await backups.nextRevision(id))
    await store.replace(layOut(archive, past), own?.revision ?? ANY_REVISION)
    host.changed(id)
    this.copies.copySoon(id)
    await splits.settle(id, past)
  }

  delete(id: string): Promise<void> {
    const { store, folders, splits } = this.context
    return this.#afterBackup(id, 'delete', async (own) => {
      const past = successor(own, await splits.othersOf(id))
      await store.set('deleted', (old) => ({ ...old, [id]: past }))
      await store.delete(id)
      await splits.settle(id, past)
      // A copy that holds more than was backed up stays. One that cannot be removed now goes later.
      await this.copies.takeIn(await folders.reachable(), id)
    })
  }
}
