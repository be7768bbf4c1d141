import { remindKeyword } from '../../base/conditions/remind-line'
import type { Formula } from '../../dice/formula'
import { looksLikeDice, parseFormula } from '../../dice/parse'
import type { Game } from '../../engine/game'
import type { Campaign } from '../../engine/state'
import { Refusal } from '../../refusal'
import { attempt } from '../../tables/attempt'
import { unknownWord } from '../../tables/nearest'
import { folded } from '../../words'
import { IN_BRACKETS, withBracketsWorkedOut, type Lookup } from '../../world/amounts'
import { wordOf } from '../../world/names'
import { verbCalled, type Verb } from '../../world/phrase'
import { bracketLength } from '../../base/conditions/formula-length'
import { UNIT_WORD } from '../../base/conditions/span'
import type { LineReading } from '../../world/reading'
import { namesInText, spelled, type Language } from './language'
import { asFormula, withNamesMeant } from './plain-words'

export type Change = '+' | '-' | '='

/** The words of a line that no verb or track can have for its name. */
const KEYWORDS = ['roll', 'note', 'remind'] as const
const PREFIX = /^(?:(all|here|place) +)?(secretly +(?=roll ))?/i

export const isBuiltInVerb = ({ ruleSets }: Game, word: string) =>
  KEYWORDS.some((one) => one === word) ||
  ruleSets.some(({ verbs = [] }) =>
    verbCalled(
      verbs.filter(({ givesWay }) => !givesWay),
      word,
    ),
  )

/** One line of a rule or a table's row. */
export type Action = {
  text: string
  /** Whom it is said of, if not of whoever set it off. */
  of?: 'all' | 'here' | 'place'
  /** A roll that the players are not told of. */
  secretly?: boolean
} & (
  | { type: 'move'; name: string; change: Change; amount: Formula }
  | { type: 'verb'; verb: Verb; rest: string }
  | { type: (typeof KEYWORDS)[number]; rest: string }
)

const CHANGE = /^(.*?[\p{L}\p{M}\p{N}.]) *([-+−–=])=? *(.*)$/u

/** Reads "chaos + 1d4". A hyphen that is part of a name is passed over. */
export function readChange(
  text: string,
  language: Language,
): { name: string; change: Change; amount: string } | undefined {
  const [, name, sign = '', amount = ''] = CHANGE.exec(spelled(text, language)) ?? []
  return name ? { name, change: sign === '+' || sign === '=' ? sign : '-', amount } : undefined
}

/** What follows a table's name. */
export const MODIFIER = /(?:\+| [-−]).*/

/** Brackets that a unit of time follows. Any others may be the GM's own words. */
const LENGTH_IN_BRACKETS = new RegExp(String.raw`${IN_BRACKETS.source}(?= ?(?:${UNIT_WORD})\b)`, 'gi')

/** "is dazed for level rounds" with its formula in brackets, which is where a line's names are looked for. */
function withLengthInBrackets(line: string, language: Language): string {
  if (!/^(?:\S+ +)?(?:is|are) /i.test(line)) return line
  const meant = line.replace(LENGTH_IN_BRACKETS, (brackets) => withNamesMeant(brackets, language))
  const bracketed = bracketLength(meant, language.isName)
  const inBrackets = (text: string) => wordOf(text.match(IN_BRACKETS)?.join() ?? '')
  return inBrackets(bracketed) === inBrackets(meant) ? meant : bracketed
}

const SENTENCES: [RegExp, string][] = [
  [/^add (?<amount>.+) to (?<name>.+)$/i, '+'],
  [/^take (?<amount>.+) from (?<name>.+)$/i, '-'],
  [/^set (?<name>.+?) to (?<amount>.+)$/i, '='],
  [/^(?<name>[^-+−–=]+?) *(?<sign>[-+−–=])=? *(?<amount>.+)$/, ''],
]

