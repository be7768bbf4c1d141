import type { BackupStatus, Bridge, MenuAction } from '@shared/bridge'

/** The bridge's methods that the storage page answers, over a port between it and the screen. */
export type StoreCalls = Pick<
  Bridge,
  'openCampaign' | 'latestRevision' | 'commit' | 'readEntries' | 'searchJournal' | 'gameNights'
>

/** The channel on which each of the two pages is given its end of that port. */
export const STORE_PORT = 'storePort'

/** What the preload script gives the screen, from which that makes its bridge. */
export interface Shell extends Omit<Bridge, keyof StoreCalls | 'onClosing'> {
  /** The JSON of what the board is first drawn from. It needs no storage page, and is null but at a launch. */
  glance(): Promise<string>
  /** Waits for the storage page, and has a port to it sent. */
  linkToStore(): Promise<void>
  /** The window waits for `finish`, which says whether all is saved. */
  beforeClosing(finish: () => Promise<boolean>): void
}

/** The methods that the main process answers, each on the channel of its name. */
export const CALLS = [
  'listCampaigns',
  'createCampaign',
  'deleteCampaign',
  'exportCampaign',
  'exportAll',
  'importCampaigns',
  'saveFile',
  'listBackups',
  'previewBackup',
  'backUpNow',
  'restoreBackup',
  'keepVersion',
  'backupFolder',
  'dismissNotices',
  'cancelWork',
  'print',
  'savePdf',
  'playerWindow',
  'showPlayers',
  'keepAwake',
  'glance',
  'linkToStore',
] as const satisfies (keyof Shell)[]

export type Calls = Pick<Shell, (typeof CALLS)[number]> & { backupStatus(): Promise<BackupStatus> }

/** Electron would wrap a thrown error's message in words of its own. */
export type Answer = { value: unknown } | { failure: string }

/** What the main process tells the screen unasked. */
export interface Announcements {
  menu: MenuAction
  changed: string
  backupStatus: BackupStatus
  playerWindow: boolean
  closing: null
  /** With no port, this says that the storage page has ended. */
  [STORE_PORT]: null
}
