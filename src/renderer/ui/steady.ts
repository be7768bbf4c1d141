import { isSame } from '@shared/engine/patches'

/**
 * For `$derived.by`, with plain data. A result that equals the last one is the last one, so nothing that is
 * drawn from it is looked at again. Every action makes a new campaign, but changes few rows.
 */
export function steady<Value>(make: () => Value): () => Value {
  let last: Value
  return () => {
    const next = make()
    return isSame(last, next) ? last : (last = next)
  }
}

/** For `$derived.by`: keeps each item of a list while it is equal, wherever in it the item has moved to. */
export function steadyEach<Item>(make: () => Item[], keyOf: (item: Item) => unknown): () => Item[] {
  let last = new Map<unknown, Item>()
  return steady(() => {
    const items = make().map((item) => {
      const was = last.get(keyOf(item))
      return was && isSame(was, item) ? was : item
    })
    last = new Map(items.map((item) => [keyOf(item), item]))
    return items
  })
}

/** Works something out again only if a field that it read last time has changed. An action leaves most fields alone. */
export function whileUnchanged<Source extends object, Value>(make: (source: Source) => Value) {
  let last: { read: Map<PropertyKey, unknown>; value: Value } | undefined
  return (source: Source): Value => {
    if (last && [...last.read].every(([key, was]) => Reflect.get(source, key) === was)) return last.value
    const read = new Map<PropertyKey, unknown>()
    const get = (_: Source, key: PropertyKey) => read.set(key, Reflect.get(source, key)).get(key)
    last = { read, value: make(new Proxy(source, { get })) }
    return last.value
  }
}
