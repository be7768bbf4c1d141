import { isForbidden } from './plain'

export type Path = (string | number)[]

export interface Patch {
  op: 'add' | 'replace' | 'remove' | 'shift'
  path: Path
  value?: unknown
}

/** The value of a `shift` patch, which adds the same amounts to a run of a list's items. */
export interface Shift {
  from: number
  count: number
  by: Record<string, number>
}

export type Values = Record<string | number, unknown>

export const isRecord = (value: unknown): value is Values =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

export const valueAt = (root: unknown, path: Path) =>
  path.reduce((value, key) => (value as Values)[key], root)

/** Equal as JSON would keep them. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((item, at) => isSame(item, other[at]))
  if (!isRecord(one) || !isRecord(other)) return false
  for (const key in one) if (!isSame(one[key], other[key])) return false
  for (const key in other) if (one[key] === undefined && other[key] !== undefined) return false
  return true
}

function isShift(value: unknown): value is Shift {
  if (!isRecord(value) || !isRecord(value.by) || Object.keys(value.by).some(isForbidden)) return false
  const run = [value.from, value.count]
  return (
    [...run, ...Object.values(value.by)].every(Number.isSafeInteger) && run.every((one) => Number(one) >= 0)
  )
}

function shifted(list: unknown, shift: unknown): unknown[] {
  if (!Array.isArray(list)) throw new TypeError('Only a list can be shifted.')
  if (!isShift(shift)) throw new TypeError('A shift must be of whole numbers.')
  const { from, count, by } = shift
  const moved = (item: Values) => Object.entries(by).map(([key, amount]) => [key, Number(item[key]) + amount])
  return list.map((item, at) =>
    at >= from && at < from + count ? { ...item, ...Object.fromEntries(moved(item)) } : item,
  )
}

/**
 * The state with these patches applied. Only the way to each change is copied, and only once, so the rest is
 * shared with the old state. Immer's own function has no shift, and clones every value that it is given.
 */
export function applyPatches<State extends object>(state: State, patches: Patch[]): State {
  if (patches.length === 0) return state
  const copies = new Set<unknown>()
  function own(value: unknown): Values {
    if (typeof value !== 'object' || value === null) throw new TypeError('A patch leads nowhere.')
    const copy = copies.has(value) ? value : Array.isArray(value) ? [...value] : { ...value }
    copies.add(copy)
    return copy as Values
  }
  const root = own(state)
  for (const { op, path, value } of patches) {
    const key = path.at(-1)
    if (key === undefined || path.some(isForbidden)) throw new TypeError('A patch leads outside the state.')
    const parent = path.slice(0, -1).reduce((outer, step) => (outer[step] = own(outer[step])), root)
    if (Array.isArray(parent) && !(typeof key === 'number' && key <= parent.length))
      throw new TypeError('A patch leads past the end of a list.')
    if (op === 'shift') parent[key] = shifted(parent[key], value)
    else if (op === 'replace') parent[key] = value
    else if (Array.isArray(parent))
      parent.splice(Number(key), op === 'add' ? 0 : 1, ...(op === 'add' ? [value] : []))
    else if (op === 'add') parent[key] = value
    else delete parent[key]
  }
  return root as State
}
