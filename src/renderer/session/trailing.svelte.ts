import { untrack } from 'svelte'
import { session } from './session.svelte'

/** A slow disk holds nothing back for longer. */
const LATEST_MS = 40

let isOverdue = $state(false)
const isSaving = $derived(session.saving.unsaved.length > 0)

$effect.root(() => {
  $effect(() => {
    isOverdue = false
    if (!isSaving) return
    const overdue = setTimeout(() => (isOverdue = true), LATEST_MS)
    return () => clearTimeout(overdue)
  })
})

/**
 * For `$derived.by`. A value that waits while an action is being saved, so that the board is painted first, and
 * this in the same frame as "Saved".
 */
export function trailing<Value>(read: () => Value): () => Value {
  let shown = untrack(read)
  return () => (isSaving && !isOverdue ? shown : (shown = read()))
}
