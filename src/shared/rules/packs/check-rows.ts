import type { Game } from '../../engine/game'
import type { Campaign } from '../../engine/state'
import { nameKey } from '../../tables/coverage'
import { diceFormula, marksIn, type Mark } from '../../tables/markup'
import type { Row } from '../../tables/schema'
import { LineChecker } from './check-line'
import { mistakeIn, type Mistake } from './mistakes'

/** Finds what could never work in a row: a line under `do`, or dice with a name that nothing has. */
export function rowChecker(game: Game, campaign: Campaign): (row: Row, path?: Mistake['path']) => Mistake[] {
  const tables = new Set(Object.values(campaign.tables).map(({ name }) => nameKey(name)))
  let made: LineChecker | undefined
  const checker = () => (made ??= new LineChecker(game, campaign))
  function check(mark: Mark): void {
    if (mark.type === 'action' && !tables.has(nameKey(`do ${mark.line}`))) checker().line(mark.line)
    const dice = mark.type === 'link' && !tables.has(nameKey(mark.name)) && diceFormula(mark.name)
    if (dice) checker().formula(dice, checker().language.eventNames)
  }
  return (row, path = []) => marksIn([row]).flatMap((mark) => mistakeIn(path, () => check(mark)))
}
