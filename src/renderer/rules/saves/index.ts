import { saves } from '@shared/base/saves'
import { openLazyDialog } from '../../ui/dialogs'
import type { RuleViews } from '../../slots/rule-views'
import { fields } from './fields'

export const savesViews: RuleViews = {
  ruleSet: saves,
  actions: {
    tools: () => [{ label: 'Saves…', run: () => openLazyDialog(import('./SaveDialog.svelte'), {}) }],
  },
  fields,
  printed: () => import('./printed'),
}
