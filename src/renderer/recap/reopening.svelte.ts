import { session } from '../session/session.svelte'

/** A window that has lain idle this long is being reopened, even by a reload. */
const BREAK_MS = 4 * 3_600_000
/** A write at every action would slow each of them. */
const NOTE_EVERY_MS = 60_000

/**
 * Whether the GM has just come back to a campaign, and done nothing yet. A window remembers when it last had the
 * campaign in play, and a reload keeps that memory. Make it while the campaign's screen starts.
 */
export class Reopening {
  #revision = $state<number | null>(null)

  constructor() {
    const { campaign, ledger } = session
    const key = `residuum.inPlay.${campaign.id}`
    const away = Date.now() - Number(sessionStorage.getItem(key)) >= BREAK_MS
    if (away && ledger?.cursor) this.#revision = ledger.revision
    let notedAt = 0
    $effect(() => {
      void session.ledger?.revision
      if (Date.now() - notedAt >= NOTE_EVERY_MS) sessionStorage.setItem(key, `${(notedAt = Date.now())}`)
    })
  }

  get isFresh(): boolean {
    return this.#revision === session.ledger?.revision
  }

  dismiss = () => (this.#revision = null)
}
