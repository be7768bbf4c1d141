import type { Dice } from '../dice/dice'
import { namesIn, type Values } from '../dice/formula'
import { parseFormula } from '../dice/parse'
import { rollFormula } from '../dice/roll'
import { figure } from '../words'
import { withModifier } from './rows'

/** Rolls a formula with a modifier. `working` ends in the total, as in "87 + 12 = 99". Values that are given as a function are read only if it names one. */
export function rollTotal(text: string, dice: Dice, values: Values | (() => Values), modifier = 0) {
  const formula = parseFormula(text)
  const read = typeof values !== 'function' ? values : namesIn(formula).length > 0 ? values() : {}
  const { values: known, added } = withModifier(formula, read, modifier)
  const roll = rollFormula(formula, dice, known)
  const total = roll.total + added
  const sum = added ? `${roll.working} ${added < 0 ? '−' : '+'} ${Math.abs(added)}` : roll.working
  return { total, working: sum === figure(total) ? sum : `${sum} = ${figure(total)}` }
}
