// A page that is going cannot wait for the store, so it leaves its last changes in `localStorage`, which is immediate.
import type { Change } from '@shared/engine/ledger'
import { tellOfDropped } from './dropped.svelte'

const PREFIX = 'residuum.unsaved.'

export const isLeftover = (key: string | null) => Boolean(key?.startsWith(PREFIX))

export function leaveBehind(changes: Change[]): void {
  if (changes[0]) localStorage.setItem(PREFIX + changes[0].mark, JSON.stringify(changes))
}

/** Saves what any page left behind. Sending a change that did get through is harmless. */
export async function saveLeftovers(): Promise<void> {
  for (const key of Object.keys(localStorage).filter(isLeftover)) {
    const changes: Change[] = JSON.parse(localStorage.getItem(key) ?? '[]')
    const dropped: Change[] = []
    for (const change of changes) if ((await window.bridge.commit(change)) === 'stale') dropped.push(change)
    localStorage.removeItem(key)
    tellOfDropped(dropped)
  }
}
