import { freeName } from '@shared/tables/edit'
import { nameKey } from '@shared/tables/coverage'
import { openLazyDialog } from '../ui/dialogs'
import { act, newId, session } from '../session/session.svelte'

/** Adds a blank note card, and gives its id unless that was refused. */
export async function addNoteCard(wanted = 'New note'): Promise<string | undefined> {
  const id = newId()
  const taken = new Set(Object.values(session.campaign.notes).map(({ name }) => nameKey(name)))
  return (await act({ type: 'addNoteCard', id, name: freeName(wanted, taken), text: '' })) ? id : undefined
}

/** Adds one and opens it, wherever the GM is. `onadded` hears its id first. */
export async function writeNoteCard(name?: string, onadded?: (id: string) => void): Promise<void> {
  const noteId = await addNoteCard(name)
  if (!noteId) return
  onadded?.(noteId)
  await openLazyDialog(import('./NoteDialog.svelte'), { noteId })
}