/** The line with the editor's everyday words, such as "add spell level to Taint", as rules have them. */
function inRuleWords(line: string, language: Language): string {
  const { body, rest, keyword, verb } = partsOf(line, language)
  const endingIn = (end: string, other: string) => line.slice(0, line.length - end.length) + other
  for (const [sentence, change] of keyword ? [] : SENTENCES) {
    const { name = '', sign = change, amount = '' } = sentence.exec(body)?.groups ?? {}
    const [track, by] = [withNamesMeant(name, language), asFormula(amount, language)]
    if (language.isName(wordOf(track)))
      return change || track !== name || by !== amount ? endingIn(body, `${track} ${sign} ${by}`) : line
  }
  if (verb?.amount) return endingIn(rest, asFormula(rest, language))
  if (keyword !== 'roll') return withLengthInBrackets(line, language)
  const dice = asFormula(rest, language)
  return diceRolledBy(dice, language)
    ? endingIn(rest, dice)
    : line.replace(MODIFIER, (modifier) => withNamesMeant(modifier, language))
}

function partsOf(line: string, language: Language) {
  const [prefix = '', of, secretly] =
    (language.isName(wordOf(line.split(/ *[-+−–=]/)[0] ?? '')) ? null : PREFIX.exec(line)) ?? []
  const body = line.slice(prefix.length)
  const [, first = '', rest = ''] = /^(\S*) *(.*)$/.exec(body) ?? []
  const changed = readChange(body, language)
  const word = changed && language.isName(changed.name) ? '' : folded(first)
  const keyword = KEYWORDS.find((one) => one === word)
  return {
    of: of?.toLowerCase() as Action['of'],
    secretly: Boolean(secretly),
    body,
    first,
    rest,
    changed,
    keyword,
    verb: verbCalled(language.verbs, word),
  }
}

export function readAction(line: string, language: Language): Action {
  const text = inRuleWords(line.trim(), language)
  if (!text) throw new Refusal('Say what happens.')
  const { of, secretly, first, rest, changed, keyword, verb } = partsOf(text, language)
  if (keyword) {
    if (!rest)
      throw new Refusal(keyword === 'roll' ? 'Name a table or dice to roll.' : 'Write something after it.')
    return { text, of, secretly, type: keyword, rest }
  }
  if (verb) {
    if (of === 'place' && !['is', 'not'].includes(verb.name))
      throw new Refusal('Of a place, say “is” or “not”.')
    return { text, of, type: 'verb', verb, rest }
  }
  if (changed) {
    if (!changed.amount) throw new Refusal('Say by how much.')
    return {
      text,
      of,
      type: 'move',
      ...changed,
      name: wordOf(changed.name),
      amount: parseFormula(changed.amount),
    }
  }
  if (language.isName(wordOf(first)))
    throw new Refusal(`Say how it changes: ${first} + 1, ${first} - 1 or ${first} = 0.`)
  throw unknownWord(first, 'something that a rule can do', [
    ...KEYWORDS,
    ...language.verbs.map(({ name }) => name),
  ])
}

/** The dice that a `roll` line throws, if it names no table. */
export const diceRolledBy = (rest: string, language: Language) =>
  looksLikeDice(rest) ? attempt(() => parseFormula(spelled(rest, language))).value : undefined

/** The line with `change` made to each part that is a formula. A table's name or a condition's words are left alone. */
export function inFormulas(line: string, language: Language, change: (text: string) => string): string {
  const text = inRuleWords(line.trim(), language)
  const changed = withFormulasChanged(text, language, change)
  // A line with nothing to change keeps the GM's own words.
  return changed === text ? line.trim() : changed
}

function withFormulasChanged(text: string, language: Language, change: (text: string) => string): string {
  const { body, rest, keyword, verb } = partsOf(text, language)
  const changingEnd = (end: string) => text.slice(0, text.length - end.length) + change(end)
  if (!keyword && !verb) return changingEnd(body)
  if (verb?.amount) return changingEnd(rest)
  if (keyword !== 'roll') return text.replace(IN_BRACKETS, change)
  return changingEnd(diceRolledBy(rest, language) ? rest : (MODIFIER.exec(rest)?.[0] ?? ''))
}

/** The names in a line's formulas. */
export function namesInLine(line: string, language: Language): string[] {
  const names: string[] = []
  inFormulas(line, language, (text) => (names.push(...namesInText(text, language)), text))
  return names
}

/** Reads what follows `remind`, with its brackets worked out. */
export function readReminder(game: Game, campaign: Campaign, rest: string, lookup: Lookup): LineReading {
  return remindKeyword.read({ game, campaign, text: withBracketsWorkedOut(rest, lookup), newId: '' })
}

/** Whether it is said of several, whoever set it off. */
export const isOfMany = ({ of }: Action) => of === 'all' || of === 'here'
