import { games } from '@shared/base/games'
import type { RuleViews } from '../../slots/rule-views'

export const gamesViews: RuleViews = {
  ruleSet: games,
  parts: { switches: () => import('./ChosenGame.svelte') },
}
