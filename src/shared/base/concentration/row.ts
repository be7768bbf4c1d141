import type { RuleSet } from '../../engine/rule-set'
import { isConcentrating } from './held'

export const concentrationRow: RuleSet = {
  id: 'concentration',
  name: 'Concentration',
  chips: (campaign, caster) =>
    isConcentrating(campaign, caster)
      ? [{ text: 'concentrating', question: { about: 'concentration', id: caster.id } }]
      : [],
}
