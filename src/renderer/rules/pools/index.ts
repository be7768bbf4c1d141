import { pools } from '@shared/base/pools'
import { RESISTANCE_LISTS, RESISTANCES } from '@shared/base/pools/state'
import { idsOf } from '@shared/world/phrase'
import { openLazyDialog } from '../../ui/dialogs'
import type { Action, RuleViews } from '../../slots/rule-views'
import PoolPrompt from './PoolPrompt.svelte'
import { fields } from './fields'
import { protectionActions } from './protection'

const woundOrHeal = (ids: string[]): Action[] => [
  { label: 'Wound…', run: () => openLazyDialog(import('./HarmDialog.svelte'), { ids, heals: false }) },
  { label: 'Heal…', run: () => openLazyDialog(import('./HarmDialog.svelte'), { ids, heals: true }) },
]

export const poolsViews: RuleViews = {
  ruleSet: pools,
  actions: {
    row: (campaign, row) => [
      ...woundOrHeal(idsOf(row.members)).map((action) => ({ ...action, leads: true })),
      ...protectionActions(campaign, row),
    ],
    board: (_, playing) =>
      woundOrHeal(idsOf(playing.filter(({ npc }) => !npc))).map((action) => ({ ...action, rare: true })),
  },
  card: (_, one) => ({
    stats: RESISTANCE_LISTS.map(
      (list) => one[list].length > 0 && { label: RESISTANCES[list], text: one[list].join(', ') },
    ),
  }),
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
