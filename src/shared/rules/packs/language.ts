import { isDraft, original } from 'immer'
import type { Game } from '../../engine/game'
import type { Campaign } from '../../engine/state'
import type { Track } from '../../engine/tracks'
import { remembered } from '../../records'
import { replaceNames, wordOf } from '../../world/names'
import { verbsOf, type Verb } from '../../world/phrase'
import { statsInUse } from '../../world/stat-names'
import { formulaNames, type Named } from '../../world/values'
import { packsIn } from './state'
import { EVENT_NAMES, ROLL_NAMES } from './when'

/** What a campaign's rules can say. */
export interface Language {
  verbs: Verb[]
  /** What every campaign has, and the tracks of the packs that are on. */
  names: Map<string, Named>
  /** Every name, as it is shown. */
  labels: Map<string, string>
  /** The names that only an event gives a value. */
  eventNames: string[]
  /** The names of stats, which a rule can read but not move. */
  stats: Set<string>
  isName(word: string): boolean
}

const poolsOf = remembered((characters: Campaign['characters']) => {
  const names = Object.values(characters).flatMap(({ pools }) => pools.map(({ name }) => name))
  return [...new Set(names)].join('\n')
})

/** The names of the pools on anyone's sheet, a line each. */
export const poolsOnSheets = (campaign: Campaign): string =>
  poolsOf(((isDraft(campaign) && original(campaign)) || campaign).characters)

/** Stats that every sheet has a field for. */
export const ON_EVERY_SHEET = ['dodge', 'save bonus']

/** `more` are tracks and pools that are not in the campaign yet. */
export function languageOf(game: Game, campaign: Campaign, more: { name: string }[] = []): Language {
  const names = formulaNames(game, campaign)
  const labels = new Map([...names.keys(), ...EVENT_NAMES, 'day'].map((word) => [word, word]))
  labels.set('full_hp', 'full HP')
  const tracks = game.tracksIn(campaign).flatMap(({ label }) => (names.has(wordOf(label)) ? label : []))
  const needed = packsIn(campaign).flatMap(({ on, pools = [] }) => (on ? pools : []))
  const pools = poolsOnSheets(campaign).split('\n')
  for (const label of [...needed, ...pools, ...tracks, ...more.map(({ name }) => name)])
    if (wordOf(label)) labels.set(wordOf(label), label.trim())
  const taken = new Set([...names.keys(), ...EVENT_NAMES, 'day', ...pools.map(wordOf)])
  const isPool = (word: string) =>
    taken.has(word) || (labels.has(word) && !statsInUse(game, campaign).map(wordOf).includes(word))
  const stats = [...ON_EVERY_SHEET, ...statsInUse(game, campaign)].filter((name) => !isPool(wordOf(name)))
  for (const name of stats) labels.set(wordOf(name), name)
  const ofRoll = ROLL_NAMES.filter((word) => !labels.has(word))
  for (const word of ofRoll) labels.set(word, word)
  return {
    verbs: verbsOf(game, campaign),
    names,
    labels,
    eventNames: [...EVENT_NAMES, ...ofRoll],
    stats: new Set(stats.map(wordOf)),
    isName: (word) => labels.has(word),
  }
}

/** The names that a pack brings. */
export const namedBy = ({ tracks, pools = [] }: { tracks: { name: string }[]; pools?: string[] }) => [
  ...pools.map((name) => ({ name })),
  ...tracks,
]

/** The words that rules may use, with this pack's tracks in place of its saved ones, whether it is on, off or still being written. */
export const languageFor = (game: Game, campaign: Campaign, packId: string, tracks: { name: string }[]) =>
  languageOf(game, { ...campaign, packs: campaign.packs.filter(({ id }) => id !== packId) }, tracks)

/** The words that rules may use if every pack is on. */
export const languageOfAll = (game: Game, campaign: Campaign) =>
  languageOf(game, { ...campaign, packs: campaign.packs.map((pack) => ({ ...pack, on: true })) })

/** The track that a word names, if it names one. */
export function trackNamed({ names }: Language, word: string): Track | undefined {
  const named = names.get(word)
  return named && 'track' in named ? named.track : undefined
}

/** The names that a text holds. */
export function namesInText(text: string, { isName }: Language): string[] {
  const names: string[] = []
  replaceNames(text, (word) => (isName(word) ? (names.push(word), word) : undefined))
  return names
}

/** A formula as the dice grammar takes it, with each name as one plain word. */
export const spelled = (text: string, { isName }: Language) =>
  replaceNames(text, (word) => (isName(word) ? word : undefined)).trim()

/** The names that would puzzle in a sentence, as it has them. */
export const IN_SENTENCES = new Map([
  ['spell', 'spell level'],
  ['item', 'items used'],
])

/** A formula as a sentence has it. */
export const asRead = (text: string, { labels }: Language) =>
  replaceNames(text, (word) => IN_SENTENCES.get(word) ?? labels.get(word))
