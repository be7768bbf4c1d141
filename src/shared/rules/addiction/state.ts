import * as v from 'valibot'
import { TABLE } from '../../engine/audience'
import { field, type ValuesOf } from '../../engine/state'
import { Bonus, Count, titled, whole } from '../../fields'

const sheet = { will: field(Bonus, 10, TABLE) }

const item = {
  rating: field(v.picklist(['trinket', 'minor', 'major', 'artifact']), 'minor', TABLE),
  ownRating: field(titled('Its own rating', v.nullable(whole(0, 1000))), null, TABLE),
}

const veiled = { veiled: true }

const character = {
  restrained: field(v.boolean(), false, TABLE),
  usedMagicToday: field(v.boolean(), false, veiled),
  /** Today's AP that a trance may still reach. */
  recentGains: field(v.array(v.object({ at: Count, ap: Count })), [], veiled),
  /** Day and AP at each change, thinned as it ages. */
  apHistory: field(v.array(v.tuple([Count, Count])), [], veiled),
}

/** The players see their AP, and not only their stage. */
const campaign = { exactAp: field(v.boolean(), false, { ...TABLE, retroactive: true }) }

declare module '../../engine/state' {
  interface Campaign extends ValuesOf<typeof campaign> {}
}
declare module '../../world/state' {
  interface Sheet extends ValuesOf<typeof sheet> {}
  interface ItemDetails extends ValuesOf<typeof item> {}
  interface Character extends ValuesOf<typeof character>, Record<'load' | 'ap' | 'cleanDays', number> {}
}
declare module '../../world/characters' {
  interface BroughtIn {
    ap?: number
  }
}

export const addictionDetails = { characters: sheet, items: item }
export const addictionState = { campaign, characters: character }
