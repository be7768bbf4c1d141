import { remembered } from '../records'
import type { RuleSet } from './rule-set'

type Hooks = { [Name in keyof RuleSet]?: NonNullable<RuleSet[Name]>[] }

const foundIn = remembered<RuleSet[], Hooks>(() => ({}))

/** One hook of each rule set that has it, in their order. Few have any one, so a list is searched only once. */
export function hooksOf<Name extends keyof RuleSet>(ruleSets: RuleSet[], name: Name) {
  const found = foundIn(ruleSets)
  return (found[name] ??= ruleSets.map((ruleSet) => ruleSet[name]).filter(Boolean) as never) as NonNullable<
    RuleSet[Name]
  >[]
}
