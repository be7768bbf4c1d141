/** What each member of a list or a record weighs, besides its value. A character weighs 1. */
const MEMBER = 20

/** About the length of a value as JSON. It stops counting past `most`. */
function weightOf(value: unknown, most: number): number {
  if (typeof value === 'string') return value.length
  if (typeof value !== 'object' || value === null) return 0
  let weight = 0
  for (const member of Array.isArray(value) ? value : Object.values(value)) {
    weight += MEMBER + weightOf(member, most)
    if (weight > most) break
  }
  return weight
}

/** Whether it comes to more than `most` characters. Checking more than the default would freeze the screen. */
export const isHeavy = (value: unknown, most = 200_000) => weightOf(value, most) > most
