import { fatigue } from '@shared/rules/fatigue'
import { isMagician } from '@shared/rules/fatigue/row'
import type { Sheet } from '@shared/world/state'
import { BONUS, CLASS_PART, type FieldView, type RuleFields } from '../../slots/field'

const INT = { kind: 'number', key: 'int', label: 'INT', max: 100 } as const
const OFF_LIST = { kind: 'check', key: 'offList' } as const
const BY_RULE = { optional: true, placeholder: 'by the rule', under: CLASS_PART }
const TICK = { kind: 'check', class: 'full', under: CLASS_PART } as const

const MAGICIAN: FieldView<Sheet>[] = [
  INT,
  { ...BONUS, ...BY_RULE, key: 'intModifier', label: 'INT modifier' },
  { ...BY_RULE, kind: 'number', key: 'levelMemory', label: 'Spells for level', max: 100 },
  { ...TICK, key: 'hasSpellBook', label: 'Has their spell book to hand' },
]

export const fields: RuleFields = {
  characters: ({ rulings }, { casting }) =>
    casting === 'fatigue'
      ? MAGICIAN
      : [
          rulings.scrollCheck === 'check' && { ...INT, label: 'INT, for scrolls', under: CLASS_PART },
          { ...TICK, key: 'readsScrolls', label: 'Literate, and can use magic items' },
        ],
  book: (_, { character }) => [
    isMagician(character) && { ...OFF_LIST, label: 'Off the list', class: 'small' },
  ],
  cast: (_, { casting, bare }) => [
    bare &&
      casting === fatigue.casting && {
        ...OFF_LIST,
        label: 'Off the caster’s list',
        hint: '1d3 more drain',
        class: 'full',
      },
  ],
}
