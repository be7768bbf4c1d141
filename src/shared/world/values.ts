import { FormulaError, namesIn, termsIn, type Values } from '../dice/formula'
import { parseFormula } from '../dice/parse'
import { dayNumber } from '../engine/calendar'
import type { Game } from '../engine/game'
import { hooksOf } from '../engine/hooks'
import type { Campaign, Holder } from '../engine/state'
import { tracksOf, valueOf, type Track } from '../engine/tracks'
import { Refusal } from '../refusal'
import { attempt } from '../tables/attempt'
import { slipFor, unknownWord } from '../tables/nearest'
import { characterOf, partyOf } from './find'
import { wordOf } from './names'
import type { FormulaName } from './rule-set'
import { statsInUse } from './stat-names'
import type { Character } from './state'

export interface Subject {
  characterId?: string | null
  /** Without one, it is the character's place. */
  holderId?: string | null
}

export type Named = FormulaName | { of: 'character' | 'holder' | 'party'; track: Track }

/** Those whose values a formula reads. */
export interface Holders {
  character?: Character
  holder?: Holder
  party: Holder
}

const ownerOf = ({ on }: Track) =>
  on.includes('places') ? 'holder' : on.includes('parties') ? 'party' : 'character'

/** Every name that a formula may use. A track that places have too is read from the holder. */
export function formulaNames(game: Game, campaign: Campaign): Map<string, Named> {
  const tracks = game.tracksIn(campaign).filter(({ minor }) => !minor)
  return new Map<string, Named>([
    ...tracks.map((track) => [track.word ?? track.id, { of: ownerOf(track), track }] as const),
    ...Object.entries(game.gather(({ names }) => names)),
  ])
}

/** The names to suggest. Those of a rule set that is off still work. */
export function namesShown(game: Game, campaign: Campaign): string[] {
  const tracks = game.inForce(campaign).flatMap(({ tracks = [] }) => tracks)
  const named = game.shown(campaign, 'names', Object.fromEntries(formulaNames(game, campaign)))
  return Object.entries(named).flatMap(([name, one]) =>
    'track' in one && !tracks.includes(one.track) ? [] : name,
  )
}

/** Whether the formula has a name that is read from a character, or from a holder. */
export function usesNamesOf(game: Game, campaign: Campaign, of: Named['of'], formula: string): boolean {
  const names = formulaNames(game, campaign)
  const isStat = (word: string) => statsInUse(game, campaign).some((name) => wordOf(name) === word)
  const ownerOfName = (word: string) => names.get(word)?.of ?? (isStat(word) && 'character')
  return (
    attempt(() => namesIn(parseFormula(formula))).value?.some((word) => ownerOfName(word) === of) ?? false
  )
}

/** A character's name has no value without one. */
export function valueNamed(
  game: Game,
  campaign: Campaign,
  named: Named,
  holders: Holders,
): number | undefined {
  const { character, holder } = holders
  if (named.of === 'character')
    return character && ('track' in named ? valueOf(campaign, named.track, character) : named.read(character))
  if (!('track' in named)) return named.read(campaign, holder?.id ?? null)
  const owner = holders[named.of]
  const holds = owner && named.track.on.includes(game.holder(campaign, owner.id)?.collection ?? '')
  return holds ? valueOf(campaign, named.track, owner) : 0
}

/** The character's pools, by their names in formulas. */
export const poolsByWord = (game: Game, campaign: Campaign, character: Character) =>
  new Map(
    tracksOf(game, campaign, character).flatMap((track) =>
      track.pool ? [[wordOf(track.label), track]] : [],
    ),
  )

export const poolNamed = (game: Game, campaign: Campaign, character: Character, word: string) =>
  tracksOf(game, campaign, character).findLast(({ pool, label }) => pool && wordOf(label) === word)

const sheetNumbersOf = ({ ruleSets }: Game, character: Character) =>
  hooksOf(ruleSets, 'sheetNumbers').flatMap((numbersOf) => numbersOf(character))

/** A number that is written on the sheet, such as a stat or the level. Undefined if this one lacks it. */
export function numberOn(game: Game, character: Character, word: string): number | undefined {
  const named = hooksOf(game.ruleSets, 'names').find((names) => Object.hasOwn(names, word))?.[word]
  if (named?.of === 'character') return named.read(character)
  return sheetNumbersOf(game, character).find(([name]) => name === word)?.[1]
}

/** The values for a formula's names. A character's are there only if one is given. */
export function formulaValues(game: Game, campaign: Campaign, subject: Subject): Values {
  const character = subject.characterId ? characterOf(campaign, subject.characterId) : undefined
  const holder = game.holder(campaign, subject.holderId ?? character?.placeId ?? '')?.holder
  const values = new Map([['day', dayNumber(campaign.calendar, campaign.day)]])
  for (const [name, named] of formulaNames(game, campaign)) {
    const value = valueNamed(game, campaign, named, { character, holder, party: partyOf(campaign) })
    if (value !== undefined) values.set(name, value)
  }
  if (character)
    for (const [name, pool] of poolsByWord(game, campaign, character))
      if (!values.has(name)) values.set(name, valueOf(campaign, pool, character))
  for (const [name, value] of character ? sheetNumbersOf(game, character) : [])
    if (!values.has(name)) values.set(name, value)
  return Object.fromEntries(values)
}

/** The names that a table's formula may use. */
export const tableNames = (game: Game, campaign: Campaign) => [
  ...formulaNames(game, campaign).keys(),
  ...statsInUse(game, campaign).map(wordOf),
  'day',
  'mod',
]

/** Refuses a formula that cannot be rolled, or not for this table. */
export function checkFormula(game: Game, campaign: Campaign, formula: string, tableId = ''): void {
  const names = tableNames(game, campaign)
  for (const term of termsIn(parseFormula(formula).root)) {
    if (term.type !== 'name' || names.includes(term.name)) continue
    const meant = slipFor(term.name, names)
    if (meant) throw unknownWord(term.name, 'a name that a die can use', [meant])
    throw new FormulaError(`“${term.name}” is none of ${names.join(', ')}`, term.at)
  }
  if (game.tables[tableId] && usesNamesOf(game, campaign, 'character', formula))
    throw new Refusal('The rules roll this table for places too, so it cannot use a character’s values.')
}
