import type { Patch } from '@shared/engine/patches'

/** Part of the format, like the address that the page is served from. */
export const DATABASE = 'residuum'

/** The first row of a campaign's log. It repeats enough of the head for a save or a glance not to read that. */
export interface Anchor {
  mark: string
  revision: number
  format: number
}

/** Whether a patch is to a collection that is kept apart from the state. */
export const isOfLarge = ({ path: [field] }: Patch) => field === 'tables' || field === 'spells'
