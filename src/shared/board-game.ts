import { BoardGame } from './engine/board-game'
import { conditionsRow } from './base/conditions/row'
import { concentrationRow } from './base/concentration/row'
import { dyingRow } from './base/dying/row'
import { poolsRow } from './base/pools/row'
import { addictionRow } from './rules/addiction/row'
import { fatigueRow } from './rules/fatigue/row'
import { packsRow } from './rules/packs/row'
import { researchRow } from './rules/research/row'
import { residueRow } from './rules/residue/row'
import { worldRow } from './world/row'

/** What the board is drawn from until the whole game has loaded: the rule sets' rows, in the order of `game.ts`. */
export const BOARD_GAME = new BoardGame(
  [
    addictionRow,
    fatigueRow,
    residueRow,
    poolsRow,
    conditionsRow,
    concentrationRow,
    dyingRow,
    researchRow,
    worldRow,
    packsRow,
  ],
  ['characters', 'items', 'places', 'parties'],
)
