import type { Campaign } from '../engine/state'
import { Refusal } from '../refusal'
import { sameWord } from '../words'
import { boardOf, rowsOf, type BoardRow } from './board'
import { matching, wordsOf } from './match'
import { lineOf, type LineReading } from './reading'
import type { Character } from './state'

const EVERYONE = ['all', 'party', 'everyone']

/** How a line names a character: by name, or by their number on the board if that would be ambiguous. */
export function handleOf(campaign: Campaign, character: Character): string {
  const { rows } = boardOf(campaign)
  const { named, rest } = readSubjects(campaign, wordsOf(character.name))
  const opensAnotherLine = /^\s*([+@]|(note|roll|add|remind|stage|dismiss)(\s|$))/i.test(character.name)
  return named.length === 1 && named[0] === character && rest.length === 0 && !opensAnotherLine
    ? character.name
    : `#${rows.findIndex(({ members }) => members.includes(character)) + 1}${(character.group && / \d+$/.exec(character.name)?.[0]) ?? ''}`
}

/** What quick entry calls a whole row. Two groups may have one name. */
export function rowHandle(campaign: Campaign, { id, name, members: [first] }: BoardRow): string {
  if (!first.group) return handleOf(campaign, first)
  const { rows } = boardOf(campaign)
  return rows.some((row) => row.id !== id && sameWord(row.name, name))
    ? `#${rows.findIndex((row) => row.id === id) + 1}`
    : name
}

/** What quick entry calls these people, with a whole group under its one name. */
export const handlesOf = (campaign: Campaign, people: Character[]) =>
  rowsOf(people).flatMap(({ id, name, members }) =>
    members[0].group && boardOf(campaign).rows.find((row) => row.id === id)?.members.length === members.length
      ? rowHandle(campaign, { id, name, members })
      : members.map((member) => handleOf(campaign, member)),
  )

export interface Subjects {
  named: Character[]
  /** Those named, then the rest of the party if the line says "all". */
  people: Character[]
  rest: string[]
  /** Who the first word of `rest` might be. */
  candidates: Character[]
}

/** What else the words after a name might be. */
interface Sequel {
  isVerb(word: string): boolean
  isSpell(rest: string[], caster: Character): boolean
}

const NO_SEQUEL: Sequel = { isVerb: () => false, isSpell: () => false }

/** Reads the people that a line starts with. After the first, one of their spells beats a name, and a verb beats part of one. */
export function readSubjects(campaign: Campaign, words: string[], sequel = NO_SEQUEL): Subjects {
  const { seats, rows } = boardOf(campaign)
  const named: Character[] = []
  let party: Character[] = []
  let rest = words
  for (let [word] = rest; word; [word] = rest) {
    const first = named[0] ?? party[0]
    const seated = /^#\d+$/.test(word) ? rows[Number(word.slice(1)) - 1] : undefined
    const whole = seats.some(({ name }) => wordsOf(name)[0] === word)
    if (EVERYONE.includes(word)) party = seats.filter(({ npc }) => !npc)
    else if (word !== 'and' || !first) {
      if (
        first &&
        !seated &&
        (sequel.isSpell(rest, first) || (!whole && (/^\d/.test(word) || sequel.isVerb(word))))
      )
        break
      const { row, length } = seated ? { row: seated, length: 1 } : longestName(rest, rows, sequel)
      if (!row) break
      if (!seated) refuseMemberOrRow(row, rest[length], rows)
      const numbers = row.members[0].group ? numbersAtStart(rest.slice(length), sequel, row.members[0]) : []
      named.push(...(numbers.length > 0 ? numbers.flatMap((one) => membersNumbered(row, one)) : row.members))
      rest = rest.slice(length + numbers.length - 1)
    }
    rest = rest.slice(1)
  }
  const candidates = rest[0] ? rowsLike(rest.slice(0, 1), rows).all.map(({ members }) => members[0]) : []
  return { named: [...new Set(named)], people: [...new Set([...named, ...party])], rest, candidates }
}

