import type { NewTable } from '@shared/tables/schema'
import { afterPaint } from '../session/first-paint.svelte'

const LONG_TABLE = 5000
const FRAMES = { chances: 1, findings: 2 }

/** Whether to work out this part yet. A long table shows its rows first, and the rest a frame apart. */
export function isItsTurn(table: () => NewTable, part: keyof typeof FRAMES): () => boolean {
  let frames = $state(0)
  const isTime = $derived(frames >= FRAMES[part] || table().rows.length < LONG_TABLE)
  $effect(() => {
    const next = frames + 1
    if (!isTime) void afterPaint().then(() => (frames = next))
  })
  return () => isTime
}
