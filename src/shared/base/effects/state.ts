import * as v from 'valibot'
import { TABLE } from '../../engine/audience'
import { field, type ValuesOf } from '../../engine/state'
import { byId, Count, Id, Label, Name, Signed, titled } from '../../fields'
import { Aim } from '../hitting/state'
import { Defence, DodgeTarget, SaveKind, StatSave } from '../saves/kinds'

const words = (title: string) => field(titled(title, Label), '', TABLE)

const OnSave = v.picklist(['negates', 'halves'])

/** As books write them. `measures.ts` reads them when the spell is cast. */
const spell = {
  range: words('Range'),
  duration: words('Duration'),
  damage: words('Damage'),
  healing: words('Healing'),
  condition: words('Condition'),
  armour: words('Armour'),
  onSave: field(titled('On a save', OnSave), 'negates', TABLE),
  concentration: field(titled('Concentration', v.boolean()), false, TABLE),
}

/** A spell's fields, for a copy that is kept apart from it. */
export const Does = v.object({
  range: Label,
  duration: Label,
  damage: Label,
  healing: Label,
  condition: Label,
  armour: Label,
  onSave: OnSave,
  concentration: v.optional(v.boolean()),
} satisfies Record<keyof typeof spell, unknown>)

/** What one spell, attack or power does, as a book writes it. Whatever is left out does nothing. */
const EffectPart = v.object({
  name: v.string(),
  /** The record that it was copied from, if any. It is never looked up, and only tells whose conditions are whose. */
  sourceId: v.optional(Id),
  ...v.partial(Does).entries,
  /** In an attack, the save guards only such parts, and a critical hit doubles only the others. */
  needsSave: v.optional(v.boolean()),
})
export type EffectPart = v.InferOutput<typeof EffectPart>

/** How residue has changed what an effect does. The percentages are of what the book says. */
const Twists = v.object({
  levelsLost: Count,
  range: Count,
  duration: Count,
  damage: Count,
  permanent: v.boolean(),
})
export type Twists = v.InferOutput<typeof Twists>

export const UNTWISTED: Twists = { levelsLost: 0, range: 100, duration: 100, damage: 100, permanent: false }

/** Who it comes from, how it is resisted and what it does. `strike` applies one to its targets. */
export const Effect = v.object({
  /** Null if nobody steers it. They may have been deleted since. */
  casterId: v.nullable(Id),
  /** What "per level" counts. */
  level: Count,
  defence: Defence,
  saveKind: SaveKind,
  mindAltering: v.boolean(),
  /** All that is added to the base number of the save or dodge. */
  strength: Signed,
  /** In place of the campaign's number to dodge. */
  dodgeTarget: v.optional(DodgeTarget),
  /** It is rolled to hit each target. */
  attack: v.optional(Aim),
  /** It stands in place of the save against magic. */
  save: v.optional(StatSave),
  /** It is no magic. */
  mundane: v.optional(v.boolean()),
  /** One save covers them all. A ritual has one for each of its spells, and a bare level has none. */
  parts: v.array(EffectPart),
  twists: v.optional(Twists),
  /** The players do not have its name, whoever it comes from. */
  unnamed: v.optional(v.boolean()),
  /** What they call it for want of its name, if it is no spell. */
  knownAs: v.optional(Name),
})
export type Effect = v.InferOutput<typeof Effect>

/** An effect that has been let loose and is kept, so that saves against it can be rolled later. */
export const Release = v.object({
  id: Id,
  at: Count,
  /** Rises with each, so that the latest is known. */
  number: Count,
  /** What it is called if it has no parts. */
  name: v.string(),
  ...Effect.entries,
  /** It went at the targets that its cast named, so nobody is left to save. */
  aimed: v.optional(v.boolean()),
  /** Its cause was secret, so what it does is too. */
  secret: v.optional(v.boolean()),
  /** It lands once the GM has settled its burst. */
  pending: v.optional(v.boolean()),
  /** Each who has met it, with the id of the entry in which they did. */
  met: v.optional(byId(Id)),
  /** For a cast that was repeated at nobody: how often it went off, and how many of those each has met. */
  repeats: v.optional(v.object({ count: Count, met: byId(Count) })),
})
export type Release = v.InferOutput<typeof Release>

/** An attack roll that waits for the GM to say whether it hits. */
const Call = v.object({
  id: Id,
  at: Count,
  effect: Effect,
  targetId: Id,
  natural: Count,
  /** Its working and its total. */
  rolled: v.string(),
  /** Its cause was secret, so what it does is too. */
  secret: v.optional(v.boolean()),
})
export type Call = v.InferOutput<typeof Call>

const campaign = {
  releases: field(byId(Release), {}, { records: true }),
  calls: field(byId(Call), {}, { records: true }),
}

declare module '../../engine/state' {
  interface Campaign extends ValuesOf<typeof campaign> {}
}
declare module '../../world/state' {
  interface SpellDetails extends ValuesOf<typeof spell> {}
}

export const effectsDetails = { spells: spell }
export const effectsState = { campaign }
