/** What each member of a list or a record weighs, besides its value. A character weighs 1. */
export const MEMBER = 20

export const isContainer = (value: unknown): value is Record<string | number, unknown> =>
  Array.isArray(value) ||
  (typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype)

/** About the length of a value as JSON. It stops counting past `most`. What JSON would not keep weighs `odd`. */
export function weightOf(value: unknown, most: number, odd = 0): number {
  if (typeof value === 'string') return value.length
  if (value === null || typeof value === 'boolean' || Number.isFinite(value)) return 0
  if (!isContainer(value)) return odd
  const isList = Array.isArray(value)
  let weight = 0
  for (const key of isList ? value.keys() : Object.keys(value)) {
    if (isList || value[key] !== undefined) weight += MEMBER + weightOf(value[key], most, odd)
    if (weight > most) break
  }
  return weight
}

/** Whether checking or writing it all in one go would hold up the screen. */
export const isHeavy = (value: unknown, most = 200_000) => weightOf(value, most) > most
