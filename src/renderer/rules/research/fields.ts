import type { Sheet } from '@shared/world/state'
import { CLASS_PART, type FieldView, type RuleFields } from '../../slots/field'

const TICK = { kind: 'check', class: 'full', under: CLASS_PART } as const

const SCORES: FieldView<Sheet>[] = [
  { kind: 'number', key: 'iq', label: 'I.Q.', max: 100 },
  { kind: 'number', key: 'me', label: 'M.E.', max: 100 },
]

const PRINCIPLES: FieldView<Sheet> = {
  kind: 'number',
  key: 'principles',
  label: 'Principles of Magic %',
  max: 200,
  optional: true,
  placeholder: 'none',
}

const STUDENT: FieldView<Sheet>[] = [
  {
    ...TICK,
    key: 'nonCaster',
    label: 'Circle master, Diabolist or herbalist',
    hint: 'learns spells as a non-caster',
  },
  { ...TICK, key: 'mystic', label: 'Mystic', hint: 'exempt from research for free spells' },
  { ...TICK, key: 'needsTutor', label: 'Needs a tutor even for common spells' },
  { ...TICK, key: 'picksSpecialized', label: 'May pick specialized spells at level-up' },
  { ...TICK, key: 'picksCommon', label: 'A specialist who may pick common spells' },
]

export const fields: RuleFields = {
  characters(_, { casting }) {
    // A fatigue caster learns spells by INT alone.
    if (casting === 'fatigue') return [{ ...PRINCIPLES, under: CLASS_PART }]
    // These come from the game that has P.P.E.
    const under = casting === 'ppe' ? undefined : CLASS_PART
    return [...[...SCORES, PRINCIPLES].map((field) => ({ ...field, under })), ...STUDENT]
  },
  book: (_, { character: { casting, nonCaster, discipline }, spell }) =>
    casting === 'ppe' && (nonCaster || spell.discipline !== discipline)
      ? [{ kind: 'check', key: 'exempt', label: 'Exempt from doubling', class: 'small' }]
      : [],
}
