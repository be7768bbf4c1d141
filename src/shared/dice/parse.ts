import { rememberedByText } from '../records'
import { MAX_LENGTH, CALL, Arithmetic, checkLength } from './arithmetic'
import { FormulaError, type Die, type Formula, type Pool, type Term } from './formula'
import { readOptions } from './parse-options'
import { checkPool } from './pool'

export type { Formula }
const DICE_FIRST = new RegExp(`^[(\\s-]*(?:\\d|d[\\d%]|df\\b|${CALL.source})`, 'i')

class Parser extends Arithmetic {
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

  protected pool(count: Term, at: number): Pool {
    this.at++
    const pool: Pool = { type: 'pool', at, count, die: this.die() }
    readOptions(this, pool)
    checkPool(pool)
    return pool
  }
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

export const parseFormula = rememberedByText((text): Formula => {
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
})

/** Whether typed words start as a formula does. */
export const looksLikeDice = (words: string) => DICE_FIRST.test(words)
