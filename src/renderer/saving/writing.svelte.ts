import { RECHECK_AFTER_MS } from '@shared/bridge'
import { saveLeftovers } from './leftovers'
import { attempt, notices } from '../notices/notices.svelte'

const EXPLAIN_AFTER_MS = 700
const WAITING = { text: 'Waiting for another tab to finish with this campaign.', failed: false }

/** This page's right to write a campaign, which one tab has at a time. */
export class Writing {
  /** The page is taking the campaign over, or reading it again. */
  isCatchingUp = $state(false)
  #isSynced = false
  #checkedAt = 0

  constructor() {
    window.bridge.onBackupStatus(({ chosen }) => (this.#isSynced = chosen !== null))
  }

  holds = (id: string) => window.bridge.tabs?.holds(id) ?? true

  /** Whether the store may be ahead of this page, or soon be. */
  mustCatchUp(id: string): boolean {
    return !this.holds(id) || (this.#isSynced && Math.abs(Date.now() - this.#checkedAt) > RECHECK_AFTER_MS)
  }

  /** Takes the campaign over, and gives the revision at which it was left, unless the store cannot say. */
  async takeOver(id: string): Promise<number | null | undefined> {
    if (!this.holds(id)) {
      const explaining = setTimeout(() => (notices.current = WAITING), EXPLAIN_AFTER_MS)
      await window.bridge.tabs?.takeOver(id).finally(() => {
        clearTimeout(explaining)
        if (notices.current === WAITING) notices.current = null
      })
      await attempt(saveLeftovers)
    }
    this.#checkedAt = Date.now()
    // A store that fails must not stop play. The failure shows when the change is saved.
    return window.bridge.latestRevision(id).catch(() => undefined)
  }

  /** Nothing is recorded while `job` runs. */
  async catchingUp<Result>(job: () => Promise<Result>): Promise<Result> {
    this.isCatchingUp = true
    return job().finally(() => (this.isCatchingUp = false))
  }
}
