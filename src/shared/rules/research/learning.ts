import * as v from 'valibot'
import type { Rulings } from '../../engine/state'
import { sum, term, type Term } from '../../engine/working'
import { Amount, Stat } from '../../fields'
import { counted, grouped } from '../../words'
import { castingTarget } from '../fatigue/check'
import { provenanceOf } from '../fatigue/rulings'
import { d20Chance } from '../../base/saves/target'
import { mean } from './chance'

export const LIBRARY_STEP = 1000
export const ASSISTANT_FEE = 50
export const MOST_ASSISTANTS = 5
const LIBRARY_DICE = [4, 6, 8, 10, 12, 20]

export const Aids = v.object({ offList: v.boolean(), libraryValue: Amount, assistants: Stat })

/** A fatigue caster's attempt at learning a spell. */
export interface Lesson extends v.InferOutput<typeof Aids> {
  int: number
  level: number
}

function libraryDie({ libraryDieSteps }: Rulings, value: number): number {
  return LIBRARY_DICE[Math.min(Math.floor(value / LIBRARY_STEP) - 1, libraryDieSteps)] ?? 0
}

/** `die` is the sides of the library's die, or 0, and `helping` the assistants who count. */
export function learningOf(rulings: Rulings, { int, level, offList, libraryValue, assistants }: Lesson) {
  const target = sum(
    ...castingTarget(rulings, int).terms,
    term('Spell level', level),
    term('Off the caster’s list', offList ? level : 0),
  )
  const die = libraryDie(rulings, libraryValue)
  const helping = Math.min(MOST_ASSISTANTS, assistants)
  const faces = die ? Array.from({ length: die }, (_, index) => index + 1) : [0]
  const terms: Term[] = [term('Target on a d20', `${target.value}`)]
  if (die) {
    const label = `Library worth ${grouped(libraryValue)} gp`
    terms.push(
      term(
        label,
        `+1d${die}`,
        libraryValue < 2 * LIBRARY_STEP ? 'source' : provenanceOf(rulings, 'libraryDieSteps'),
      ),
    )
  }
  if (helping) terms.push(term(counted(helping, 'assistant'), `+${helping}`))
  return {
    target,
    die,
    helping,
    chance: { value: mean(faces.map((face) => d20Chance(target.value - helping - face))), terms },
    gold: sum(
      term(
        `${counted(helping, 'assistant')} at ${ASSISTANT_FEE} gp per attempt`,
        helping * ASSISTANT_FEE,
        'ours',
      ),
    ),
  }
}
