import { distance } from 'fastest-levenshtein'
import type { CommandOf } from '../../engine/command'
import type { Campaign } from '../../engine/state'
import { Refusal } from '../../refusal'
import { filledIn, type Lookup } from '../../world/amounts'
import { typedWordsOf } from '../../world/match'
import type { LineReading } from '../../world/reading'
import { findFormulaLength } from './formula-length'
import { NUMBER_WORDS, readLength, takeLength, UNIT_WORD } from './span'
import { secondsUntil } from './until'

const UNTIL_WORD = String.raw`(?:until+|unitl|['’]?til+)`
const UNTIL = new RegExp(`(?:^| )${UNTIL_WORD}(?: (.*))?$`, 'i')

/** "Hidden in the reeds", "hidden and prone" and "keeping a secret" are conditions like any other. */
const HIDING = [
  'secretly|in secret|privately|[gd]m[- ]only',
  String.raw`(?<! (?:an?|the|his|her|their) )secret(?=[)\]]?\.?(?:$| (?:\d|d\d|for |${UNTIL_WORD} )))`,
  String.raw`(?!^hidden and )(?<! not )(?:and )?hid+en(?: from (?:the )?(?:players|party|pcs))?(?! (?:in|by|from|behind|under|among|inside|within|away)\b)`,
]
const HIDDEN = new RegExp(String.raw`(?:^| )[(\[]?(?:${HIDING.join('|')})[)\]]?[.!]?(?= |$)`, 'gi')

const SPELLED = ['round', 'minute', 'second', 'hour', 'week', 'month', 'year']
const UNIT = String.raw`(?=[a-z]{2})(?:${UNIT_WORD})\b`
const COUNT = `next|this|all|few|several|some|half an?|more|${NUMBER_WORDS.join('|')}`

/** What speaks of a time. It runs from there to the end of the words. */
const TIMELIKE = new RegExp(
  [
    String.raw`\b(?:${UNTIL_WORD}|while|whilst|(?:as|so) long as|overnight|tonight|tomorrow|today)\b`,
    String.raw`\bfor (?:.*\b${UNIT}|\d[\d.]* ?[a-z]*$|(?:ages|${NUMBER_WORDS.join('|')})$|\S+ (?:while|bit|time|moments?|nights?|fortnights?)\b)`,
    String.raw`\b(?:(?:for|during|through)(?: the| this| one)|all) (?:fight|combat|battle|encounter|scene|night|duration)`,
    String.raw`\b(?:for )?(?:the )?(?:rest|end) of (?:\S+ ){0,2}(?:fight|combat|battle|encounter|scene|night|${UNIT})`,
    String.raw`\b(?:to|by|before|at|after|through|thru) (?:dawn|dusk|sunrise|sunset|nightfall|morning|noon|midnight)$`,
    String.raw`(?:\S*[\d)] ?|\b(?:${COUNT}) )${UNIT}`,
    String.raw`\S*(?:\d ?|\))(?:${UNIT_WORD})(?![\p{L}\d])`,
    String.raw`\S*\dr\p{L}*$|\S+ (?:round|turn|second|minute|hour|day|week|month|year)s$|^per\b`,
  ]
    .map((start) => `(?:${start}).*`)
    .join('|'),
  'iu',
)

/** What is left of a time that was read only in part, as in "2 or 3 rounds". */
const DANGLING = /(?:^| )(?:\S*[-+*/×]|or|to|and|half|about|in|after|every|each)$/i

/** "2 ronuds". */
function misspeltTime(text: string): string | undefined {
  const [time, word = ''] = /\S*\d ?(\p{L}{4,})$/u.exec(text.toLowerCase()) ?? []
  const letters = (one: string) => [...one].sort().join('')
  const isNear = (unit: string) =>
    unit[0] === word[0] && (distance(unit, word) === 1 || letters(unit) === letters(word))
  return SPELLED.some((unit) => isNear(unit) || isNear(`${unit}s`)) ? time : undefined
}

function unreadable(time: string): Refusal {
  const cause = /spell/i.test(time) ? ' A spell’s level is known only in a rule for a cast.' : ''
  return new Refusal(
    `“${time.trim()}” cannot be read as a time.${cause} Say 2r, for 1d4 hours or until dawn. To keep the words as they are, put the condition in quotes.`,
  )
}

type Timed = Pick<CommandOf<'addCondition'>, 'lasts' | 'until'> & { rest: string }

function takeTime(campaign: Campaign, text: string, lookup: Lookup): Timed {
  const [clause, until = ''] = UNTIL.exec(text) ?? []
  if (clause) {
    if (secondsUntil(campaign, until) === undefined) throw unreadable(clause)
    return { until, rest: text.slice(0, -clause.length) }
  }
  const words = typedWordsOf(text.replace(/\(([^()]*)\)$/, (all, inner) => (readLength(inner) ? inner : all)))
  const found = findFormulaLength(words, (word) => lookup(word) !== undefined)
  const count = found?.after.length === 0 ? filledIn(found.formula, lookup) : undefined
  const { length: lasts, rest } =
    found && count !== undefined
      ? { length: { count, unit: found.unit }, rest: found.before }
      : takeLength(words)
  return { lasts, rest: rest.join(' ').replace(lasts ? /(^| )for$/i : /^$/, '') }
}

/** The words, how long they hold and whether they are hidden: "stunned 2r", "slowed until dawn", "doomed for 1d4 rounds hidden". */
export function readCondition(
  campaign: Campaign,
  holderIds: string[],
  typed: string[],
  lookup: Lookup,
): LineReading {
  const line = typed.join(' ')
  const [, quoted, after] = /^["“]([^"”]+)["”](.*)$/.exec(line) ?? []
  // A word stands in for the quotation, so that what follows it is read as after any name.
  const said = quoted ? `it${after}` : line
  const open = said.replace(HIDDEN, '').trim()
  let hidden = open !== said
  let timed = takeTime(campaign, open, lookup)
  // With no other words, to be hidden is the condition.
  if (hidden && /^(?:well|half|partly|mostly|still|now)?$/i.test(timed.rest))
    [hidden, timed] = [false, takeTime(campaign, said, lookup)]

  const { rest, ...time } = timed
  const isTimed = Boolean(time.lasts ?? time.until)
  if (/^\d*$/.test(rest)) return { needs: 'Say what, and perhaps for how long: stunned 2r.' }
  if (isTimed && DANGLING.test(rest)) throw unreadable(open.replace(/^\S+/, ''))
  const unread = TIMELIKE.exec(rest)?.[0] ?? misspeltTime(rest)
  if (unread) throw isTimed ? new Refusal(`Give one time only; “${unread}” is another.`) : unreadable(unread)
  if (quoted && rest !== 'it') throw unreadable(rest.replace(/^it/, ''))
  return {
    command: { type: 'addCondition', holderIds, text: quoted ?? rest, ...time, ...(hidden && { hidden }) },
  }
}
