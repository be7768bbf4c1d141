import * as v from 'valibot'
import { groupedBy } from '../records'
import { Refusal } from '../refusal'
import type { Game } from './game'
import { withInitialValues } from './initial-values'
import { applyPatches, isRecord, type Patch, type Path, type Values } from './patches'
import { valuesIn, type Campaign } from './state'

/** From this length on, a list's items that were there before are not looked at again. */
const LONG_LIST = 1000

function withoutOldItems(before: unknown, after: unknown): unknown {
  if (!isRecord(before) || !isRecord(after)) return after
  let fresh = after
  for (const key in after) {
    const now = after[key]
    if (!Array.isArray(now) || now.length < LONG_LIST) continue
    const was = before[key]
    if (!Array.isArray(was) || now.length > was.length) continue
    const old = new Set(was)
    fresh = { ...fresh, [key]: now.filter((item) => !old.has(item)) }
  }
  return fresh
}

const schemaOf = (game: Game, key: Path[number]) =>
  (game.schema as v.GenericSchema & { entries: v.ObjectEntries }).entries[key]

/** As much of a record's schema as these paths into the campaign touch. One with a check of its own stays whole. */
function touchedPart(schema: v.GenericSchema, paths: Path[]): v.GenericSchema {
  if (schema.type !== 'object' || 'pipe' in schema || paths.some(({ length }) => length < 3)) return schema
  const { entries } = schema as v.ObjectSchema<v.ObjectEntries, undefined>
  const keys = paths.map((path) => String(path[2])).filter((key) => Object.hasOwn(entries, key))
  return v.object(Object.fromEntries(keys.map((key) => [key, entries[key]])) as v.ObjectEntries)
}

/** Where the field, or the one record of it, that these paths lead into does not fit the schema. */
function misfitAt(game: Game, before: Values, after: Values, paths: [Path, ...Path[]]): string | undefined {
  const [[key = '', id]] = paths
  const schema = schemaOf(game, key)
  if (!schema || key === 'id') return 'change something that is not part of the campaign.'
  const [was, now] = [before[key], after[key]]
  const single = schema.type === 'record' && id !== undefined && isRecord(was) && isRecord(now)
  const record = single ? now[id] : undefined
  if (single && record === undefined) return undefined
  const value = single ? { [id]: withoutOldItems(was[id], record) } : now
  const records = schema as v.RecordSchema<v.GenericSchema<string>, v.GenericSchema, undefined>
  const touched =
    single && !('pipe' in schema) ? v.record(records.key, touchedPart(records.value, paths)) : schema
  const [issue] = v.safeParse(touched as v.GenericSchema, value, { abortEarly: true }).issues ?? []
  const name = isRecord(record) && typeof record.name === 'string' ? `“${record.name}”` : 'the campaign'
  return issue && `put ${name} past a limit. ${issue.message}`
}

/** The first thing that the campaign names but does not hold, in words. With `touched`, other records are rightly filed. */
export function brokenReference(game: Game, campaign: Campaign, touched?: Path[]): string | undefined {
  for (const [key = '', one] of touched ?? Object.keys(game.fields).map((key) => [key])) {
    if (!game.fields[key]?.records) continue
    const filed = valuesIn(campaign)[key] as Record<string, { id: string }>
    for (const id of one === undefined ? Object.keys(filed) : [`${one}`])
      if (id in filed && filed[id]?.id !== id)
        return `“${filed[id]?.id}” is filed among the ${key} as “${id}”.`
  }
  for (const ruleSet of game.ruleSets) {
    for (const [from, id, ...among] of ruleSet.references?.(campaign) ?? []) {
      if (id !== null && !among.some((records) => Object.hasOwn(records, id)))
        return `${from} refers to “${id}”, which is not in the campaign.`
    }
  }
}

/** What an import would refuse in `after`, which these patches made of `before`, in words that follow "it would". */
export function newFlaw(game: Game, before: Campaign, after: Campaign, patches: Patch[]): string | undefined {
  const paths = patches.map(({ path }) => path)
  // A field that holds no records is checked whole, and so only once.
  const partOf = ([key = '', id]: Path) => (schemaOf(game, key)?.type === 'record' ? `${key}/${id}` : key)
  for (const touched of groupedBy(paths, partOf).values()) {
    const misfit = misfitAt(game, valuesIn(before), valuesIn(after), touched)
    if (misfit) return misfit
  }
  const broken = brokenReference(game, after, paths)
  return broken && broken !== brokenReference(game, before) ? `leave a loose end: ${broken}` : undefined
}

/** Applies patches that may have come from anyone's backup. Whatever they hold, the result is sound or refused. */
export function patched<State extends object>(
  before: State,
  patches: Patch[],
  isSound: (after: State) => boolean,
  complete = (after: State) => after,
) {
  let cause: unknown
  try {
    const after = complete(applyPatches(before, patches))
    if (isSound(after)) return after
  } catch (error) {
    cause = error
  }
  throw new Refusal('This journal entry is damaged, so it cannot be undone or redone.', { cause })
}

/** The campaign that an entry's patches make. They may bring back a record that is older than one of its fields. */
export const restored = (
  game: Game,
  before: Campaign,
  patches: Patch[],
  isSound = (after: Campaign) => !newFlaw(game, before, after, patches),
) => patched(before, patches, isSound, (after) => withInitialValues(game, after, before))
