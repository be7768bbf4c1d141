import { afterPaint } from './after-paint'

/** About a screenful of rows. */
const ROWS = 12

/**
 * How many of a long list to draw. It rises by a batch with each frame, so that the first rows are there at once
 * and keys are heard meanwhile. It ends a batch ahead, so a few more rows do not wait. Call it while a component starts.
 */
export function inBatches(total: () => number, batch = ROWS): () => number {
  let count = $state(batch)
  $effect(() => {
    const next = Math.min(count, total()) + batch
    if (next !== count) void afterPaint().then(() => (count = next))
  })
  const drawn = $derived(Math.min(count, total()))
  return () => drawn
}
