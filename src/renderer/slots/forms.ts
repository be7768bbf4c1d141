import type { Campaign } from '@shared/engine/state'
import type { Forms } from './field'
import { allViews } from './rule-views'

/** Records keep their details while a rule set is off, so all rule sets are asked unless `from` names some. */
export const fieldsOf = <Form extends keyof Forms>(
  form: Form,
  campaign: Campaign,
  subject: Forms[Form]['subject'],
  from = allViews(),
) =>
  from.flatMap(({ fields }) => fields?.[form]?.(campaign, subject) ?? []).filter((field) => field !== false)
