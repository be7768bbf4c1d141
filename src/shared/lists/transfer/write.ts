// The one writer of lists. What it writes reads back the same.
import { writeXlsx, type Cell } from 'hucre/xlsx'
import { toCsv } from '../../csv'
import type { Campaign } from '../../engine/state'
import { boardOf } from '../../world/board'
import type { Column } from '../../world/columns'
import { byLevel, spellsOf } from '../../world/find'
import type { Spell } from '../../world/state'
import type { Collection } from './read'
import { spellsText } from '../spell-names'
import { cellsUnder, orderedColumns, usedColumns, type Listed } from '../table'

interface Sheet {
  name: string
  campaign: Campaign
  columns: Column[]
  records: Listed[]
}

const spellSheet = (campaign: Campaign, spells: Spell[]): Sheet => ({
  name: 'Spells',
  campaign,
  columns: orderedColumns(campaign, 'spells'),
  records: spells.sort(byLevel),
})

/** A CSV file has only the first of a list's sheets. */
const SHEETS: Record<Collection, (campaign: Campaign) => [Sheet, ...Sheet[]]> = {
  /** Everyone on the board but for groups of foes, and then their spells. The first sheet says who knows which. */
  characters(campaign) {
    const party = boardOf(campaign).seats.filter(({ group }) => !group)
    const spells = [...new Set(party.flatMap((character) => spellsOf(campaign, character)))]
    return [
      { name: 'Party', campaign, columns: usedColumns(campaign, 'characters', party), records: party },
      ...(spells.length > 0 ? [spellSheet({ ...campaign, characters: {} }, spells)] : []),
    ]
  },
  spells: (campaign) => [spellSheet(campaign, Object.values(campaign.spells))],
}

/** With no second sheet to describe them, spells bring their level and cost along. */
function rowsOf({ campaign, columns, records }: Sheet, isAlone: boolean): string[][] {
  const cellsOf = cellsUnder(campaign, columns, (spells) => spellsText(spells, isAlone))
  return [columns.map(({ heading }) => heading), ...records.map(cellsOf)]
}

export const listToCsv = (collection: Collection, campaign: Campaign) =>
  toCsv(rowsOf(SHEETS[collection](campaign)[0], true))

const isOfNumbers = (column: Column) =>
  column.kind === 'number' ||
  (column.kind === 'detail' && (column.usual === null || typeof column.usual === 'number'))

/** The text format keeps a cell from becoming a formula or a date when it is next edited. */
const TEXT = { numFmt: '@', alignment: { vertical: 'top', wrapText: true } } as const
const NUMBER = { alignment: { vertical: 'top' } } as const
const WIDEST = 60

function worksheetOf(sheet: Sheet) {
  const texts = rowsOf(sheet, false)
  const isNumber = sheet.columns.map(isOfNumbers)
  const cells = new Map<string, Partial<Cell>>()
  const rows = texts.map((row, top) =>
    row.map((text, at) => {
      // The writer would store a text such as "#N/A" as an error. As rich text it stays words.
      if (text.startsWith('#')) cells.set(`${top},${at}`, { richText: [{ text }] })
      return top > 0 && isNumber[at] && text ? Number(text) : text
    }),
  )
  const columns = isNumber.map((is, at) => ({
    width: Math.min(WIDEST, texts.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0) + 2),
    style: is ? NUMBER : TEXT,
  }))
  return { name: sheet.name, rows, cells, columns, freezePane: { rows: 1 } }
}

export async function listToWorkbook(collection: Collection, campaign: Campaign) {
  const sheets = SHEETS[collection](campaign).map(worksheetOf)
  return new Uint8Array(await writeXlsx({ sheets }))
}
