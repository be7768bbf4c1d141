import * as v from 'valibot'
import type { OptionalEntries } from '../../engine/command'
import type { Game } from '../../engine/game'
import { Amount, Id, Label, Level, Name, SpellLevel, titled, whole } from '../../fields'

const Newcomer = v.object({ name: Name, placeId: v.nullable(Id) })

/** What rule sets let the GM add to a cast. Each adds its own to this interface. */
export interface CastOptions {}

/** A cast draws on a spell, a bare level, a scroll, an item or a ritual. The rest is optional. */
const fields = {
  characterId: Id,
  /** Adds the caster to the campaign, as an NPC, in the same entry. */
  newcomer: v.optional(Newcomer),
  spellId: v.optional(Id),
  scrollId: v.optional(Id),
  itemId: v.optional(Id),
  ritual: v.optional(
    v.object({
      spellIds: v.optional(v.array(Id), []),
      helperIds: v.optional(v.array(Id), []),
      /** What each helper pays, in P.P.E. or HP; the leader pays the rest. */
      shares: v.optional(v.record(Id, titled('A helper’s share', Amount)), {}),
    }),
  ),
  /** With a named spell, this replaces its level. */
  level: v.optional(SpellLevel),
  cost: v.optional(Amount),
  /** What `cost` and a ritual's shares were given in. They do not apply to a caster who pays in the other. */
  unit: v.optional(Label),
  /** Variable power: the points put in. */
  points: v.optional(titled('Points put in', whole(1, 1_000_000))),
  times: v.optional(whole(1, 50), 1),
  powers: v.optional(titled('Powers used', whole(1, 100))),
  /** An amendment's way to give single repeats a level of their own. */
  levels: v.optional(v.array(v.nullable(titled('', Level))), []),
  targetIds: v.optional(v.array(Id)),
  kind: v.optional(Label),
  outcome: v.optional(v.picklist(['works', 'fails'])),
}

export const castFields = (game: Game) => ({
  ...fields,
  ...(game.gather(({ cast }) => cast?.fields) as OptionalEntries<CastOptions>),
})

export type CastInput = v.InferOutput<v.ObjectSchema<typeof fields, undefined>> & CastOptions
