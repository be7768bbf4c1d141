import type { ConditionRule } from '@shared/base/conditions/rules'
import { openLazyDialog } from '../../ui/dialogs'

/** Without a rule it starts a new one, which may have its name already. */
export const editRule = (rule?: ConditionRule, name = '') =>
  openLazyDialog(import('./ConditionRuleDialog.svelte'), { rule, name })
