import * as v from 'valibot'
import { valuesIn } from '../engine/state'
import { GAME } from '../game'
import { few } from '../tables/coverage'
import { naming, quoted, tidy } from '../tables/read/offer'
import type { Column, PoolColumn } from '../world/columns'
import type { Character, Sheet } from '../world/state'
import { readCell, readPool } from './cells'
import type { Meaning } from './headings'
import type { Row, Said } from './rows'

const MOST_NOTES = 20_000
const MOST_POINTS = 1_000_000
/** More records than this with one fault in one column share a warning. */
const MOST_NAMED = 5

/** A heading such as "HP (max/current)". */
const MAXIMUM_FIRST = /\bmax\w*\.? ?\/ ?(?:cur|now|left|rem)/i

const SomeSheet = GAME.someDetailsSchema<Sheet>('characters')

interface Figures {
  details: Record<string, unknown>
  values: Record<string, number>
}

/** A pool from its one cell, or from one for what is left and one for its size. Gives any doubt about it. */
function readPoolInto(
  { details, values }: Figures,
  column: PoolColumn,
  cells: Said[],
  existing: Character | undefined,
  refuse: (cell: Said, fault: string) => void,
): string | undefined {
  const given: Partial<Record<NonNullable<Meaning['part']>, number>> = {}
  const numbers = cells.flatMap((cell) => {
    const read = readPool(cell.text, column.heading)
    if (read.fault !== undefined) refuse(cell, read.fault)
    else if (Math.abs(read.value[0]) > MOST_POINTS) refuse(cell, 'is out of range')
    else {
      const [one, other] = read.value
      const [first, second] =
        other !== undefined && MAXIMUM_FIRST.test(cell.heading) ? [other, one] : [one, other]
      return { cell, part: cell.meaning?.part, first, second }
    }
    return []
  })
  // A number whose heading does not say what it is takes the place that is still free, the larger one first.
  const isSaid = ({ part, second }: (typeof numbers)[number]) => part !== undefined || second !== undefined
  const unsaid = numbers.filter((one) => !isSaid(one)).sort((one, other) => other.first - one.first)
  const hasSize = cells.some(({ meaning }) => meaning?.part === 'size')
  for (const { cell, part, first, second } of [...numbers.filter(isSaid), ...unsaid]) {
    const free = hasSize || given.size !== undefined ? 'left' : 'size'
    const says =
      second === undefined
        ? { [part ?? free]: first }
        : { [part === 'spent' ? part : 'left']: first, size: second }
    const clashes = Object.entries(says).some(([key, value]) => (valuesIn(given)[key] ?? value) !== value)
    if (clashes) refuse(cell, `disagrees with another column for ${column.heading}`)
    else Object.assign(given, says)
  }
  let { left, size } = given
  const { spent } = given
  const had = existing && column.get(existing)
  if (!had) size ??= left === undefined ? left : left + (spent ?? 0)
  const full = size ?? had?.size
  if (spent !== undefined && full !== undefined) left ??= full - spent
  const sized = size === undefined ? {} : column.sized(size, { ...existing, ...details })
  const issue = v.safeParse(SomeSheet, sized).issues?.[0]
  if (issue) {
    for (const cell of cells)
      refuse(
        cell,
        `does not fit (${issue.message.replace(/^./, (one) => one.toLowerCase()).replace(/\.$/, '')})`,
      )
    return undefined
  }
  Object.assign(details, sized)
  if (left !== undefined) values[column.id] = left
  if (unsaid.length > 1 && left !== size)
    return `has two figures for ${column.heading}, so the larger is taken as the maximum. Match the headings can say which is which.`
  return Number(left) > Number(full)
    ? `has more ${column.heading} left than the maximum. What is left comes first, as in 61/110.`
    : undefined
}

