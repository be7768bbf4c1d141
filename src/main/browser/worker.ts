import type { Change } from '@shared/engine/ledger'
import { joined } from '@shared/pieces'
import type { pieceGiver, PieceTaker } from '../heavy-change'
import { checkInWorker } from '../keeping/checker'
import type { Host } from '../keeping/host'
import { Keeper } from '../keeping/keeper'
import { link } from '../link'
import { Store } from '../storage/store'
import { browserFolder } from './folder'

const store = new Store()
let chosen: FileSystemDirectoryHandle | null | undefined

const keeper = new Keeper(store, {
  check: checkInWorker,
  standardFolder: browserFolder(() => navigator.storage.getDirectory()),
  async chosenFolder() {
    // The folder is needed most when the store is shut.
    const handle = (chosen = await store.setting('folder').catch(() => chosen))
    return handle ? { name: handle.name, folder: browserFolder(async () => handle) } : null
  },
  // A page cannot reach the files of its own store.
  setStoreAside: async () => false,
  status: (status) => void tab.status(status),
  changed: (id) => void tab.changed(id),
})

const taker: PieceTaker = { commitPieces: async () => keeper.commit((await joined(tab.nextPiece)) as Change) }

const tab = link<Pick<Host, 'status' | 'changed'> & typeof pieceGiver>(Object.assign(keeper, taker), {
  post: (message) => postMessage(message),
  on: (receive) => addEventListener('message', ({ data }) => receive(data)),
})
