import { dying } from '@shared/base/dying'
import { fateOf } from '@shared/base/pools/health'
import { doing } from '../../slots/actions'
import type { RuleViews } from '../../slots/rule-views'

export const dyingViews: RuleViews = {
  ruleSet: dying,
  actions: {
    character: (campaign, one) =>
      fateOf(campaign, one) === 'dying'
        ? [
            { ...doing('Death save', { type: 'deathSave', characterId: one.id }), leads: true },
            { ...doing('Stabilise', { type: 'stabilise', characterId: one.id }), leads: true },
          ]
        : [],
  },
}