/** Under "Damage (M.D.)", 2d6 is 2d6 M.D. Only words that the rules read take the unit. */
function withUnit({ heading, text }: Said, column: Column): string {
  const isMeasure = column.kind === 'detail' && column.usual === '' && column.read && /\d$/.test(text)
  const unit = isMeasure && /\(([^()]+)\)$/.exec(heading)?.[1]
  return unit ? `${text} ${unit}` : text
}

/** Reads rows into records, and keeps what it doubts until `warnings` is asked. */
export function recordReader() {
  const doubts = new Map<string, { name: string; text: string }[]>()
  const remarks: string[] = []

  /** A record's details and numbers. What has no place, or does not fit its place, is kept in the notes. */
  function read({ name, cells }: Row, existing?: Character): Figures {
    const figures: Figures = { details: existing ? {} : { name }, values: {} }
    const [notes, kept] = [new Set<string>(), new Set<string>()]
    const keep = ({ heading, text }: Said) => kept.add(heading ? `${heading}: ${text}` : text)
    function doubt({ heading, text }: Said, why: string): void {
      const key = `${heading}\0${why}`
      if (!doubts.get(key)?.push({ name, text })) doubts.set(key, [{ name, text }])
    }
    function refuse(cell: Said, fault: string): void {
      doubt(cell, `${fault}. It is kept in the notes`)
      keep(cell)
    }

    const pools = new Map<string, { column: PoolColumn; cells: Said[] }>()
    const seen = new Set<string>()
    for (const cell of cells) {
      const column = cell.meaning?.column
      if (seen.size === seen.add(`${cell.heading}\n${cell.text}`).size) continue
      if (!column) keep(cell)
      else if (column.id === 'notes') notes.add(cell.text)
      else if (column.kind === 'pool')
        pools.set(column.id, { column, cells: [...(pools.get(column.id)?.cells ?? []), cell] })
      else if (column.kind === 'number' || column.kind === 'detail') {
        const { values = {}, ...said } = readCell(column, withUnit(cell, column))
        const figure = values[column.id]
        if (column.kind === 'number' && column.onSheet && typeof figure === 'number') {
          const written = column.onSheet(figure, { ...existing, ...figures.details })
          if (v.is(SomeSheet, written)) Object.assign(figures.details, written)
          else refuse(cell, 'does not fit on the sheet')
          continue
        }
        const into = column.kind === 'number' ? figures.values : figures.details
        const clashes = Object.entries(values).some(([key, value]) => (into[key] ?? value) !== value)
        const fault = clashes ? `disagrees with another column for ${column.heading}` : said.fault
        // A save that disagrees on what it does is still a dodge.
        for (const [key, value] of Object.entries(values)) into[key] ??= value
        if (fault) refuse(cell, fault)
        else if (said.doubt) doubt(cell, said.doubt)
      }
    }
    for (const { column, cells } of pools.values()) {
      const remark = readPoolInto(figures, column, cells, existing, refuse)
      if (remark) remarks.push(`${name} ${remark}`)
    }

    const had = tidy(existing?.notes ?? '')
    const fresh = [...notes, ...kept].filter((note) => !had.includes(note))
    const all = [existing?.notes, ...fresh].filter(Boolean).join('\n')
    if (all.length > MOST_NOTES) remarks.push(`${name}’s notes are cut at 20,000 characters.`)
    if (fresh.length > 0) figures.details.notes = all.slice(0, MOST_NOTES)
    return figures
  }

  const warnings = () =>
    [...doubts]
      .flatMap(([key, cells]) => {
        const [heading, why] = key.split('\0')
        return cells.length > MOST_NAMED
          ? `For ${few(cells.map(({ name }) => name))}, the ${heading} ${why}.`
          : cells.map(({ name, text }) => `${name}’s ${heading}, ${quoted(text)}, ${why}.`)
      })
      .concat(remarks)

  return { read, warnings }
}

export const withNoLevel = (names: string[]) => naming('Set to level 1, as no level is given:', names)
