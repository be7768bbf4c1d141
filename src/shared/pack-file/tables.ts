import type { Game } from '../engine/game'
import type { Campaign } from '../engine/state'
import type { Pack, PackDetails } from '../rules/packs/state'
import { marksIn, tablesRolledBy } from '../tables/markup'
import type { Table } from '../tables/schema'
import { sameWord } from '../words'

/** Those that came with it, those that its rules roll on, and all that they lead to. The built-in ones every campaign has. */
export function tablesOf(
  game: Game,
  { tables }: Campaign,
  { rules, tableIds }: Pick<PackDetails, 'rules'> & Pick<Pack, 'tableIds'>,
): Table[] {
  const own = Object.values(tables).filter(({ id }) => !(id in game.tables))
  const called = (name: string) => own.filter((table) => sameWord(table.name, name))
  const rolledBy = (line: string) =>
    tablesRolledBy(line)
      .flatMap(({ name }) => called(name))
      .slice(0, 1)
  const found = new Set([
    ...rules.flatMap((rule) => [...rule.do, ...rule.else].flatMap(rolledBy)),
    ...own.filter(({ id }) => tableIds.includes(id)),
  ])
  for (const { rows } of found)
    for (const mark of marksIn(rows))
      for (const table of mark.type === 'link'
        ? called(mark.name)
        : mark.type === 'action'
          ? rolledBy(mark.line)
          : [])
        found.add(table)
  return [...found]
}
