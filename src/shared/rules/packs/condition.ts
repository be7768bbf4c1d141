import type { Dice } from '../../dice/dice'
import { FormulaError, type Formula, type Values } from '../../dice/formula'
import { chanceWithin, oddsOf } from '../../dice/odds'
import { formulaEnd, parseFormula } from '../../dice/parse'
import { Scanner } from '../../dice/scanner'
import { attempt } from '../../tables/attempt'
import { figure } from '../../words'

/** The least and the most, where null is an open end. */
type Range = [number | null, number | null]

/** For each sign, the range of left minus right in which it holds; or for "!=", in which it does not. */
const SIGNS = {
  '<': [null, -1],
  '<=': [null, 0],
  '=': [0, 0],
  '>=': [0, null],
  '>': [1, null],
  '!=': [0, 0],
} satisfies Record<string, Range>
export type Sign = keyof typeof SIGNS

const SIGN = /[<>!=]=|=[<>]|<>|[<>=≤≥≠]/y
const SPELLINGS: Record<string, Sign> = {
  '≤': '<=',
  '=<': '<=',
  '≥': '>=',
  '=>': '>=',
  '≠': '!=',
  '<>': '!=',
  '==': '=',
}
const JOINS = { or: /or\b/iy, and: /and\b/iy }
const FACES =
  /\d{1,7}(?: *(?:[-–]|to) *\d{1,7})?(?: *(?:,|or|, *or) *\d{1,7}(?: *(?:[-–]|to) *\d{1,7})?)*(?= *(?:$|\)|and\b|or\b))/iy

/** "1-2 or 20" as ranges that do not overlap. One number is no list, and neither is the sum "5-2". */
function rangesIn(faces: string): Range[] | undefined {
  const written = [...faces.matchAll(/(\d+)(?: *(?:[-–]|to) *(\d+))?/g)].map(
    ([, least, most = least]) => [Number(least), Number(most)] as const,
  )
  if (!/\D/.test(faces) || written.some(([least, most]) => least > most)) return undefined
  let covered = -1
  return written
    .sort(([one], [other]) => one - other)
    .flatMap(([least, most]): Range[] => {
      const from = Math.max(least, covered + 1)
      covered = Math.max(covered, most)
      return from <= most ? [[from, most]] : []
    })
}

interface Comparison {
  left: Formula
  sign: Sign
  right: Formula
  /** Where the right is a list, such as 1-2 or 20, which one roll is looked up in. It then counts as 0. */
  among?: Range[]
}

/** What is compared with words. "They" stands for their conditions, and for whether they are concentrating. */
export const IN_WORDS = ['spell name', 'spell kind', 'spell discipline', 'they'] as const

export interface WordTest {
  of: (typeof IN_WORDS)[number]
  sign: '=' | '!='
  text: string
}

