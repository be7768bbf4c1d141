import type * as v from 'valibot'
import { isAlias, isMap, isScalar, isSeq, type Document, type Node } from 'yaml'
import { wrongAt, type Mistake } from '../rules/packs/mistakes'
import { attempt } from '../tables/attempt'
import { unknownWord } from '../tables/nearest'
import { typedRange } from '../tables/ranges'
import { FileRule, FileTable, FileTrack, MOST_ALIASES, refuseOversized } from './schema'

type Path = Mistake['path']
type Entries = Record<string, v.GenericSchema>

const LISTS: Record<string, { entries: Entries; what: string }> = {
  tracks: { entries: FileTrack.entries, what: 'a track' },
  rules: { entries: FileRule.entries, what: 'a rule' },
  tables: { entries: FileTable.entries, what: 'a table' },
}

/** YAML 1.1 takes "on" for a truth value, and programs that follow it write it back so. */
const AS_MEANT = new Map([['true', 'on']])

const bracketsOpen = (text: string) => text.split('(').length > text.split(')').length

/** Reads a document as plain data in the shape of `PackFile`, and remembers where each part stands. */
export class Reader {
  readonly #offsets = new Map<string, number>()
  #aliases = 0
  /** The text that aliases have repeated. */
  #repeated = 0

  constructor(
    private readonly text: string,
    private readonly document: Document,
  ) {}

  /** Where the part at this path stands, or else the nearest around it. */
  offsetOf(path: Path): number {
    return this.#offsets.get(JSON.stringify(path)) ?? (path.length > 0 ? this.offsetOf(path.slice(0, -1)) : 0)
  }

  #note(path: Path, node: unknown): void {
    const [offset] = (node as Node | null)?.range ?? []
    if (offset !== undefined && !this.#offsets.has(JSON.stringify(path)))
      this.#offsets.set(JSON.stringify(path), offset)
  }

