import type { BackupKey, DatedBackup } from './backup/dated'
import type { Entry, EntryText } from './engine/entry'
import type { Change, Ledger } from './engine/ledger'
import type { Campaign } from './engine/state'
import type { JournalFilter } from './journal/filter'
import type { GameNight } from './journal/nights'
import type { PlayerView } from './players/schema'

export interface CampaignSummary extends Pick<Campaign, 'id' | 'name' | 'calendar' | 'day' | 'time'> {
  party: string[]
  entries: number
}

export interface Opened {
  ledger: Ledger
  /** About twenty entries up to the cursor, oldest first. */
  latest: Entry[]
}

export interface JournalQuery extends JournalFilter {
  /** Only entries below this `seq`. */
  before: number
  limit: number
  /** Gives the oldest that match, in that order. */
  oldestFirst?: boolean
}

export interface BackupPreview extends CampaignSummary {
  /** The titles of the last few entries, newest first. */
  latest: string[]
}

export interface BackupStatus {
  /** The name of the folder that the GM chose; null while copies go to the default one. */
  chosen: string | null
  /** The browser has not promised to keep its storage, and may erase it unasked. */
  erasable: boolean
  /** Why copies or backups are not reaching the folder that they should. */
  trouble: string | null
  /** The browser wants the GM's consent before it writes to the chosen folder again. */
  locked: boolean
  /** What was recovered or set aside, until the GM has read it. */
  notices: string[]
  /** When each campaign last reached the chosen folder or an exported file, in epoch milliseconds. */
  filed: Record<string, number>
  /** When each campaign was last handed to the browser as a download, which the GM may have cancelled. */
  downloaded: Record<string, number>
  /** Campaigns that have another version among their backups, until the GM has chosen between them. */
  splits: { id: string; name: string }[]
  /** Long work under way; `done` runs from 0 to 1. */
  work: { label: string; done: number; cancellable: boolean } | null
}

/** What the native menu can ask of the screen. */
export type MenuAction =
  | 'newCampaign'
  | 'campaigns'
  | 'import'
  | 'export'
  | 'backups'
  | 'print'
  | 'undo'
  | 'redo'
  | 'quickEntry'
  | 'repeat'
  | 'nextTurn'
  | 'round'
  | 'night'
  | 'downtime'
  | 'hideScreen'
  | 'playerWindow'
  | 'theme'
  | 'keys'
  | 'about'

export type Paper = 'A4' | 'Letter'

/** All that the player window is given. The view is null while no campaign is open. */
export interface PlayerFeed {
  onView(listener: (view: PlayerView | null) => void): void
}

/** Of the browser's tabs that show a campaign, one writes it at a time. */
export interface Tabs {
  holds(campaignId: string): boolean
  /** Resolves once the tab that held it has saved, gone or stopped answering. Rejects if that tab cannot save. */
  takeOver(campaignId: string): Promise<void>
  /** The listener is asked again and again while another tab waits. The campaign is given up once it is ready. */
  onAsked(listener: () => 'ready' | 'busy' | 'failing'): void
}

/** All that the screen may ask of its shell. A failure rejects with a message fit to show. */
export interface Bridge {
  edition: 'desktop' | 'browser'
  /** The GM's regional format, as a tag for `Intl`. It chooses the paper size and how dates are written. */
  locale: string

  listCampaigns(): Promise<CampaignSummary[]>
  /** Without an id, the one that was open last; null if there is no such campaign. */
  openCampaign(id?: string): Promise<Opened | null>
  createCampaign(campaign: Campaign): Promise<Opened>
  deleteCampaign(id: string): Promise<void>

  /**
   * Resolves once the change is durable. Sending the same change again is harmless.
   * "stale" means that the stored campaign has moved on, and nothing was written.
   */
  commit(change: Change): Promise<'saved' | 'stale'>
  /** The stored revision, once any newer copy in the chosen folder is loaded. Null if the campaign has gone. */
  latestRevision(id: string): Promise<number | null>
  /** The desktop has one window, and so none of this. */
  tabs?: Tabs
  /** Entries with `from <= seq < to`, oldest first. */
  readEntries(id: string, from: number, to: number): Promise<Entry[]>
  /** Matching entries, newest first. */
  searchJournal(id: string, query: JournalQuery): Promise<EntryText[]>
  /** Oldest first, up to the cursor. `unsaved` changes are included. */
  gameNights(id: string, unsaved: Change[]): Promise<GameNight[]>

  /** Asks where to save; gives the file's name, or null if cancelled. `unsaved` changes are included. */
  exportCampaign(id: string, unsaved?: Change[]): Promise<string | null>
  /** Asks for a backup file and adds its campaigns; gives their ids, none if cancelled. */
  importCampaigns(): Promise<string[]>
  /** Asks where to save, suggesting `name`; gives the file's name, or null if cancelled. */
  saveFile(name: string, content: string | Uint8Array<ArrayBuffer>): Promise<string | null>

  exportAll(): Promise<string | null>
  /** Each campaign's newest first, those of deleted campaigns included. */
  listBackups(): Promise<DatedBackup[]>
  previewBackup(key: BackupKey): Promise<BackupPreview>
  backUpNow(id: string): Promise<void>
  /** Gives the restored campaign's id. Either way, a deleted campaign comes back as it was. */
  restoreBackup(key: BackupKey, how: 'asCopy' | 'inPlace'): Promise<string>
  /** Ends a split in favour of the version that is here. Restoring in place ends it too. */
  keepVersion(id: string): Promise<void>
  /** False in a browser that cannot write to folders. */
  canChooseFolder: boolean
  backupFolder(action: 'choose' | 'useDefault' | 'reveal' | 'unlock'): Promise<void>
  dismissNotices(): Promise<void>
  /** The long work under way then rejects, having changed nothing, unless it is past being cancelled. */
  cancelWork(): Promise<void>
  /** Tells the present status soon after, and then every change. */
  onBackupStatus(listener: (status: BackupStatus) => void): void

  /** Prints the page as its print styles have it, through the system's dialog. */
  print(paper: Paper): Promise<void>
  /** Prints to a PDF file; gives its name, or null if cancelled or left to a browser's print dialog. */
  savePdf(name: string): Promise<string | null>

  /** "ask" changes nothing, but `onPlayerWindow` hears if it is open. */
  playerWindow(action: 'open' | 'close' | 'ask'): Promise<void>
  onPlayerWindow(listener: (open: boolean) => void): void
  showPlayers(view: PlayerView | null): Promise<void>

  keepAwake(on: boolean): Promise<void>
  onMenu(listener: (action: MenuAction) => void): void
  /** Another tab, or a restore, changed this campaign. */
  onChangedElsewhere(listener: (campaignId: string) => void): void
  /**
   * The listener saves what is still being typed. The desktop waits for it before the window closes,
   * and asks the GM if it rejects. A browser runs it as the page goes, and waits for nothing.
   */
  onClosing(listener: () => Promise<void>): void
}

/** After a pause this long, another computer may have played on in a synced folder. Quicker changes are not checked. */
export const RECHECK_AFTER_MS = 1000
