import { pools } from '@shared/base/pools'
import { idsOf } from '@shared/world/phrase'
import { openLazyDialog } from '../../ui/dialogs'
import type { Action, RuleViews } from '../../slots/rule-views'
import PoolPrompt from './PoolPrompt.svelte'
import { fields } from './fields'

const woundOrHeal = (ids: string[]): Action[] => [
  { label: 'Wound…', run: () => openLazyDialog(import('./HarmDialog.svelte'), { ids, heals: false }) },
  { label: 'Heal…', run: () => openLazyDialog(import('./HarmDialog.svelte'), { ids, heals: true }) },
]

export const poolsViews: RuleViews = {
  ruleSet: pools,
  actions: {
    row: (_, { members }) => woundOrHeal(idsOf(members)).map((action) => ({ ...action, leads: true })),
    board: (_, playing) =>
      woundOrHeal(idsOf(playing.filter(({ npc }) => !npc))).map((action) => ({ ...action, rare: true })),
  },
  prompt: {
    // A track of the GM's own has a word, and the packs ask for its number.
    when: (gauge) => !gauge || (!gauge.track.word && (gauge.track.pool || gauge.track.role === 'health')),
    View: PoolPrompt,
  },
  parts: {
    sheet: () => import('./PoolFields.svelte'),
  },
  fields,
}
