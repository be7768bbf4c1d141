import { openLazyDialog } from '../session/dialogs'
import { attempt } from '../session/notices.svelte'
import { session } from '../session/session.svelte'
import type { Action } from '../slots/rule-views'

export const importCharacters = () => openLazyDialog(import('./ImportDialog.svelte'), {})

async function send(extension: 'csv' | 'xlsx'): Promise<void> {
  const { exportFile } = await import('../files/work')
  const { campaign } = session
  await exportFile(`${campaign.name} party.${extension}`, {
    name: 'partyFile',
    input: { campaign, extension },
  })
}

export const TRANSFERS: Action[] = [
  { label: 'Import characters…', run: importCharacters },
  { label: 'Export the party as CSV…', run: () => attempt(() => send('csv')) },
  { label: 'Export the party as a workbook…', run: () => attempt(() => send('xlsx')) },
]
