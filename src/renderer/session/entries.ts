import type { Entry } from '@shared/engine/entry'
import type { Turn } from '@shared/engine/ledger'

/** How many entries on each side of the cursor are kept to hand. */
export const NEARBY = 20

/** The entries with `from <= seq < to`. Of two with one `seq`, the newer stands. */
export function merged(older: Entry[], newer: Entry[], from: number, to: number): Entry[] {
  const bySeq = Object.fromEntries([...older, ...newer].map((entry) => [entry.seq, entry]))
  return Object.values(bySeq).filter(({ seq }) => seq >= from && seq < to)
}

/** The entries to keep to hand after a turn. */
export const nearbyAfter = (nearby: Entry[], { ledger, change }: Turn) =>
  merged(nearby, change.entries, ledger.cursor - NEARBY, Math.min(ledger.length, ledger.cursor + NEARBY))

/** Gives a new entry the real time, from which game nights follow. */
export function stamped({ ledger, change }: Turn): Turn {
  const entries = change.entries.map((entry) =>
    entry.seq === change.cursor - 1 ? { ...entry, recordedAt: Date.now() } : entry,
  )
  return { ledger, change: { ...change, entries } }
}
