import { powerSaveBlocker } from 'electron'
import * as v from 'valibot'
import type { Change } from '@shared/engine/ledger'
import { Id, Signed } from '@shared/fields'
import { Refusal } from '@shared/refusal'
import { PlayerView } from '@shared/players/schema'
import { explain } from '../explain'
import { ChangeSent, checkArguments, type Arguments } from './arguments'
import type { Answer, Calls } from './contract'
import { backupFolder, pickBackup, saveFile } from './files'
import { playerWindowCalls } from './player-window'
import { printCalls } from './printing'
import type { Screen } from './screen'
import { isFrom } from './security'
import type { Storage } from './storage'

const BackupKey = v.object({ campaignId: Id, savedAt: Signed })

/** What each call must be given. Nothing here is a path. */
const ARGUMENTS: Record<keyof Calls, Arguments> = {
  listCampaigns: [],
  // The rules are most of this process's code, and opening does not need them.
  createCampaign: [v.lazyAsync(async () => (await import('@shared/game')).GAME.schema)],
  deleteCampaign: [Id],
  exportCampaign: [Id, v.optional(v.array(ChangeSent))],
  exportAll: [],
  importCampaigns: [],
  saveFile: [v.string(), v.union([v.string(), v.instance(Uint8Array)])],
  listBackups: [],
  previewBackup: [BackupKey],
  backUpNow: [Id],
  restoreBackup: [BackupKey, v.picklist(['asCopy', 'inPlace'])],
  keepVersion: [Id],
  backupFolder: [v.picklist(['choose', 'useDefault', 'reveal', 'unlock'])],
  backupStatus: [],
  dismissNotices: [],
  cancelWork: [],
  print: [v.picklist(['A4', 'Letter'])],
  savePdf: [v.string()],
  playerWindow: [v.picklist(['open', 'close', 'ask'])],
  showPlayers: [v.nullable(PlayerView)],
  keepAwake: [v.boolean()],
  glance: [],
  linkToStore: [],
}

function handlers(screen: Screen, storage: Storage): Calls {
  const { window } = screen
  let wakeLock: number | null = null

  async function exportBackup(id?: string, unsaved?: Change[]) {
    const { ids, name, bytes } = await storage.exportBytes(id, unsaved)
    const saved = await saveFile(window, name, bytes)
    if (saved) await storage.retrying((keeper) => keeper.noteExport('filed', ids))
    return saved
  }

  return {
    listCampaigns: () => storage.retrying((keeper) => keeper.listCampaigns()),
    createCampaign: async (campaign) => (await storage.keeper()).createCampaign(campaign),
    deleteCampaign: async (id) => (await storage.keeper()).deleteCampaign(id),
    exportCampaign: exportBackup,
    exportAll: () => exportBackup(),
    async importCampaigns() {
      const bytes = await pickBackup(window)
      return bytes ? storage.importBytes(bytes) : []
    },
    saveFile: (name, content) => saveFile(window, name, content),
    listBackups: () => storage.retrying((keeper) => keeper.listBackups()),
    previewBackup: (key) => storage.retrying((keeper) => keeper.previewBackup(key)),
    backUpNow: (id) => storage.retrying((keeper) => keeper.backUpNow(id)),
    restoreBackup: async (key, how) => (await storage.keeper()).restoreBackup(key, how),
    keepVersion: (id) => storage.retrying((keeper) => keeper.keepVersion(id)),
    async backupFolder(action) {
      await backupFolder(window, action)
      if (action !== 'reveal') await storage.retrying((keeper) => keeper.folderChanged())
    },
    backupStatus: () => storage.retrying((keeper) => keeper.status()),
    dismissNotices: () => storage.retrying((keeper) => keeper.dismissNotices()),
    cancelWork: () => storage.retrying((keeper) => keeper.cancelWork()),
    glance: async () => storage.glance(),
    linkToStore: () => storage.linkScreen(),
    ...printCalls(window),
    ...playerWindowCalls(screen),
    async keepAwake(on) {
      if (wakeLock !== null) powerSaveBlocker.stop(wakeLock)
      wakeLock = on ? powerSaveBlocker.start('prevent-display-sleep') : null
    },
  }
}

/** The one way into this process from the GM's screen: the sender and the payload are checked before anything runs. */
export function answerScreen(screen: Screen, storage: Storage): void {
  const page = screen.window.webContents
  for (const [name, handler] of Object.entries(handlers(screen, storage))) {
    page.ipc.handle(name, async (event, ...args): Promise<Answer> => {
      try {
        if (!isFrom(event, page, 'index')) throw new Refusal('Only the GM’s screen may ask this.')
        await checkArguments(name, ARGUMENTS[name as keyof Calls], args)
        return { value: await Reflect.apply(handler, null, args) }
      } catch (error) {
        return { failure: explain(error) }
      }
    })
  }
}
