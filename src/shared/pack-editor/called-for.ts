import type { Game } from '../engine/game'
import type { Campaign } from '../engine/state'
import { diceRolledBy } from '../rules/packs/action'
import { trackNamed, type Language } from '../rules/packs/language'
import { isMove, isRoll } from '../rules/packs/line-form'
import { withNamesMeant } from '../rules/packs/plain-words'
import { readRolled } from '../rules/packs/rolled'
import type { PackDetails } from '../rules/packs/state'
import { ROLL_NAMES } from '../rules/packs/when'
import { attempt } from '../tables/attempt'
import { nameKey } from '../tables/coverage'
import { freeName } from '../tables/edit'
import { slipFor } from '../tables/nearest'
import { sameWord } from '../words'
import { wordOf } from '../world/names'
import { linesOf, type RuleForm } from './rule-form'

export type TrackForm = PackDetails['tracks'][number] & {
  /** The name that the rules still have for it, while its own is blank or cannot be used. */
  known?: string
  /** It starts at its highest, so its start follows that. */
  startsFull?: boolean
}

export const newTrack = (name: string, casters = false): TrackForm => ({
  name,
  on: 'character',
  for: casters ? 'casters' : 'everyone',
  start: '',
  min: '',
  max: '',
  players: 'nothing',
  stages: [],
})

/** A name that is nearly another, or the start of one, makes nothing new. It is reported as a slip. */
const isSlip = (word: string, words: string[]) =>
  Boolean(slipFor(word, words)) ||
  (!/\d/.test(word) && words.some((other) => other.length > 3 && other.startsWith(word)))

const CASTING = ['cast', 'miss', 'burst', 'faint']

/** A track that is spent must have something in it to spend. */
const FULL = { start: '10', max: '10', startsFull: true }

/** The tracks that the rules move but nobody has made yet. Naming one is enough to make it. */
export function tracksCalledFor(rules: RuleForm[], language: Language): TrackForm[] {
  const made = new Map<string, TrackForm>()
  // Only what can be moved can have been meant.
  const movable = [...language.labels.keys()].filter(
    (word) =>
      !(language.names.has(word) || language.stats.has(word) || ROLL_NAMES.includes(word)) ||
      trackNamed(language, word),
  )
  for (const rule of rules)
    for (const { kind, text } of linesOf(rule).filter(({ kind }) => isMove(kind))) {
      const word = wordOf(withNamesMeant(text, language))
      if (!word || language.isName(word) || made.has(word) || isSlip(word, [...movable, ...made.keys()]))
        continue
      const casters = CASTING.includes(rule.event)
      const isSpent = kind === 'take' && (casters || rule.event === 'button')
      made.set(word, { ...newTrack(text.trim(), casters), ...(isSpent && FULL) })
    }
  return [...made.values()]
}

/** The table that a line names, without its modifier. */
export const tableNamedIn = (text: string) => text.trim().replace(/(?: *\+| +[-−] *\w).*/, '')

/** The missing tables that these rules name. `wanted` has the `nameKey` of each that the GM has said is no slip. */
export function tablesCalledFor(
  game: Game,
  campaign: Campaign,
  rules: RuleForm[],
  language: Language,
  wanted: string[] = [],
): string[] {
  const names = rules
    .flatMap(linesOf)
    .filter(({ kind }) => isRoll(kind))
    .flatMap(({ text }) => {
      const name = tableNamedIn(text)
      const found = [text.trim(), name].some(
        (rest) =>
          diceRolledBy(rest, language) ?? attempt(() => readRolled(game, campaign, rest, language)).value,
      )
      return name && !found ? name : []
    })
  const present = Object.values(campaign.tables).map(({ name }) => name)
  const made: string[] = []
  for (const name of names) {
    const isNew = wanted.includes(nameKey(name)) || !slipFor(name, [...present, ...made])
    if (isNew && !made.some((other) => sameWord(other, name))) made.push(name)
  }
  return made
}

/** A pack needs no name of its own. */
export function nameCalledFor({ packs }: Campaign, packId: string, [first]: TrackForm[]): string {
  const taken = packs.flatMap(({ id, name }) => (id === packId ? [] : nameKey(name)))
  return freeName(first?.name.trim() || 'My rules', new Set(taken))
}
