import type { Dice } from '../dice/dice'
import { MAX_DICE, namesIn, type Values } from '../dice/formula'
import { parseFormula } from '../dice/parse'
import { flatMapped } from '../records'
import { Refusal } from '../refusal'
import { counted, figure, sameWord } from '../words'
import { totalAmongRemaining } from './deck'
import { diceFormula, MARK, readMark, rollsAgain, type Mark } from './markup'
import { didYouMean } from './nearest'
import { resultText, rowsAt } from './rows'
import type { Row, Table } from './schema'
import { rollTotal } from './total'

const MAX_DEPTH = 20
const MAX_ROLLS = 1000
const MAX_CHARACTERS = 500_000
/** After this many rolls on rows that are out of play, one roll picks among the rest. */
const REROLLS = 5

/** The purpose of the dice within a row. Those of a table have its id for theirs. */
const INLINE = 'inline'

const BARE_DICE = String.raw`(?<![\w.,/-])\d{1,3}d\d{1,3}(?: ?[-+−] ?\d{1,3}(?![\d%d]))?(?: ?[x×*] ?\d+(?:,\d{3})*)?(?!\w)`
const ROLLABLE = new RegExp(`${MARK.source}|${BARE_DICE}`, 'gi')

/** Names a row among the records that a journal entry concerns. */
export const rowRef = (tableId: string, rowId: string) => `${tableId}_${rowId}`.slice(0, 64)

/** A row of the first table, with its dice and links rolled. */
export interface DrawnRow {
  row: Row
  cells: string[]
  /** It asks for more rolls on the same table. */
  rollsOn: boolean
}

interface DrawSource {
  dice(purpose: string, label: string): Dice
  tables: Record<string, Table>
  /** The tables that the rules roll on, by id. */
  builtIn: Record<string, unknown>
  /** The ids of the rows already drawn from each table. A draw adds to it. */
  drawn: Record<string, string[]>
  /** Most tables name none, so they are read only on need. */
  values(): Values
}

/** One roll on a table and everything that it sets off: inline dice, linked tables and further rolls. */
export class Draw {
  /** How each roll fell. */
  readonly workings: string[] = []
  readonly warnings = new Set<string>()
  readonly rows: DrawnRow[] = []
  /** The lines that its rows ask to have done. They are left out of the results. */
  readonly actions: string[] = []
  /** The names that chose its rows, but for those in a built-in table's die. */
  readonly namedInDice = new Set<string>()
  /** The names that went into a total or a count in its words. */
  readonly namedInTotals = new Set<string>()
  private read?: Values
  private rolls = 0
  private thrown = 0
  private characters = 0

  constructor(private readonly from: DrawSource) {}

  private get values(): Values {
    return (this.read ??= this.from.values())
  }

  private dice(purpose: string, label: string): Dice {
    return (count, sides, summed) => {
      this.thrown += count
      if (this.thrown > MAX_DICE)
        throw new Refusal(`One draw can throw at most ${counted(MAX_DICE, 'die', 'dice')}.`)
      return this.from.dice(purpose, label)(count, sides, summed)
    }
  }

  private roll(formula: string, purpose: string, label: string, modifier = 0): number {
    if (++this.rolls > MAX_ROLLS) {
      throw new Refusal(
        `This draw stopped after ${counted(MAX_ROLLS, 'roll')}. Look for tables that keep asking for more.`,
      )
    }
    const values = () => {
      const named = purpose === INLINE ? this.namedInTotals : this.namedInDice
      if (!this.from.builtIn[purpose]) for (const name of namesIn(parseFormula(formula))) named.add(name)
      return this.values
    }
    const { total, working } = rollTotal(formula, this.dice(purpose, label), values, modifier)
    this.workings.push(`${label === formula ? '' : `${label}, `}${formula}: ${working}`)
    return total
  }

  /** The rows of one roll, passing over those in `spent`. */
  private land(table: Table, modifier: number, spent: Set<string>): Row[] | undefined {
    const at = (total: number) => rowsAt(table, total).filter(({ id }) => !spent.has(id))
    if (spent.size > 0 && table.rows.every(({ id }) => spent.has(id))) return undefined
    for (let tries = 0; tries < REROLLS; tries++) {
      const total = this.roll(table.formula, table.id, table.name, modifier)
      const rows = at(total)
      if (rows.length > 0) return rows
      if (spent.size > 0) continue
      this.warnings.add(`${table.name} has no row for ${figure(total)}.`)
      return []
    }
    const pick = totalAmongRemaining(table, this.values, modifier, spent)
    if (!pick) return undefined
    const total = pick(this.dice(`${table.id}-rest`, `${table.name}, among the rows left`))
    this.workings.push(`${table.name}, among the rows left: ${figure(total)}`)
    return at(total)
  }

