import type { Campaign } from '../../engine/state'
import { sameWord } from '../../words'
import { spellsOf } from '../../world/find'
import type { Character } from '../../world/state'
import { mentalEndurance } from '../residue/effects'
import { disciplineBy, strangerTo, type Stranger } from './foreign'
import type { Approach, Goal, Method } from './schema'

export const METHODS: Record<Method, { name: string; meaning: string }> = {
  existing: { name: 'Existing spell', meaning: 'Work out a spell that others already know.' },
  variant: { name: 'Variant', meaning: 'Change a spell into a weaker, stronger or different one.' },
  specialized: { name: 'Specialized', meaning: 'Make a specialist’s version of a common spell.' },
  new: { name: 'New spell', meaning: 'Invent a spell from nothing.' },
}

interface Researcher {
  iq: number
  me: number
  principles: number
  level: number
  developed: number
  /** A non-caster before their first success. */
  inexperienced: boolean
}

/** All that the calculators need, whether it was read from a character or typed. */
export interface Inquiry {
  researcher: Researcher
  /** The real level of the resulting spell. */
  level: number
  stranger: Stranger | null
  approach: Approach
}

export const blankApproach = (): Approach => ({
  method: 'existing',
  potency: 'same',
  similarLevel: 0,
  formula: 'none',
  text: 0,
  libraryRate: 0,
  libraryHours: null,
  mentor: false,
  mentorBonus: null,
  tutor: 0,
  difficulty: 0,
  rushed: false,
  adjustment: 0,
  unbounded: false,
  exempt: false,
})

export function inquiryOf(campaign: Campaign, character: Character, goal: Goal, approach: Approach): Inquiry {
  const stats = statsOf(campaign, character, disciplineBy(character.discipline, goal, approach.method))
  const similar = approach.similarFromBook
    ? similarLevel(campaign, character, goal.kind)
    : approach.similarLevel
  return typedInquiry(stats, goal.level, { ...approach, similarLevel: similar })
}

/** A guess at the highest similar spell known: the highest of the same kind. */
export function similarLevel(campaign: Campaign, character: Character, kind: string): number {
  if (!kind.trim()) return 0
  return spellsOf(campaign, character).reduce(
    (highest, spell) => (sameWord(spell.kind, kind) ? Math.max(highest, spell.level) : highest),
    0,
  )
}

/** A researcher as the GM types one, with their standing toward the spell's discipline. */
export interface TypedStats extends Omit<Researcher, 'inexperienced'>, Stranger {
  foreign: boolean
  hasWorkedOut: boolean
}

export function statsOf(campaign: Campaign, character: Character, discipline: string): TypedStats {
  const { iq, principles, level, developed, hasWorkedOut = false } = character
  const stranger = strangerTo(campaign, character, discipline)
  return {
    iq,
    me: mentalEndurance(campaign, character),
    principles: principles ?? 0,
    level,
    developed,
    hasWorkedOut,
    known: 0,
    nonCaster: false,
    ...stranger,
    foreign: stranger !== null,
  }
}

export function typedInquiry(stats: TypedStats, level: number, approach: Approach): Inquiry {
  const { foreign, known, nonCaster, hasWorkedOut, ...numbers } = stats
  return {
    researcher: { ...numbers, inexperienced: nonCaster && numbers.developed === 0 && !hasWorkedOut },
    level,
    stranger: (foreign || nonCaster) && !approach.exempt ? { known, nonCaster } : null,
    approach,
  }
}
