import type { Formula } from '../../dice/formula'
import { parseFormula } from '../../dice/parse'
import type { Game } from '../../engine/game'
import type { Campaign } from '../../engine/state'
import { remembered } from '../../records'
import { attempt } from '../../tables/attempt'
import { tablesRolledBy } from '../../tables/markup'
import { unknownWord } from '../../tables/nearest'
import type { Table } from '../../tables/schema'
import { sameWord } from '../../words'
import { diceRolledBy } from './action'
import { spelled, type Language } from './language'

/** The tables that a rule set rolls with a command of its own. */
export const ownRollsOf = remembered((game: Game) => game.gather(({ rolls }) => rolls))

/** What follows `roll`: a table by its whole name, perhaps with a modifier, or else dice. */
export function readRolled(
  game: Game,
  { tables }: Pick<Campaign, 'tables'>,
  rest: string,
  language: Language,
): { table: Table; modifier?: Formula } | { dice: Formula } {
  const [all, ownRolls] = [Object.values(tables), ownRollsOf(game)]
  const readings = tablesRolledBy(`roll ${rest}`)
  for (const { name, modifier } of readings) {
    const table = all.find(({ id, name: called }) =>
      [called, ownRolls[id]?.name ?? called].some((one) => sameWord(one, name)),
    )
    if (table) return { table, ...(modifier && { modifier: parseFormula(spelled(modifier, language)) }) }
  }
  const dice = diceRolledBy(rest, language)
  if (dice) return { dice }
  const name = readings.findLast(
    ({ modifier }) => /^ |\+/.test(modifier) && attempt(() => parseFormula(modifier)).value,
  )?.name
  throw unknownWord(
    name ?? rest.replace(/^on +/i, ''),
    'a table',
    all.map((table) => table.name),
  )
}