  private tableCalled(name: string): Table | undefined {
    return Object.values(this.from.tables).find((other) => sameWord(other.name, name))
  }

  /** What a mark is depends in part on the campaign: on the names of its tables, and of its own tracks. */
  private markOf(inside: string): Mark {
    const mark = readMark(inside)
    if (mark.type === 'action' && this.tableCalled(inside)) return { type: 'link', name: inside }
    const formula = mark.type === 'link' && !mark.times && diceFormula(inside.trim())
    const valued = formula && namesIn(formula).every((name) => Object.hasOwn(this.values, name))
    return valued && !this.tableCalled(inside) ? { type: 'dice', formula } : mark
  }

  private follow(name: string, times: number, path: Table[]): string {
    const table = this.tableCalled(name)
    if (!table) {
      const names = Object.values(this.from.tables).map((other) => other.name)
      this.warnings.add(`There is no table called “${name}”.${didYouMean(name, names)}`)
      return name
    }
    if (path.length > MAX_DEPTH) {
      const names = [...path, table].map((step) => step.name)
      const loop = names.slice(names.lastIndexOf(table.name, -2))
      throw new Refusal(
        loop.length > 1
          ? `These tables go round in a loop: ${loop.join(' → ')}. Links are followed ${MAX_DEPTH} deep.`
          : `Links are followed ${MAX_DEPTH} deep, and “${table.name}” lies deeper.`,
      )
    }
    const results: string[] = []
    for (let turn = 0; turn < times; turn++) results.push(...this.results(table, 0, path))
    return results.join('; ') || name
  }

  private filledIn(cell: string, path: Table[], again: (times: number) => void): string {
    // The built-in tables describe dice that the rules roll later, when the effect acts.
    const rollsBareDice = !this.from.builtIn[path.at(-1)?.id ?? '']
    const acted = this.actions.length
    const text = cell.replace(ROLLABLE, (whole, inside?: string) => {
      if (inside === undefined) {
        return rollsBareDice && diceFormula(whole)
          ? `${whole} (${figure(this.roll(whole, INLINE, whole))})`
          : whole
      }
      const mark = this.markOf(inside)
      if (mark.type === 'action') return (this.actions.push(mark.line), '')
      if (mark.type === 'dice') return figure(this.roll(mark.formula.text, INLINE, mark.formula.text))
      if (mark.type === 'link') {
        const times = mark.times ? this.roll(mark.times.text, INLINE, `Times on ${mark.name}`) : 1
        return this.follow(mark.name, Math.min(times, MAX_ROLLS + 1), path)
      }
      again(mark.times)
      return inside
    })
    return this.actions.length > acted ? text.replace(/ +(?=[ .,;]|$)/g, '').trim() : text
  }

  /** The text of each result. A row that asks for more rolls is passed over on those rolls. */
  results(table: Table, modifier: number, above: Table[] = [], ignored: string[] = []): string[] {
    if (table.rows.length === 0) throw new Refusal(`${table.name} has no rows yet.`)
    const { drawn } = this.from
    const spent = new Set([...ignored, ...(table.withoutReplacement ? (drawn[table.id] ?? []) : [])])
    const rows = this.land(table, modifier, spent)
    if (!rows) {
      const why = table.withoutReplacement
        ? 'has no rows left to draw. Put them back first.'
        : 'has no other rows to roll.'
      if (above.length === 0 && ignored.length === 0) throw new Refusal(`${table.name} ${why}`)
      this.warnings.add(`${table.name} ${why}`)
      return []
    }
    if (table.withoutReplacement) for (const { id } of rows) (drawn[table.id] ??= []).push(id)
    return this.resultsOf(table, rows, modifier, above, ignored)
  }

  /** Works out the results of rows that were rolled or picked already. */
  resultsOf(
    table: Table,
    rows: Row[],
    modifier: number,
    above: Table[] = [],
    ignored: string[] = [],
  ): string[] {
    return flatMapped(rows, (row) => {
      let more = 0
      const cells = row.cells.map((cell) => {
        more = Math.max(more, rollsAgain(cell))
        return this.filledIn(cell, [...above, table], (times) => (more = Math.max(more, times)))
      })
      if (above.length === 0) this.rows.push({ row, cells, rollsOn: more > 0 })
      const results = [resultText(cells)]
      this.characters += results[0]?.length ?? 0
      if (this.characters > MAX_CHARACTERS)
        throw new Refusal('This draw gives more text than the journal can hold.')
      for (let turn = 0; turn < more; turn++)
        results.push(...this.results(table, modifier, above, [...ignored, row.id]))
      return more > 0 && above.length > 0 && results.length > 1 ? results.slice(1) : results
    })
  }
}
