import { namesIn } from '../../dice/formula'
import { Refusal } from '../../refusal'
import { attempt } from '../../tables/attempt'
import { figure, listed } from '../../words'
import { wordOf } from '../../world/names'
import { isBuiltInVerb, readAction } from './action'
import { verbOfButton } from './buttons'
import type { LineChecker } from './check-line'
import { formulasIn, parseCondition, wordTestsIn } from './condition'
import { spelled, trackNamed } from './language'
import { mistakeIn, type Mistake } from './mistakes'
import { losesTheSpell } from './occasion'
import { refuseTooLarge, type WrittenRule } from './state'
import { ownerOf } from './thresholds'
import { EVENTS, OF_SPELLS, readWhen, type When } from './when'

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

function refuseWithNoSpell(what: string, when: When | undefined): void {
  if (when && !OF_SPELLS.includes(when.event))
    throw new Refusal(`“${what}” is only for rules for ${listed(OF_SPELLS)}.`)
}

function checkLine(checker: LineChecker, line: string, when: When | undefined, gives: string[]): void {
  checker.line(line, gives)
  if (losesTheSpell(readAction(line, checker.language))) refuseWithNoSpell(line, when)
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
  for (const { of } of wordTestsIn(condition)) if (of !== 'they') refuseWithNoSpell(of, when)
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
  const gives = when ? EVENTS[when.event].gives : checker.language.eventNames
  const isIdle = rule.do.length + rule.else.length === 0
  return [
    ...mistakeIn([...path, 'when'], () => checkWhen(checker, readWhen(rule.when))),
    ...mistakeIn([...path, 'if'], () => checkCondition(checker, rule, when, gives)),
    ...(isIdle ? [{ path: [...path, 'do'], text: 'Say what happens.' }] : []),
    ...(['do', 'else'] as const).flatMap((key) =>
      rule[key].flatMap((line, at) =>
        mistakeIn([...path, key, at], () => checkLine(checker, line, when, gives)),
      ),
    ),
  ]
}