/** The rows that the start of `words` might name, each with its handle and how many of the words that stands for. */
export function picksFor(campaign: Campaign, words: string[], isVerb: Sequel['isVerb'] = () => false) {
  const { rows } = boardOf(campaign)
  return rowsLike(words.slice(0, 1), rows).all.map((row) => {
    function isOfName(word: string, index: number) {
      const { all } = rowsLike(words.slice(0, index + 1), rows)
      return all.includes(row) && (index === 0 || all.length > 1 || !isVerb(word))
    }
    const end = words.findIndex((word, index) => !isOfName(word, index))
    return {
      row,
      handle: rowHandle(campaign, row),
      hint: `number ${rows.indexOf(row) + 1}, level ${row.members[0].level}`,
      length: end < 0 ? words.length : end,
    }
  })
}

/** For a line of names that was read only up to `unread`: the choices, each of which keeps the rest of the line. */
export function whoIsMeant(
  campaign: Campaign,
  start: string,
  words: string[],
  unread: string[],
): LineReading {
  const read = words.slice(0, words.length - unread.length)
  const completions = picksFor(campaign, unread).map(({ row, handle, length, hint }) => ({
    label: row.name,
    hint,
    line: lineOf(start, ...read, handle, ...unread.slice(length)),
  }))
  return {
    needs: completions.length > 0 ? 'Which character?' : `There is nobody like “${unread[0]}”.`,
    completions,
  }
}

const NUMBERS = /^(\d+)(?:[-–](\d+))?$/

/** The words after a group's name that pick members: "3", "1-3" or "2 and 5". In "cultist 2 3" alone, the 3 is a spell's level. */
function numbersAtStart(words: string[], sequel: Sequel, member: Character): string[] {
  if (!NUMBERS.test(words[0] ?? '')) return []
  const end = words.findIndex((word, at) => !NUMBERS.test(word === 'and' ? (words[at + 1] ?? '') : word))
  const next = words[end]
  const isDeed = (word: string) => sequel.isVerb(word) || sequel.isSpell(words.slice(end), member)
  const several = sequel === NO_SEQUEL || (next && !['at', 'on'].includes(next) && isDeed(next))
  return several ? words.slice(0, end < 0 ? undefined : end) : words.slice(0, 1)
}

function membersNumbered({ name, members }: BoardRow, word: string): Character[] {
  const [, from, to = from] = NUMBERS.exec(word) ?? []
  const found = members.filter((member) => {
    const number = Number(/ (\d+)$/.exec(member.name)?.[1])
    return number >= Number(from) && number <= Number(to)
  })
  if (from && found.length === 0) throw new Refusal(`There is no ${name} ${word}.`)
  return found
}

/** "Guard #1" may be one guard, or all of them and the first row. A row with a namesake can only be named so. */
function refuseMemberOrRow({ name, members }: BoardRow, next = '', rows: BoardRow[]): void {
  const [, number] = /^#(\d+)$/.exec(next) ?? []
  const row = rows[Number(number) - 1]
  if (!row || !members[0].group || !members.some((member) => member.name.endsWith(` ${number}`))) return
  if (!rows.some((other) => other !== row && sameWord(other.name, row.name)))
    throw new Refusal(
      `Type “${name} ${number}” for the one, or put ${next} first if you mean ${row.name} too.`,
    )
}

/** A group also answers to its plural. */
function rowsLike(words: string[], rows: BoardRow[]) {
  const found = matching(words, rows)
  const isPlural = ({ name, members }: BoardRow) =>
    members[0].group && ['s', 'es'].some((end) => wordsOf(name).join(' ') + end === words.join(' '))
  const plural = found.all.length === 0 ? rows.filter(isPlural) : []
  return plural.length > 0 ? { all: plural, only: plural[1] ? undefined : plural[0], exact: true } : found
}

function longestName(words: string[], rows: BoardRow[], { isVerb, isSpell }: Sequel) {
  let found: { row?: BoardRow; length: number } = { length: 0 }
  for (let length = 1; length <= words.length; length++) {
    const { all, only, exact } = rowsLike(words.slice(0, length), rows)
    const last = words[length - 1] ?? ''
    const spelledOut = all.some(({ name }) => wordsOf(name).includes(last))
    if (
      all.length === 0 ||
      (found.row && !spelledOut && (isVerb(last) || isSpell(words.slice(length - 1), found.row.members[0])))
    )
      break
    // A better fit is not enough to pick one person over another.
    if (only && (exact || all.length === 1)) found = { row: only, length }
  }
  return found
}
