import type { Change } from '@shared/engine/ledger'
import { afterPaint } from './first-paint.svelte'
import { inWorker } from './long-deed.svelte'
import { attempt } from './notices.svelte'
import { session } from './session.svelte'
import { typing } from './typing.svelte'

const PREFIX = 'residuum.unsaved.'
/** In characters: well within the room that a browser gives to `localStorage`. */
const MOST_LEFT_BEHIND = 1_000_000

const { saving } = session

/** Saves what any page left behind as it went. Sending a change that did get through is harmless. */
export async function saveLeftovers(): Promise<void> {
  for (const key of Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) {
    const changes: Change[] = JSON.parse(localStorage.getItem(key) ?? '[]')
    for (const change of changes) await window.bridge.commit(change)
    localStorage.removeItem(key)
  }
}

/** A page that is going cannot wait for the store, so it leaves its last changes in `localStorage`, which is immediate. */
export function saveOnClosing(): void {
  window.bridge.onClosing(async () => {
    typing.settle()
    // By the next frame its entry, if it has one, is in the queue.
    if (inWorker.deed) await inWorker.deed.then(afterPaint, afterPaint)
    return saving.flush()
  })
  addEventListener('beforeunload', (event) => {
    typing.settle()
    if (inWorker.deed || saving.failure || JSON.stringify(saving.unsaved).length > MOST_LEFT_BEHIND)
      event.preventDefault()
  })
  addEventListener('pagehide', () => {
    typing.settle()
    const [first] = saving.unsaved
    if (first && !saving.failure) localStorage.setItem(PREFIX + first.mark, JSON.stringify(saving.unsaved))
  })
  // A tab that stays open takes them in before it moves the campaign on.
  addEventListener('storage', ({ key, newValue }) => {
    if (key?.startsWith(PREFIX) && newValue) void attempt(saveLeftovers).then(() => session.reload())
  })
}
