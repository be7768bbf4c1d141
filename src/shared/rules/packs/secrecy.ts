import { isHidden } from '../../world/tables/hidden'
import { namesInLine, type Action } from './action'
import { trackNamed, type Language } from './language'

export const hiddenAmong = (words: string[], { names }: Language) =>
  words.filter((word) => isHidden(names.get(word)))

export const movesHidden = (action: Action, { names }: Language) =>
  action.type === 'move' && isHidden(names.get(action.name))

/** The tracks in this line whose number the players may lack, and could read from what the line does. */
export function stagedIn(action: Action, language: Language): string[] {
  const isStaged = (word: string) => (trackNamed(language, word)?.players ?? 'number') !== 'number'
  const showsAmount = action.type === 'verb' || (action.type === 'move' && !isStaged(action.name))
  return showsAmount ? namesInLine(action.text, language).filter(isStaged) : []
}

/**
 * Whether doing this line would tell of a hidden track, given those that its rule watches or tests, or give the
 * number behind a stage. Moving a hidden track tells nothing, so it needs no secret cause, which would veil its
 * holder for good.
 */
export const givesAway = (action: Action, language: Language, tested: string[] = []) =>
  !movesHidden(action, language) &&
  (hiddenAmong([...tested, ...namesInLine(action.text, language)], language).length > 0 ||
    stagedIn(action, language).length > 0)

/** Whether the players would hear of this line, had it no secret cause. */
export const isTold = (action: Action) =>
  action.type === 'verb' || (action.type === 'roll' && !action.secretly)

/** The built-in verbs whose work is veiled, hidden, or shows only in a pool. */
const DISCREET = [
  'wound',
  'heal',
  'temp',
  'repair',
  'is',
  'are',
  'not',
  'save',
  'check',
  'skill',
  'resist',
  'cast',
  'use',
  'xp',
]

/** Whether the player window would show what this line does, however secret its cause. */
export const isPlainToSee = (action: Action) =>
  action.type === 'verb' && !DISCREET.includes(action.verb.name) && !action.verb.own

export const isEnding = (action: Action) =>
  action.type === 'verb' &&
  (action.verb.name === 'not' ||
    (['is', 'are'].includes(action.verb.name) && /^(not|no longer) /i.test(action.rest)))
