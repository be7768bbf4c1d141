import type { Campaign } from '@shared/engine/state'
import { conditions } from '@shared/base/conditions'
import { ruleNamed } from '@shared/base/conditions/rules'
import { holderOf } from '@shared/world/find'
import { idsOf } from '@shared/world/phrase'
import { openLazyDialog } from '../../ui/dialogs'
import { askingLine, doing } from '../../slots/actions'
import type { Action, Offered, RuleViews } from '../../slots/rule-views'
import { editRule } from './edit-rule'
import { LENGTH_HINT, lengthIn } from './typed'

const adding = (ids: string[]): Action => ({
  label: 'Add a condition…',
  run: () => openLazyDialog(import('./ConditionDialog.svelte'), { ids }),
})

function chipMenu(campaign: Campaign, conditionIds: string[]): Offered {
  const alike = conditionIds.flatMap((id) => campaign.conditions[id] ?? [])
  if (!alike[0]) return []
  const { text, hidden, endsAt, holderId } = alike[0]
  const edit = { type: 'editConditions', conditionIds } as const
  return [
    doing('End', { type: 'endConditions', conditionIds }),
    endsAt !== null && doing('Lengthen by a round', { ...edit, longer: { count: 1, unit: 'rounds' } }),
    askingLine(endsAt === null ? 'Give it an end…' : 'Lengthen…', {
      title: `How much longer: ${text}`,
      submit: 'Apply',
      label: 'Longer by',
      hint: LENGTH_HINT,
      make: (typed) => ({ ...edit, longer: lengthIn(typed) }),
    }),
    doing(hidden ? 'Show to the players' : 'Hide from the players', { ...edit, hidden: !hidden }),
    holderId in campaign.characters && {
      label: 'What it does…',
      run: () => editRule(ruleNamed(campaign, text), text),
    },
    ...alike.map(
      ({ id, holderId }) =>
        alike.length > 1 &&
        doing(`End for ${holderOf(campaign, holderId).name}`, { type: 'endConditions', conditionIds: [id] }),
    ),
  ]
}

export const conditionsViews: RuleViews = {
  ruleSet: conditions,
  actions: {
    chip: (campaign, { about, ids }) => (about === 'condition' ? chipMenu(campaign, ids) : []),
    row: (_, { members }) => [{ ...adding(idsOf(members)), leads: true }],
    board: () => [
      { ...adding([]), rare: true },
      { label: 'Add a reminder…', run: () => openLazyDialog(import('./ReminderDialog.svelte'), {}) },
    ],
  },
  parts: {
    holder: () => import('./PlaceConditions.svelte'),
    settings: () => import('./ConditionRules.svelte'),
  },
}
