import { stats } from '@shared/base/stats'
import { statsShown } from '@shared/base/stats/shown'
import { GAME } from '@shared/game'
import type { RuleViews } from '../../slots/rule-views'

export const statsViews: RuleViews = {
  ruleSet: stats,
  card: (campaign, character) => ({ stats: statsShown(GAME, campaign, character) }),
  parts: { sheet: () => import('./StatFields.svelte'), settings: () => import('./StatNames.svelte') },
}
