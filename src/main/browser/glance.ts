import type { Campaign } from '@shared/engine/state'
import type { Shell } from '../desktop/contract'
import { glanceAtStore } from '../storage/glance'

/** What the board is first drawn from, in either edition: a campaign without its tables and spells, or null. */
export async function glance(id?: string): Promise<Campaign | null> {
  // Only the desktop has a preload script to put this there.
  const { shell } = window as { shell?: Shell }
  if (!shell) return glanceAtStore(id)
  return shell
    .glance()
    .then(JSON.parse)
    .catch(() => null)
}
