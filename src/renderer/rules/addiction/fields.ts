import { BONUS, forCasters, OVERRIDES, type RuleFields } from '../../slots/field'
import { labelled } from '../../ui/options'

const RATINGS = { trinket: 'Trinket', minor: 'Minor', major: 'Major', artifact: 'Artifact' }

export const fields: RuleFields = {
  characters: (_, sheet) => [
    { ...BONUS, key: 'will', label: 'Will', hint: 'Self-discipline, 1–20', under: forCasters(sheet) },
  ],
  items: () => [
    { kind: 'choice', key: 'rating', label: 'Rating', options: labelled(RATINGS) },
    { kind: 'number', key: 'ownRating', label: 'Or its own number', max: 1000, optional: true },
  ],
  cast: () => [
    {
      kind: 'number',
      key: 'load',
      label: 'Load in SL',
      optional: true,
      placeholder: 'by the rule',
      under: OVERRIDES,
    },
  ],
}
