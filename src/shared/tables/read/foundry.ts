import * as v from 'valibot'
import { linkTo, MARK, readMark } from '../markup'
import { preambleOf } from '../preamble'
import { readRanges } from '../ranges'
import { OPEN_END, resultText, type Range } from '../rows'
import { weighted } from '../weights'
import { foundryText } from '../write/foundry'
import { foundryFormula } from '../write/foundry-dice'
import { dieIn } from './die'
import { fromFoundry } from './foundry-dice'
import { htmlText } from './html'
import { leftOut, naming, quoted, type TableReading } from './offer'
import { checkRows } from './source'

const INLINE_ROLL = new RegExp(String.raw`${MARK.source}(?:\{([^{}]{0,200})\})?`, 'g')

const Words = v.fallback(v.pipe(v.union([v.string(), v.number()]), v.transform(String)), '')
const Texts = v.array(v.string())
const ours = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.fallback(v.optional(v.object({ residuum: v.object(entries) })), undefined)

const Result = v.object({
  range: v.optional(v.unknown()),
  rangeL: Words,
  rangeH: Words,
  weight: Words,
  drawn: v.optional(v.unknown()),
  type: Words,
  text: Words,
  name: Words,
  description: Words,
  collection: Words,
  documentCollection: Words,
  resultId: Words,
  documentId: Words,
  documentUuid: Words,
  flags: ours({ cells: Texts }),
})
type Result = v.InferOutput<typeof Result>

const RollTable = v.object({
  _id: Words,
  name: Words,
  description: Words,
  formula: Words,
  replacement: v.optional(v.unknown()),
  results: v.array(v.unknown()),
  flags: ours({ formula: v.string(), columns: Texts, tags: Texts, notes: v.string() }),
})
type RollTable = v.InferOutput<typeof RollTable>

/** The tables in an export, a list of exports, or a compendium or adventure that holds them. */
function tablesIn(data: unknown, depth = 0): RollTable[] {
  if (typeof data !== 'object' || data === null || depth > 4) return []
  if (v.is(v.pipe(Texts, v.minLength(2)), data) && depth === 0) return tablesIn({ results: data })
  const table = v.safeParse(RollTable, data)
  return table.success ? [table.output] : Object.values(data).flatMap((inner) => tablesIn(inner, depth + 1))
}

/** What reading one table's text needs to know, and the rolls in it that could not be kept. */
interface Context {
  names: Map<string, string>
  unread: Set<string>
}

