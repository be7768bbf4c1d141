import type { ChannelOptions } from 'birpc'
import type { Change } from '@shared/engine/ledger'
import type { pieceGiver, PieceTaker } from '../heavy-change'
import { bytesOf } from '../keeping/backup-file'
import { checkInWorker } from '../keeping/checker'
import type { Folder } from '../keeping/folder'
import { Keeper } from '../keeping/keeper'
import { link } from '../link'
import { Store } from '../storage/store'
import type { Services } from './storage'
import { storeCalls } from './store-calls'
import { linkOver, onStorePort } from './store-port'

/** A Blob cannot pass between Electron's processes. */
class DesktopKeeper extends Keeper {
  async exportBytes(id?: string, unsaved?: Change[]) {
    const { file, ...rest } = await this.exportBackup(id, unsaved)
    return { ...rest, bytes: await bytesOf(file) }
  }
}
export type { DesktopKeeper }

const folder = (which: 'standard' | 'chosen'): Folder => ({
  list: (path) => main.list(which, path),
  read: (path) => main.read(which, path),
  write: (path, bytes) => main.write(which, path, bytes),
  remove: (path) => main.remove(which, path),
})

const keeper = new DesktopKeeper(new Store(), {
  check: checkInWorker,
  standardFolder: folder('standard'),
  async chosenFolder() {
    const name = await main.chosenFolder()
    return name === null ? null : { name, folder: folder('chosen') }
  },
  setStoreAside: () => main.setStoreAside(),
  status: (status) => void main.status(status),
  changed: (id) => void main.changed(id),
})

const { toMain } = window as unknown as { toMain: Pick<ChannelOptions, 'post' | 'on'> }
const main: Services = link<Services>(keeper, toMain)
onStorePort((port) => {
  if (!port) return
  const calls = storeCalls(keeper)
  const taker: PieceTaker = {
    // Once it is whole, it is checked like any other change.
    commitPieces: async () =>
      calls.commit((await (await import('@shared/pieces')).joined(screen.nextPiece)) as Change),
  }
  const screen = linkOver<typeof pieceGiver>(port, { ...calls, ...taker })
})
