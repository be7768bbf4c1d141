import { measureProblem, type Measured } from '@shared/base/effects/measures'
import { OVERRIDES, type RuleFields } from '../../slots/field'

const WORDS = { kind: 'text', class: 'wide', under: 'What it does' } as const

const measured = (key: Measured, label: string, placeholder: string) => ({
  ...WORDS,
  key,
  label,
  placeholder: `such as ${placeholder}`,
  problem: (text: string) => measureProblem(key, text),
})

const RULING = { kind: 'check', class: 'wide', under: OVERRIDES } as const

export const fields: RuleFields = {
  spells: () => [
    { ...WORDS, key: 'range', label: 'Range', placeholder: 'such as 100 feet' },
    measured('duration', 'Duration', '4 rounds per level'),
    measured('damage', 'Damage', '1d6 per level, or 4d6 M.D.'),
    measured('healing', 'Healing', '2d6'),
    { ...WORDS, key: 'condition', label: 'Condition', placeholder: 'such as blinded' },
    measured('armour', 'Armour', '10 per level'),
    {
      ...WORDS,
      kind: 'choice',
      key: 'onSave',
      label: 'On a save',
      options: [
        ['negates', 'No effect'],
        ['halves', 'Half effect'],
      ],
    },
    {
      ...WORDS,
      kind: 'check',
      key: 'concentration',
      label: 'Concentration',
      hint: 'ends if its caster loses hold',
    },
  ],
  cast: ({ ruleSets }) => [
    { ...RULING, key: 'narrated', label: 'Only narrate its effect' },
    Boolean(ruleSets.residue) && { ...RULING, key: 'untwisted', label: 'Residue leaves its effect alone' },
  ],
}