const WORD_TEST = /(?:(?:the )?spell(?:['’]s)?[ _](name|kind|discipline)|(they)) +(?:is|are)\b( +not\b)?/iy
const WORDS = /["“][^"“”]*["”]|[^"“”()]+?(?= +(?:and|or)\b| *\)| *$)/iy

/** As a rule keeps it. The quotes keep its words from being read as names. */
export const wordTestText = ({ of, sign, text }: WordTest, quote = ['"', '"']) =>
  `${of} ${of === 'they' ? 'are' : 'is'} ${sign === '=' ? '' : 'not '}${quote[0]}${text}${quote[1]}`

export type IfClause = Comparison | WordTest | { join: 'and' | 'or'; parts: IfClause[] }

/** "and" binds before "or", and brackets before both. */
class Parser extends Scanner {
  joined(join: 'and' | 'or'): IfClause {
    const part = () => (join === 'or' ? this.joined('and') : this.part())
    const parts = [part()]
    while (this.next() && this.take(JOINS[join])) parts.push(part())
    return parts[1] ? { join, parts } : (parts[0] as IfClause)
  }

  private formula(): Formula {
    const from = this.at
    this.at = formulaEnd(this.text, from)
    return parseFormula(this.text.slice(from, this.at).trim())
  }

  private comparison(): Comparison {
    const left = this.formula()
    const written = this.take(SIGN) ?? this.expected('<, <=, =, >=, > or !=')
    const sign = SPELLINGS[written] ?? (written as Sign)
    this.next()
    const { at } = this
    const text = sign === '=' || sign === '!=' ? (this.take(FACES) ?? '') : ''
    const among = rangesIn(text)
    if (among) return { left, sign, right: { text, root: { type: 'number', value: 0 } }, among }
    this.at = at
    return { left, sign, right: this.formula() }
  }

  private wordTest(): WordTest | undefined {
    const start = this.take(WORD_TEST)
    if (!start) return undefined
    const [, field, , not] = new RegExp(WORD_TEST.source, 'i').exec(start) ?? []
    this.next()
    const text = (this.take(WORDS) ?? '').replace(/["“”]/g, '').trim() || this.expected('a word')
    const of = field ? (`spell ${field.toLowerCase()}` as WordTest['of']) : 'they'
    return { of, sign: not ? '!=' : '=', text }
  }

  private part(): IfClause {
    if (this.next() !== '(') return this.wordTest() ?? this.comparison()
    const { at } = this
    const { value } = attempt(() => this.comparison())
    if (value) return value
    this.at = at + 1
    const inner = this.joined('or')
    if (this.next() !== ')') this.expected('“)”')
    this.at++
    return inner
  }
}

export function parseCondition(text: string): IfClause {
  const parser = new Parser(text, 0)
  const condition = parser.joined('or')
  if (parser.next()) throw new FormulaError('Join two comparisons with “and” or “or”', parser.at)
  return condition
}

export const formulasIn = (condition: IfClause): Formula[] =>
  'join' in condition
    ? condition.parts.flatMap(formulasIn)
    : 'of' in condition
      ? []
      : [condition.left, condition.right]

export const wordTestsIn = (condition: IfClause): WordTest[] =>
  'join' in condition ? condition.parts.flatMap(wordTestsIn) : 'of' in condition ? [condition] : []

/** What a condition is read against. */
interface Facts {
  valuesFor(formula: Formula): Values
  roll(formula: Formula, dice: Dice): { total: number }
  isSo(test: WordTest): boolean
}

/** It stops at the first part that settles it, so no die is rolled for nothing. `note` is told each comparison. */
export function holds(condition: IfClause, facts: Facts, dice: Dice, note?: (text: string) => void): boolean {
  if ('join' in condition)
    return condition.parts[condition.join === 'and' ? 'every' : 'some']((part) =>
      holds(part, facts, dice, note),
    )
  if ('of' in condition) return facts.isSo(condition) === (condition.sign === '=')
  const { sign, among } = condition
  const [left, right] = [facts.roll(condition.left, dice).total, facts.roll(condition.right, dice).total]
  note?.(`${figure(left)} against ${among ? condition.right.text : figure(right)}`)
  const within = ([least, most]: Range) =>
    left - right >= (least ?? -Infinity) && left - right <= (most ?? Infinity)
  return (among ?? [SIGNS[sign]]).some(within) !== (sign === '!=')
}

/** The exact chance that it holds, as a fraction of 1. Each part has dice of its own. */
export function chanceOf(condition: IfClause, facts: Facts): number {
  if ('of' in condition) return Number(holds(condition, facts, () => []))
  if ('join' in condition) {
    const chances = condition.parts.map((part) => chanceOf(part, facts))
    return condition.join === 'and'
      ? chances.reduce((all, chance) => all * chance, 1)
      : 1 - chances.reduce((none, chance) => none * (1 - chance), 1)
  }
  const { left, sign, right, among = [SIGNS[sign]] } = condition
  const root = { type: 'operation', at: 0, operator: '-', left: left.root, right: right.root } as const
  const odds = oddsOf({ text: '', root }, { ...facts.valuesFor(left), ...facts.valuesFor(right) })
  const chance = among.reduce((sum, [least, most]) => sum + chanceWithin(odds, least, most), 0) / 100
  return sign === '!=' ? 1 - chance : chance
}
