import * as v from 'valibot'
import { OWNER } from '../../engine/audience'
import { field, type ValuesOf } from '../../engine/state'
import { Bonus, Label, titled } from '../../fields'
import { wordOf } from '../../world/names'
import { Does } from '../effects/state'
import { StatSave } from '../saves/kinds'

export const MOST_ATTACKS = 20

/** Its damage and duration are in a book's words, as a spell's are. */
export const Attack = v.object({
  /** A semicolon parts attacks in a list. */
  name: v.pipe(Label, v.regex(/^\s*[^;\s][^;]*$/, 'Enter a name with no semicolon in it.')),
  bonus: titled('To hit', Bonus),
  ranged: v.boolean(),
  damage: Label,
  /** Damage of a second type. */
  extra: v.optional(titled('More damage', Label)),
  /** It guards all that follows. */
  save: v.optional(StatSave),
  saveDamage: v.optional(titled('Damage that needs the save', Label)),
  onSave: v.optional(titled('On a save', Does.entries.onSave)),
  condition: v.optional(Label),
  duration: v.optional(Label),
})
export type Attack = v.InferOutput<typeof Attack>

export const Attacks = v.pipe(
  v.array(Attack),
  v.maxLength(MOST_ATTACKS, `A character has at most ${MOST_ATTACKS} attacks.`),
  v.check(
    (attacks) => new Set(attacks.map(({ name }) => wordOf(name))).size === attacks.length,
    'Two attacks have the same name.',
  ),
)

const sheet = { attacks: field(Attacks, [], OWNER) }

declare module '../../world/state' {
  interface Sheet extends ValuesOf<typeof sheet> {}
}

export const attacksDetails = { characters: sheet }

export const attackCalled = ({ attacks }: { attacks: Attack[] }, name: string) =>
  attacks.find((attack) => wordOf(attack.name) === wordOf(name))
