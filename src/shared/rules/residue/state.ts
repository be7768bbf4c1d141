import * as v from 'valibot'
import { TABLE } from '../../engine/audience'
import type { Reference } from '../../engine/rule-set'
import { field, type Campaign, type ValuesOf } from '../../engine/state'
import { Amount, byId, Count, Id, titled, whole } from '../../fields'
import { residueDisclosure } from './players'
import { Burst, Echo, Residue } from './schema'

const sheet = {
  maxPpe: field(titled('P.P.E. pool', Amount), 0, TABLE),
  /** A null defers to the campaign's setting. */
  insanitySave: field(titled('Save against insanity', v.nullable(whole(1, 30))), null),
}

const character = {
  /** P.P.E. spent beyond what the pool now holds, since it was made smaller. */
  ppeShortfall: field(Count, 0),
  /** When they last drew on a haze. */
  drewHazeAt: field(Count, 0),
  savesOwed: field(Count, 0),
}

const placeDetails = {
  radius: field(Amount, 0),
  instabilityDecay: field(titled('Instability lost each round', v.nullable(whole(0, 100))), null),
}

const place = {
  /** The percentage as it stood at `unstableSince`; the present one follows from the clock. */
  instability: field(whole(0, 100), 0),
  unstableSince: field(Count, 0),
}

const campaign = {
  /** Keyed by the id of the place, character or item that holds it. */
  residues: field(byId(Residue), {}, { ...TABLE, each: residueDisclosure }),
  echoes: field(byId(Echo), {}, { records: true }),
  bursts: field(byId(Burst), {}, { records: true }),
  manifestationTableId: field(v.nullable(Id), null),
}

declare module '../../engine/state' {
  interface Campaign extends ValuesOf<typeof campaign> {}
}
declare module '../../world/state' {
  interface Sheet extends ValuesOf<typeof sheet> {}
  interface Character extends ValuesOf<typeof character>, Record<'ppe', number> {}
  interface PlaceDetails extends ValuesOf<typeof placeDetails> {}
  interface Place extends ValuesOf<typeof place> {}
}
declare module '../../world/waiting' {
  interface Regained {
    ppe?: number
  }
}

export const residueDetails = { characters: sheet, places: placeDetails }
export const residueState = { campaign, characters: character, places: place }

/** An echo may name a caster who has been deleted, and in an older campaign so may it and `casts` a spell. */
export function* residueReferences(all: Campaign): Generator<Reference> {
  const { places, characters, items } = all
  for (const id in all.residues) yield ['Residue', id, places, characters, items]
  for (const { placeId } of Object.values(all.echoes)) yield ['An echo', placeId, places]
  for (const { spellId, casterId } of Object.values(all.bursts)) {
    yield ['A burst', spellId, all.spells]
    yield ['A burst', casterId, characters]
  }
  yield ['The choice of manifestation table', all.manifestationTableId, all.tables]
}
