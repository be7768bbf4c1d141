import { isSame } from '../engine/patches'

interface Watched<Value> {
  value: Value
  /** Whether all that has been read of it is the very same in this one. */
  holdsFor(next: Value): boolean
}

/** Notes which of an object's fields are read. To list them is to read them all. */
function watch<Whole extends object>(whole: Whole, byRecord: PropertyKey[] = []): Watched<Whole> {
  const read = new Map<PropertyKey, Watched<unknown>>()
  let isListed = false

  function field(key: PropertyKey): Watched<unknown> {
    const value: unknown = Reflect.get(whole, key)
    return byRecord.includes(key) ? watch(value as object) : { value, holdsFor: (next) => next === value }
  }
  function listed(): Whole {
    isListed = true
    return whole
  }
  // The target is empty, since a proxy of a frozen object may give nothing but its very fields.
  const value = new Proxy({} as Whole, {
    get(_, key) {
      if (!read.has(key)) read.set(key, field(key))
      return read.get(key)?.value
    },
    has: (_, key) => key in listed(),
    ownKeys: () => Reflect.ownKeys(listed()),
    getOwnPropertyDescriptor(_, key) {
      const own = Reflect.getOwnPropertyDescriptor(listed(), key)
      return own && { ...own, configurable: true }
    },
  })
  const holdsFor = (next: Whole) =>
    next === whole || (!isListed && [...read].every(([key, one]) => one.holdsFor(Reflect.get(next, key))))
  return { value, holdsFor }
}

/**
 * Keeps what is worked out from some immutable state, until a field that the work read is another. In the
 * collections that are named, each record counts by itself. The work must read nothing but its key and that state.
 * What comes out equal to the last is the last, so nothing is drawn again from it.
 */
export function keeping<State extends object, Made>(
  make: (state: State, key: string) => Made,
  byRecord: (keyof State)[],
): (state: State, key: string) => Made {
  const kept = new Map<string, { made: Made; from: Watched<State> }>()
  return (state, key) => {
    const last = kept.get(key)
    if (last?.from.holdsFor(state)) return last.made
    const from = watch(state, byRecord)
    const fresh = make(from.value, key)
    const made = last && isSame(last.made, fresh) ? last.made : fresh
    kept.set(key, { made, from })
    return made
  }
}
