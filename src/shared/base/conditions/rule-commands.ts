import * as v from 'valibot'
import { accepted, defineCommand } from '../../engine/command'
import { Name, titled } from '../../fields'
import { Refusal } from '../../refusal'
import { sameWord } from '../../words'
import { readDamage } from '../pools/commands'
import { ruleSummary } from './rule-words'
import { ConditionRule, namesOf, ruleNamed } from './rules'

export const conditionRuleCommands = {
  /** `was` names the rule that it replaces. */
  saveConditionRule: defineCommand(
    'setup',
    { rule: ConditionRule, was: v.optional(titled('', Name)) },
    (scene, { rule, was }) => {
      const { conditionRules } = scene.campaign
      const at = conditionRules.findIndex(({ name }) => was !== undefined && sameWord(name, was))
      const others = { conditionRules: conditionRules.filter((_, place) => place !== at) }
      const taken = namesOf(rule).find((name) => ruleNamed(others, name))
      if (taken) throw new Refusal(`Another condition is already called “${taken}”.`)
      if (rule.damage) readDamage(rule.damage.toLowerCase().split(/\s+/), true)
      if (rule.sways?.some(({ bonus, edge }) => !bonus && !edge))
        throw new Refusal('Give each roll a bonus, a penalty, advantage or disadvantage.')
      scene.headline(`House rule: ${rule.name}`)
      scene.say(`It does: ${ruleSummary(rule)}.`)
      if (at >= 0 && was && !ruleNamed({ conditionRules: [rule] }, was)) {
        // Sheets, spells, attacks and rules may all still have the old word.
        rule = accepted(ConditionRule, { ...rule, aliases: [...rule.aliases, was] })
        scene.say(`“${was}” stays as another name for it.`)
      }
      conditionRules.splice(at < 0 ? conditionRules.length : at, 1, rule)
    },
  ),

  removeConditionRule: defineCommand('setup', { name: Name }, (scene, { name }) => {
    const { conditionRules } = scene.campaign
    const at = conditionRules.findIndex((rule) => sameWord(rule.name, name))
    if (at < 0) throw new Refusal(`“${name}” has no rule.`)
    scene.headline(`House rule: ${name} is now a plain condition`)
    conditionRules.splice(at, 1)
  }),
}
