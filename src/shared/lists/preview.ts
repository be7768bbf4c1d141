import type { Campaign } from '../engine/state'
import { few } from '../tables/coverage'
import { counted } from '../words'
import type { Spell } from '../world/state'
import { cellsUnder, FIRST, usedColumns, type Listed } from './table'

/** What an import would do. */
export interface Foreseen {
  after: Campaign
  /** Each record as it would be left, as it was, and the columns that the list gives it. */
  records: { now: Listed; was?: Listed; given?: string[] }[]
  /** What else would change, in a sentence. */
  besides?: string
  warnings: string[]
}

/** Of a longer list, the rest are only counted. */
const MOST_ROWS = 1000

const spellsText = (spells: Spell[]) =>
  (spells.length > 1 ? `${counted(spells.length, 'spell')}: ` : '') + few(spells.map(({ name }) => name))

/** The records as an import would leave them, with what each cell was before if it changes. */
export function previewOf(collection: string, { after, records, ...said }: Foreseen) {
  const drawn = records.slice(0, MOST_ROWS)
  const versions = drawn.flatMap(({ now, was }) => [now, was ?? now])
  const columns = usedColumns(after, collection, versions)
  const cellsOf = cellsUnder(after, columns, spellsText)
  const rows = drawn.map(({ now, was }) => {
    const earlier = was && cellsOf(was)
    const cells = cellsOf(now).map((text, at) => ({
      text,
      was: earlier?.[at] === text ? undefined : earlier?.[at],
    }))
    return { id: now.id, isNew: !was, cells }
  })

  // What the list does not touch would only be in the way.
  const given = new Set(drawn.flatMap(({ given = columns.map(({ id }) => id) }) => given))
  const shown = columns.map(
    ({ id, kind }, at) =>
      FIRST.includes(id) ||
      given.has(id) ||
      rows.some(
        ({ isNew, cells }) =>
          cells[at]?.was !== undefined || (isNew && ['pool', 'spells'].includes(kind) && cells[at]?.text),
      ),
  )
  return {
    columns: columns.flatMap(({ id, kind, heading }, at) => (shown[at] ? { id, kind, heading } : [])),
    rows: rows.map((row) => ({ ...row, cells: row.cells.filter((_, at) => shown[at]) })),
    count: records.length,
    ...said,
  }
}

export type Preview = ReturnType<typeof previewOf>
