import type { Scene } from '../../engine/scene'
import type { Holder } from '../../engine/state'
import { remembered } from '../../records'
import { wordOf } from '../../world/names'
import type { Action } from './action'
import type { Rule } from './rulebook'

/** What the dice that a rule throws itself are for. Its verbs and tables have purposes of their own. */
export const PURPOSES = {
  test: 'if',
  // A sheet's pool has its name for an id.
  move: (trackId: string, { id }: Holder) => `${trackId.startsWith('pool-') ? 'pool' : trackId}:${id}`,
  roll: ({ id }: Holder) => `roll:${id}`,
}

/** Whose dice are being thrown. */
export interface Thrower {
  /** It holds no position and no name of a pack, track or table, so no edit hands a die to another use. */
  key: string
  /** Where format 3 placed the rule or its line, if the rule is that old. */
  position?: string
  subject: Holder
}

/** The id of a rule that came from format 3 starts with the position that it had there. */
const placeOf = remembered(({ pack, written }: Rule) => {
  const [, at, id = written.id] = /^(\d+)-(.+)/.exec(written.id) ?? []
  return { key: `${pack.id}-${id}`, position: at && `${pack.id}-${at}` }
})

export function throwerOf(rule: Rule, subject: Holder): Thrower {
  const { key, position } = placeOf(rule)
  return { key: `${key}/${subject.id}`, position, subject }
}

/** A row belongs to the rule that rolled it, if any did. */
export const rowThrower = (rolledBy: Thrower | undefined, subject: Holder): Thrower => ({
  key: `${rolledBy ? `${rolledBy.key}/` : ''}row/${subject.id}`,
  position: !rolledBy || rolledBy.position ? 'row' : undefined,
  subject,
})

/** Lines are told apart by whom they are said of, and by the condition that they give. */
export function lineThrower({ key, position, subject }: Thrower, action: Action, at: number): Thrower {
  const condition = action.type === 'verb' && !action.verb.amount && wordOf(action.rest.split(' ')[0] ?? '')
  return {
    key: `${key}${action.of ? `/${action.of}` : ''}${condition ? `/${condition}` : ''}`,
    position: position && `${position}-${at}`,
    subject,
  }
}

export const namingFor =
  ({ key, position, subject }: Thrower): Scene['naming'] =>
  (purpose) => {
    const named = `${key}/${purpose}`
    if (!position) return { purpose: named }
    const holderId = purpose === PURPOSES.test ? subject.id : /^\S+:(.+)/.exec(purpose)?.[1]
    return { purpose: named, formerly: holderId ? `${position}-${holderId}` : purpose }
  }
