import type { Campaign, Holder } from '../../engine/state'
import type { Character } from '../state'

/** All that the players are told of a spell whose name they do not have. */
export const UNNAMED = 'a spell'

/** Whether a player character has the spell, so that its name is no secret when it goes off by itself. */
export const partyKnows = ({ characters }: Campaign, spellId: string) =>
  Object.values(characters).some(({ npc, book }) => !npc && book[spellId])

/** Someone's spell, as a thing to name in a title. The players never get the name of an NPC's. */
export const spellOf = ({ npc }: Character, name: string, knownAs = UNNAMED): Holder[] => [
  { id: '', name, npc, knownAs },
]
