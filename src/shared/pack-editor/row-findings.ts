import type { Game } from '../engine/game'
import type { Campaign } from '../engine/state'
import { rowChecker } from '../rules/packs/check-rows'
import type { Finding } from '../tables/coverage'
import { rangeText } from '../tables/rows'
import type { Table } from '../tables/schema'
import { counted } from '../words'

/** They are checked at each pause in typing, which more would hold up. */
const MOST_CHECKED = 300
const MOST_SHOWN = 5

/** What is wrong in the lines that a table's rows do, in the words that a rule would get. */
export function rowFindings(game: Game, campaign: Campaign, { rows }: Pick<Table, 'rows'>): Finding[] {
  const mistakesIn = rowChecker(game, campaign)
  const marked = rows.filter(({ cells }) => cells.some((cell) => cell.includes('[[')))
  const acting = marked.filter(({ cells }) => cells.some((cell) => /\[\[ *do\b/i.test(cell)))
  const texts = (marked.length > MOST_CHECKED ? acting : marked)
    .slice(0, MOST_CHECKED)
    .flatMap((row) => mistakesIn(row).map(({ text }) => `Row ${rangeText(row)}: ${text}`))
  if (texts.length > MOST_SHOWN + 1)
    texts.push(`There are ${counted(texts.splice(MOST_SHOWN).length, 'more mistake')} in the rows.`)
  if (acting.length > MOST_CHECKED) texts.push(`Only the first ${MOST_CHECKED} rows that act are checked.`)
  return texts.map((text) => ({ text }))
}
