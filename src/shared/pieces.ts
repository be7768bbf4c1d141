// A large value as a row of small messages, so that no thread is held up for long by writing or reading it.
import type { Path, Values } from './engine/patches'
import { isContainer, MEMBER, weightOf } from './weight'

/** More members of the list or record at `path`, as JSON; or one value that JSON would not keep, such as a file. */
export type Piece = { path: Path; json: string } | { path: Path; value: unknown }

/** A piece of this weight takes a few milliseconds. */
const PIECE = 500_000

function* membersOf(whole: Values, path: Path): Generator<Piece> {
  const isList = Array.isArray(whole)
  let [keys, load]: [Path, number] = [[], 0]
  function* flush() {
    const members = isList
      ? keys.map((key) => whole[key])
      : Object.fromEntries(keys.map((key) => [key, whole[key]]))
    if (keys.length > 0) yield { path, json: JSON.stringify(members) }
    ;[keys, load] = [[], 0]
  }
  for (const key of isList ? whole.keys() : Object.keys(whole)) {
    const value = whole[key]
    if (value === undefined && !isList) continue
    const weight = weightOf(value, PIECE, Infinity)
    if (load + weight > PIECE) yield* flush()
    if (weight <= PIECE) {
      keys.push(key)
      load += MEMBER + weight
    } else if (isContainer(value)) {
      yield { path: [...path, key], value: Array.isArray(value) ? [] : {} }
      yield* membersOf(value, [...path, key])
    } else yield { path: [...path, key], value }
  }
  yield* flush()
}

export const piecesOf = (value: unknown) => membersOf([value] as unknown as Values, [])

/** A path that leads out of the value, such as to a prototype, is refused. */
const ownAt = (root: unknown, path: Path) =>
  path.reduce((whole, key) => {
    if (!Object.hasOwn(whole, key)) throw new Error('A piece has no place in its value.')
    return whole[key] as Values
  }, root as Values)

/** Unlike assigning, this keeps a member named `__proto__` as data. */
const put = (whole: unknown, key: Path[number], value: unknown) =>
  Object.defineProperty(whole, key, { value, writable: true, enumerable: true, configurable: true })

/** Puts a value together from its pieces, which `next` gives in order. */
export async function joined(next: () => Promise<Piece | undefined>): Promise<unknown> {
  const root: unknown[] = []
  for (let piece = await next(); piece; piece = await next()) {
    const { path } = piece
    if ('json' in piece) {
      const [whole, members] = [ownAt(root, path), JSON.parse(piece.json)]
      if (Array.isArray(whole)) for (const item of members) whole.push(item)
      else for (const key in members) put(whole, key, members[key])
    } else put(ownAt(root, path.slice(0, -1)), path.at(-1) ?? 0, piece.value)
  }
  return root[0]
}
