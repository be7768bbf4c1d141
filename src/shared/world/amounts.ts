import { hasDice, namesIn, type Values } from '../dice/formula'
import { parseFormula } from '../dice/parse'
import { totalOf } from '../dice/total'
import { attempt } from '../tables/attempt'
import { replaceNames } from './names'

export const IN_BRACKETS = /\((?:[^()]|\([^()]*\))*\)/g

/** Gives a name's value, if it has one. */
export type Lookup = (word: string) => number | undefined

export const lookupIn =
  (values: Values): Lookup =>
  (word) =>
    Object.hasOwn(values, word) ? values[word] : undefined

/** A number or dice, with no name to look for. */
export const isPlainAmount = (text: string) => /^\d*d?\d+$/.test(text)

/** A formula with numbers for its names: a number if it has no dice, and nothing if it is no formula. */
export function filledIn(text: string, lookup: Lookup): number | string | undefined {
  const filled = isPlainAmount(text)
    ? text
    : replaceNames(text, (word) => {
        const value = lookup(word)
        return value === undefined ? undefined : `(${value})`
      })
  return attempt(() => {
    const formula = parseFormula(filled)
    if (namesIn(formula).length > 0) return undefined
    return hasDice(formula.root)
      ? filled.replace(/(?<![a-z])\((\d+)\)(?![a-z])/gi, '$1')
      : totalOf(formula.root, {}, () => 0)
  }).value
}

/** Works out each formula in round brackets that has names and no dice: "dazzled (level)r". */
export function withBracketsWorkedOut(text: string, lookup: Lookup): string {
  return text.replace(IN_BRACKETS, (brackets) => {
    const filled = /\p{L}/u.test(brackets) && filledIn(brackets, lookup)
    return typeof filled === 'number' ? String(filled) : brackets
  })
}

/** Works out the formulas in words that start with an amount, which needs no brackets: "1d6 + level md". */
export function withAmountWorkedOut(text: string, lookup: Lookup): string {
  if (isPlainAmount(text)) return text
  const words = text.split(/\s+/)
  for (const length of [0, 1, 2, 3].map((after) => Math.max(0, words.length - after))) {
    const amount = words.slice(0, length).join(' ')
    const filled = /^[^-−]/.test(amount) ? filledIn(amount, lookup) : undefined
    if (filled !== undefined)
      return [typeof filled === 'number' ? Math.max(0, filled) : filled, ...words.slice(length)].join(' ')
  }
  return text
}
