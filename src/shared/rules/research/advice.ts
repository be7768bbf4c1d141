import type { Rulings } from '../../engine/state'
import { counted, grouped } from '../../words'
import { RANGES } from './chance'
import type { Inquiry } from './inquiry'
import { ASSISTANT_FEE, learningOf, LIBRARY_STEP, MOST_ASSISTANTS, type Lesson } from './learning'
import { outlookOf, type Outlook } from './outlook'
import type { Approach } from './schema'

/** One help that is not yet in use, and what it alone would bring. */
export interface Advice {
  help: string
  /** The overall chance with it, and the points of that which it adds. */
  chance: number
  gain: number
  /** Expected days where rolls repeat, or else days of study. Negative if it takes longer. */
  daysSaved: number
}

const bestFirst = (advice: Advice[]) =>
  advice
    .filter(({ gain, daysSaved }) => gain > 1e-9 || daysSaved > 0)
    .sort((one, other) => other.gain - one.gain || other.daysSaved - one.daysSaved)

/** A help with a range is taken at the bottom of it, so that the advice promises no more than the rules do. */
function helpsFor(inquiry: Inquiry): [string, Inquiry][] {
  const { approach, level } = inquiry
  const helps: [string, Inquiry][] = []
  const offer = (help: string, change: Partial<Approach>) =>
    helps.push([help, { ...inquiry, approach: { ...approach, ...change } }])
  const { tutor, complete } = RANGES
  if (!approach.tutor) offer(`A tutor, at the least +${tutor.min}`, { tutor: tutor.min })
  if (approach.formula !== 'complete')
    offer(`The complete formula, at the least +${complete.min}`, { formula: 'complete', text: complete.min })
  if (!approach.libraryRate) offer('Studying in a library', { libraryRate: 1, libraryHours: null })
  if (approach.libraryRate === 1) offer('A better library, at +2', { libraryRate: 2 })
  if (!approach.mentor) offer('A mentor', { mentor: true, mentorBonus: null })
  if (approach.rushed) offer('Not rushing', { rushed: false })
  if (approach.method === 'variant' && approach.potency === 'stronger')
    offer('A variant no stronger than the original', { potency: 'same' })
  // A spell that already exists has the level that it has.
  if (level > 1 && approach.method !== 'existing')
    helps.push([`A lower level: ${level - 1}`, { ...inquiry, level: level - 1 }])
  return helps
}

function daysSaved(now: Outlook, then: Outlook): number {
  const both = now.expectedDays && then.expectedDays && now.expectedDays.value - then.expectedDays.value
  return Math.round(both ?? now.days.value - then.days.value)
}

export function researchAdvice(rulings: Rulings, inquiry: Inquiry, hoursPerDay: number): Advice[] {
  const now = outlookOf(rulings, inquiry, hoursPerDay)
  return bestFirst(
    helpsFor(inquiry).map(([help, helped]) => {
      const then = outlookOf(rulings, helped, hoursPerDay)
      const chance = then.overall.value
      return { help, chance, gain: chance - now.overall.value, daysSaved: daysSaved(now, then) }
    }),
  )
}

export function learningAdvice(rulings: Rulings, lesson: Lesson): Advice[] {
  const now = learningOf(rulings, lesson)
  const libraryValue = (Math.floor(lesson.libraryValue / LIBRARY_STEP) + 1) * LIBRARY_STEP
  const hire = (more: number): [string, Partial<Lesson>] => [
    `${counted(more, 'more assistant')}, for ${more * ASSISTANT_FEE} gp`,
    { assistants: now.helping + more },
  ]
  const helps: [string, Partial<Lesson>][] = [
    [`A library worth ${grouped(libraryValue)} gp`, { libraryValue }],
    hire(1),
  ]
  if (MOST_ASSISTANTS - now.helping > 1) helps.push(hire(MOST_ASSISTANTS - now.helping))
  if (lesson.level > 1) helps.push([`A lower level: ${lesson.level - 1}`, { level: lesson.level - 1 }])
  return bestFirst(
    helps.map(([help, change]) => {
      const chance = learningOf(rulings, { ...lesson, ...change }).chance.value
      return { help, chance, gain: chance - now.chance.value, daysSaved: 0 }
    }),
  )
}
