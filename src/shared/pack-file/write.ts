import { Document, visit } from 'yaml'
import type { Game } from '../engine/game'
import type { Campaign } from '../engine/state'
import type { Pack } from '../rules/packs/state'
import { inOrder, rangeText } from '../tables/rows'
import type { Table } from '../tables/schema'
import { needsOf } from './needs'
import { refuseOversized, type PackFile } from './schema'
import { tablesOf } from './tables'

const asNumber = (formula: string) =>
  /^(0|-?[1-9]\d*)$/.test(formula.trim()) ? Number(formula) : formula.trim() || undefined

const unlessEmpty = <Item>(items: Item[]) => (items.length > 0 ? items : undefined)

/** Rows with the same range all come up together, so they are written as one. */
function rowsOf({ rows, columns }: Table): Map<string | number, string | string[]> {
  const byRange = new Map<string, string[]>()
  for (const row of inOrder(rows)) {
    const range = rangeText(row).replace(/[–−]/g, '-')
    const earlier = byRange.get(range)
    byRange.set(range, earlier ? row.cells.map((cell, at) => `${earlier[at]}\n${cell}`) : row.cells)
  }
  return new Map(
    [...byRange].map(([range, cells]) => [
      asNumber(range) ?? range,
      columns.length > 1 ? cells : (cells[0] ?? ''),
    ]),
  )
}

/** The pack as YAML, with whatever has its standard value left out. */
export function writePack(game: Game, campaign: Campaign, pack: Pack): string {
  const { name, about, tracks, rules } = pack
  const tables = tablesOf(game, campaign, pack)
  const { pools, uses } = needsOf(game, campaign, pack, tables)
  const file = {
    residuum: 'rules',
    name,
    about: about.trim() || undefined,
    pools: unlessEmpty(pools),
    uses: unlessEmpty(uses) && new Map(uses),
    tracks: unlessEmpty(
      tracks.map((track) => ({
        name: track.name,
        on: track.on,
        for: track.on === 'character' ? track.for : undefined,
        start: asNumber(track.start),
        min: asNumber(track.min),
        max: asNumber(track.max),
        players: track.players === 'nothing' ? undefined : track.players,
        stages: unlessEmpty(track.stages) && new Map(track.stages.map((stage) => [stage.from, stage.name])),
      })),
    ),
    rules: unlessEmpty(
      rules.map((rule) => ({
        when: rule.when,
        if: rule.if || undefined,
        do: unlessEmpty(rule.do),
        else: unlessEmpty(rule.else),
        open: rule.open || undefined,
      })),
    ),
    tables: unlessEmpty(
      tables.map((table) => ({
        name: table.name,
        die: table.formula,
        columns: table.columns.length > 1 || table.columns[0] !== 'Result' ? table.columns : undefined,
        notes: table.notes || undefined,
        replace: table.withoutReplacement ? false : undefined,
        rows: rowsOf(table),
      })),
    ),
  } satisfies Partial<Record<keyof PackFile, unknown>>
  const document = new Document(file, { aliasDuplicateObjects: false })
  visit(document, {
    Map(_, map, path) {
      map.flow = (path.at(-1) as { key?: { value?: unknown } }).key?.value === 'stages'
    },
  })
  const text = document.toString({ lineWidth: 0 })
  refuseOversized(new TextEncoder().encode(text).length)
  return text
}
