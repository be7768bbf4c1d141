import type { Command } from '../engine/command'
import type { Game } from '../engine/game'
import type { Campaign } from '../engine/state'
import { withAmountWorkedOut, withBracketsWorkedOut, type Lookup } from './amounts'
import { typedWordsOf, wordsOf } from './match'
import type { Choice, LineReading } from './reading'
import type { Character } from './state'

export interface Phrase {
  game: Game
  campaign: Campaign
  /** The first of `people`. */
  character: Character
  people: Character[]
  /** False if the line says only "all". */
  singledOut: boolean
  /** The line up to and including the verb, spelled out. */
  start: string
  words: string[]
  /** The words as they were typed, with their capitals and accents. */
  typed: string[]
  /** The values of the names that its formulas may use. */
  lookup?: Lookup
}

export interface Verb {
  name: string
  hint: string
  /** It can be said of several people at once. */
  group?: boolean
  /** Once this much of it is typed, it comes before other verbs that begin the same way. */
  short?: string
  /** What follows it is an amount, which may be any formula. */
  amount?: boolean
  /** It is a button of the GM's, and keeps its word even once Residuum has a verb of that name. */
  own?: boolean
  /** A GM may name a spell or a button after it. Those come first, as does any verb or character that begins alike. */
  givesWay?: boolean
  read: (phrase: Phrase) => LineReading
  /** A character's own names for it, such as "rifle". The verb is offered only to those who have one. */
  instead?: { names(character: Character): Choice[]; read(phrase: Phrase): LineReading }
}

export const verbsOf = (game: Game, campaign: Campaign) =>
  game.ruleSetsIn(campaign).flatMap(({ verbs }) => verbs ?? [])

/** The verb that this word spells out, with or without its "s". */
export function verbCalled(verbs: Verb[], word: string): Verb | undefined {
  const called = verbs.filter(({ name }) => word === name || word === `${name}s`)
  return called.find(({ own }) => own) ?? called.find(({ name }) => name === word) ?? called[0]
}

/** Reads what follows a verb, once the formulas in it are worked out. Typing, rules and table rows all come here. */
export function readVerb(
  verb: Verb,
  phrase: Omit<Phrase, 'words' | 'typed'>,
  text: string,
  lookup: Lookup,
): LineReading {
  const worked = (verb.amount ? withAmountWorkedOut : withBracketsWorkedOut)(text, lookup)
  return verb.read({ ...phrase, words: wordsOf(worked), typed: typedWordsOf(worked), lookup })
}

export const idsOf = (people: Character[]) => people.map(({ id }) => id)

export function bare(
  name: string,
  hint: string,
  make: (characterId: string, characterIds: string[]) => Command,
): Verb {
  const read = ({ character, people, words }: Phrase) =>
    words.length > 0
      ? { needs: `“${name}” takes nothing after it.` }
      : { command: make(character.id, idsOf(people)) }
  return { name, hint, read }
}

/** A verb that takes one number, perhaps with a unit. With `otherwise` the number may be left out. */
export function numeric(
  name: string,
  hint: string,
  unit: RegExp,
  make: (characterId: string, amount: number) => Command,
  otherwise?: (characterId: string) => Command,
): Verb {
  const read = ({ character, words }: Phrase) => {
    if (words.length === 0 && otherwise) return { command: otherwise(character.id) }
    const [, amount, after = ''] = /^(-?\d+) ?(.*)$/.exec(words.join(' ')) ?? []
    return amount && (after === '' || unit.test(after))
      ? { command: make(character.id, Number(amount)) }
      : { needs: `Give a whole number: ${hint}.` }
  }
  return { name, hint, read }
}

export const HOURS = /^h(rs?|ours?)?$/

/** A word that starts a line which names nobody first. */
export interface Keyword {
  hint: string
  /** `text` is the rest of the line as it was typed, and `newId` is for any record that it adds. */
  read(line: { game: Game; campaign: Campaign; text: string; newId: string }): LineReading
}
