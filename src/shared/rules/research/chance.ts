import type { Campaign, Rulings } from '../../engine/state'
import { sum, term, type Term, type Worked } from '../../engine/working'
import { counted } from '../../words'
import { studyHours } from './duration'
import { learnLevel } from './foreign'
import { inquiryOf, type Inquiry } from './inquiry'
import { provenanceOf } from './rulings'
import type { Approach, Method, Project } from './schema'
import { characterOf } from '../../world/find'
import { hoursLeft } from './project'

export const RANGES = {
  incomplete: { label: 'Incomplete text', min: -5, max: 15 },
  complete: { label: 'Complete formula', min: 10, max: 25 },
  mentor: { label: 'Mentor', min: 2, max: 5 },
  tutor: { label: 'Tutor', min: 15, max: 30 },
  difficulty: { label: 'Difficult kind of spell', min: -30, max: -5 },
}
type Range = (typeof RANGES)[keyof typeof RANGES]

const MOST_FROM_LIBRARY = 6
const MOST_FROM_DEVELOPED = 5

const within = (value: number, min: number, max: number) => Math.max(min, Math.min(max, value))

function ranged({ label, min, max }: Range, value: number, { unbounded }: Approach): Term {
  const kept = within(value, min, max)
  if (kept === value) return term(label, value)
  return unbounded
    ? term(`${label}, outside its range`, value, 'gm')
    : term(`${label}, kept to its range`, kept)
}

function baseTerms({ researcher, approach }: Inquiry): Term[] {
  const { method, potency, similarLevel } = approach
  const terms = [term('I.Q.', researcher.iq)]
  if (method !== 'new') terms.push(term('M.E.', researcher.me))
  terms.push(
    term(`Principles of Magic ${researcher.principles} / 10`, Math.floor(researcher.principles / 10)),
  )
  if (method === 'existing')
    terms.push(term('Caster level', researcher.level), term('Highest similar spell known', similarLevel))
  if (method === 'variant' && potency === 'weaker') terms.push(term('A weaker variant', 10))
  return terms
}

function spellTerms(rulings: Rulings, { researcher, level, stranger, approach }: Inquiry): Term[] {
  const hard = rulings.raisedLevel === 'both' ? learnLevel(level, stranger).value : level
  const gap = rulings.simpleSpellGap
  return [
    term(
      `Level ${hard}: −3 for each above 9`,
      0 - 3 * Math.max(0, hard - 9),
      stranger ? provenanceOf(rulings, 'raisedLevel') : 'source',
    ),
    term(
      `Simple: ${gap} or more levels below the caster`,
      researcher.level - level >= gap ? 10 : 0,
      provenanceOf(rulings, 'simpleSpellGap'),
    ),
    ...(approach.difficulty ? [ranged(RANGES.difficulty, approach.difficulty, approach)] : []),
  ]
}

function helpTerms({ researcher, approach }: Inquiry, hoursInLibrary: number): Term[] {
  const { formula, text, libraryRate, mentor, mentorBonus, tutor, adjustment } = approach
  const hours = approach.libraryHours ?? hoursInLibrary
  const terms: Term[] = []
  if (formula !== 'none') terms.push(ranged(RANGES[formula], text, approach))
  terms.push(
    term(
      `Library, ${counted(hours, 'hour')}`,
      Math.min(MOST_FROM_LIBRARY, Math.floor(hours / 10) * libraryRate),
    ),
  )
  if (mentor && mentorBonus === null) terms.push(term('Mentor, averaged over its four results', '+1d4+1'))
  if (mentor && mentorBonus !== null) terms.push(ranged(RANGES.mentor, mentorBonus, approach))
  if (tutor) terms.push(ranged(RANGES.tutor, tutor, approach))
  return [
    ...terms,
    term('Spells already developed', Math.min(MOST_FROM_DEVELOPED, researcher.developed)),
    term('A non-caster with no success yet', researcher.inexperienced ? -5 : 0),
    term('The GM’s adjustment', adjustment, 'gm'),
  ]
}

/** The inquiry as it may turn out, all equally likely: once for each face of a mentor's unrolled die. */
export function mentorOutcomes(inquiry: Inquiry): Inquiry[] {
  const { approach } = inquiry
  if (!approach.mentor || approach.mentorBonus !== null) return [inquiry]
  return [2, 3, 4, 5].map((mentorBonus) => ({ ...inquiry, approach: { ...approach, mentorBonus } }))
}

export const mean = (values: number[]) => values.reduce((total, value) => total + value, 0) / values.length

/** The percentage for one research roll. Unless told, the whole study counts as time in the library. */
export function researchChance(
  rulings: Rulings,
  inquiry: Inquiry,
  hoursInLibrary = studyHours(rulings, inquiry),
): Worked {
  const { method, potency, rushed } = inquiry.approach
  const { value, terms } = sum(
    ...baseTerms(inquiry),
    ...spellTerms(rulings, inquiry),
    ...helpTerms(inquiry, hoursInLibrary),
  )
  let divisor = 1
  if (method === 'variant' && potency === 'stronger') {
    divisor = rulings.strongerHalving === 'once' ? 2 : 4
    terms.push(term('A stronger variant', `÷ ${divisor}`, provenanceOf(rulings, 'strongerHalving')))
  }
  if (rushed) {
    divisor *= 2
    terms.push(term('Rushed', '÷ 2'))
  }
  const outcomes = mentorOutcomes(inquiry)
  if (outcomes.length > 1)
    return { value: mean(outcomes.map((one) => researchChance(rulings, one, hoursInLibrary).value)), terms }
  const chance = within(Math.floor(value / divisor), 0, 100)
  if (chance !== value / divisor) terms.push(term('Rounded down, within 0 to 100', `= ${chance}`, 'ours'))
  return { value: chance, terms }
}

/** Whether a failed roll comes again after a month. If not, it locks the spell. */
export function retries({ variantFailure }: Rulings, method: Method): boolean {
  return method === 'existing' || (method === 'variant' && variantFailure === 'retry')
}

/** The chance that d20 + the real spell level is at or under I.Q. */
export function gateChance(iq: number, level: number): Worked {
  const faces = Math.max(0, Math.min(20, iq - level))
  return {
    value: faces * 5,
    terms: [
      term('I.Q.', iq),
      term('Real spell level', 0 - level),
      term(`${counted(faces, 'face')} of a d20 at or under that`, '× 5%'),
    ],
  }
}

/** It follows the character as they are now, so a level gained halfway counts. */
export const projectInquiry = (campaign: Campaign, { characterId, goal, approach }: Project) =>
  inquiryOf(campaign, characterOf(campaign, characterId), goal, approach)

/** The chance of a roll made now, or after `more` hours in the library. */
export const projectChance = (campaign: Campaign, project: Project, more = 0) =>
  researchChance(campaign.rulings, projectInquiry(campaign, project), project.hoursInLibrary + more)

/** The chance as it will be when the study is done. */
export const chanceAtRoll = (campaign: Campaign, project: Project) =>
  projectChance(campaign, project, hoursLeft(campaign, project))
