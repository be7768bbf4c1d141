import type { Campaign } from '@shared/engine/state'
import type { Forms } from './field'
import { viewsInForce } from './rule-views'

/** The fields that rule sets add to a form. One that is off adds none, and records keep its details. */
export const fieldsOf = <Form extends keyof Forms>(
  form: Form,
  campaign: Campaign,
  subject: Forms[Form]['subject'],
  from = viewsInForce(campaign),
) =>
  from.flatMap(({ fields }) => fields?.[form]?.(campaign, subject) ?? []).filter((field) => field !== false)
