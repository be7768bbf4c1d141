import type { Campaign } from '../../engine/state'
import { headingsOf } from '../headings'

/** A party's list may have lists of spells beside it, so its headings are read against both. */
export function partyHeadings(campaign: Campaign) {
  const spells = headingsOf(campaign, 'spells')
  return {
    ...headingsOf(campaign, 'characters'),
    spells,
    /** Whether this heading stands over the names of spells, and could not stand over those of people. */
    namesSpells: (heading: string) => spells.isTelling(heading) && spells.idOf(heading) === 'name',
  }
}

export type Headings = ReturnType<typeof partyHeadings>
