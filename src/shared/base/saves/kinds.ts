import * as v from 'valibot'
import { Name, Signed } from '../../fields'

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
export const DEFENCES = { save: 'A save', dodge: 'A dodge', none: 'None' }
export const Defence = v.picklist(['save', 'dodge', 'none'])
export type Defence = v.InferOutput<typeof Defence>

export const SAVE_NAMES = SAVE_KINDS.map((kind) => [kind, SAVES[kind].name] as const)
