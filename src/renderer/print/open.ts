import { openDialog } from '../ui/dialogs'
import { session } from '../session/session.svelte'
import type { PrintedSheet } from '../slots/printed'
import { viewsInForce } from '../slots/rule-views'

/**
 * Opens the print pack on this sheet, which may be one that the caller brings. All of it is loaded first, so that
 * no page is printed half drawn.
 */
export async function openPrintPack(sheetId?: string, chosenId?: string, own?: PrintedSheet): Promise<void> {
  const [dialog, ...loaded] = await Promise.all([
    import('./PrintDialog.svelte'),
    ...viewsInForce(session.campaign).flatMap(({ printed }) => printed?.() ?? []),
  ])
  openDialog(dialog.default, { sheetId, chosenId, own, parts: loaded.map(({ printed }) => printed) })
}
