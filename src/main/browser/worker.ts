import { Refusal } from '@shared/refusal'
import { checkInWorker } from '../keeping/checker'
import type { Host } from '../keeping/host'
import { Keeper } from '../keeping/keeper'
import { linkOver } from '../link'
import { Store } from '../storage/store'
import { browserFolder } from './folder'

const store = new Store()
let chosen: FileSystemDirectoryHandle | null | undefined

/** WebKitGTK has none, and nor has a private window of Firefox or Safari. */
async function privateFolder() {
  const folder = await navigator.storage?.getDirectory().catch(console.error)
  if (folder) return folder
  throw new Refusal(
    'This browser gives Residuum no folder of its own for backups. Export the campaign after each night.',
  )
}

const keeper = new Keeper(store, {
  check: checkInWorker,
  standardFolder: browserFolder(privateFolder),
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

const tab = linkOver<Pick<Host, 'status' | 'changed'>>(self, keeper)
