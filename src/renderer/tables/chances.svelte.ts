import type { NewTable } from '@shared/tables/schema'
import { afterPaint } from '../session/first-paint.svelte'

const LONG_TABLE = 5000

/** Whether to work out a table's chances yet. A long table shows its rows first. Call it while a component starts. */
export function isTimeForChances(table: () => NewTable): () => boolean {
  let isPainted = $state(false)
  void afterPaint().then(() => (isPainted = true))
  const isTime = $derived(isPainted || table().rows.length < LONG_TABLE)
  return () => isTime
}
