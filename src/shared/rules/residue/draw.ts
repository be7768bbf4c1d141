import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import { Refusal } from '../../refusal'
import type { DrawnRow } from '../../tables/draw'
import { find } from '../../world/find'
import { secrecyOf } from '../../world/tables/hidden'
import { actOn, drawFor, drawnFor } from '../../world/tables/roll-commands'

interface Request {
  tableId: string
  characterId?: string
  holderId?: string | null
  modifier?: number
  /** The row that the GM picks in place of a roll. */
  rowId?: string
}

/**
 * Rolls on a table that the rules depend on, and gives the rows for them to apply, with dice and links rolled.
 * The words of a `secret` row would give a hidden number away.
 */
export function drawRows(
  scene: Scene,
  { tableId, modifier = 0, rowId, ...subject }: Request,
): (DrawnRow & { secret: boolean })[] {
  const { tables } = scene.before
  const table = find(tables, tableId, 'table')
  const draw = drawFor(scene, subject)
  const picked = table.rows.filter(({ id }) => id === rowId)
  if (rowId && picked.length === 0) throw new Refusal(`That row is not in ${table.name}.`)
  if (rowId) draw.resultsOf(table, picked, modifier)
  // An emptied table must not stop the cast that called for it.
  else if (table.rows.length === 0) scene.warn(`${table.name} has no rows.`)
  else draw.results(table, modifier)
  for (const text of draw.workings) scene.explain(text)
  for (const warning of draw.warnings) scene.warn(warning)
  const { rows, totals } = secrecyOf(scene, draw, subject)
  scene.secretIf(rows, () => actOn(scene, draw, drawnFor(scene.campaign, subject)))
  return draw.rows.map((row) => ({ ...row, secret: rows || totals }))
}

export function rowChoices({ tables }: Campaign, tableId: string): { id: string; name: string }[] {
  return tables[tableId]?.rows.map(({ id, cells }) => ({ id, name: cells[0] ?? '' })) ?? []
}
