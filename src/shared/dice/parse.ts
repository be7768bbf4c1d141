import { folded } from '../words'
import {
  EXTREMES,
  FormulaError,
  ROUNDINGS,
  type Die,
  type Formula,
  type Operator,
  type Pool,
  type Term,
} from './formula'
import { readOptions } from './parse-options'
import { checkPool } from './pool'
import { Scanner } from './scanner'

export type { Formula }

/** Also bounds how deeply brackets can nest. */
const MAX_LENGTH = 200

const ADDING = new Map<string, Operator>(Object.entries({ '+': '+', '-': '-', '−': '-', '–': '-' } as const))
const MULTIPLYING = new Map<string, Operator>(
  Object.entries({ '*': '*', x: '*', X: '*', '×': '*', '/': '/', '÷': '/' } as const),
)

const FUNCTIONS = [...EXTREMES, ...ROUNDINGS]
const THOUSANDS = /(?:,\d{3})+(?!\d)/y
const NAME = /@?[\p{L}_][\p{L}\p{M}\p{N}_]*/uy
const CALL = new RegExp(`(?:${FUNCTIONS.join('|')})(?= *\\()`, 'iy')
const DIE_AHEAD = /d(?:[\d%(]|f(?![a-z_])|f(?=[kdrx]|cs))/iy
const DICE_FIRST = new RegExp(`^[(\\s-]*(?:\\d|d[\\d%]|df\\b|${CALL.source})`, 'i')

/*
 * sum     = product { ("+" | "-") product }
 * product = signed { ("*" | "x" | "/") signed }
 * signed  = ("+" | "-") signed | name | count | [count] "d" die { option }
 * count   = amount | ("min" | "max") "(" sum "," sum { "," sum } ")" | ("ceil" | "floor" | "round") "(" sum ")"
 * amount  = number | "(" sum ")"
 */
class Parser extends Scanner {
  /** Inside min and max a comma parts two values, so max(1,100) is 100. */
  private inList = false

  sum(): Term {
    let left = this.product()
    for (let operator; (operator = ADDING.get(this.next()));)
      left = { type: 'operation', at: this.at++, operator, left, right: this.product() }
    return left
  }

  private product(): Term {
    let left = this.signed()
    for (let operator; (operator = MULTIPLYING.get(this.next()));)
      left = { type: 'operation', at: this.at++, operator, left, right: this.signed() }
    return left
  }

  private signed(): Term {
    const sign = ADDING.get(this.next())
    const { at } = this
    if (sign) {
      this.at++
      return sign === '-' ? { type: 'negate', term: this.signed() } : this.signed()
    }
    const count = this.amount() ?? this.call()
    if (count) return this.here === 'd' || this.here === 'D' ? this.pool(count, at) : count
    if (this.sees(DIE_AHEAD)) return this.pool({ type: 'number', value: 1 }, at)
    const name = this.take(NAME) ?? this.expected('a number, a name or dice such as 2d6')
    if (this.here === '(') throw new FormulaError(`“${name}” is none of ${FUNCTIONS.join(', ')}`, at)
    return { type: 'name', at, name: folded(name.replace('@', '')) }
  }

  private close(): void {
    if (this.here !== ')') this.expected('“)”')
    this.at++
  }

  private amount(): Term | undefined {
    const { at } = this
    let value = this.digits()
    if (value !== undefined) {
      if (this.here === ',' && this.at - at <= 3) value = this.withThousands(value)
      if (!Number.isSafeInteger(value)) throw new FormulaError('This number is too large', at)
      return { type: 'number', value }
    }
    if (this.here !== '(') return undefined
    this.at++
    const term = this.sum()
    this.close()
    return { type: 'brackets', term }
  }

  private withThousands(first: number): number {
    if (!this.inList) return Number(first + (this.take(THOUSANDS) ?? '').replaceAll(',', ''))
    if (this.sees(/,0\d\d/y)) throw new FormulaError('Inside min and max, write 1000 with no comma', this.at)
    return first
  }

  private call(): Term | undefined {
    const { at, inList } = this
    const called = this.take(CALL)
    if (!called) return undefined
    this.take(/ *\(/y)
    const name = EXTREMES.find((one) => one === called)
    this.inList ||= name !== undefined
    const term = this.sum()
    const terms = [term]
    while (name && this.take(/,/y)) terms.push(this.sum())
    if (name && terms.length < 2) this.expected(`a comma and another value for ${name}`)
    this.close()
    this.inList = inList
    const rounding = ROUNDINGS.find((one) => one === called)
    return name
      ? { type: 'extreme', at, name, terms }
      : rounding && { type: 'rounding', name: rounding, term }
  }

  private die(): Die {
    const { at } = this
    const sides = this.amount()
    if (sides?.type === 'number') {
      const written = this.at - at
      if (sides.value === 0 && written === 2) sides.value = 100
      if ((sides.value === 66 && written === 2) || (sides.value === 666 && written === 3))
        return { kind: 'digits', places: written }
    }
    if (sides) return { kind: 'plain', sides }
    if (this.take(/%/y)) return { kind: 'plain', sides: { type: 'number', value: 100 } }
    return this.take(/f/iy) ? { kind: 'fudge' } : this.expected('the number of sides')
  }

  private pool(count: Term, at: number): Pool {
    this.at++
    const pool: Pool = { type: 'pool', at, count, die: this.die() }
    readOptions(this, pool)
    checkPool(pool)
    return pool
  }
}

function checkLength(length: number): void {
  if (length > MAX_LENGTH)
    throw new FormulaError(`A formula has at most ${MAX_LENGTH} characters`, MAX_LENGTH)
}

/**
 * Where the formula that starts at `from` ends, past any spaces after it. A condition cannot be split at its
 * comparison signs, because dice hold them too: in "6d10cs>=8 >= 2 and …" this gives the place of the second ">=",
 * and called again after that sign, the place of "and". A sign belongs to the dice when it follows `cs`, or
 * touches `r`, `ro` or `!`; so "1d20<=5" and "1d6 != 3" end before their signs. A mistake is thrown with its place
 * in the whole text.
 */
export function formulaEnd(text: string, from = 0): number {
  const parser = new Parser(text.slice(0, from + MAX_LENGTH + 1), from)
  parser.sum()
  checkLength(parser.at - from)
  return parser.at
}

export function parseFormula(text: string): Formula {
  checkLength(text.length)
  const parser = new Parser(text, 0)
  const root = parser.sum()
  const { at } = parser
  if (at === text.length) return { text, root }
  const [, sign, face] = /^([<>]=?|=) *(\d+)/.exec(text.slice(at)) ?? []
  if (sign && root.type === 'pool' && !root.success) {
    const dice = `${text.slice(0, at).trim()}cs${sign}${face}`
    throw new FormulaError(
      `To count the dice that ${sign === '>=' ? `reach ${face}` : 'pass'}, write ${dice}`,
      at,
    )
  }
  return parser.expected('+, −, × or /')
}

/** Whether typed words start as a formula does. */
export const looksLikeDice = (words: string) => DICE_FIRST.test(words)
