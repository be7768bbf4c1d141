import type { Campaign } from '@shared/engine/state'
import { notify } from '../notices/notices.svelte'
import { session } from '../session/session.svelte'
import { isHiding, type HeldKeys } from '../start/early-keys'
import { hasModifier, isCharacter } from '../start/key-names'
import { isDialogOpen } from '../ui/dialogs'

const nextTask = () => new Promise((resolve) => setTimeout(resolve))

/** A key that a script presses is heard by the page, but the browser does nothing with it. So that is done here. */
function doAsTheBrowser(event: KeyboardEvent, field: Element | null) {
  if (event.key === 'Escape') return field?.closest('dialog')?.close()
  if (!(field instanceof HTMLInputElement)) return
  if (event.key === 'Enter') return field.form?.requestSubmit()
  const at = field.selectionEnd
  if (at === null) return
  if (isCharacter(event)) field.setRangeText(event.key, at, at, 'end')
  else if (event.key === 'Backspace') field.setRangeText('', Math.max(0, at - 1), at, 'end')
  else return
  field.dispatchEvent(new InputEvent('input', { bubbles: true }))
}

function press(event: KeyboardEvent, passing: Set<Event>) {
  const { key, code, repeat, shiftKey, ctrlKey, metaKey, altKey } = event
  const pressed = { key, code, repeat, shiftKey, ctrlKey, metaKey, altKey }
  const again = new KeyboardEvent('keydown', { ...pressed, bubbles: true, cancelable: true })
  passing.add(again)
  if (document.activeElement?.dispatchEvent(again) && !hasModifier(event))
    doAsTheBrowser(event, document.activeElement)
}

const mayAct = (event: KeyboardEvent) => hasModifier(event) || ['Enter', 'Escape', ' '].includes(event.key)

/** Presses the keys that came before the whole screen, in order. The GM was looking at `seen`, if at anything. */
export async function pressAgain({ held, passing, letGo }: HeldKeys, seen: Campaign | null): Promise<void> {
  if (seen && seen.id !== session.ledger?.campaign.id && !held.every(isHiding)) {
    held.splice(0, Infinity, ...held.filter(isHiding))
    // With no campaign open, the notice that is up says why.
    if (session.ledger) notify(`What you typed was left out, because ${seen.name} did not open.`)
  }
  let last: KeyboardEvent | undefined
  for (const event of held) {
    // Each key finds the screen as the one before it left it: the action done, or its roll asked for.
    while (last && mayAct(last) && session.isWorking && !isDialogOpen()) await nextTask()
    press((last = event), passing)
    await nextTask()
  }
  letGo()
}
