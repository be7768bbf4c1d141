// Records as the rows of a list, for its preview and for its file.
import { isSame } from '../engine/patches'
import { valuesIn, type Campaign } from '../engine/state'
import { GAME } from '../game'
import { BOOK, columnsOf, type Column } from '../world/columns'
import { byLevel } from '../world/find'
import { figureText } from '../world/import-characters'
import type { Character, Spell } from '../world/state'
import { detailText } from './cells'

export interface Listed {
  id: string
  name: string
}

/** A list always has these columns if its collection does, and they come first. */
export const FIRST = ['name', 'className', 'level', 'casting', 'cost']

const KINDS: Column['kind'][] = ['pool', 'number', 'detail', 'spells', 'owners']

const rankOf = ({ id, kind }: Column) =>
  FIRST.includes(id) ? FIRST.indexOf(id) - FIRST.length : id === 'notes' ? KINDS.length : KINDS.indexOf(kind)

export const orderedColumns = (campaign: Campaign, collection: string): Column[] =>
  columnsOf(GAME, campaign, collection).sort((one, other) => rankOf(one) - rankOf(other))

/** The columns that any of these records has a use for. */
export function usedColumns(campaign: Campaign, collection: string, records: Listed[]): Column[] {
  const blank = valuesIn(GAME.blank<object>(collection))
  function isUsed(column: Column, record: Listed): boolean {
    if (column.kind === 'detail')
      return [column.id, ...(column.holds ?? [])].some(
        (key) => !isSame(valuesIn(record)[key] ?? blank[key], blank[key]),
      )
    if (column.kind === 'owners') return false
    if (column.kind === 'spells') return column.id === BOOK || column.get(record as Character).length > 0
    const text = figureText(campaign, column, record as Character)
    return text !== '' && (column.kind === 'pool' || text !== String(column.usual))
  }
  return orderedColumns(campaign, collection).filter(
    (column) => FIRST.includes(column.id) || records.some((record) => isUsed(column, record)),
  )
}

/** Gives the cells of a record under these columns. Only a character has pools, numbers and a book. */
export function cellsUnder(campaign: Campaign, columns: Column[], spellsText: (spells: Spell[]) => string) {
  const characters = Object.values(campaign.characters)
  function cellOf(column: Column, record: Listed): string {
    if (column.kind === 'detail') return detailText(column, record)
    if (column.kind === 'owners')
      return characters.flatMap(({ name, book }) => (book[record.id] ? name : [])).join('; ')
    if (column.kind !== 'spells') return figureText(campaign, column, record as Character)
    const spells = column.get(record as Character).flatMap((id) => campaign.spells[id] ?? [])
    return spellsText(spells.sort(byLevel))
  }
  return (record: Listed) => columns.map((column) => cellOf(column, record))
}