  #resolved(node: unknown, path: Path): unknown {
    this.#note(path, node)
    if (!isAlias(node)) return node
    if (++this.#aliases > MOST_ALIASES)
      throw wrongAt(path, `A file can use aliases ${MOST_ALIASES} times at most.`)
    const meant = node.resolve(this.document)
    if (!meant)
      throw wrongAt(
        path,
        `Nothing is anchored as “${node.source}”. If this is text, put it in quotation marks.`,
      )
    const [start = 0, end = 0] = meant.range ?? []
    refuseOversized(this.text.length + (this.#repeated += end - start))
    return meant
  }

  #text(given: unknown, path: Path): string {
    const node = this.#resolved(given, path)
    if (isScalar(node)) return String(node.value ?? '').trim()
    // YAML takes a row that is only "[[do wound 1d6]]" for a list in a list.
    const source = isSeq(node) && node.range ? this.text.slice(node.range[0], node.range[1]) : ''
    if (source.startsWith('[[')) return source
    throw wrongAt(path, 'This should be one piece of text. If it holds “: ”, put it in quotation marks.')
  }

  #isBlank = (node: unknown) =>
    node === null || (isScalar(node) && node.type === 'PLAIN' && /^(|~|null)$/i.test(String(node.value)))

  #items(node: unknown, path: Path): unknown[] {
    const list = this.#resolved(node, path)
    return (isSeq(list) ? list.items : [list]).filter((item) => !this.#isBlank(item))
  }

  #pairs(given: unknown, path: Path, what: string): [string, unknown, unknown][] {
    const node = this.#resolved(given, path)
    if (!isMap(node)) throw wrongAt(path, `This should be ${what}.`)
    return node.items.map(({ key, value }) => [this.#text(key, path), value, key])
  }

  /** In a list between square brackets, YAML also splits at the comma of max(1, spell). */
  #lines(node: unknown, path: Path): string[] {
    const lines: string[] = []
    for (const item of this.#items(node, path)) {
      const last = lines.at(-1)
      if (last && isSeq(node) && node.flow && bracketsOpen(last))
        lines[lines.length - 1] += `, ${this.#text(item, path)}`
      else lines.push(this.#text(item, [...path, lines.length]))
    }
    return lines
  }

  #result(given: unknown, path: Path): string | string[] {
    const node = this.#resolved(given, path)
    const isMark = isSeq(node) && isSeq(node.items[0])
    return isSeq(node) && !isMark ? node.items.map((cell) => this.#text(cell, path)) : this.#text(node, path)
  }

  #record(
    node: unknown,
    path: Path,
    what: string,
    read: (value: unknown, path: Path) => unknown,
  ): Record<string, unknown> {
    const record = new Map<string, unknown>()
    for (const [key, value, keyNode] of this.#pairs(node, path, what)) {
      if (record.has(key)) this.#offsets.delete(JSON.stringify([...path, key]))
      this.#note([...path, key], keyNode)
      if (record.has(key)) throw wrongAt([...path, key], `“${key}” is given twice.`)
      if (!/\d/.test(key)) throw wrongAt([...path, key], `“${key}” is not a number. This should be ${what}.`)
      // Once it is in a table, a row is known by its lowest number.
      this.#note([...path, attempt(() => typedRange(key)).value?.min ?? '-'], keyNode)
      record.set(key, read(value, [...path, key]))
    }
    return Object.fromEntries(record)
  }

  #value(key: string, schema: v.GenericSchema, given: unknown, path: Path): unknown {
    const node = this.#resolved(given, path)
    const list = LISTS[key]
    if (list)
      return this.#items(node, path).map((item, at) =>
        this.fields(item, [...path, at], list.entries, list.what),
      )
    if (['do', 'else', 'columns', 'pools'].includes(key)) return this.#lines(node, path)
    if (key === 'uses')
      return Object.fromEntries(
        this.#pairs(node, path, 'each track with the name of its pack').map(([track, pack]) => [
          track,
          this.#text(pack, path),
        ]),
      )
    if (key === 'stages')
      return this.#record(node, path, 'each stage’s name after its number', (name, at) =>
        this.#text(name, at),
      )
    if (key === 'rows')
      return isSeq(node)
        ? this.#items(node, path).map((row, at) => this.#result(row, [...path, at + 1]))
        : this.#record(node, path, 'each result after its range', (row, at) =>
            row === null ? '' : this.#result(row, at),
          )
    const text = this.#text(node, path)
    if (key === 'replace' || key === 'open') {
      if (/^(true|yes|on|false|no|off)$/i.test(text)) return /^(true|yes|on)$/i.test(text)
      throw wrongAt(path, unknownWord(text, 'a choice here', ['true', 'false']).message)
    }
    const { options } = ((schema as { wrapped?: unknown }).wrapped ?? schema) as { options?: unknown[] }
    const choices = options?.filter((one) => typeof one === 'string') ?? []
    if (key !== 'residuum' && choices.length === 0) return text
    if (key === 'residuum' || choices.includes(text.toLowerCase())) return text.toLowerCase()
    throw wrongAt(path, unknownWord(text, 'a choice here', choices).message)
  }

  fields(node: unknown, path: Path, entries: Entries, what: string): Record<string, unknown> {
    const fields: Record<string, unknown> = {}
    for (const [written, value, keyNode] of this.#pairs(node, path, `${what}, with a name for each part`)) {
      const key = AS_MEANT.get(written.toLowerCase()) ?? written.toLowerCase()
      const schema = Object.hasOwn(entries, key) && entries[key]
      const at = [...path, key]
      this.#offsets.delete(JSON.stringify(at))
      this.#note(at, keyNode)
      const parts = Object.keys(entries).filter((one) => one !== '$schema')
      if (!schema) throw wrongAt(at, unknownWord(written, `a part of ${what}`, parts).message)
      if (key in fields) throw wrongAt(at, 'This is given twice. Does a new item lack its “-”?')
      if (!this.#isBlank(value)) fields[key] = this.#value(key, schema, value, at)
    }
    return fields
  }
}
