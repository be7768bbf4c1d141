import type { Campaign } from '@shared/engine/state'
import type { Goal } from '@shared/rules/research/schema'
import type { FieldList } from '../../slots/field'
import { kindsOfMagic } from '../../spells/kinds'
import { unitLabel } from '../../spells/unit'

/** The spell that research will yield. Discipline and kind bear on the odds only through a researcher. */
export function goalFields(campaign: Campaign, unnamed: string, hasResearcher: boolean): FieldList<Goal> {
  const { spells, characters } = campaign
  const suggestions = [...Object.values(spells), ...Object.values(characters)].map((one) => one.discipline)
  return [
    { kind: 'text', key: 'name', label: 'Spell name', class: 'wide', placeholder: unnamed },
    { kind: 'number', key: 'level', label: 'Spell level', min: 1, max: 100 },
    { kind: 'number', key: 'cost', label: `${unitLabel(campaign)} cost` },
    hasResearcher && {
      kind: 'text',
      key: 'discipline',
      label: 'Discipline',
      placeholder: 'Common',
      suggestions,
    },
    hasResearcher && {
      kind: 'text',
      key: 'kind',
      label: 'Kind of magic',
      suggestions: kindsOfMagic(campaign),
    },
  ]
}
