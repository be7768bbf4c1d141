import { RECHECK_AFTER_MS } from '@shared/bridge'
import { withTimeLimit } from './time-limit'

/** A slow folder must not hold up a save. */
const PATIENCE_MS = 500

interface Copies {
  hasNewerCopy(id: string): Promise<boolean>
  takeInCopy(id: string): Promise<void>
}

/**
 * Gives the check to await before a change is saved. If another computer has played on, its version is
 * loaded first, and the store then refuses the change as stale instead of starting a second version.
 */
export function newerCopyCheck(copies: Copies): (id: string) => Promise<void> {
  let lastChangeAt = -Infinity
  return async (id) => {
    const hasPaused = Math.abs(Date.now() - lastChangeAt) > RECHECK_AFTER_MS
    lastChangeAt = Date.now()
    if (hasPaused && (await withTimeLimit(PATIENCE_MS, copies.hasNewerCopy(id)).catch(() => false)))
      await copies.takeInCopy(id).catch(console.error)
  }
}
