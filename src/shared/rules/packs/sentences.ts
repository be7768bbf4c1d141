import { looksLikeDice } from '../../dice/parse'
import type { Game } from '../../engine/game'
import type { Campaign } from '../../engine/state'
import { attempt } from '../../tables/attempt'
import { capitalized, figure } from '../../words'
import { parseCondition, wordTestText, type IfClause, type Sign } from './condition'
import { asRead, languageOf, namedBy, spelled, type Language } from './language'
import { lineForm } from './line-form'
import type { WrittenRule, OwnTrack, PackDetails } from './state'
import { EVENTS, readWhen, THRESHOLDS, type When } from './when'

export const HOLDERS_TEXT = {
  everyone: 'every character',
  casters: 'every caster',
  chosen: 'chosen characters',
  place: 'every place',
  party: 'the party as a whole',
}

export const PLAYERS_TEXT = { nothing: 'nothing of it', stage: 'only its stage', number: 'its number' }

export function trackText(track: Omit<OwnTrack, 'id'>): string {
  const { name, on, for: who, start, min, max, players, stages } = track
  const range = max.trim()
    ? `runs from ${min.trim() || 0} to ${max}`
    : `goes no lower than ${min.trim() || 0}`
  const staged = stages.map((stage) => `${stage.name} from ${figure(stage.from)}`).join(', ')
  return [
    `${name} is kept for ${HOLDERS_TEXT[on === 'character' ? who : on]}.`,
    `It ${start.trim() && `starts at ${start} and `}${range}${staged && `: ${staged}`}.`,
    `The players see ${PLAYERS_TEXT[players]}.`,
  ].join(' ')
}

export const SIGNS_TEXT: Record<Sign, string> = {
  '>=': 'is at least',
  '<=': 'is at most',
  '=': 'is',
  '>': 'is more than',
  '<': 'is less than',
  '!=': 'is not',
}

export const WHO_TEXT = { here: 'everyone there', all: 'the whole party', place: 'the place' }

function conditionText(condition: IfClause, language: Language, within?: string): string {
  if ('of' in condition) return wordTestText(condition, ['', ''])
  if ('sign' in condition) {
    const { left, sign, right } = condition
    return `${asRead(left.text, language)} ${SIGNS_TEXT[sign]} ${asRead(right.text, language)}`
  }
  const { join, parts } = condition
  const text = parts.map((part) => conditionText(part, language, join)).join(` ${join} `)
  return within ? `(${text})` : text
}

export function lineText(line: string, language: Language): string {
  const { kind, who, text, amount } = lineForm(line, language)
  const are = who ? `${WHO_TEXT[who]} is` : 'they are'
  switch (kind) {
    case 'add':
      return `add ${amount} to ${text}`
    case 'take':
      return `take ${amount} from ${text}`
    case 'set':
      return `set ${text} to ${amount}`
    case 'roll':
    case 'secretly roll':
      return `${kind} ${looksLikeDice(text) ? '' : 'on '}${text}`
    case 'wound':
    case 'heal':
      return `${kind} ${who ? WHO_TEXT[who] : 'them'} for ${text}`
    case 'is':
      return `${are} ${text}`
    case 'not':
      return `${are} no longer ${text}`
    case 'lose':
      return 'they lose the spell until they rest'
    case 'note':
      return `note “${text}”`
    case 'line':
      return text
  }
}

/** All of a rule but what sets it off. */
export function effectText(rule: WrittenRule, language: Language): string {
  const lines = (written: string[]) =>
    written.map((line) => lineText(line, language)).join(', and ') || 'do nothing'
  const condition = () =>
    attempt(() => conditionText(parseCondition(spelled(rule.if, language)), language)).value ?? rule.if
  const otherwise = rule.else.length > 0 ? `; otherwise ${lines(rule.else)}` : ''
  return `${rule.if.trim() && `if ${condition()}, `}${lines(rule.do)}${otherwise}`
}

function whenText(when: When, language: Language): string {
  if ('value' in when) return `${asRead(when.name, language)} ${THRESHOLDS[when.event]} ${figure(when.value)}`
  return when.event === 'button' ? `you press “${capitalized(when.name)}”` : EVENTS[when.event].words
}

export function ruleText(rule: WrittenRule, language: Language): string {
  const when = attempt(() => whenText(readWhen(rule.when), language)).value ?? rule.when
  return `When ${when}, ${effectText(rule, language)}.`.replace(/\.\.$/, '.')
}

/** A sentence or so for each of its rules, whether or not it is in the campaign. */
export function rulesText(game: Game, campaign: Campaign, pack: PackDetails): string[] {
  const language = languageOf(game, campaign, namedBy(pack))
  return pack.rules.map((rule) => ruleText(rule, language))
}
