import type { Campaign } from '../../engine/state'
import { sum, term, type Worked } from '../../engine/working'
import { counted, sameWord } from '../../words'
import type { Character } from '../../world/state'
import type { Goal, Method } from './schema'

/** With this many spells of another discipline, a caster is at home in it. */
export const FAMILIAR = 6
export const FAMILIAR_TO_NON_CASTER = 8

/** How well someone knows a discipline that is not their own. */
export interface Stranger {
  known: number
  nonCaster: boolean
}

export const isNonCaster = ({ nonCaster, casting }: Character) => nonCaster || casting === 'none'

/** Counts no further than any rule looks, so that a thick book does not slow a forecast. */
export function knownOf({ spells }: Campaign, { book }: Character, discipline: string): number {
  let known = 0
  for (const id of Object.keys(book)) {
    const spell = spells[id]
    if (spell && sameWord(spell.discipline, discipline) && ++known === FAMILIAR_TO_NON_CASTER) break
  }
  return known
}

/** Null within the character's own discipline. */
export function strangerTo(campaign: Campaign, character: Character, discipline: string): Stranger | null {
  const nonCaster = isNonCaster(character)
  if (!nonCaster && sameWord(character.discipline, discipline)) return null
  return { known: knownOf(campaign, character, discipline), nonCaster }
}

/** The level that a spell is learned as. Casting and load use the real one. */
export function learnLevel(level: number, stranger: Stranger | null): Worked {
  const real = term('Spell level', level)
  if (!stranger) return sum(real)
  return stranger.known < FAMILIAR
    ? sum(real, term(`Another discipline, ${counted(stranger.known, 'spell')} of it known`, 5))
    : sum(real, term(`Another discipline, ${FAMILIAR} or more of it known`, 2))
}

/** A specialist's version of a common spell belongs to their own discipline. */
export const disciplineBy = (own: string, { discipline }: Goal, method: Method) =>
  method === 'specialized' && !discipline.trim() ? own : discipline
