import * as v from 'valibot'
import type { Game } from '../../engine/game'
import type { Campaign } from '../../engine/state'
import { Name, Signed, whole } from '../../fields'

export const SAVES = {
  spell: { name: 'Spell', base: 12, strengthCounts: true },
  scroll: { name: 'Scroll', base: 12, strengthCounts: false },
  ward: { name: 'Ward or rune', base: 14, strengthCounts: true },
  circle: { name: 'Circle', base: 14, strengthCounts: true },
  ritual: { name: 'Ritual', base: 16, strengthCounts: true },
  glyph: { name: 'Glyph', base: 16, strengthCounts: true },
  line: { name: 'Line magic', base: 12, strengthCounts: true },
  alchemy: { name: 'Alchemical potion', base: 12, strengthCounts: false },
  herbal: { name: 'Herbal potion', base: 14, strengthCounts: false },
  chi: { name: 'Chi magic', base: 12, strengthCounts: true },
  calligraphy: { name: 'Celestial calligraphy', base: 10, strengthCounts: false },
}

export type SaveKind = keyof typeof SAVES
export const SAVE_KINDS = Object.keys(SAVES) as SaveKind[]
export const SaveKind = v.picklist(SAVE_KINDS)

/** A save by a stat, as formulas name it, against a set number. */
export const StatSave = v.object({ stat: Name, target: Signed })
export type StatSave = v.InferOutput<typeof StatSave>

/** How a spell is resisted at all. */
export const DEFENCES = { save: 'A save', dodge: 'A dodge', attack: 'An attack roll', none: 'None' }
export const Defence = v.picklist(['save', 'dodge', 'attack', 'none'])
export type Defence = v.InferOutput<typeof Defence>

/** A spell's own number to dodge. A null defers to the campaign's setting. */
export const DodgeTarget = v.nullable(whole(1, 40))

declare module '../../engine/rule-set' {
  interface RuleSet {
    /** The kinds of save that only its game has. */
    saveKinds?: Partial<Record<SaveKind, true>>
  }
}

/** The kinds that this campaign has: those of its rule sets, and any that a spell still asks for. */
export function saveKindsIn(game: Game, campaign: Campaign): SaveKind[] {
  const shown = game.shown(campaign, 'saveKinds', SAVES)
  const isAskedFor = (kind: SaveKind) =>
    Object.values(campaign.spells).some(({ saveKind }) => saveKind === kind)
  return SAVE_KINDS.filter((kind) => kind in shown || isAskedFor(kind))
}

export const saveNamesIn = (game: Game, campaign: Campaign) =>
  saveKindsIn(game, campaign).map((kind) => [kind, SAVES[kind].name] as const)
