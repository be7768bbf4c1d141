import type { EntryText } from '@shared/engine/entry'
import { openLazyDialog } from '../ui/dialogs'
import { attempt } from '../notices/notices.svelte'
import { session } from '../session/session.svelte'

/** The only way to the players' screen, so that the GM always reads the words first. */
export const startShowing = ({ seq }: EntryText) =>
  attempt(async () => {
    const entry = session.latest.find((near) => near.seq === seq) ?? (await session.entries(seq, seq + 1))[0]
    if (entry) await openLazyDialog(import('./ShowDialog.svelte'), { entry })
  })
