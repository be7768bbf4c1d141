// What a condition does, for those that the GM has given a rule.
import * as v from 'valibot'
import type { Campaign } from '../../engine/state'
import { Bonus, Label, Name, titled } from '../../fields'
import { folded, sameWord } from '../../words'
import type { Character } from '../../world/state'
import { StatSave } from '../saves/kinds'

const ConditionSway = v.object({
  /** A roll of their own, or with `attacked` anyone's attack on them. */
  on: titled('Roll', v.picklist(['attack', 'defence', 'save', 'check', 'attacked'])),
  /** Only when it is rolled with this stat. */
  stat: v.optional(Name),
  /** Only at range, or if false only in melee. */
  ranged: v.optional(v.boolean()),
  bonus: v.optional(Bonus),
  edge: v.optional(v.picklist(['advantage', 'disadvantage'])),
})
export type ConditionSway = v.InferOutput<typeof ConditionSway>

export const ConditionRule = v.object({
  name: Name,
  /** Other words and spellings for it. */
  aliases: v.pipe(v.array(Name), v.maxLength(12, 'A condition has at most 12 other names.')),
  noTurn: v.optional(v.boolean()),
  noDefence: v.optional(v.boolean()),
  sways: v.optional(v.pipe(v.array(ConditionSway), v.maxLength(12, 'A condition changes at most 12 rolls.'))),
  /** Dealt on each of their turns, as a book writes it: "1d6 fire". */
  damage: v.optional(titled('Damage each turn', Label)),
  /** Rolled on each of their turns. */
  endSave: v.optional(StatSave),
})
export type ConditionRule = v.InferOutput<typeof ConditionRule>

export const namesOf = ({ name, aliases }: ConditionRule) => [name, ...aliases]

export function ruleNamed({ conditionRules }: Pick<Campaign, 'conditionRules'>, text: string) {
  const word = folded(text.trim())
  return conditionRules.find((rule) => namesOf(rule).some((name) => folded(name.trim()) === word))
}

/** Whether two texts name one condition, in any of its spellings. */
export const isSameCondition = (campaign: Campaign, one: string, other: string) =>
  sameWord(ruleNamed(campaign, one)?.name ?? one, ruleNamed(campaign, other)?.name ?? other)

export const isImmuneTo = (campaign: Campaign, { conditionImmune }: Character, text: string) =>
  conditionImmune.some((one) => isSameCondition(campaign, one, text))
