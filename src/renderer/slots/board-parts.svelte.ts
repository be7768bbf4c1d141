import type { Campaign } from '@shared/engine/state'
import { session } from '../session/session.svelte'
import { viewsInForce, type BoardPartProps } from './rule-views'

// An action leaves the switches as they are, so the rows do not look through the rule sets again.
const switches = $derived(session.campaign.ruleSets)
const inForce = $derived(viewsInForce({ ruleSets: switches }).flatMap(({ boardParts }) => boardParts ?? []))

/** The components that have something to show at this place of the board. */
export const boardPartsAt = <At extends keyof BoardPartProps>(
  at: At,
  campaign: Campaign,
  props: BoardPartProps[At],
) =>
  inForce
    .map((parts) => parts[at])
    .filter((part): part is NonNullable<typeof part> => part?.when(campaign, props) ?? false)
    .map(({ View }) => View)
