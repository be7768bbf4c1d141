import type { MenuAction } from '@shared/bridge'
import { openBackups } from '../backups/open'
import { repeat } from '../quick/repeat'
import { togglePlayerWindow } from '../player/sharing.svelte'
import { openPrintPack } from '../print/open'
import { exportCampaign, importCampaigns } from '../session/campaigns'
import { isDialogOpen, openLazyDialog } from '../ui/dialogs'
import { attempt, notify } from '../notices/notices.svelte'
import { preferences } from '../preferences/preferences.svelte'
import { HIDDEN_IN_TAB, remembered } from '../preferences/remembered'
import { session } from '../session/session.svelte'

export const screen = $state({ hidden: remembered().isHidden })

// A page may be loaded again while the GM is away from it.
$effect.root(() => {
  $effect(() => sessionStorage.setItem(HIDDEN_IN_TAB, `${screen.hidden}`))
})

/** What the native menu, the keys, quick entry and the top bar can all ask for. */
const ACTIONS: Record<MenuAction, () => unknown> = {
  newCampaign: () => openLazyDialog(import('./NameCampaignDialog.svelte'), { renaming: false }),
  campaigns: () => openLazyDialog(import('./CampaignsDialog.svelte'), {}),
  import: importCampaigns,
  export: exportCampaign,
  print: () => openPrintPack(),
  playerWindow: togglePlayerWindow,
  backups: openBackups,
  undo: session.undo,
  redo: session.redo,
  quickEntry: () => document.getElementById('quick-entry')?.focus(),
  repeat,
  nextTurn: () => session.perform({ type: 'nextTurn' }),
  round: () => session.perform({ type: 'rounds' }),
  night: () => openLazyDialog(import('./TimeDialog.svelte'), { start: 'night' }),
  downtime: () => openLazyDialog(import('../downtime/DowntimePlanner.svelte'), {}),
  hideScreen: () => (screen.hidden = !screen.hidden),
  theme: () => (preferences.theme = preferences.theme === 'dark' ? 'light' : 'dark'),
  keys: () => openLazyDialog(import('./KeysDialog.svelte'), {}),
  about: () => openLazyDialog(import('./AboutDialog.svelte'), {}),
}

export const invoke = (action: MenuAction) => attempt(() => ACTIONS[action]())

const BESIDE_A_DIALOG: MenuAction[] = ['hideScreen', 'theme', 'export', 'playerWindow']
const WITHOUT_A_CAMPAIGN: MenuAction[] = [
  'newCampaign',
  'campaigns',
  'import',
  'backups',
  'hideScreen',
  'theme',
  'keys',
  'about',
]

/** The native menu is always in reach, and must not move the campaign on beneath a dialog that speaks of it. */
export function fromMenu(action: MenuAction): void {
  if (isDialogOpen() && !BESIDE_A_DIALOG.includes(action)) notify('Close the dialog first.')
  else if (!session.ledger && !WITHOUT_A_CAMPAIGN.includes(action)) notify('Open a campaign first.')
  else void invoke(action)
}
