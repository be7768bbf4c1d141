import { poolNames, POOLS } from '@shared/base/pools/named'
import { powers } from '@shared/base/powers'
import type { RuleViews } from '../../slots/rule-views'

const under = 'As a power'

export const powersViews: RuleViews = {
  ruleSet: powers,
  fields: {
    spells: (campaign) => [
      {
        kind: 'text',
        key: 'pool',
        label: 'Paid from',
        hint: 'A pool on the caster’s sheet, which pays its cost',
        placeholder: 'as any spell',
        suggestions: poolNames(campaign, [POOLS.isp]),
        class: 'wide',
        under,
      },
      {
        kind: 'check',
        key: 'magic',
        label: 'Is magic',
        hint: 'only magic pays the price of magic',
        class: 'wide',
        under,
      },
    ],
  },
}
