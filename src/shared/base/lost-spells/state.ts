import * as v from 'valibot'
import { TABLE } from '../../engine/audience'
import { field, type Campaign, type ValuesOf } from '../../engine/state'
import { Id } from '../../fields'
import type { Character } from '../../world/state'

/** The ids of the spells that they cannot cast until they rest. */
const character = { lostSpells: field(v.array(Id), [], TABLE) }

declare module '../../world/state' {
  interface Character extends ValuesOf<typeof character> {}
}

export const lostSpellsState = { characters: character }

export const spellsLostBy = ({ spells }: Campaign, { lostSpells }: Character) =>
  lostSpells.flatMap((id) => spells[id] ?? [])
