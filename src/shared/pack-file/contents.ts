import type { CommandOf } from '../engine/command'
import type { Campaign } from '../engine/state'
import { wrongAt, type Mistake } from '../rules/packs/mistakes'
import type { PackDetails } from '../rules/packs/state'
import { attempt } from '../tables/attempt'
import { nameKey } from '../tables/coverage'
import { typedRange } from '../tables/ranges'
import { inOrder } from '../tables/rows'
import type { NewTable } from '../tables/schema'
import { sameWord } from '../words'
import { wordOf } from '../world/names'
import type { PackFile } from './schema'

/** What a file holds, as the campaign takes it. */
export interface Contents {
  pack: PackDetails
  tables: NewTable[]
}

type FileTable = NonNullable<PackFile['tables']>[number]

function tableOf(
  { name, die, columns, notes = '', replace = true, rows }: FileTable,
  path: Mistake['path'],
): NewTable {
  const wrong = (text: string, ...where: Mistake['path']) => wrongAt([...path, ...where], text)
  const results = Array.isArray(rows)
    ? rows.map((row, at) => [String(at + 1), row] as const)
    : Object.entries(rows)
  const typed = results.map(([written, result]) => {
    const { value: range, refusal } = attempt(() => typedRange(written.trim()))
    if (refusal) throw wrong(refusal.message, 'rows', written)
    return { ...range, cells: [result].flat() }
  })
  // An object puts keys that are whole numbers first.
  const made = inOrder(typed)
  const last = made.at(-1)
  // One that names its die may be waiting to be filled, as the editor allows.
  if (!last && !die) throw wrong('It has no rows.', 'rows')
  const highest = last?.max ?? last?.min
  if (!die && (made[0]?.min !== 1 || !highest))
    throw wrong('Its rows do not start at 1, so say which die is rolled.', 'die')
  const width = made.reduce((most, { cells }) => Math.max(most, cells.length), columns?.length || 1)
  const names = Array.from(
    { length: width },
    (_, at) => columns?.[at] ?? (at === 0 ? 'Result' : `Result ${at + 1}`),
  )
  return {
    name: name.trim(),
    formula: die || `1d${highest}`.replace(/d(666?)$/, 'd($1)'),
    columns: names,
    notes,
    tags: [],
    favourite: false,
    withoutReplacement: !replace,
    rows: made.map((row, at) => ({
      id: `r${at + 1}`,
      ...row,
      cells: names.map((_, column) => row.cells[column] ?? ''),
    })),
  }
}

/** Without this, another pack's track would be refused as a slip of the pen. */
export function refuseUnmet({ packs }: Campaign, { uses = {} }: PackFile): void {
  const present = packs.flatMap(({ on, tracks }) => (on ? tracks.map(({ name }) => wordOf(name)) : []))
  for (const [track, pack] of Object.entries(uses))
    if (!present.includes(wordOf(track)))
      throw wrongAt(['uses'], `It needs ${track}, a track of ${pack}. Add that pack or switch it on first.`)
}

export function contentsOf({
  name,
  about = '',
  pools = [],
  tracks = [],
  rules = [],
  tables = [],
}: PackFile): Contents {
  const text = (formula: string | number = '') => String(formula).replace(/^(-?\d+)\.0+$/, '$1')
  const twice = tables.findIndex(
    (table, at) => tables.findIndex((other) => nameKey(other.name) === nameKey(table.name)) < at,
  )
  if (twice >= 0) throw wrongAt(['tables', twice, 'name'], 'Two tables have this name.')
  return {
    pack: {
      name,
      about,
      ...(pools.length > 0 && { pools }),
      tracks: tracks.map(({ name, on = 'character', players = 'nothing', stages = {}, ...track }) => ({
        name,
        on,
        for: track.for ?? 'everyone',
        start: text(track.start),
        min: text(track.min),
        max: text(track.max),
        players,
        stages: Object.entries(stages)
          .map(([from, stage]) => ({ from: Number(from) + 0, name: stage }))
          .sort((one, other) => one.from - other.from),
      })),
      rules: rules.map((rule) => ({
        when: rule.when,
        if: rule.if ?? '',
        do: [rule.do ?? []].flat(),
        else: [rule.else ?? []].flat(),
        ...(rule.open && { open: true }),
      })),
    },
    tables: tables.map((table, at) => tableOf(table, ['tables', at])),
  }
}

/** The command that brings a pack in. One of the same name is a new version, which keeps the old one's numbers. */
export function importing({ packs }: Campaign, contents: Contents, newId: string): CommandOf<'savePack'> {
  const old = packs.find(({ name }) => sameWord(name, contents.pack.name))
  return { type: 'savePack', id: old?.id ?? newId, ...contents, replacing: Boolean(old) }
}