function inlineRoll(inside: string, label: string | undefined, { unread }: Context): string {
  const words = inside.replace(/^\/\w+ |#.*/g, '').trim()
  const [first = '', ...rest] = words
    .replace(/(?<!\S)[a-z]+=(?:true|false)?|\baverage\b/gi, '')
    .trim()
    .split(/ +/)
  const live = (written: string) => {
    const { formula, exact } = fromFoundry(written)
    // Foundry's d66 is one die.
    return exact && readMark(formula).type === 'dice' && `[[${formula.replace(/d(666?)\b/g, 'd($1)')}]]`
  }
  const leading = !/^[-+*/]/.test(rest[0] ?? '') && live(first)
  const roll = live(words) || (leading && [leading, ...rest].join(' '))
  if (!roll && /\dd[\df]|\bd\d/i.test(words)) unread.add(words)
  return roll || (label ?? [first, ...rest].join(' '))
}

const link = (name: string) => linkTo(name) ?? name

/** Foundry's markup as ours: rolls and links to tables stay live, and other references become their words. */
function textOf(html: string, context: Context): string {
  return htmlText(html)
    .replace(INLINE_ROLL, (_, inside: string, label?: string) => inlineRoll(inside, label, context))
    .replace(
      /[@&](\w{1,20})\[([^[\]]{1,300})\](?:\{([^{}]{0,200})\})?/g,
      (_, kind: string, target: string, label?: string) => {
        const known = context.names.get(target.split('.').at(-1) ?? '')
        const words = known ?? label ?? target.replace(/ \w+=\S+/g, '')
        return known || `${kind}.${target}`.includes('RollTable') ? link(words) : words
      },
    )
}

function cellsOf(result: Result, context: Context): string[] {
  const { text, name, description, documentUuid } = result
  const own = result.flags?.residuum.cells
  // Our own columns hold only while nobody has edited the row in Foundry.
  if (own && htmlText(foundryText(own)) === htmlText(description || text) && !name) return own

  const title = textOf(name || (description ? '' : text), context)
  const detail = textOf(description, context)
  const home = result.collection || result.documentCollection || documentUuid
  const known = context.names.get(
    result.resultId || result.documentId || (documentUuid.split('.').at(-1) ?? ''),
  )
  const isLink =
    !['0', 'text'].includes(result.type) &&
    (known || (documentUuid ? home.includes('RollTable.') : /tables?\b/i.test(home)))
  const words = known ?? (title || detail || documentUuid)
  if (isLink && !words.includes('[[')) return [link(words), detail === words ? '' : detail]
  return [title || (detail ? '' : documentUuid), detail === title ? '' : detail]
}

function rangeOf({ range, rangeL, rangeH }: Result): Range | undefined {
  const ends: unknown[] = Array.isArray(range) ? range : range === undefined ? [rangeL, rangeH] : [range]
  const words = ends.filter((end) => typeof end === 'number' || (typeof end === 'string' && end !== ''))
  const [read, ...more] = (words.length === ends.length && readRanges(words.join(' to '))) || []
  if (!read || more.length > 0) return undefined
  return { min: read.min === -OPEN_END ? null : read.min, max: read.max === OPEN_END ? null : read.max }
}

function readTable(table: RollTable, fallback: string, names: Map<string, string>): TableReading {
  const context = { names, unread: new Set<string>() }
  const withoutReplacement = table.replacement === false
  const entries = table.results.map((given) => {
    const result = v.parse(Result, typeof given === 'object' && given !== null ? given : { text: given })
    const weight = /^\d{1,6}$/.test(result.weight) ? Number(result.weight) : 1
    return { range: rangeOf(result), weight, cells: cellsOf(result, context), drawn: result.drawn === true }
  })
  const byWeight = entries.every(({ range }) => !range)
  const isPlaced = ({ range, weight }: (typeof entries)[number]) => (byWeight ? weight > 0 : range)
  const placed = entries.filter(isPlaced)
  const rows = byWeight
    ? weighted(placed, ({ weight }) => weight)
    : placed.flatMap(({ range, cells, drawn }) => (range ? { ...range, cells, drawn } : []))
  const warnings = leftOut(
    entries.filter((entry) => !isPlaced(entry)).map(({ cells }) => resultText(cells)),
    'with no readable range',
  )

  const own = table.flags?.residuum
  const twoColumns = rows.some(({ cells: [name, description] }) => name && description)
  const columns = own?.columns ?? (twoColumns ? ['Result', 'Description'] : ['Result'])
  if (columns.length === 1) for (const row of rows) row.cells = [resultText(row.cells)]

  const formula = own && foundryFormula(own.formula) === table.formula ? own.formula : undefined
  const theirs = fromFoundry(formula ? '' : table.formula)
  const die = theirs.formula && `dice: ${theirs.formula}`
  if (die && !theirs.exact) {
    warnings.push(`The formula ${quoted(table.formula)} could not be read${dieIn(die) ? ' in full' : ''}.`)
  }
  const notes =
    own && foundryText([own.notes]) === table.description ? own.notes : textOf(table.description, context)
  const drawn = rows.filter((row) => row.drawn).map(({ cells }) => quoted(resultText(cells)))
  warnings.push(
    ...naming('Kept as text, to be rolled by hand:', [...context.unread].map(quoted)),
    ...naming(
      withoutReplacement ? 'Already drawn, and out until put back:' : 'Locked in Foundry, but in play here:',
      drawn,
    ),
  )
  const preamble = preambleOf({ notes, tags: own?.tags ?? [], withoutReplacement })
  return { name: table.name || fallback, die, formula, columns, rows, preamble, warnings }
}

export function readFoundry(data: unknown, name: string): TableReading[] {
  const tables = tablesIn(data)
  checkRows(tables.reduce((sum, { results }) => sum + results.length, 0))
  const names = new Map(tables.flatMap((table) => (table._id && table.name ? [[table._id, table.name]] : [])))
  return tables.map((table) => readTable(table, name, names))
}
