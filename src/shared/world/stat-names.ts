// What the world asks of the rule set that keeps stats.
import type { Game } from '../engine/game'
import { hooksOf } from '../engine/hooks'
import type { Scene } from '../engine/scene'
import type { Campaign } from '../engine/state'
import { slipFor } from '../tables/nearest'
import { wordOf } from './names'
import type { Character, Sheet } from './state'

interface Stats {
  /** Names that are understood before anyone has them. */
  usual: string[]
  namesIn(campaign: Campaign): string[]
  namesOn(sheet: Partial<Sheet>): string[]
  with(sheet: Partial<Sheet>, name: string, value: number): Partial<Sheet>
}

declare module '../engine/rule-set' {
  interface RuleSet {
    stats?: Stats
    /** Further words of an `add` line that this campaign has made, such as the name of someone's pool. */
    ownSheetWords?(campaign: Campaign): NonNullable<RuleSet['sheetWords']>
    /** Numbers on this sheet, by their names in formulas. A track or a pool of the same name comes first. */
    sheetNumbers?(character: Character): [word: string, value: number][]
  }
}

export const statsOf = ({ ruleSets }: Game) => hooksOf(ruleSets, 'stats')[0]

/** The words of an `add` line that are no stats. The rules' own come before the campaign's. */
export const sheetWordsIn = (game: Game, campaign: Campaign) => ({
  ...game.gather(({ ownSheetWords }) => ownSheetWords?.(campaign)),
  ...game.gather(({ sheetWords }) => sheetWords),
})

export const statsInUse = (game: Game, campaign: Campaign) => statsOf(game)?.namesIn(campaign) ?? []

/** Every stat that a line can name without making a new one. */
export const statsKnown = (game: Game, campaign: Campaign) => [
  ...statsInUse(game, campaign),
  ...(statsOf(game)?.usual ?? []),
]

/** The campaign's spelling of a stat, if it knows it. */
export const statCalled = (game: Game, campaign: Campaign, name: string) =>
  statsKnown(game, campaign).find((known) => wordOf(known) === wordOf(name))

/** A slip of the hand would otherwise make a stat that nothing reads. */
export function warnOfNewStats(scene: Scene, names: string[]): void {
  const { game, before } = scene
  for (const name of names.filter((one) => !statCalled(game, before, one))) {
    const words = Object.keys(sheetWordsIn(game, before))
    const meant = slipFor(name, [...statsKnown(game, before), ...words])
    scene.warn(`“${name}” is a new stat.${meant ? ` Did you mean “${meant}”?` : ''}`)
  }
}
