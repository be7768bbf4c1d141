import * as v from 'valibot'
import { Count, Id } from '@shared/fields'
import { Past } from './lineage'

export type Bytes = Uint8Array<ArrayBuffer>

/** A piece of a campaign. A name is never used for other contents, in the store or on disk. */
const Part = v.object({
  name: v.pipe(v.string(), v.regex(/^[a-z]+-[0-9a-f]+\.json$/)),
  size: Count,
  /** How many entries a page of the journal holds. */
  count: v.optional(Count),
})
export type Part = v.InferOutput<typeof Part>

/** A campaign as it stood at one revision. Later changes wait in a log until they are folded in. */
export const Head = v.object({
  id: Id,
  format: Count,
  ...Past.entries,
  cursor: Count,
  length: Count,
  /** The campaign without what is kept apart, below. */
  state: Part,
  /** Up to format 3 they are in the state. */
  spells: v.optional(Part),
  tables: v.record(Id, Part),
  pages: v.array(Part),
})
export type Head = v.InferOutput<typeof Head>

export const partsOf = ({ state, spells, tables, pages }: Head): Part[] => [
  state,
  ...(spells ? [spells] : []),
  ...Object.values(tables),
  ...pages,
]

/** So many parts are read or written in about a tenth of a second. */
const BATCH = 50

export const batches = <Item>(items: Item[]): Item[][] =>
  Array.from({ length: Math.ceil(items.length / BATCH) }, (_, n) => items.slice(n * BATCH, (n + 1) * BATCH))

const encoder = new TextEncoder()
const decoder = new TextDecoder()
export const encode = (text: string): Bytes => encoder.encode(text)
export const decode = (bytes: Bytes): string => decoder.decode(bytes)

type Kind = 'state' | 'spells' | 'table'

/** Collects new parts, to be written together with the head that names them. */
export class NewParts extends Map<string, Bytes> {
  add(kind: Kind | 'journal', bytes: Bytes): Part {
    const name = `${kind}-${crypto.randomUUID().slice(-12)}.json`
    this.set(name, bytes)
    return { name, size: bytes.length }
  }

  addJson(kind: Kind, value: unknown): Part {
    return this.add(kind, encode(JSON.stringify(value)))
  }
}
