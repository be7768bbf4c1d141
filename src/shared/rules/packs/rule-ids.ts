import { folded } from '../../words'
import type { OwnRule, WrittenRule } from './state'

const textOf = (...parts: (string | string[])[]) => folded(JSON.stringify(parts)).replaceAll(' ', '')

/** What a new version of a rule may still share with the old one, from the most to the least. */
const LIKENESSES: ((rule: WrittenRule) => string)[] = [
  (rule) => textOf(rule.when, rule.if, rule.do, rule.else),
  (rule) => textOf(rule.when, rule.do),
  (rule) =>
    textOf(
      rule.when,
      rule.if,
      rule.do.map((line) => line.replace(/[-+−=\d].*/, '')),
    ),
  (rule) => textOf(rule.when),
]

/** It follows from the words alone, so the rule gets it again whatever an amendment does to its neighbours. */
function idFor(rule: WrittenRule, taken: Set<string | undefined>): string {
  let hash = 0
  for (const letter of textOf(rule.when, rule.if, rule.do, rule.else))
    hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0
  while (taken.has(`r${hash.toString(36)}`)) hash++
  return `r${hash.toString(36)}`
}

/** A rule's dice are recorded under its id. One that comes without, as from a file, takes that of its like in `was`. */
export function rulesWithIds(rules: WrittenRule[], was: OwnRule[]): OwnRule[] {
  const ids = rules.map(({ id }, at) => (rules.findIndex((other) => other.id === id) === at ? id : undefined))
  const taken = new Set(ids)
  for (const likeness of LIKENESSES) {
    const free = was.flatMap((old) => (taken.has(old.id) ? [] : { id: old.id, text: likeness(old) }))
    rules.forEach((rule, at) => {
      const text = likeness(rule)
      taken.add((ids[at] ??= free.find((old) => !taken.has(old.id) && old.text === text)?.id))
    })
  }
  return rules.map(({ open, ...rule }, at) => {
    const id = ids[at] ?? idFor(rule, taken)
    taken.add(id)
    return { ...rule, id, ...(open && { open }) }
  })
}
