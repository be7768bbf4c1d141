import type { Game } from '../engine/game'
import { provenanceAmong, rulingOf, settingText } from '../engine/settings'
import type { Campaign, Rulings } from '../engine/state'
import type { Provenance } from '../engine/working'

export interface Point {
  text: string
  provenance: Provenance
}

/** One rule in brief, as this campaign plays it. */
export interface Card {
  id: string
  title: string
  /** Bare text is the source's own rule. */
  points: (string | Point)[]
  table?: { head: string[]; rows: string[][] }
}

type Key = keyof Rulings

export interface CardWriter {
  game: Game
  /** A point that follows from these settings. */
  by(keys: Key | Key[], text: string): Point
  /** The setting's value, worded to stand in a sentence. */
  chosen(key: Key): string
  /** Words that are about another rule set, and are blank while it is off. */
  only(ruleSet: string, text: string): string
}

export const ours = (text: string): Point => ({ text, provenance: 'ours' })

export function cardWriter(game: Game, { rulings, ruleSets }: Campaign): CardWriter {
  const { settings } = game
  const provenanceOf = provenanceAmong(settings)
  return {
    game,
    only: (id, text) => (ruleSets[id] ? text : ''),
    by(keys, text) {
      const provenances = [keys].flat().map((key) => provenanceOf(rulings, key))
      return { text, provenance: provenances.includes('gm') ? 'gm' : (provenances[0] ?? 'source') }
    },
    chosen(key) {
      const setting = settings[key]
      const text = setting ? settingText(setting, rulingOf(rulings, key)) : ''
      return text.replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase())
    },
  }
}
