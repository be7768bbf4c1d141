import { seenBy } from '../engine/filter'
import type { Game } from '../engine/game'
import type { Campaign, Holder } from '../engine/state'
import { fullDayText } from '../engine/time'
import { sightOf, stageAt } from '../engine/tracks'
import { fightersOf } from '../base/fight/order'
import { healthOf } from '../base/pools/health'
import { groupedBy } from '../records'
import { byName } from '../words'
import { classOf, inPlay, ownedBy, partyOf } from '../world/find'
import type { Character } from '../world/state'
import { everyGaugeOf, figuresOf, gaugesInOrder, gaugesOf, itemHint, type Gauge } from '../views/gauges'
import type { Player, PlayerGauge, PlayerView } from './schema'

function gaugesFor(known: Campaign, gauges: Gauge[]): PlayerGauge[] {
  const seen = gauges.filter(({ track }) => sightOf(known, track))
  const leading = Object.values(figuresOf(seen))
  return seen.map((gauge) => {
    const { track, value, full, stage, note } = gauge
    const exact = sightOf(known, track) === 'number'
    // Where a track starts is no news.
    const reached = (track.stages ?? []).filter(({ from }) => from > (track.start ?? 0) && from <= value)
    const effect = reached.flatMap((one) => one.effect ?? []).join(' ') || (stage?.effect ?? '')
    return {
      label: track.label,
      role: track.role ?? null,
      leads: leading.includes(gauge),
      value: exact ? value : null,
      full: exact ? (full ?? null) : null,
      pool: Boolean(track.pool),
      stage:
        stage && stage !== stageAt(track, track.start ?? 0)
          ? { name: stage.name, effect, alarm: Boolean(stage.alarm) }
          : null,
      note: exact && note ? `${note.title} ${note.text}` : null,
    }
  })
}

export const partsOf = (game: Game, campaign: Campaign) =>
  game.inForce(campaign).flatMap(({ players }) => players ?? [])

export const effectsFor = (game: Game, known: Campaign, holderId: string) =>
  partsOf(game, known).flatMap((part) => part.effects?.(known, holderId) ?? [])

const chipsFor = (game: Game, known: Campaign, character: Character) =>
  partsOf(game, known).flatMap((part) => part.chips?.(known, character) ?? [])

export function playerOf(game: Game, known: Campaign, character: Character): Player {
  const { id, name, level, placeId } = character
  const items = ownedBy(known.items, id).sort(byName)
  return {
    name,
    level,
    className: classOf(character),
    place: known.places[placeId ?? '']?.name ?? null,
    gauges: gaugesFor(known, gaugesInOrder(game, known, character)),
    chips: chipsFor(game, known, character).map(({ text, warning = false }) => ({ text, warning })),
    items: items.map((item) => ({ name: item.name, hint: itemHint(game, known, item) })),
    effects: [character, ...items].flatMap((holder) => effectsFor(game, known, holder.id)),
  }
}

/** The player characters as the players know them. The ids are for telling who is who, and are never shown. */
export function knownParty(game: Game, known: Campaign): (Player & { id: string; underWay: string[] })[] {
  return inPlay(known)
    .filter(({ npc }) => !npc)
    .map((character) => ({
      ...playerOf(game, known, character),
      id: character.id,
      // A recap also tells of a gauge that has gone back to its start, and so has left the screen.
      gauges: gaugesFor(known, gaugesOf(game, known, character)),
      underWay: partsOf(game, known).flatMap((part) => part.underWay?.(known, character) ?? []),
    }))
}

/** A chip that only some of a group have says how many, as in "2 bound". */
function groupChips(game: Game, known: Campaign, members: Character[]): string[] {
  const texts = members.flatMap((one) => [...new Set(chipsFor(game, known, one).map(({ text }) => text))])
  return [...groupedBy(texts, (text) => text)].map(([text, { length }]) =>
    length < members.length ? `${length} ${text}` : text,
  )
}

const orderOf = (game: Game, known: Campaign) =>
  fightersOf(game, known).map(({ id, name, members, down }) => ({
    name,
    foe: members[0].npc,
    up: id === known.fight?.turn.rowId,
    states: members[0].npc || down ? members.map((member) => healthOf(game, member)) : [],
    chips: groupChips(game, known, members),
  }))

/** What a screen shows of a campaign that `seenBy` gave. Each field is named here: no record is passed on whole, nor any id. */
export function viewOf(game: Game, known: Campaign): PlayerView {
  const party = inPlay(known).filter(({ npc }) => !npc)
  const places = [...new Set(party.map(({ placeId }) => placeId))].flatMap(
    (id) => known.places[id ?? ''] ?? [],
  )
  const sharedGauges = (holder: Holder) => gaugesFor(known, everyGaugeOf(game, known, holder))
  return {
    campaign: known.name,
    date: fullDayText(known, known.day),
    time: known.time,
    party: party.map((character) => playerOf(game, known, character)),
    partyGauges: sharedGauges(partyOf(known)),
    places: places.map((place) => ({
      name: place.name,
      gauges: sharedGauges(place),
      effects: effectsFor(game, known, place.id),
    })),
    fight: known.fight && { round: known.fight.round, order: orderOf(game, known) },
    shown: known.shown && { title: known.shown.title, lines: known.shown.lines },
  }
}

/** All that the player window is given. */
export const playerView = (game: Game, campaign: Campaign) => viewOf(game, seenBy('table', game, campaign))
