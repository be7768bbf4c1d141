import type { Game } from '../engine/game'
import type { Campaign } from '../engine/state'
import { cardWriter, type Card, type Point } from '../world/cards'

export interface ReferenceCard extends Card {
  /** The name of its rule set. */
  group: string
  points: Point[]
}

/** The rules in brief, as this campaign plays them. Rule sets that are off are left out. */
export function referenceCards(game: Game, campaign: Campaign): ReferenceCard[] {
  const writer = cardWriter(game, campaign)
  return game.inForce(campaign).flatMap((ruleSet) =>
    (ruleSet.cards?.(campaign, writer) ?? []).map((card) => ({
      ...card,
      group: ruleSet.name,
      points: card.points
        .map((point) => (typeof point === 'string' ? { text: point, provenance: 'source' as const } : point))
        .filter(({ text }) => text),
    })),
  )
}

export const cardText = ({ title, points, table }: ReferenceCard) =>
  [title, ...points.map(({ text }) => text), ...(table?.rows.flat() ?? [])].join(' ')
