import * as v from 'valibot'
import { OWNER, PLAIN_TO_SEE, TABLE } from '../../engine/audience'
import { field, type ValuesOf } from '../../engine/state'
import { Bonus, Count, Id, Stat, titled } from '../../fields'

const sheet = {
  int: field(titled('INT', Stat), 10, TABLE),
  /** A null defers to the campaign's setting. */
  intModifier: field(titled('INT modifier', v.nullable(Bonus)), null, TABLE),
  levelMemory: field(titled('Spells for level', v.nullable(Stat)), null, OWNER),
  hasSpellBook: field(v.boolean(), true, OWNER),
  readsScrolls: field(v.boolean(), true, OWNER),
}

const book = { offList: field(titled('Off their list', v.boolean()), false) }

const character = {
  wakesAt: field(v.nullable(Count), null, PLAIN_TO_SEE),
  /** How far below 0 the drain went that brought on the last faint. */
  overdrawn: field(Count, 0),
  memorized: field(v.array(Id), [], TABLE),
  memorizedOn: field(Count, 0, OWNER),
  swapEndsAt: field(Count, 0, OWNER),
}

declare module '../../world/state' {
  interface Sheet extends ValuesOf<typeof sheet> {}
  interface BookEntry extends ValuesOf<typeof book> {}
  interface Character extends ValuesOf<typeof character>, Record<'sanityLost', number> {}
}

export const fatigueDetails = { characters: sheet, book }
export const fatigueState = { characters: character }
