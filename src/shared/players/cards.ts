import { seenBy } from '../engine/filter'
import type { Game } from '../engine/game'
import type { Campaign } from '../engine/state'
import { momentText } from '../engine/time'
import { spellPrice } from '../world/cast/hint'
import { bookOf, characterOf, inPlay } from '../world/find'
import type { Character } from '../world/state'
import { effectsFor, partsOf, playerOf } from './view'

/** A character's book, with what each spell costs them and does at their level. */
export function spellList(game: Game, campaign: Campaign, character: Character) {
  const parts = partsOf(game, campaign)
  return bookOf(campaign, character).map((spell) => {
    const price = spellPrice(game, campaign, character, spell)
    return {
      name: spell.name,
      level: spell.level,
      cost: price?.pooled ? `${price.cost.value}${price.die ? ` + 1${price.die}` : ''} ${price.unit}` : '',
      ready: parts.some((part) => part.ready?.(character, spell)),
      does: parts.map((part) => part.does?.(campaign, character, spell)).find(Boolean) ?? '',
    }
  })
}

type Line = [heading: string, texts: string[]]

/** Each heading once, and none that is empty. What a heading already has is not added again. */
export function mergedLines(lines: Line[]): Line[] {
  const merged = new Map<string, string[]>()
  for (const [heading, texts] of lines) {
    const before = merged.get(heading) ?? []
    if (texts.length > 0) merged.set(heading, [...before, ...texts.filter((text) => !before.includes(text))])
  }
  return [...merged]
}

/** Their saves, their project and the like. */
export const linesOf = (game: Game, campaign: Campaign, character: Character) =>
  mergedLines(
    partsOf(game, campaign).flatMap((part) => Object.entries(part.lines?.(campaign, character, game) ?? {})),
  )

/** A card is handed to one player, so it is made from the campaign as that player knows it. */
export function playerCard(game: Game, campaign: Campaign, characterId: string) {
  const known = seenBy({ characterId }, game, campaign)
  const character = characterOf(known, characterId)
  const player = playerOf(game, known, character)
  const place = known.places[character.placeId ?? '']
  const around = place ? effectsFor(game, known, place.id) : []
  return {
    ...player,
    effects: [...player.effects, ...around.map((one) => ({ ...one, name: `${player.place}: ${one.name}` }))],
    lines: linesOf(game, known, character),
    spells: spellList(game, known, character),
    printedAt: `${known.name} · ${momentText(known)}`,
  }
}
export type PlayerCard = ReturnType<typeof playerCard>

export const playerCards = (game: Game, campaign: Campaign) =>
  inPlay(campaign).flatMap(({ id, npc }) => (npc ? [] : playerCard(game, campaign, id)))
