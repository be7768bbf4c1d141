import { remembered } from '../records'
import { Refusal } from '../refusal'

export const MAX_DICE = 10_000
export const MAX_SIDES = 1_000_000
/** How often one die may explode, or go on if it is open-ended. Rolls and odds stop at the same place, so the odds stay exact. */
export const MAX_EXPLOSIONS = 10

/** An open-ended d100 adds its further rolls after a high face, and takes them away after a low one. */
export const OPEN_HIGH: Faces = { min: 96, max: 100 }
export const OPEN_LOW: Faces = { min: 1, max: 5 }

export const EXTREMES = ['min', 'max'] as const
export const ROUNDINGS = ['ceil', 'floor', 'round'] as const

export type Extreme = (typeof EXTREMES)[number]
export type Rounding = (typeof ROUNDINGS)[number]
export type Values = Record<string, number>
export type Operator = '+' | '-' | '*' | '/'

/** The faces from `min` to `max`. */
export interface Faces {
  min: number
  max: number
}

export type Die =
  | { kind: 'plain'; sides: Term }
  | { kind: 'fudge' }
  /** d66 and d666: six-sided dice read as digits. */
  | { kind: 'digits'; places: number }

export interface Pool {
  type: 'pool'
  at: number
  count: Term
  die: Die
  /** Without `on`, a reroll takes the lowest face and an explosion the highest. */
  reroll?: { once: boolean; on?: Faces }
  /** A `loose` explosion is a die of its own. Otherwise it adds to the die that made it. */
  explode?: { loose: boolean; on?: Faces }
  open?: boolean
  /** The total is the number of dice that show one of these. */
  success?: Faces
  select?: { keep: boolean; highest: boolean; count: number }
}

/** `at` is the index of the character that an error in this term points at. */
export type Term =
  | Pool
  | { type: 'number'; value: number }
  | { type: 'name'; at: number; name: string }
  | { type: 'negate'; term: Term }
  | { type: 'brackets'; term: Term }
  | { type: 'operation'; at: number; operator: Operator; left: Term; right: Term }
  | { type: 'extreme'; at: number; name: Extreme; terms: Term[] }
  | { type: 'rounding'; name: Rounding; term: Term }

export interface Formula {
  text: string
  root: Term
}

export class FormulaError extends Refusal {
  /** `position` counts characters from 0; the message counts from 1. */
  constructor(
    readonly reason: string,
    readonly position: number,
  ) {
    super(`${reason} (at character ${position + 1}).`)
  }
}

/** A term and everything inside it, left to right. */
export function termsIn(term: Term): Term[] {
  switch (term.type) {
    case 'negate':
    case 'brackets':
    case 'rounding':
      return [term, ...termsIn(term.term)]
    case 'extreme':
      return [term, ...term.terms.flatMap(termsIn)]
    case 'operation':
      return [term, ...termsIn(term.left), ...termsIn(term.right)]
    case 'pool':
      return [term, ...termsIn(term.count), ...(term.die.kind === 'plain' ? termsIn(term.die.sides) : [])]
    default:
      return [term]
  }
}

export function hasDice(term: Term): boolean {
  return term.type === 'pool' || (term.type !== 'number' && termsIn(term).some(({ type }) => type === 'pool'))
}

export function valueOf({ name, at }: { name: string; at: number }, values: Values): number {
  const value = Object.hasOwn(values, name) ? values[name] : undefined
  if (value !== undefined) return value
  const known = Object.keys(values).join(', ')
  throw new FormulaError(`“${name}” has no value here${known && `; the known names are ${known}`}`, at)
}

/** Division rounds down, so every total is a whole number. */
export function calculate(operator: Operator, left: number, right: number, at: number): number {
  let result: number
  if (operator === '+') result = left + right
  else if (operator === '-') result = left - right
  else if (operator === '*') result = left * right
  else if (right === 0) throw new FormulaError('This divides by zero', at)
  else result = Math.floor(left / right)
  if (Math.abs(result) > Number.MAX_SAFE_INTEGER) throw new FormulaError('The total is too large', at)
  return result + 0 // Turns −0 into 0.
}

/** The named values that a formula needs, in lower case, each once. */
export const namesIn = remembered(({ root }: Formula): string[] => [
  ...new Set(termsIn(root).flatMap((term) => (term.type === 'name' ? [term.name] : []))),
])
