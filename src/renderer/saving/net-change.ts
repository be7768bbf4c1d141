import { difference } from '@shared/engine/difference'
import type { Change, Ledger, Turn } from '@shared/engine/ledger'

/**
 * One change in place of all the `unsaved`, which lead from `saved` to `now`. It leaves out the entries that were
 * undone or replaced on the way, so they can no longer be redone. Null if there are none.
 */
export function netChange(saved: Ledger, now: Ledger, unsaved: Change[]): Turn | null {
  const all = unsaved.flatMap(({ entries }) => entries)
  const newest = [...new Map(all.map((entry) => [entry.seq, entry])).values()]
  const entries = newest.filter(({ seq }) => seq < now.cursor)
  if (!unsaved[0] || entries.length === all.length) return null
  const length = newest.reduce((end, { seq }) => (seq < now.cursor ? end : Math.min(end, seq)), now.length)
  const patches = [...(saved.unstored ?? []), ...difference(saved.campaign, now.campaign).patches]
  const change = { ...unsaved[0], patches, entries, cursor: now.cursor, length }
  return { change, ledger: { ...now, revision: change.revision, length } }
}
