import { namesIn } from '../../dice/formula'
import { attempt } from '../../tables/attempt'
import { diceFormula, marksIn } from '../../tables/markup'
import type { Table } from '../../tables/schema'
import { namesInLine } from './action'
import { namesInText, type Language } from './language'
import type { WrittenRule } from './state'
import { readWhen } from './when'

/** Every name that a rule watches, tests, reads or moves, whether or not it can run. */
export function namesInRule(rule: WrittenRule, language: Language): string[] {
  const when = attempt(() => readWhen(rule.when)).value
  return [
    ...namesInText(when && 'value' in when ? when.name : '', language),
    ...namesInText(rule.if, language),
    ...[...rule.do, ...rule.else].flatMap((line) => namesInLine(line, language)),
  ]
}

/** The names that a table's die and its rows use. */
export const namesInTable = (
  { formula, rows }: Pick<Table, 'formula' | 'rows'>,
  language: Language,
): string[] => [
  ...namesInText(formula, language),
  ...marksIn(rows).flatMap((mark) => {
    if (mark.type === 'action') return namesInLine(mark.line, language)
    const dice = mark.type === 'link' && (mark.times ?? diceFormula(mark.name))
    return dice ? namesIn(dice).filter(language.isName) : []
  }),
]
