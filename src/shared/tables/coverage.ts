import { oddsOf, rankOf, type Odds } from '../dice/odds'
import { parseFormula } from '../dice/parse'
import { namesIn } from '../dice/formula'
import { capitalized, counted, grouped, listed } from '../words'
import { attempt } from './attempt'
import { guessDie } from './guess-die'
import { diceFormula, linksIn } from './markup'
import { slipFor } from './nearest'
import { merged } from './ranges'
import { endsOf, highOf, inOrder, lowOf, rangeText, type Range } from './rows'
import type { Row, Table } from './schema'

export interface Mend {
  label: string
  formula?: string
  rows?: Row[]
  remove?: string[]
}

export interface Finding {
  text: string
  mend?: Mend
}

type Checked = Pick<Table, 'formula' | 'rows'>

/** Cuts a range down to the totals that can come up, if any can. */
type Reach = (low: number, high: number) => Range | undefined

function reachOf(odds: Odds): Reach {
  return (low, high) => {
    const [min, max] = [odds.totals[rankOf(odds, low)], odds.totals[rankOf(odds, high + 1) - 1]]
    return min !== undefined && max !== undefined && min <= max ? { min, max } : undefined
  }
}

/** A named value can move the roll anywhere, so every total between the table's ends counts. */
function reachAcross(rows: Row[]): Reach {
  const { first, last } = endsOf(rows)
  const bound = (total: number) => (Number.isFinite(total) ? total : null)
  return (low, high) => {
    const [min, max] = [Math.max(low, first), Math.min(high, last)]
    return min <= max && min < Infinity && max > -Infinity ? { min: bound(min), max: bound(max) } : undefined
  }
}

export function few(names: string[]): string {
  return listed(names.length > 8 ? [...names.slice(0, 6), `${grouped(names.length - 6)} more`] : names)
}

function totalsText(ranges: Range[], one: string, many: string): string {
  const single = ranges.length === 1 && ranges[0]?.min === ranges[0]?.max
  return `${few(ranges.map(rangeText))} ${single ? one : many}`
}

function sweep(rows: Row[], reach: Reach) {
  const gaps: Range[] = []
  const overlaps: Range[] = []
  const stretched = new Map<string, Row>()
  const trimmed: Row[] = []
  let furthest: Row | undefined

  function closeGap(next: Row | undefined): void {
    const gap = reach(furthest ? highOf(furthest) + 1 : -Infinity, next ? lowOf(next) - 1 : Infinity)
    const row = furthest ?? next
    if (!gap || !row) return
    gaps.push(gap)
    stretched.set(row.id, {
      ...(stretched.get(row.id) ?? row),
      ...(furthest ? { max: gap.max } : { min: gap.min }),
    })
  }

  for (const row of inOrder(rows)) {
    closeGap(row)
    const covered = furthest ? highOf(furthest) : -Infinity
    const overlap = furthest && reach(lowOf(row), Math.min(covered, highOf(row)))
    if (overlap) overlaps.push(overlap)
    if (highOf(row) <= covered) continue
    if (overlap) trimmed.push({ ...row, min: covered + 1 })
    furthest = row
  }
  closeGap(undefined)
  const unreachable = rows.filter((row) => !reach(lowOf(row), highOf(row)))
  return { gaps, overlaps: merged(overlaps), unreachable, stretched: [...stretched.values()], trimmed }
}

function survey({ formula: text, rows }: Checked) {
  const formula = parseFormula(text)
  return sweep(rows, namesIn(formula).length > 0 ? reachAcross(rows) : reachOf(oddsOf(formula)))
}

/** Another die, if the rows fit it exactly. */
function betterDie(table: Checked): Mend | undefined {
  const formula = guessDie(table.rows)
  const { value } = attempt(() => survey({ ...table, formula }))
  return value?.gaps.length === 0 && value.unreachable.length === 0
    ? { label: `Use ${formula}`, formula }
    : undefined
}

/** Gaps, overlaps and rows that cannot come up, judged against the totals that the formula can really give. */
export function coverageOf(table: Checked): Finding[] {
  if (table.rows.length === 0) return []
  const { value, refusal } = attempt(() => survey(table))
  if (refusal) return [{ text: `The rows could not be checked against ${table.formula}. ${refusal.message}` }]

  const { gaps, overlaps, unreachable, stretched, trimmed } = value
  const { first, last } = endsOf(table.rows)
  const wrongEnds = unreachable.length > 0 || gaps.some((gap) => lowOf(gap) > last || highOf(gap) < first)
  const die = wrongEnds && Number.isFinite(last - first) ? betterDie(table) : undefined
  const offer = die ? ` The rows fit ${die.formula}.` : ''
  const findings: Finding[] = []
  if (gaps.length > 0) {
    findings.push({
      text: `${totalsText(gaps, 'has', 'have')} no row.${offer}`,
      mend: die ?? { label: 'Stretch rows to fill', rows: stretched },
    })
  }
  if (overlaps.length > 0) {
    findings.push({
      text: `${totalsText(overlaps, 'is', 'are')} in two or more rows. A roll there gives every matching row.`,
      mend: trimmed.length > 0 ? { label: 'Trim the overlap', rows: trimmed } : undefined,
    })
  }
  if (unreachable.length > 0) {
    const rows = `${unreachable.length === 1 ? 'Row' : 'Rows'} ${few(unreachable.map(rangeText))}`
    findings.push({
      text: `${rows} cannot come up on ${table.formula} without a modifier.${offer}`,
      mend: die ?? {
        label: `Delete ${counted(unreachable.length, 'row')}`,
        remove: unreachable.map(({ id }) => id),
      },
    })
  }
  return findings
}

export const nameKey = (name: string) => name.trim().toLowerCase()

/** Only the totals that would give no result. A rule's modifier may well reach the rows that the die cannot. */
export function gapsIn(table: Checked): Finding[] {
  const gaps = table.rows.length > 0 ? (attempt(() => survey(table)).value?.gaps ?? []) : []
  return gaps.length > 0 ? [{ text: `${totalsText(gaps, 'has', 'have')} no row.` }] : []
}

/** Links that lead nowhere. `names` holds the `nameKey` of every table in reach. */
export function missingLinks({ rows }: Checked, names: Set<string>): Finding[] {
  const missing = linksIn(rows).filter((name) => !names.has(nameKey(name)) && !diceFormula(name))
  if (missing.length === 0) return []
  const which = missing.length === 1 ? 'A linked table is' : 'Linked tables are'
  const meant = missing.slice(0, 8).flatMap((name) => slipFor(name, [...names]) ?? [])
  const question =
    meant.length > 0 ? ` Did you mean ${listed(meant.map((name) => `“${capitalized(name)}”`))}?` : ''
  return [{ text: `${which} missing: ${few(missing.map((name) => `“${name}”`))}.${question}` }]
}

export const findingsOf = (table: Checked, names: Set<string>): Finding[] => [
  ...coverageOf(table),
  ...missingLinks(table, names),
]

export function mended<Mendable extends Checked>(
  table: Mendable,
  { formula, rows = [], remove }: Mend,
): Mendable {
  const changed = new Map(rows.map((row) => [row.id, row]))
  const removed = new Set(remove)
  return {
    ...table,
    formula: formula ?? table.formula,
    rows: table.rows.filter(({ id }) => !removed.has(id)).map((row) => changed.get(row.id) ?? row),
  }
}
