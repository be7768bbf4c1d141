import type { ChannelOptions } from 'birpc'
import type { Change } from '@shared/engine/ledger'
import { bytesOf } from '../keeping/backup-file'
import { checkInWorker } from '../keeping/checker'
import type { Folder } from '../keeping/folder'
import { Keeper } from '../keeping/keeper'
import { link, linkOver } from '../link'
import { glanceAtStore } from '../storage/glance'
import { Store } from '../storage/store'
import { Outbox, unwrap, type Parcel } from './parcels'
import type { Services, Which } from './services'
import { storeCalls } from './store-calls'
import { onStorePort } from './store-port'

const outbox = new Outbox()

/** Files pass between Electron's processes as parcels. */
class DesktopKeeper extends Keeper {
  piece = outbox.piece
  glance = async () => JSON.stringify(await glanceAtStore())

  async exportParcel(id?: string, unsaved?: Change[]) {
    const { file, ...rest } = await this.exportBackup(id, unsaved)
    return { ...rest, parcel: outbox.wrap(await bytesOf(file)) }
  }

  async importParcel(parcel: Parcel): Promise<string[]> {
    return this.importBackup(await unwrap(parcel, main))
  }
}
export type { DesktopKeeper }

const folder = (which: Which): Folder => ({
  list: (path) => main.list(which, path),
  read: (path) => main.read(which, path).then((parcel) => parcel && unwrap(parcel, main)),
  write: (path, bytes) => main.write(which, path, outbox.wrap(bytes)),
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
onStorePort((port) => port && linkOver(port, storeCalls(keeper)))
