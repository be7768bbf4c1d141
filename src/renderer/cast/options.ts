import type { CommandOf } from '@shared/engine/command'
import type { Campaign } from '@shared/engine/state'
import { OVERRIDES, type FieldView, type Intent } from '../slots/field'
import { fieldsOf } from '../slots/forms'

export type Options = Partial<CommandOf<'cast'>>

export const optionFields = (campaign: Campaign, intent: Intent): FieldView<Options>[] => [
  {
    kind: 'number',
    key: 'points',
    label: 'Points put in',
    min: 1,
    optional: true,
    placeholder: 'fixed power',
    under: OVERRIDES,
  },
  ...fieldsOf('cast', campaign, intent),
  {
    kind: 'choice',
    key: 'outcome',
    label: 'Outcome',
    options: [
      [null, 'By the dice'],
      ['works', 'It works'],
      ['fails', 'It fails'],
    ],
    under: OVERRIDES,
  },
]

/** A command leaves out an option that is blank, or whose field is no longer shown. */
export const chosenAmong = (fields: FieldView<Options>[], options: Options): Options =>
  Object.fromEntries(
    fields.flatMap(({ key }) => (options[key] || options[key] === 0 ? [[key, options[key]]] : [])),
  )
