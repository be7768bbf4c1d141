import type { Command } from '@shared/engine/command'
import type { Change } from '@shared/engine/ledger'
import type { Seen } from '../merging/merging'
import { notices, orReason } from '../notices/notices.svelte'

/** Names the changes that the store refused because the campaign had moved on. */
export function tellOfDropped(changes: Change[]): void {
  const titles = changes.map(({ entries }) => entries.at(-1)?.title ?? 'undo or redo')
  if (titles.length === 0) return
  const text = `This campaign was changed elsewhere first, so this was not recorded: ${titles.join('; ')}.`
  notices.show({ text, failed: true })
}

/** Changes that the store refused as stale. That takes a tab which stopped answering, or another computer. */
export class Dropped {
  changes = $state.raw<Change[]>([])
  /** What each change that a field made was typed as. */
  readonly typed = new WeakMap<Change, { command: Command; seen: Seen }>()

  /** Has the typing among them merged into the campaign, and names the rest. True if any was merged. */
  rescue(campaignId: string | undefined, merge: (command: Command, seen: Seen) => unknown): boolean {
    const all = this.changes
    this.changes = []
    const lost = all.filter((change) => {
      const typed = change.campaignId === campaignId && this.typed.get(change)
      return !typed || typeof orReason(() => [merge(typed.command, typed.seen)]) === 'string'
    })
    tellOfDropped(lost)
    return lost.length < all.length
  }
}
