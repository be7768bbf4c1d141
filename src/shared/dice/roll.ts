import { figure } from '../words'
import type { Dice } from './dice'
import { hasDice, MAX_DICE, valueOf, type Formula, type Term, type Values } from './formula'
import { handfulOf, tooManyDice } from './pool'
import { rollHandful, type Roll } from './pool-roll'
import { totalOf } from './total'

const SYMBOLS = { '+': '+', '-': '−', '*': '×', '/': '/' }

/** `pools` holds the working of each pool in the order of rolling, and is used up. */
function workingOf(term: Term, values: Values, pools: string[]): string {
  switch (term.type) {
    case 'number':
      return figure(term.value)
    case 'name':
      return figure(valueOf(term, values))
    case 'negate':
      return `−${workingOf(term.term, values, pools)}`
    case 'brackets':
      return `(${workingOf(term.term, values, pools)})`
    case 'operation':
      return `${workingOf(term.left, values, pools)} ${SYMBOLS[term.operator]} ${workingOf(term.right, values, pools)}`
    case 'extreme':
      return `${term.name}(${term.terms.map((one) => workingOf(one, values, pools)).join(', ')})`
    case 'rounding':
      return `${term.name}(${workingOf(term.term, values, pools)})`
    case 'pool':
      return (hasDice(term.count) ? `${workingOf(term.count, values, pools)} dice: ` : '') + pools.shift()
  }
}

/** The total and its working. Every face passes through `dice`, which is where a journal records them. */
export function rollFormula({ root }: Formula, dice: Dice, values: Values = {}): Roll {
  let thrown = 0
  const pools: string[] = []
  const total = totalOf(root, values, (pool, count) => {
    const handful = handfulOf(pool, count, values)
    const { sides, places, shift } = handful
    const summed = places === 1 && !(pool.reroll || pool.explode || pool.open || pool.select || pool.success)
    const roll = rollHandful(handful, (count) => {
      thrown += count * places
      if (thrown > MAX_DICE) throw tooManyDice(pool.at)
      const faces = count > 0 ? dice(count * places, sides, summed) : []
      if (places === 1) return shift ? faces.map((face) => face + shift) : faces
      return Array.from({ length: count }, (_, die) =>
        Number(faces.slice(die * places, (die + 1) * places).join('')),
      )
    })
    pools.push(roll.working)
    return roll.total
  })
  return { total, working: workingOf(root, values, pools) }
}
