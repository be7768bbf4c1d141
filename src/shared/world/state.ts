import * as v from 'valibot'
import { knownName, OWNER, PLAIN_TO_SEE, TABLE } from '../engine/audience'
import { Words } from '../engine/entry'
import { collection } from '../engine/game'
import type { Reference } from '../engine/rule-set'
import { field, type Campaign, type Holder, type ValuesOf } from '../engine/state'
import {
  Amount,
  byId,
  Count,
  Id,
  Label,
  Level,
  Name,
  Prose,
  SpellLevel,
  Stat,
  titled,
  whole,
} from '../fields'
import { Table } from '../tables/schema'
import {
  characterDisclosure,
  groupDisclosure,
  itemDisclosure,
  placeDisclosure,
  scrollDisclosure,
  spellDisclosure,
} from './disclosure'
import { PARTY } from './find'

/** What the GM writes down about a character. Each rule set adds its own details to this interface. */
export interface Sheet extends ValuesOf<typeof sheet> {}

/** The marks on one spell in a character's book. */
export interface BookEntry {}

export interface Character extends Sheet, ValuesOf<typeof character>, Pick<Holder, 'id' | 'secrets'> {}

export interface SpellDetails extends ValuesOf<typeof spell> {}
export interface Spell extends SpellDetails {
  id: string
}

export interface ItemDetails extends ValuesOf<typeof item> {}
export interface Item extends ItemDetails {
  id: string
  active: boolean
}

export interface PlaceDetails extends ValuesOf<typeof place> {}
export interface Place extends PlaceDetails, Pick<Holder, 'id' | 'secrets'> {}

/** The party as a whole, which can hold tracks as a character does. A campaign has just the one. */
interface Party extends Pick<Holder, 'id' | 'name' | 'secrets'> {}

const name = field(Name, '', { ...PLAIN_TO_SEE, seenAs: knownName })
const notes = field(Prose, '')

const sheet = {
  name,
  npc: field(titled('NPC', v.boolean()), false, PLAIN_TO_SEE),
  knownAs: field(titled('Known to the players as', Label), '', PLAIN_TO_SEE),
  level: field(Level, 1, TABLE),
  /** In the GM's own words. No rule reads it. */
  className: field(titled('Class', Label), '', TABLE),
  /** The id of a rule set's way of casting, or "none". */
  casting: field(
    (game) =>
      titled(
        'Casts with',
        v.picklist(['none', ...game.ruleSets.flatMap(({ casting }) => casting?.id ?? [])]),
      ),
    'none',
    TABLE,
  ),
  /** Empty for common wizardry. */
  discipline: field(Label, '', TABLE),
  /** A circle master, Diabolist or herbalist, to whom every spell is another discipline's. */
  nonCaster: field(v.boolean(), false, TABLE),
  iq: field(titled('I.Q.', Stat), 10, TABLE),
  me: field(titled('M.E.', Stat), 10, TABLE),
  principles: field(v.nullable(whole(0, 200)), null, OWNER),
  notes,
}

const character = {
  seat: field(Count, 0, PLAIN_TO_SEE),
  retired: field(v.boolean(), false),
  /** An NPC who waits off stage is left out of the board and of passing time. */
  offStage: field(v.boolean(), false),
  /** The members of a group share one row and one turn. */
  group: field(v.nullable(v.object({ id: Id, name: Name })), null, groupDisclosure),
  placeId: field(v.nullable(Id), null, PLAIN_TO_SEE),
  book: field((game) => byId(game.detailsSchema<BookEntry>('book')), {}, { records: true, ...TABLE }),
}

const spell = {
  name,
  level: field(SpellLevel, 1, TABLE),
  cost: field(titled('P.P.E. cost', Amount), 0, TABLE),
  discipline: field(Label, '', TABLE),
  /** Such as illusion or barrier. */
  kind: field(titled('Kind of magic', Label), '', TABLE),
  /** A power that is no magic brings no load and no residue. */
  magic: field(titled('Is magic', v.boolean()), true, TABLE),
  notes,
}

const item = {
  name,
  ownerId: field(v.nullable(Id), null, TABLE),
  powers: field(whole(1, 100), 1, TABLE),
  alwaysOn: field(v.boolean(), false, TABLE),
  secret: field(v.boolean(), false),
  notes,
}

const place = { name, notes }

export const ScrollDetails = v.object({ ownerId: v.nullable(Id), spellId: Id, price: Amount, notes: Prose })
const Scroll = v.object({ id: Id, ...ScrollDetails.entries })
export type Scroll = v.InferOutput<typeof Scroll>

/** The GM's own page of preparation. Its text is Markdown. */
const NoteCard = v.object({ id: Id, name: Name, text: Prose })
export type NoteCard = v.InferOutput<typeof NoteCard>

/** A "card" is one of the reference cards. */
export const Pin = v.object({ kind: v.picklist(['table', 'place', 'card', 'note']), id: Id })
export type Pin = v.InferOutput<typeof Pin>

const campaign = {
  characters: collection<Character>('characters', {
    holders: true,
    ...PLAIN_TO_SEE,
    each: characterDisclosure,
  }),
  spells: collection<Spell>('spells', { large: true, ...TABLE, each: spellDisclosure }),
  items: collection<Item>('items', { holders: true, ...TABLE, each: itemDisclosure }),
  scrolls: field(byId(Scroll), {}, { records: true, ...OWNER, each: scrollDisclosure }),
  places: collection<Place>('places', { holders: true, ...TABLE, each: placeDisclosure }),
  parties: {
    ...collection<Party>('parties', { holders: true, ...TABLE, each: {} }),
    initial: { [PARTY]: { id: PARTY, name: 'The party' } } as Record<string, Party>,
  },
  tables: field(byId(Table), {}, { large: true, records: true }),
  /** Row ids already drawn from each table that draws without replacement. */
  drawn: field(byId(v.array(Id)), {}),
  notes: field(byId(NoteCard), {}, { records: true }),
  /** A pin outlasts its record, so that undoing a deletion brings both back. */
  pins: field(v.array(Pin), []),
  /** The result that is on the players' screen. */
  shown: field(v.nullable(Words), null, TABLE),
}

declare module '../engine/state' {
  interface Campaign extends ValuesOf<typeof campaign> {}
}

export const worldDetails = {
  characters: sheet,
  spells: spell,
  items: item,
  places: place,
  parties: { name },
}
export const worldState = {
  campaign,
  characters: character,
  items: { active: field(v.boolean(), false, TABLE) },
}

export function* worldReferences({
  characters,
  spells,
  items,
  scrolls,
  places,
  parties,
}: Campaign): Generator<Reference> {
  yield ['the campaign', PARTY, parties]
  for (const { name, placeId, book } of Object.values(characters)) {
    yield [name, placeId, places]
    for (const spellId in book) yield [name, spellId, spells]
  }
  for (const { name, ownerId } of Object.values(items)) yield [name, ownerId, characters]
  for (const { ownerId, spellId } of Object.values(scrolls)) {
    yield ['a scroll', ownerId, characters]
    yield ['a scroll', spellId, spells]
  }
}
