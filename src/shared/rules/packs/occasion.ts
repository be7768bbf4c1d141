// What an event brings that is no number, and the comparisons that read it.
import { isSameCondition } from '../../base/conditions/rules'
import { conditionsOn, heldBy } from '../../base/conditions/running'
import { wordsBeforeRest } from '../../base/lost-spells/commands'
import type { Campaign, Holder } from '../../engine/state'
import { wordsOf } from '../../world/match'
import { wordOf } from '../../world/names'
import type { Action } from './action'
import type { WordTest } from './condition'

/** The magic that an event is about. A bare level has no spells, and a ritual may have several. */
export interface Occasion {
  spellIds: string[]
  /** The kind that the GM gave this cast. */
  kind?: string
}

/** Whether the line takes away the spell that set its rule off. */
export const losesTheSpell = (action: Action) =>
  action.type === 'verb' &&
  action.verb.name === 'lose' &&
  !action.verb.own &&
  /^(?:(?:the |that |this )?spell|it)$/.test(wordsBeforeRest(wordsOf(action.rest)).join(' '))

/** With `asKnown`, hidden conditions do not count. */
export function isSo(
  campaign: Campaign,
  subject: Holder,
  occasion: Occasion | undefined,
  { of, text }: WordTest,
  asKnown: boolean,
): boolean {
  if (of === 'they')
    return (
      (wordOf(text) === 'concentrating' &&
        heldBy(campaign, subject).some(({ hidden }) => !(asKnown && hidden))) ||
      conditionsOn(campaign, subject.id).some(
        (one) => !(asKnown && one.hidden) && !one.onlyTimed && isSameCondition(campaign, one.text, text),
      )
    )
  const field = ({ 'spell name': 'name', 'spell kind': 'kind', 'spell discipline': 'discipline' } as const)[
    of
  ]
  const texts =
    field === 'kind' && occasion?.kind
      ? [occasion.kind]
      : (occasion?.spellIds ?? []).flatMap((id) => campaign.spells[id]?.[field] ?? [])
  return texts.some((one) => wordOf(one) === wordOf(text))
}
