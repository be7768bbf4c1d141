import type { Change, Ledger } from '@shared/engine/ledger'
import { netChange } from './net-change'
import { messageOf } from '../notices/notices.svelte'

interface Listeners {
  /** The stored campaign had moved on, so these changes can never be saved. */
  onStale(dropped: Change[]): void
  onFailure(): void
}

/** Sends changes to the store in order, and holds on to each until the store has it. */
export class SaveQueue {
  unsaved = $state.raw<Change[]>([])
  /** Why the oldest unsaved change could not be written. */
  failure = $state('')
  #sending: Promise<void> | null = null
  readonly #madeFrom = new WeakMap<Change, Ledger>()

  constructor(private readonly listeners: Listeners) {}

  get isSending(): boolean {
    return this.#sending !== null
  }

  add(change: Change, from: Ledger): void {
    this.#madeFrom.set(change, from)
    this.unsaved = [...this.unsaved, change]
    void this.flush()
  }

  /** Resolves when all is saved or a write has failed. After a failure it is the retry. */
  flush(): Promise<void> {
    if (this.unsaved.length > 0) this.#sending ??= this.#send()
    return this.#sending ?? Promise.resolve()
  }

  /**
   * After a failure, tries to save the campaign without what has been undone since, which may be all that the store
   * cannot take. Gives the ledger to go on from if that works. Nothing may be added meanwhile.
   */
  async skipUndone(now: Ledger): Promise<Ledger | null> {
    while (this.#sending) await this.#sending
    const saved = this.unsaved[0] && this.#madeFrom.get(this.unsaved[0])
    const net = saved && netChange(saved, now, this.unsaved)
    if (!net) return null
    await (this.#sending = this.#sendInstead(net.change))
    return this.failure ? null : net.ledger
  }

  async #sendInstead(change: Change): Promise<void> {
    if ((await window.bridge.commit(change).catch(() => null)) === 'saved')
      [this.unsaved, this.failure] = [[], '']
    this.#sending = null
  }

  async #send(): Promise<void> {
    for (let change = this.unsaved[0]; change; change = this.unsaved[0]) {
      const answer = await window.bridge.commit(change).catch((failure) => ({ failure }))
      this.failure =
        typeof answer === 'string' ? '' : messageOf(answer.failure) || 'The store gave no reason.'
      if (this.failure) break
      const sent = this.unsaved
      this.unsaved = answer === 'saved' ? sent.slice(1) : []
      if (answer === 'stale') this.listeners.onStale(sent)
    }
    this.#sending = null
    if (this.failure) this.listeners.onFailure()
  }
}
