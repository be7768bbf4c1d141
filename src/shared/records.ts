export function mapValues<From, To>(records: Record<string, From>, make: (from: From) => To) {
  const made: Record<string, To> = {}
  for (const id in records) made[id] = make(records[id] as From)
  return made
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupedBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key) {
  const groups = new Map<Key, [Item, ...Item[]]>()
  for (const item of items) {
    const key = keyOf(item)
    if (!groups.get(key)?.push(item)) groups.set(key, [item])
  }
  return groups
}

/** Gives the same result for the same record, so that what two states share is worked out once and stays shared. */
export function remembered<From extends object, To>(make: (from: From) => To): (from: From) => To {
  const made = new WeakMap<From, To>()
  return (from) => {
    let result = made.get(from)
    if (result === undefined) made.set(from, (result = make(from)))
    return result
  }
}

/** Enough for all that play reads again and again. What is only typed once must not pile up. */
const MOST_TEXTS = 2000

/** Reads each text once, so nothing may change what it gives. */
export function rememberedByText<To>(read: (text: string) => To): (text: string) => To {
  const known = new Map<string, To>()
  return (text) => {
    let result = known.get(text)
    if (result !== undefined) return result
    if (known.size >= MOST_TEXTS) known.clear()
    known.set(text, (result = read(text)))
    return result
  }
}

/** `flatMap` for what every cast runs. The engine's own is several times slower. */
export function flatMapped<Item, Made>(items: Item[], make: (item: Item) => Made[]): Made[] {
  const all: Made[] = []
  for (const item of items) for (const made of make(item)) all.push(made)
  return all
}
