import type { Campaign, Rulings } from '../../engine/state'
import { term, type Term, type Worked } from '../../engine/working'
import type { Character } from '../../world/state'
import { disciplineBy, learnLevel, strangerTo } from './foreign'
import type { Inquiry } from './inquiry'
import { provenanceOf } from './rulings'
import type { Approach, Goal } from './schema'

/** 28 hours in every 4 days. */
export const FULL_TIME = 7

const WEEKS_PER_LEVEL = { existing: 1, variant: 2, new: 3 }

/** Days of full-time study before the first roll. */
export function studyDays(rulings: Rulings, { level, stranger, approach }: Subject): Worked {
  const { method, rushed } = approach
  const learned = learnLevel(level, stranger)
  const terms: Term[] = [...learned.terms]
  let days = learned.value
  if (method === 'specialized') {
    days *= rulings.monthDays
    terms.push(
      term('A month per level, in days', `× ${rulings.monthDays}`, provenanceOf(rulings, 'monthDays')),
    )
  } else {
    days *= 7 * WEEKS_PER_LEVEL[method]
    terms.push(term('Days per level', `× ${7 * WEEKS_PER_LEVEL[method]}`))
  }
  if (rushed) {
    days = Math.ceil((days * rulings.rushedTime) / 100)
    terms.push(term('Rushed, rounded up', `× ${rulings.rushedTime}%`, provenanceOf(rulings, 'rushedTime')))
  }
  return { value: days, terms }
}

export const studyHours = (rulings: Rulings, subject: Subject) =>
  studyDays(rulings, subject).value * FULL_TIME

/** The further month of study that earns another roll. */
export const retryHours = ({ monthDays }: Rulings) => monthDays * FULL_TIME

/** Days from an attempt's start to its first roll, if the study takes `days`. Months count from that start. */
export function firstRollAfter({ firstRoll, monthDays }: Rulings, days: number): number {
  return firstRoll === 'done' ? days : Math.ceil(days / monthDays) * monthDays
}

/** Calendar days to the first roll at this pace. */
export function daysToRoll(rulings: Rulings, subject: Subject, hoursPerDay: number): Worked {
  const { value, terms } = studyDays(rulings, subject)
  const studying = Math.ceil((value * FULL_TIME) / hoursPerDay)
  const days = firstRollAfter(rulings, studying)
  if (hoursPerDay !== FULL_TIME)
    terms.push(term(`${hoursPerDay} h a day, rounded up`, `× ${FULL_TIME}/${hoursPerDay}`))
  if (days > studying)
    terms.push(term('Until the month’s end', days - studying, provenanceOf(rulings, 'firstRoll')))
  return { value: days, terms }
}

/** The part of an inquiry that sets the time. It is all that the clock asks for. */
export type Subject = Omit<Inquiry, 'researcher'>

export function subjectOf(campaign: Campaign, character: Character, goal: Goal, approach: Approach): Subject {
  const discipline = disciplineBy(character.discipline, goal, approach.method)
  const stranger = approach.exempt ? null : strangerTo(campaign, character, discipline)
  return { level: goal.level, stranger, approach }
}
