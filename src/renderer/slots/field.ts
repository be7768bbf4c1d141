import type { CommandOf } from '@shared/engine/command'
import type { Campaign } from '@shared/engine/state'
import type { Casting } from '@shared/world/rule-set'
import type {
  BookEntry,
  Character,
  ItemDetails,
  PlaceDetails,
  Sheet,
  Spell,
  SpellDetails,
} from '@shared/world/state'

interface Labelled<Of> {
  key: keyof Of & string
  /** For a key that holds a record, the entry in it. */
  part?: string
  label: string
  hint?: string
  class?: 'wide' | 'full' | 'small'
  /** The heading that it folds away under. */
  under?: string
}

type Control =
  | {
      kind: 'number'
      min?: number
      max?: number
      optional?: boolean
      placeholder?: string
      /** This stored number stands for "not entered yet". */
      blank?: number
    }
  | {
      kind: 'text'
      placeholder?: string
      suggestions?: string[]
      /** Why this text is refused. What the field held when the form opened may stay. */
      problem?(text: string): string | undefined
    }
  | { kind: 'choice'; options: (readonly [string | null, string])[] }
  | { kind: 'words'; placeholder?: string }
  | { kind: 'check' }

/** One field of a shared form. It is plain data, so that the form is whole the moment that it opens. */
export type FieldView<Of> = Labelled<Of> & Control

/** Fields, with gaps for those that do not apply. */
export type FieldList<Of> = (FieldView<Of> | false)[]

/** A cast that is being made up. */
export interface Intent {
  casterId: string
  placeId: string | null
  casting?: Casting
  /** It is of a bare level: no spell, item, scroll or ritual. */
  bare: boolean
}

/** The shared forms: what each one fills in, and what decides which fields it has. */
export interface Forms {
  characters: { values: Sheet; subject: Sheet }
  items: { values: ItemDetails; subject: null }
  spells: { values: SpellDetails; subject: SpellDetails }
  places: { values: PlaceDetails; subject: null }
  book: { values: BookEntry; subject: { character: Character; spell: Spell } }
  cast: { values: CommandOf<'cast'>; subject: Intent }
}

/** What one rule set adds to the shared forms. */
export type RuleFields = {
  [Form in keyof Forms]?: (
    campaign: Campaign,
    subject: Forms[Form]['subject'],
  ) => FieldList<Forms[Form]['values']>
}

/** The limits of any bonus or modifier. */
export const BONUS = { kind: 'number', min: -1000, max: 1000 } as const

/** The folded parts of a character's sheet that rule sets share. */
export const SAVES_PART = 'Saves and spell strength'
export const FIGHT_PART = 'Initiative and actions'
export const CLASS_PART = 'Class rules and notes'

/** Where a field goes that matters to a caster, and seldom to anyone else. */
export const forCasters = ({ casting }: Sheet) => (casting === 'none' ? CLASS_PART : undefined)

/** The folded part of a cast or a ritual. */
export const OVERRIDES = 'Variable power and overrides'
