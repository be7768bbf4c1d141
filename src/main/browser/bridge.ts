import { refuseOversized } from '@shared/backup/size'
import type { BackupStatus, Bridge } from '@shared/bridge'
import type { Change } from '@shared/engine/ledger'
import { explain, explained } from '../explain'
import type { Keeper } from '../keeping/keeper'
import { newerCopyCheck } from '../keeping/newer-copy'
import { FIRST_STATUS } from '../keeping/status'
import { linkOver } from '../link'
import { entriesOf } from '../storage/saved'
import { Store } from '../storage/store'
import { download, pickFile, pickFolder, unlockFolder } from './files'
import { playerTab } from './player-tab'
import { wakeLock } from './wake'
import { writingTab } from './writing-tab'

/** Long enough for the first paint to have the processor to itself. */
const START_KEEPER_AFTER_MS = 300
const WILL_NOT_OPEN =
  'The browser will not open its storage. Restart it, or import a backup in another browser.'

/** Opening and saving use the store from the tab, for speed. All longer work goes to a worker. */
export function browserBridge(): Bridge {
  const store = new Store()
  const otherTabs = new BroadcastChannel('residuum')
  const statusListeners = new Set<(status: BackupStatus) => void>()
  const changeListeners = new Set<(id: string) => void>()
  otherTabs.onmessage = ({ data }) => changeListeners.forEach((listener) => listener(data))

  let status = FIRST_STATUS
  let erasable = false
  function tell(news: BackupStatus) {
    status = { ...news, erasable }
    statusListeners.forEach((listener) => listener(status))
  }
  const keeperFailed = (error: unknown) =>
    tell({ ...status, trouble: `No disk copies or backups are being made. ${explain(error)}` })

  /** Firefox asks the GM, and gives no answer until then. */
  async function askToPersist() {
    erasable = !(await navigator.storage?.persist())
    tell(status)
  }

  async function startKeeper() {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
    const offered = {
      status: tell,
      changed(id: string) {
        otherTabs.postMessage(id)
        changeListeners.forEach((listener) => listener(id))
      },
    }
    const remote = linkOver<Keeper>(worker, offered)
    worker.onerror = () => {
      remote.$close(new Error('Part of Residuum did not load. Reload the page.'))
      worker.terminate()
      // Whatever next needs the keeper starts another.
      starting = undefined
    }
    try {
      if (!(await remote.start())) throw new Error(WILL_NOT_OPEN)
    } catch (error) {
      worker.terminate()
      throw error
    }
    // WebKitGTK has no storage manager.
    erasable = !(await navigator.storage?.persisted().catch(() => false))
    tell(await remote.status())
    if (erasable) askToPersist().catch(console.error)
    return remote
  }
  let starting: ReturnType<typeof startKeeper> | undefined
  const keeper = () =>
    (starting ??= startKeeper().catch((error) => {
      starting = undefined
      throw error
    }))
  const soon = () => new Promise((resolve) => setTimeout(resolve, START_KEEPER_AFTER_MS)).then(keeper)

  const takeInNewerCopy = newerCopyCheck({
    hasNewerCopy: async (id) => status.chosen !== null && (await keeper()).hasNewerCopy(id),
    takeInCopy: async (id) => (await keeper()).takeInCopy(id),
  })

  async function commit(change: Change) {
    await takeInNewerCopy(change.campaignId)
    const outcome = await store.commit(change)
    if (outcome === 'saved') {
      otherTabs.postMessage(change.campaignId)
      keeper()
        .then((remote) => remote.committed.asEvent(change))
        .catch(keeperFailed)
    }
    return outcome
  }

  async function exportBackup(id?: string, unsaved?: Change[]) {
    const { ids, name, file } = await (await keeper()).exportBackup(id, unsaved)
    download(name, file)
    // A page is never told whether a download was saved or cancelled.
    await (await keeper()).noteExport('downloaded', ids)
    return name
  }

  return {
    edition: 'browser',
    locale: navigator.language,
    listCampaigns: async () => (await keeper()).listCampaigns(),
    async openCampaign(asked) {
      const id = asked ?? (await store.lastOpened().catch(() => undefined))
      const opened = id && (await store.open(id).catch(() => null))
      // The keeper can recover, mend and migrate, or else say what is wrong.
      if (!opened) return (await keeper()).openCampaign(asked)
      soon()
        .then((remote) => remote.opened(id))
        .catch(keeperFailed)
      return opened
    },
    createCampaign: async (campaign) => (await keeper()).createCampaign(campaign),
    async deleteCampaign(id) {
      await (await keeper()).deleteCampaign(id)
      otherTabs.postMessage(id)
    },

    commit: explained(commit),
    async latestRevision(id) {
      await takeInNewerCopy(id)
      return store.revisionOf(id)
    },
    tabs: writingTab(),
    readEntries: (id, from, to) =>
      store
        .reading(id, (saved) => entriesOf(saved, from, to))
        .catch(async () => (await keeper()).readEntries(id, from, to)),
    searchJournal: async (id, query) => (await keeper()).searchJournal(id, query),
    gameNights: async (id, unsaved) => (await keeper()).gameNights(id, unsaved),

    exportCampaign: exportBackup,
    exportAll: () => exportBackup(),
    async importCampaigns() {
      const file = await pickFile('.json')
      if (!file) return []
      refuseOversized(file.size)
      return (await keeper()).importFile(file)
    },
    saveFile: async (name, content) => download(name, content),

    listBackups: async () => (await keeper()).listBackups(),
    previewBackup: async (key) => (await keeper()).previewBackup(key),
    backUpNow: async (id) => (await keeper()).backUpNow(id),
    restoreBackup: async (key, how) => (await keeper()).restoreBackup(key, how),
    keepVersion: async (id) => (await keeper()).keepVersion(id),
    canChooseFolder: 'showDirectoryPicker' in window,
    async backupFolder(action) {
      if (action === 'unlock') await unlockFolder(await store.setting('folder'))
      else if (action === 'useDefault') await store.set('folder', () => null)
      else if (action === 'choose')
        await pickFolder().then((folder) => folder && store.set('folder', () => folder))
      await (await keeper()).folderChanged()
    },
    dismissNotices: async () => (await keeper()).dismissNotices(),
    cancelWork: async () => (await keeper()).cancelWork(),
    onBackupStatus: (listener) => void statusListeners.add(listener),

    print: async () => window.print(),
    async savePdf() {
      window.print()
      return null
    },
    ...playerTab(),

    keepAwake: wakeLock(),
    onMenu() {},
    onClosing: (listener) => addEventListener('pagehide', () => void listener()),
    onChangedElsewhere: (listener) => void changeListeners.add(listener),
  }
}
