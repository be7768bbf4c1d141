import { afterPaint } from '../paint/after-paint'
import { isLeftover, leaveBehind, saveLeftovers } from '../saving/leftovers'
import { attempt } from '../notices/notices.svelte'
import { running } from './rolling'
import { session } from './session.svelte'
import { typing } from './typing.svelte'

/** In characters: well within the room that a browser gives to `localStorage`. */
const MOST_LEFT_BEHIND = 1_000_000

const { saving, writing } = session

function leaveUnsaved() {
  typing.settle()
  if (!saving.failure) leaveBehind(saving.unsaved)
}

/** Saves, or leaves behind to be saved, all that a page holds when it is closed or frozen. */
export function saveOnClosing(): void {
  window.bridge.onClosing(async () => {
    typing.settle()
    // By the next frame its entry, if it has one, is in the queue.
    if (running.job) await running.job.then(afterPaint, afterPaint)
    if (writing.isCatchingUp) await session.write(() => {})
    return saving.flush()
  })
  addEventListener('beforeunload', (event) => {
    typing.settle()
    const isWaiting = running.job || typing.waiting || session.isBehind
    if (isWaiting || saving.failure || JSON.stringify(saving.unsaved).length > MOST_LEFT_BEHIND)
      event.preventDefault()
  })
  addEventListener('pagehide', leaveUnsaved)
  document.addEventListener('freeze', leaveUnsaved)
  // A tab that stays open takes them in before it moves the campaign on.
  addEventListener('storage', ({ key, newValue }) => {
    if (isLeftover(key) && newValue) void attempt(saveLeftovers).then(session.follow)
  })
}
