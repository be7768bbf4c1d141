import type { BoardGame } from '../engine/board-game'
import type { Campaign, Holder } from '../engine/state'
import { ROLES, stageAt, tracksOf, valueOf, type Role, type Stage, type Track } from '../engine/tracks'
import type { Worked } from '../engine/working'
import { figure } from '../words'
import { hasMagic } from '../world/find'
import type { Chip } from '../world/rule-set'
import type { Character, ItemDetails, Place } from '../world/state'

/** One track of one holder, ready to draw. */
export interface Gauge {
  track: Track
  value: number
  /** Where its bar is full. Without this it is a bare figure. */
  full?: number
  fullWorking?: Worked
  working?: Worked
  stage?: Stage
  note?: ReturnType<NonNullable<Track['note']>>
  losses?: [label: string, amount: number][]
}

export function gaugeOf(campaign: Campaign, track: Track, holder: Holder): Gauge {
  const value = valueOf(campaign, track, holder)
  const full = track.full?.(campaign, holder) ?? track.max
  return {
    track,
    value,
    ...(typeof full === 'object' ? { full: full.value, fullWorking: full } : { full }),
    working: track.working?.(campaign, holder),
    stage: stageAt(track, value),
    note: track.note?.(campaign, holder),
    losses: track.losses?.(holder),
  }
}

/** A track that places have too is shown with the places. */
export const isOnBoard = ({ minor, on }: Track) =>
  !minor && on.includes('characters') && !on.includes('places')

/** The gauges of a character's row. */
export const gaugesOf = (game: BoardGame, campaign: Campaign, character: Character): Gauge[] =>
  tracksOf(game, campaign, character)
    .filter(isOnBoard)
    .map((track) => gaugeOf(campaign, track, character))
    // An NPC's row shows only what is in play.
    .filter(({ track, value }) => !character.npc || track.pool || value !== (track.start ?? 0))

export const gaugeText = ({ value, full }: Gauge) => figure(value) + (full === undefined ? '' : `/${full}`)

/** A pool that is not full, or any other track that has left its start. */
export const hasMoved = ({ track, value, full }: Gauge) => value !== (track.pool ? full : (track.start ?? 0))

const placeOf = ({ track: { role, pool } }: Gauge) =>
  role ? ROLES.indexOf(role) : ROLES.length + Number(!pool)

/**
 * Health from the outside in, magic, its price, other pools, and then the rest.
 * Someone who does not cast has no price until they have paid some.
 */
export function gaugesInOrder(game: BoardGame, campaign: Campaign, character: Character): Gauge[] {
  const casts = hasMagic(character)
  return gaugesOf(game, campaign, character)
    .filter((gauge) => casts || gauge.track.role !== 'price' || hasMoved(gauge))
    .sort((one, other) => placeOf(one) - placeOf(other) || (one.track.rank ?? 0) - (other.track.rank ?? 0))
}

/** One gauge for each role, from gauges that are in order. Health is the layer that the next hit meets. */
export function figuresOf(gauges: Gauge[]): Partial<Record<Role, Gauge>> {
  const having = (role: Role) => gauges.filter(({ track }) => track.role === role)
  const layers = having('health')
  return {
    health: layers.find(({ value }) => value > 0) ?? layers.at(-1),
    magic: having('magic')[0],
    price: having('price')[0],
  }
}

/** The gauges of a place or of the party. */
export const everyGaugeOf = (game: BoardGame, campaign: Campaign, holder: Holder): Gauge[] =>
  tracksOf(game, campaign, holder).flatMap((track) => (track.minor ? [] : gaugeOf(campaign, track, holder)))

export const chipsOf = (game: BoardGame, campaign: Campaign, character: Character): Chip[] =>
  game.inForce(campaign).flatMap((ruleSet) => ruleSet.chips?.(campaign, character) ?? [])

/** What the rule sets that are on make of an item, in a few words. */
export const itemHint = (game: BoardGame, campaign: Campaign, item: ItemDetails) =>
  game
    .inForce(campaign)
    .flatMap((ruleSet) => ruleSet.itemHint?.(campaign, item) ?? [])
    .join(', ')

export const placeChipsOf = (game: BoardGame, campaign: Campaign, place: Place): Chip[] =>
  game.inForce(campaign).flatMap((ruleSet) => ruleSet.placeChips?.(campaign, place) ?? [])
