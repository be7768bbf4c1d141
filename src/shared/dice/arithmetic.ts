import { Refusal } from '../refusal'
import { folded } from '../words'
import { EXTREMES, FormulaError, ROUNDINGS, type Formula, type Operator, type Term } from './formula'
import { Scanner } from './scanner'

/** Also bounds how deeply brackets can nest. */
export const MAX_LENGTH = 200

const ADDING = new Map<string, Operator>(Object.entries({ '+': '+', '-': '-', '−': '-', '–': '-' } as const))
const MULTIPLYING = new Map<string, Operator>(
  Object.entries({ '*': '*', x: '*', X: '*', '×': '*', '/': '/', '÷': '/' } as const),
)

const FUNCTIONS = [...EXTREMES, ...ROUNDINGS]
const THOUSANDS = /(?:,\d{3})+(?!\d)/y
const NAME = /@?[\p{L}_][\p{L}\p{M}\p{N}_]*/uy
export const CALL = new RegExp(`(?:${FUNCTIONS.join('|')})(?= *\\()`, 'iy')
const DIE_AHEAD = /d(?:[\d%(]|f(?![a-z_])|f(?=[kdrx]|cs))/iy

/*
 * sum     = product { ("+" | "-") product }
 * product = signed { ("*" | "x" | "/") signed }
 * signed  = ("+" | "-") signed | name | count | [count] "d" die { option }
 * count   = amount | ("min" | "max") "(" sum "," sum { "," sum } ")" | ("ceil" | "floor" | "round") "(" sum ")"
 * amount  = number | "(" sum ")"
 */
export abstract class Arithmetic extends Scanner {
  /** Inside min and max a comma parts two values, so max(1,100) is 100. */
  private inList = false

  /** Reads dice, from their “d”. */
  protected abstract pool(count: Term, at: number): Term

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

  protected amount(): Term | undefined {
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
}

export function checkLength(length: number): void {
  if (length > MAX_LENGTH)
    throw new FormulaError(`A formula has at most ${MAX_LENGTH} characters`, MAX_LENGTH)
}

class WithoutDice extends Arithmetic {
  protected pool(): never {
    throw new Refusal('This cannot be rolled. Let a rule roll it.')
  }
}

/** A formula that may not have dice. */
export function parseArithmetic(text: string): Formula {
  checkLength(text.length)
  const parser = new WithoutDice(text, 0)
  const root = parser.sum()
  return parser.at === text.length ? { text, root } : parser.expected('+, −, × or /')
}
