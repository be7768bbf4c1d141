import { exportName } from '@shared/backup/dated'
import { refuseOversized } from '@shared/backup/size'
import type { Change } from '@shared/engine/ledger'
import { Interrupted, type Watch } from '@shared/jobs'
import { Refusal } from '@shared/refusal'
import { explain } from '../explain'
import { continued } from '../storage/saved'
import { backupFile, pack, type Packed } from './backup-file'
import type { Campaigns } from './campaigns'
import type { Context } from './context'
import { newestCopies } from './disk-copy'
import { step } from './cancellable'

/** Far more than a disk copy is ever behind. */
const RECENT_CHANGES = 200

export interface Export {
  ids: string[]
  name: string
  file: Blob
}

async function exportOf(ids: string[], name: string, packed: [Packed, ...Packed[]]): Promise<Export> {
  const file = await backupFile(packed, Date.now())
  refuseOversized(file.size)
  return { ids, file, name: exportName(name, Date.now()) }
}

/** Makes the file of an export. */
export class Exporter {
  #recent: Change[] = []

  constructor(
    private readonly context: Context,
    private readonly campaigns: Campaigns,
  ) {}

  remember(change: Change): void {
    this.#recent = [...this.#recent.slice(-RECENT_CHANGES), change]
  }

  /** In the format that it is stored in, so that even a campaign that fails to migrate can be taken out. */
  async exportCampaign(id: string, unsaved: Change[], { progress }: Watch): Promise<Export> {
    const packed = await this.campaigns
      .readAsStored(id, (saved) => pack(continued(saved, unsaved), progress))
      .catch((error) => this.#packFromCopy(id, unsaved, error))
    return exportOf([id], packed.name, [packed])
  }

  /** When a full disk has shut the store, the disk copy and the changes still in memory add up to the same. */
  async #packFromCopy(id: string, unsaved: Change[], failure: unknown): Promise<Packed> {
    if (failure instanceof Refusal) throw failure
    const [newest] = await newestCopies(await this.context.folders.reachable(), id)
    if (!newest) throw failure
    const recent = this.#recent.filter(({ campaignId }) => campaignId === id)
    return pack(continued(newest.copy, [...recent, ...unsaved]))
  }

  async exportAll(watch: Watch): Promise<Export> {
    const { store, status } = this.context
    const ids = await store.ids()
    if (ids.length === 0) throw new Refusal('There is no campaign to export.')
    const packed = new Map<string, Packed>()
    for (const [index, id] of ids.entries()) {
      const { progress } = step(watch, index / ids.length, (index + 1) / ids.length)
      try {
        packed.set(id, await this.campaigns.read(id, (saved) => pack(saved, progress)))
      } catch (error) {
        if (ids.length === 1 || error instanceof Interrupted) throw error
        status.notify(`One campaign was left out of the export. ${explain(error)}`)
      }
    }
    const [first, ...rest] = packed.values()
    if (!first) throw new Refusal('No campaign could be read.')
    return exportOf([...packed.keys()], 'All campaigns', [first, ...rest])
  }
}
