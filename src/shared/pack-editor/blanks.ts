import { isMove, isRoll, type LineForm } from '../rules/packs/line-form'
import { isThreshold } from '../rules/packs/when'
import type { TrackForm } from './called-for'
import { inWords, linesOf, type RuleForm } from './rule-form'

type Field = [text: string, needs: string]

function lineFields({ kind, text, amount }: LineForm): Field[] {
  if (kind === 'lose') return []
  if (isMove(kind))
    return [
      [text, 'a track. A new name makes one'],
      [amount, 'an amount'],
    ]
  if (isRoll(kind)) return [[text, 'a table. A new name makes one']]
  if (kind === 'is' || kind === 'not') return [[text, 'a condition']]
  return [[text, kind === 'wound' || kind === 'heal' ? 'an amount' : 'its words']]
}

function ruleFields(rule: RuleForm): Field[] {
  const { event, name, value, comparisons } = rule
  const when: Field[] = isThreshold(event)
    ? [
        [name, 'a track to watch'],
        [value, 'a number to wait for'],
      ]
    : event === 'button'
      ? [[name, 'a name for its button']]
      : []
  const compared = comparisons.flatMap(({ left, right }): Field[] => [
    [left, 'something to compare, such as 1d20'],
    [right, inWords(left) ? 'a word to compare with' : 'a number to compare with'],
  ])
  return [...when, ...compared, ...linesOf(rule).flatMap(lineFields)]
}

const trackFields = ({ name, stages }: TrackForm): Field[] => [
  [name, 'a name'],
  ...stages.map(({ name }): Field => [name, 'a name for each stage']),
]

/** What is still to be filled in first, if anything is. A blank is no mistake, so it is told in other words. */
export function firstBlank(rules: RuleForm[], tracks: TrackForm[]): string | undefined {
  const among = (what: string, parts: Field[][]) =>
    parts.flatMap((fields, at) =>
      fields.flatMap(([text, needs]) => (text.trim() ? [] : `${what} ${at + 1} needs ${needs}.`)),
    )
  return [...among('Rule', rules.map(ruleFields)), ...among('Track', tracks.map(trackFields))][0]
}
