import { parseFormula } from '../dice/parse'
import { namesIn } from '../dice/formula'
import { MODIFIER } from '../rules/packs/action'
import { IN_WORDS, parseCondition, wordTestText, type Sign } from '../rules/packs/condition'
import { asRead, spelled, type Language } from '../rules/packs/language'
import { hasWho, isMove, isRoll, lineForm, MOVES, type LineForm } from '../rules/packs/line-form'
import { asFormula, withNamesMeant } from '../rules/packs/plain-words'
import type { WrittenRule } from '../rules/packs/state'
import { isThreshold, readWhen, THRESHOLDS, type Event } from '../rules/packs/when'
import { attempt } from '../tables/attempt'
import { IN_BRACKETS } from '../world/amounts'

interface Comparison {
  left: string
  sign: Sign
  right: string
}

/** A rule as the editor's sentence. */
export interface RuleForm extends Pick<WrittenRule, 'id' | 'open'> {
  event: Event
  /** The button, or the track that rises or falls to `value`. */
  name: string
  value: string
  join: 'and' | 'or'
  comparisons: Comparison[]
  /** A condition that has both "and" and "or", which is typed whole. */
  written: string | null
  do: LineForm[]
  else: LineForm[]
}

const idAndOpen = ({ id, open }: RuleForm | WrittenRule) => ({ ...(id && { id }), ...(open && { open }) })

export function ruleForm(rule: WrittenRule, language: Language): RuleForm {
  const read = (text: string) => asRead(text, language)
  const when = attempt(() => readWhen(rule.when)).value ?? { event: 'cast' }
  const condition = attempt(() => parseCondition(spelled(rule.if, language))).value
  const parts = condition && 'join' in condition ? condition.parts : [condition]
  const comparisons = parts.flatMap((part): Comparison | [] => {
    if (!part || 'join' in part) return []
    if ('of' in part) return { left: part.of, sign: part.sign, right: part.text }
    return { left: read(part.left.text), sign: part.sign, right: read(part.right.text) }
  })
  const simple = comparisons.length === parts.length
  return {
    ...idAndOpen(rule),
    event: when.event,
    name: 'value' in when ? read(when.name) : 'name' in when ? when.name : '',
    value: 'value' in when ? String(when.value) : '',
    join: condition && 'join' in condition ? condition.join : 'and',
    comparisons: simple ? comparisons : [],
    written: simple || !rule.if.trim() ? null : rule.if,
    do: rule.do.map((line) => lineForm(line, language)),
    else: rule.else.map((line) => lineForm(line, language)),
  }
}

/** What this side of a comparison stands for, if it is compared with words and not with a number. */
export const inWords = (left: string) =>
  IN_WORDS.find(
    (of) =>
      of ===
      left
        .trim()
        .toLowerCase()
        .replace(/^the |['’]s\b/g, ''),
  )

/** A missed check is no cast, so a rule for a cast never sees the lowest faces. */
export const waitsForLowRoll = ({ event, comparisons }: RuleForm) =>
  event === 'cast' &&
  comparisons.some(
    ({ left, sign, right }) =>
      /^nat/i.test(left.trim()) && /^[<=]/.test(sign) && /^[12]\b/.test(right.trim()),
  )

export const hasCondition = ({ comparisons, written }: RuleForm) => comparisons.length > 0 || written !== null

/** The lines that are in view. */
export const linesOf = (form: RuleForm) => [...form.do, ...(hasCondition(form) ? form.else : [])]

const LENGTH = /(?<= for )[^()]+(?= (?:round|minute|hour|day|week)s?$)/

/** Where a number can stand in a condition or a note. */
const NUMBERS = new RegExp(`${IN_BRACKETS.source}|${LENGTH.source}`, 'gi')

const isFormula = (text: string, language: Language) =>
  attempt(() => namesIn(parseFormula(spelled(text, language))).every(language.isName)).value

export function lineWritten({ kind, who, amount, ...line }: LineForm, language: Language): string {
  const text = line.text.trim()
  const meant = (part: string) => withNamesMeant(part, language)
  if (kind === 'lose') return 'lose the spell'
  if (!text || kind === 'line') return text
  if (isMove(kind)) return `${meant(text)} ${MOVES[kind]} ${asFormula(amount, language)}`.trim()
  const rest =
    kind === 'wound' || kind === 'heal'
      ? asFormula(text, language)
      : isRoll(kind)
        ? text.replace(MODIFIER, meant)
        : text.replace(NUMBERS, (part) => (isFormula(meant(part), language) ? meant(part) : part))
  const isOfOthers = hasWho(kind) && who && (who !== 'place' || kind === 'is' || kind === 'not')
  return `${isOfOthers ? `${who} ` : ''}${kind} ${rest}`
}

function comparisonWritten({ left, sign, right }: Comparison, language: Language): string {
  const of = inWords(left)
  if (of)
    return wordTestText({ of, sign: sign === '!=' ? sign : '=', text: right.replace(/["“”]/g, '').trim() })
  // "Is at least 3+" says the same thing twice.
  const bound = sign === '>=' ? right.replace(/(?<=\d) *(?:\+|or more|or higher) *$/i, '') : right
  return `${asFormula(left, language)} ${sign} ${asFormula(bound, language)}`
}

function whenWritten({ event, name, value }: RuleForm, language: Language): string {
  if (isThreshold(event))
    return `${withNamesMeant(name.trim(), language)} ${THRESHOLDS[event]} ${value.trim()}`
  return event === 'button' ? `button ${name.trim()}` : event
}

export function ruleWritten(form: RuleForm, language: Language): WrittenRule {
  const lines = (forms: LineForm[]) => forms.map((line) => lineWritten(line, language))
  const compared = form.comparisons.map((comparison) => comparisonWritten(comparison, language))
  return {
    ...idAndOpen(form),
    when: whenWritten(form, language),
    if:
      form.written === null ? compared.join(` ${form.join} `) : withNamesMeant(form.written.trim(), language),
    do: lines(form.do),
    else: hasCondition(form) ? lines(form.else) : [],
  }
}
