import * as v from 'valibot'
import { OWNER } from '../../engine/audience'
import { field, type ValuesOf } from '../../engine/state'
import { Bonus, Signed, titled } from '../../fields'

export const GUARDS = { parry: 'Parry', dodge: 'Dodge', none: 'None' }
const Guard = v.picklist(['parry', 'dodge', 'none'])
export type Guard = v.InferOutput<typeof Guard>

/** What an attack roll is made with. */
export const Aim = v.object({ bonus: Signed, ranged: v.boolean() })
export type Aim = v.InferOutput<typeof Aim>

/** What the GM gives for one attack alone. */
export const Once = v.object({
  defence: v.optional(Guard),
  edge: v.optional(titled('Rolled with', v.picklist(['advantage', 'disadvantage']))),
  bonus: v.optional(titled('Added to hit', Bonus)),
})
export type Once = v.InferOutput<typeof Once>

const sheet = { usualDefence: field(titled('Usual defence', Guard), 'parry', OWNER) }

declare module '../../world/state' {
  interface Sheet extends ValuesOf<typeof sheet> {}
}

export const hittingDetails = { characters: sheet }
