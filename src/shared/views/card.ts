import type { Entry } from '../engine/entry'
import type { Game } from '../engine/game'
import type { Campaign } from '../engine/state'
import { isDown } from '../base/pools/health'
import { byName } from '../words'
import type { BoardRow } from '../world/board'
import { spellPrice } from '../world/cast/hint'
import type { CastInput } from '../world/cast/input'
import { bookOf, byLevel, castingOf, hasMagic, ownedBy } from '../world/find'
import type { Character, Spell } from '../world/state'
import { figureOf, rowView } from './board-row'
import { gaugesInOrder, hasMoved, type Gauge } from './gauges'

/** The card has room for this many spells, items and scrolls. */
const MOST_SOURCES = 8
/** Notes take the room of this many. */
const FOR_NOTES = 2
/** Items and scrolls give way to a book beyond this many. */
const MOST_CARRIED = 3

/** A spell, item or scroll, as a button. */
export interface CardSource {
  name: string
  /** What it costs this caster, or what kind of thing it is. */
  detail: string
  /** They lack the points, or have not memorized it. */
  unready?: boolean
  from: Pick<CastInput, 'spellId' | 'itemId' | 'scrollId'>
}

function spellSource(game: Game, campaign: Campaign, caster: Character, spell: Spell): CardSource {
  const price = spellPrice(game, campaign, caster, spell)
  const cost = price?.cost.value
  return {
    name: spell.name,
    detail:
      price && cost ? `${cost}${price.die ? `+${price.die}` : ''} ${price.unit}` : `level ${spell.level}`,
    unready:
      !price?.ofSpell && castingOf(game, campaign, caster)?.isReady?.(caster, spell, cost ?? 0) === false,
    from: { spellId: spell.id },
  }
}

/** The spells that this character has cast in these entries, in the entries' order. */
export const spellsCast = (entries: Entry[], characterId: string): string[] =>
  entries.flatMap(({ command: { type, characterId: casterId, spellId }, voided }) =>
    type === 'cast' && !voided && casterId === characterId && typeof spellId === 'string' ? spellId : [],
  )

/** Of a long book: the latest cast, then the lowest that are ready. They stay in the book's order. */
function commonSpells(game: Game, campaign: Campaign, caster: Character, recent: string[], room: number) {
  const book = bookOf(campaign, caster)
  if (book.length <= room) return book
  const casting = castingOf(game, campaign, caster)
  const ready = book.filter((spell) => casting?.isReady?.(caster, spell, spell.cost) ?? true)
  const cast = recent.flatMap((id) => book.find((spell) => spell.id === id) ?? [])
  return [...new Set([...cast, ...ready, ...book])].slice(0, room).sort(byLevel)
}

function carriedBy({ items, scrolls, spells }: Campaign, { id }: Character): CardSource[] {
  return [
    ...ownedBy(items, id)
      .sort(byName)
      .map(({ id: itemId, name }) => ({ name, detail: 'item', from: { itemId } })),
    ...ownedBy(scrolls, id).flatMap(({ id: scrollId, spellId }) =>
      spells[spellId] ? { name: spells[spellId].name, detail: 'scroll', from: { scrollId } } : [],
    ),
  ]
}

/** Magic is offered only to those who cast it or carry it. */
export const usesMagic = (campaign: Campaign, character: Character) =>
  hasMagic(character) || carriedBy(campaign, character).length > 0

/** Who acts for a row: of a group, the first who is standing. */
export const actorIn = (game: Game, { members }: BoardRow) =>
  members.find((member) => !isDown(game, member)) ?? members[0]

/** What someone casts from, or nothing if they have no magic. `recent` is the spells that they cast, latest first. */
export function magicView(game: Game, campaign: Campaign, caster: Character, recent: string[]) {
  if (!usesMagic(campaign, caster)) return undefined
  const carried = carriedBy(campaign, caster)
  const most = MOST_SOURCES - (caster.notes.trim() ? FOR_NOTES : 0)
  const room = most - Math.min(carried.length, MOST_CARRIED)
  const spells = commonSpells(game, campaign, caster, recent, room)
  const sources = [...spells.map((spell) => spellSource(game, campaign, caster, spell)), ...carried]
  const count = Object.keys(caster.book).length + carried.length
  return {
    verb: hasMagic(caster) || caster.npc ? 'Cast' : 'Use',
    sources: sources.slice(0, most),
    /** How many there are in all, if some have no room. */
    total: count > most ? count : undefined,
  }
}

export type MagicView = NonNullable<ReturnType<typeof magicView>>

/** A price with no limit to watch, such as AP, says nothing until some is paid. */
const isWorthShowing = (gauge: Gauge) =>
  gauge.track.role !== 'price' || gauge.full !== undefined || hasMoved(gauge)

/** What the card says of a character, a group or one of its members. */
export function cardView(game: Game, campaign: Campaign, row: BoardRow) {
  const { name, about, down, foe, known, members, chips } = rowView(game, campaign, row)
  const [first] = row.members
  const isGroup = row.id === first.group?.id
  return {
    name,
    about: about[0],
    down,
    sight: foe ? (known ?? 'Hidden from the players') : undefined,
    group: isGroup ? undefined : (first.group ?? undefined),
    members: isGroup ? members : [],
    gauges: (isGroup ? [] : gaugesInOrder(game, campaign, first)).filter(isWorthShowing).map((gauge) => ({
      ...figureOf(gauge),
      role: gauge.track.role,
      stage: gauge.stage?.name,
      note: gauge.note?.text,
    })),
    // The card has every gauge already, and its heading says whose a chip is.
    chips: chips
      .filter(({ of }) => !of?.trackId)
      .map((chip) => ({ ...chip, label: chip.label && chip.text + (chip.secret ? ' (secret)' : '') })),
    notes: first.notes.trim(),
  }
}
