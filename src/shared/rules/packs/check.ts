import type { Game } from '../../engine/game'
import type { Campaign } from '../../engine/state'
import type { Table } from '../../tables/schema'
import { LineChecker } from './check-line'
import { rowChecker } from './check-rows'
import { ruleMistakes } from './check-rule'
import { trackMistakes } from './check-track'
import type { Mistake } from './mistakes'
import type { Pack } from './state'

/** What is wrong with a pack that is in the campaign and on, and with the rows of the tables that it brings. */
export function packMistakes(game: Game, campaign: Campaign, pack: Pack, tables: Table[] = []): Mistake[] {
  const checker = new LineChecker(game, campaign)
  const rowMistakes = rowChecker(game, campaign)
  return [
    ...pack.tracks.flatMap((track, at) => trackMistakes(game, campaign, track, ['tracks', at])),
    ...pack.rules.flatMap((rule, at) => ruleMistakes(checker, rule, ['rules', at])),
    ...tables.flatMap(({ rows }, at) =>
      rows.flatMap((row) => rowMistakes(row, ['tables', at, 'rows', row.min ?? '-'])),
    ),
  ]
}
