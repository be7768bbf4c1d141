import {
  calculate,
  termsIn,
  valueOf,
  type Extreme,
  type Formula,
  type Operator,
  type Term,
  type Values,
} from './formula'
import { calculateExactly, rounded, whole, type Fraction } from './fraction'
import { handfulOf } from './pool'
import { handfulSpread } from './pool-odds'
import {
  certain,
  combine,
  followed,
  gather,
  higher,
  highestOf,
  LEAST,
  lowestOf,
  MAP_STEPS,
  negate,
  sum,
  workBudget,
  type Spread,
} from './spread'

/** Outcomes that are not yet rounded. The same fraction may be listed twice. */
type Fractions = { fraction: Fraction; chance: number }[]

const divides = (term: Term) => termsIn(term).some((one) => one.type === 'operation' && one.operator === '/')

/** The exact distribution of a formula. `chances` are fractions of 1. */
export interface Odds extends Spread {
  min: number
  max: number
  mean: number
  /** `below[i]` is the chance of a total below `totals[i]`; one more entry closes the list. */
  below: Float64Array
}

export function oddsOf(formula: Formula, values: Values = {}): Odds {
  const spend = workBudget()

  function paired(operator: Operator | Extreme, left: Fractions, right: Fractions, at: number): Fractions {
    spend(left.length * right.length * MAP_STEPS)
    return left.flatMap((a) =>
      right.map((b) => ({
        fraction: calculateExactly(operator, a.fraction, b.fraction, at),
        chance: a.chance * b.chance,
      })),
    )
  }

  function fractionsOf(term: Term): Fractions {
    if (term.type === 'brackets') return fractionsOf(term.term)
    if (divides(term)) {
      if (term.type === 'negate')
        return paired('-', [{ fraction: whole(0), chance: 1 }], fractionsOf(term.term), 0)
      if (term.type === 'operation')
        return paired(term.operator, fractionsOf(term.left), fractionsOf(term.right), term.at)
      if (term.type === 'extreme')
        return term.terms.map(fractionsOf).reduce((left, right) => paired(term.name, left, right, term.at))
    }
    const { totals, chances } = spreadOf(term)
    spend(totals.length * MAP_STEPS)
    return Array.from(totals, (total, index) => ({ fraction: whole(total), chance: chances[index] ?? 0 }))
  }

  function spreadOf(term: Term): Spread {
    switch (term.type) {
      case 'number':
        return certain(term.value)
      case 'name':
        return certain(valueOf(term, values))
      case 'negate':
        return negate(spreadOf(term.term))
      case 'brackets':
        return spreadOf(term.term)
      case 'pool': {
        const counts = spreadOf(term.count)
        const ofCount = (count: number) => handfulSpread(handfulOf(term, count, values), spend)
        return counts.totals.length === 1 ? ofCount(lowestOf(counts)) : followed(counts, spend, ofCount)
      }
      case 'extreme': {
        const turned = (spread: Spread) => (term.name === 'min' ? negate(spread) : spread)
        return turned(term.terms.map((one) => turned(spreadOf(one))).reduce((a, b) => higher(a, b, spend)))
      }
      case 'rounding': {
        const outcomes = fractionsOf(term.term)
        return gather(outcomes.length, spend, (add) => {
          for (const { fraction, chance } of outcomes) add(rounded(term.name, fraction), chance)
        })
      }
      case 'operation': {
        const { operator, at } = term
        const left = spreadOf(term.left)
        const right = operator === '-' ? negate(spreadOf(term.right)) : spreadOf(term.right)
        if (operator === '*' || operator === '/') {
          return combine(left, right, spend, (a, b) => calculate(operator, a, b, at))
        }
        // Refuses the same oversized totals that a roll would.
        for (const end of [lowestOf, highestOf]) calculate('+', end(left), end(right), at)
        return sum(right, left, spend)
      }
    }
  }

  const spread = spreadOf(formula.root)
  const { totals, chances } = spread
  const below = new Float64Array(totals.length + 1)
  let mean = 0
  for (let index = 0; index < totals.length; index++) {
    const chance = chances[index] ?? 0
    below[index + 1] = (below[index] ?? 0) + chance
    mean += (totals[index] ?? 0) * chance
  }
  return { totals, chances, below, mean, min: lowestOf(spread), max: highestOf(spread) }
}

/** How many possible totals lie below `total`. */
export function rankOf({ totals }: Spread, total: number): number {
  // Most dice give every total between their ends.
  const step = total - (totals[0] ?? 0)
  if (totals[step] === total) return step
  let low = 0
  let high = totals.length
  while (low < high) {
    const middle = (low + high) >>> 1
    if ((totals[middle] ?? 0) < total) low = middle + 1
    else high = middle
  }
  return low
}

/** The percentage chance of a total from `min` to `max`; null leaves that end open. Only the impossible gets 0. */
export function chanceWithin(odds: Odds, min: number | null, max: number | null): number {
  const from = rankOf(odds, min ?? -Infinity)
  const to = rankOf(odds, (max ?? Infinity) + 1)
  if (to <= from) return 0
  if (to - from === odds.totals.length) return 100
  const chance = (odds.below[to] ?? 0) - (odds.below[from] ?? 0)
  // Twelve digits drop the noise of adding fractions, so that 20 faces of a d100 make exactly 20.
  return Number((Math.min(Math.max(chance, LEAST), 1) * 100).toPrecision(12))
}
