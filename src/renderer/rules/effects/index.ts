import { effects } from '@shared/base/effects'
import { awaitsSaves, releaseOf } from '@shared/base/effects/release'
import { openLazyDialog } from '../../ui/dialogs'
import type { RuleViews } from '../../slots/rule-views'
import { fields } from './fields'

export const effectsViews: RuleViews = {
  ruleSet: effects,
  actions: {
    entry(campaign, entry) {
      const release = releaseOf(campaign, entry)
      if (!release || !awaitsSaves(campaign, release)) return []
      const run = () => openLazyDialog(import('../saves/SaveDialog.svelte'), { releaseId: release.id })
      return [{ label: 'Roll saves…', run }]
    },
  },
  fields,
  printed: () => import('./printed'),
}
