import { namesIn } from '../../dice/formula'
import { Refusal } from '../../refusal'
import { attempt } from '../../tables/attempt'
import { figure } from '../../words'
import { wordOf } from '../../world/names'
import { isBuiltInVerb } from './action'
import { verbOfButton } from './buttons'
import type { LineChecker } from './check-line'
import { formulasIn, parseCondition } from './condition'
import { spelled, trackNamed } from './language'
import { mistakeIn, type Mistake } from './mistakes'
import { refuseTooLarge, type WrittenRule } from './state'
import { ownerOf } from './thresholds'
import { EVENT_NAMES, EVENTS, readWhen, type When } from './when'

function checkWhen(checker: LineChecker, when: When): void {
  if (when.event === 'button' && isBuiltInVerb(checker.game, verbOfButton(when.name)))
    throw new Refusal(
      `Quick entry already has “${verbOfButton(when.name)}”. Start the button’s name with another word.`,
    )
  if (!('value' in when)) return
  const word = wordOf(when.name)
  checker.name(word, [])
  if (checker.language.names.has(word)) refuseTooLarge(when.value)
  const track = trackNamed(checker.language, word)
  const lowest = track?.word ? track.min : 0
  if (when.event === 'reaches' && when.value <= (lowest ?? 0))
    throw new Refusal(
      `“Reaches” is for a number that rises. Say that ${when.name} falls to ${figure(when.value)}.`,
    )
}

function checkCondition(
  checker: LineChecker,
  rule: WrittenRule,
  when: When | undefined,
  gives: string[],
): void {
  const { language } = checker
  if (!rule.if.trim()) {
    if (rule.else.length > 0) throw new Refusal('“else” needs an “if”.')
    return
  }
  const about = when && 'value' in when ? ownerOf(language, wordOf(when.name)) : 'character'
  const condition = checker.parsing(rule.if, gives, () => parseCondition(spelled(rule.if, language)))
  for (const formula of formulasIn(condition)) {
    checker.formula(formula, gives)
    const personal = namesIn(formula).find((word) => ownerOf(language, word) === 'character')
    if (personal && about !== 'character')
      throw new Refusal(
        `“${personal}” is a character’s, and this rule is about ${about === 'party' ? 'the party' : 'a place'}.`,
      )
  }
}

export function ruleMistakes(checker: LineChecker, rule: WrittenRule, path: Mistake['path']): Mistake[] {
  const when = attempt(() => readWhen(rule.when)).value
  const gives = when ? EVENTS[when.event].gives : EVENT_NAMES
  const isIdle = rule.do.length + rule.else.length === 0
  return [
    ...mistakeIn([...path, 'when'], () => checkWhen(checker, readWhen(rule.when))),
    ...mistakeIn([...path, 'if'], () => checkCondition(checker, rule, when, gives)),
    ...(isIdle ? [{ path: [...path, 'do'], text: 'Say what happens.' }] : []),
    ...(['do', 'else'] as const).flatMap((key) =>
      rule[key].flatMap((line, at) => mistakeIn([...path, key, at], () => checker.line(line, gives))),
    ),
  ]
}
