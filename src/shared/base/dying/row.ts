import type { RuleSet } from '../../engine/rule-set'
import type { Campaign } from '../../engine/state'
import type { Character } from '../../world/state'
import { fateOf } from '../pools/health'

export const tallyText = ({ deathSaves }: Character) =>
  `${deathSaves?.passed ?? 0} passed, ${deathSaves?.failed ?? 0} failed`

export function dyingChips(campaign: Campaign, one: Character) {
  const fate = fateOf(campaign, one)
  if (!fate) return []
  const text = fate === 'dying' && one.deathSaves ? `dying: ${tallyText(one)}` : fate
  return [{ text, warning: fate !== 'stable' }]
}

export const dyingRow: RuleSet = { id: 'dying', name: 'Dying', chips: dyingChips }
