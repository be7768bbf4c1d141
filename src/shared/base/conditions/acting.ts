// How conditions with rules touch rolls and turns.
import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import { wordOf } from '../../world/names'
import type { Character } from '../../world/state'
import type { Sway, Test } from '../d20/test'
import { readDamage, rollPoints } from '../pools/commands'
import { damageText, harm } from '../pools/harm'
import { saveAgainst } from '../saves/against'
import { rollSave } from '../saves/roll'
import { endCondition } from './conditions'
import { ruleNamed, type ConditionRule, type ConditionSway } from './rules'
import { conditionsOn } from './running'
import type { Condition } from './state'

/** Each rule acts once, however many of their conditions have it. */
function actingOn(campaign: Campaign, { id }: Character): [ConditionRule, Condition][] {
  if (campaign.conditionRules.length === 0) return []
  const found = new Map<string, [ConditionRule, Condition]>()
  for (const condition of conditionsOn(campaign, id)) {
    const rule = !condition.onlyTimed && ruleNamed(campaign, condition.text)
    // The one that the players know of acts, so a hidden one beside it changes nothing that they see.
    if (rule && (found.get(rule.name)?.[1].hidden ?? true)) found.set(rule.name, [rule, condition])
  }
  return [...found.values()]
}

export const preventingCondition = (campaign: Campaign, who: Character, what: 'turn' | 'defence') =>
  actingOn(campaign, who).find(([rule]) => (what === 'turn' ? rule.noTurn : rule.noDefence))?.[1].text

export function conditionSways(campaign: Campaign, test: Test): Sway[] {
  const fits = ({ stat, ranged }: ConditionSway) =>
    (!stat || wordOf(stat) === test.stat) && (ranged === undefined || ranged === Boolean(test.ranged))
  const swaysOf = (who: Character, roll: ConditionSway['on'], before = '') =>
    actingOn(campaign, who).flatMap(([{ sways = [] }, { text }]) =>
      sways
        .filter((sway) => sway.on === roll && fits(sway))
        .map(({ bonus, edge }) => ({ label: before + text, bonus, edge })),
    )
  const target = test.kind === 'attack' && test.other
  return [...swaysOf(test.who, test.kind), ...(target ? swaysOf(target, 'attacked', 'target ') : [])]
}

/** Deals each condition's damage, and then rolls the save that ends it. */
export function actOnTurn(scene: Scene, who: Character): void {
  const { game, campaign } = scene
  for (const [rule, condition] of actingOn(campaign, who))
    scene.secretIf(condition.hidden, () => {
      if (rule.damage) {
        const { amount, ...kind } = readDamage(rule.damage.toLowerCase().split(/\s+/), true)
        const points = rollPoints(
          scene,
          amount,
          `${wordOf(rule.name)} ${who.id}`,
          `${who.name}, ${condition.text}`,
        )
        scene.say(
          `${who.name} is ${condition.text}, and takes ${damageText({ points, ...kind })}${kind.mega ? '' : '.'}`,
        )
        harm(scene, who, { points, ...kind })
      }
      if (!rule.endSave) return
      const { stat, target } = condition.endSave ?? rule.endSave
      const save = { stat: wordOf(stat), target }
      const { needs, d20 } = saveAgainst(game, campaign, { saveKind: 'spell', save, mundane: true }, who)
      scene.say(`${who.name} tries to stop being ${condition.text}.`)
      if (rollSave(scene, who, needs.value, d20)) endCondition(scene, condition)
    })
}
