// A field or a form may have been filled in before another tab's work arrived. Saving it must not erase that work.
import type { Command } from '@shared/engine/command'
import { isRecord, isSame, type Path, type Values } from '@shared/engine/patches'
import { run } from '@shared/engine/run'
import type { Campaign } from '@shared/engine/state'
import { GAME } from '@shared/game'
import { orReason } from '@shared/refusal'
import { editOf, mergedList, mergedText, wordsOf } from './edits'

/** What a command was typed against. */
export interface Seen {
  campaign: Campaign
  /** The texts in which two edits are both kept. Of two values for any other field, the later stands. */
  texts: string[]
}

/** The whole words with which both texts start and end. It stands for a draft that was never saved. */
function commonText(one: string, other: string): string {
  const words = wordsOf(one)
  const { from, to } = editOf(words, wordsOf(other))
  return [...words.slice(0, from), ...words.slice(to)].join('')
}

/** Where the caret belongs once `before` has become `after`. */
export function movedCaret(caret: number, before: string, after: string): number {
  const { from, to } = editOf(before.split(''), after.split(''))
  return caret < to || (caret === from && caret < before.length)
    ? caret
    : caret + after.length - before.length
}

const isAmong = (texts: string[], value: unknown): value is string =>
  typeof value === 'string' && texts.some((text) => text.trim() === value.trim())

function merged(base: unknown, mine: unknown, theirs: unknown, texts: string[]): unknown {
  if (isSame(base, theirs)) return mine
  if (isSame(base, mine)) return theirs
  if (isAmong(texts, mine) && typeof theirs === 'string')
    return mergedText(typeof base === 'string' ? base : commonText(mine, theirs), mine, theirs)
  if (isRecord(base) && isRecord(mine) && isRecord(theirs)) {
    const keys = Object.keys({ ...mine, ...theirs })
    return Object.fromEntries(keys.map((key) => [key, merged(base[key], mine[key], theirs[key], texts)]))
  }
  if (!Array.isArray(base) || !Array.isArray(mine) || !Array.isArray(theirs)) return mine
  if (hasIds(base) && hasIds(theirs) && mine.every(isRecord)) return mergedById(base, mine, theirs, texts)
  return base.length === mine.length && base.length === theirs.length
    ? mine.map((item, at) => merged(base[at], item, theirs[at], texts))
    : mergedList(base, mine, theirs)
}

const hasIds = (list: unknown): list is Values[] =>
  Array.isArray(list) && list.every((item) => isRecord(item) && 'id' in item)

/** A record that is new in a form may have no id of its own until it is saved. */
function byId(list: Values[]): Map<unknown, Values> {
  const index = new Map<unknown, Values>()
  for (const item of list) index.set(item.id === undefined || index.has(item.id) ? Symbol() : item.id, item)
  return index
}

/** Each record is merged with itself, wherever it has moved. One that was both deleted and edited stays. */
function mergedById(base: Values[], mine: Values[], theirs: Values[], texts: string[]): unknown[] {
  const [before, own, other] = [byId(base), byId(mine), byId(theirs)]
  const order = mergedList([...before.keys()], [...own.keys()], [...other.keys()])
  return [...new Set([...order, ...other.keys(), ...own.keys()])].flatMap((id) => {
    if (own.has(id) && other.has(id)) return [merged(before.get(id), own.get(id), other.get(id), texts)]
    const left = own.get(id) ?? other.get(id)
    return isSame(before.get(id), left) ? [] : [left]
  })
}

/** Whether `saved` is what a command made of `typed`, which may have given ids to new records. */
const isSavedFrom = (saved: unknown, typed: unknown) =>
  isSame(saved, typed) ||
  (hasIds(saved) &&
    Array.isArray(typed) &&
    saved.length === typed.length &&
    saved.every(({ id }, at) => isRecord(typed[at]) && (typed[at].id ?? id) === id))

/** A step along a path in `after`, and the same step in another state, where an item of a list may have moved. */
function stepIn(state: unknown, key: Path[number], after: unknown): unknown {
  if (Array.isArray(state) && isRecord(after) && 'id' in after) return state.find(({ id }) => id === after.id)
  return (state as Values | undefined)?.[key]
}

/** The command, asking only for what the GM changed of what was seen. It learns what each field sets by a trial run. */
export function keepingNewer(command: Command, { campaign, texts }: Seen, now: Campaign): Command {
  const done = orReason(() => run(GAME, now, command, () => undefined))
  if (typeof done === 'string' || done.status === 'waiting') return command
  const targets = done.entry.patches.flatMap(({ path }) => {
    let [base, mine, theirs]: unknown[] = [campaign, done.campaign, now]
    return path.map((key) => {
      mine = (mine as Values | undefined)?.[key]
      ;[base, theirs] = [stepIn(base, key, mine), stepIn(theirs, key, mine)]
      return { key, base, mine, theirs }
    })
  })

  function kept(value: unknown, key: Path[number], depth: number): unknown {
    const isText = isAmong(texts, value)
    // A command's own plain fields say what to do. Those within them are a copy of a record.
    const isCopy = depth > 1 || typeof value === 'object'
    const target = targets.find((one) =>
      isText && value.trim() !== ''
        ? isAmong([value], one.mine)
        : (isText || isCopy) && one.key === key && isSavedFrom(one.mine, value),
    )
    if (target) return merged(target.base, value, target.theirs, texts)
    if (Array.isArray(value)) return value.map((item, at) => kept(item, at, depth + 1))
    if (!isRecord(value)) return value
    return Object.fromEntries(Object.entries(value).map(([name, one]) => [name, kept(one, name, depth + 1)]))
  }
  return JSON.parse(JSON.stringify(kept(command, '', 0)))
}
