import type { BoardGame } from '../engine/board-game'
import type { Campaign, Holder } from '../engine/state'
import { groupedBy } from '../records'
import { Refusal } from '../refusal'
import { byName } from '../words'
import type { Character, Item, SpellDetails } from './state'

/** The record with this id. One that has gone is a refusal, which an amendment reports by name. */
export function find<Found>(records: Record<string, Found>, id: string, what: string): Found {
  const found = records[id]
  if (!found) throw new Refusal(`That ${what} is not in the campaign.`)
  return found
}

export const characterOf = (campaign: Campaign, id: string) => find(campaign.characters, id, 'character')

/** A character who is to act or be acted on, which one who is off the board cannot: their numbers would move unseen. */
export function actorOf(campaign: Campaign, id: string): Character {
  const character = characterOf(campaign, id)
  if (character.retired) throw new Refusal(`${character.name} is retired. Bring them back first.`)
  if (character.offStage) throw new Refusal(`${character.name} is off stage. Bring them on first.`)
  return character
}

/** The place, character, item or party with this id. */
export function holderOf({ places, characters, items, parties }: Campaign, id: string): Holder {
  const holder = places[id] ?? characters[id] ?? items[id] ?? parties[id]
  if (!holder) throw new Refusal('That place, caster or object is not in the campaign.')
  return holder
}

export const partyOf = (campaign: Campaign) => find(campaign.parties, PARTY, 'party')

export const isInPlay = ({ retired, offStage }: Character) => !retired && !offStage

const bySeat = (one: Character, other: Character) => one.seat - other.seat

/** Everyone who is neither retired nor off stage, in the GM's order. */
export function inPlay(campaign: Campaign): Character[] {
  return Object.values(campaign.characters).filter(isInPlay).sort(bySeat)
}

export function presentAt(campaign: Campaign, placeId: string | null): Character[] {
  return Object.values(campaign.characters)
    .filter((character) => character.placeId === placeId && isInPlay(character))
    .sort(bySeat)
}

export function ownedBy<Thing extends { ownerId: string | null }>(
  things: Record<string, Thing>,
  ownerId: string,
) {
  return Object.values(things).filter((thing) => thing.ownerId === ownerId)
}

/** Finds everyone's items in one pass. */
export function itemsByOwner({ items }: Campaign): (ownerId: string) => Item[] {
  const owned = groupedBy(Object.values(items), ({ ownerId }) => ownerId)
  return (ownerId) => owned.get(ownerId) ?? []
}

export function spellsOf(campaign: Campaign, character: Character) {
  return Object.keys(character.book).flatMap((id) => campaign.spells[id] ?? [])
}

export const hasMagic = ({ casting, book }: Character) => casting !== 'none' || Object.keys(book).length > 0

/** What goes beside a character's level. */
export const classOf = ({ className, discipline }: Character) => className.trim() || discipline

/** The rule set's way of casting that is on a character's sheet, whether or not that rule set is on. */
export const castingNamed = ({ ruleSets }: BoardGame, character: Character | undefined) =>
  ruleSets.find(({ casting }) => casting && casting.id === character?.casting)?.casting

/** How a character pays for magic, given which rule sets are on. */
export const castingOf = (game: BoardGame, campaign: Campaign, character: Character) =>
  game.inForce(campaign).find(({ casting }) => casting?.id === character.casting)?.casting

/** Places, characters and items can all have tracks, so they share one space of ids. */
export function claimId({ characters, places, items, parties }: Campaign, id: string): string {
  if (characters[id] ?? places[id] ?? items[id] ?? parties[id])
    throw new Refusal('That id is already in use.')
  return id
}

export const byLevel = (one: SpellDetails, other: SpellDetails) =>
  one.level - other.level || byName(one, other)

/** A character's spells in the order that they are offered. */
export const bookOf = (campaign: Campaign, character: Character) =>
  spellsOf(campaign, character).sort(byLevel)

export const PARTY = 'the-party'
