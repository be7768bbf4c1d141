import { untrack } from 'svelte'
import { afterPaint } from './after-paint'

/** A value that follows another once the frame is painted, so that the board is drawn first. Call it while a component starts. */
export function trailing<Value>(read: () => Value): () => Value {
  let newest = untrack(read)
  let shown = $state.raw(newest)
  $effect(() => {
    newest = read()
    void afterPaint().then(() => (shown = newest))
  })
  return () => shown
}
