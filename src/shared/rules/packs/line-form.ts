import { attempt } from '../../tables/attempt'
import { inFormulas, readAction, type Action } from './action'
import { asRead, type Language } from './language'
import { losesTheSpell } from './occasion'

export const MOVES = { add: '+', take: '-', set: '=' } as const
const DONE_TO_SOMEONE = ['wound', 'heal', 'is', 'not'] as const

/** The kinds of line that there is a sentence for. Any other is a `line`, as in quick entry. */
export type LineKind =
  keyof typeof MOVES | (typeof DONE_TO_SOMEONE)[number] | 'roll' | 'secretly roll' | 'lose' | 'note' | 'line'

/** A line in the parts of its sentence. `text` is a move's track, or all that follows a verb. */
export interface LineForm {
  kind: LineKind
  who?: Action['of']
  text: string
  amount: string
}

export const isMove = (kind: LineKind): kind is keyof typeof MOVES => kind in MOVES
export const isRoll = (kind: LineKind) => kind.endsWith('roll')
export const hasWho = (kind: LineKind) => DONE_TO_SOMEONE.some((one) => one === kind)

export function lineForm(line: string, language: Language): LineForm {
  const read = (text: string) => asRead(text, language)
  const action = attempt(() => readAction(line, language)).value
  const typed: LineForm = { kind: 'line', text: line, amount: '1' }
  if (!action) return typed
  if (losesTheSpell(action) && !action.of) return { ...typed, kind: 'lose', text: '' }
  if (action.type === 'move') {
    if (action.of || !language.isName(action.name)) return typed
    const kind = action.change === '+' ? 'add' : action.change === '-' ? 'take' : 'set'
    return { kind, text: read(action.name), amount: read(action.amount.text) }
  }
  const text = inFormulas(action.text, language, read).slice(action.text.length - action.rest.length)
  if (action.type === 'verb') {
    const kind = DONE_TO_SOMEONE.find((one) => one === action.verb.name)
    return kind ? { ...typed, kind, who: action.of, text } : typed
  }
  if (action.of || action.type === 'remind') return typed
  return { ...typed, kind: action.secretly ? 'secretly roll' : action.type, text }
}
