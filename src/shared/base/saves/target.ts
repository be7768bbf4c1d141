import type { Game } from '../../engine/game'
import { hooksOf } from '../../engine/hooks'
import type { Campaign } from '../../engine/state'
import { sum, term, type Term, type Worked } from '../../engine/working'
import { flatMapped } from '../../records'
import type { Character } from '../../world/state'
import { statOf } from '../stats/read'
import { SAVES, type Defence, type SaveKind } from './kinds'
import { provenanceOf } from './rulings'

export interface Magic {
  saveKind: SaveKind
  /** A save, unless given. */
  defence?: Defence
  /** In place of the campaign's number to dodge. */
  dodgeTarget?: number | null
  caster?: Character
  /** In place of the caster's own bonus. */
  strength?: number
  /** The kind that Law Weakening may name. */
  kind?: string
  mindAltering?: boolean
  /** No other rule set changes its strength or its effect. */
  untwisted?: boolean
}

declare module '../../engine/rule-set' {
  interface RuleSet {
    /** What it adds to the strength of this magic. */
    strength?(campaign: Campaign, magic: Magic): Term[]
  }
}

export const addedStrength = (game: Game, campaign: Campaign, magic: Magic): Term[] =>
  magic.untwisted
    ? []
    : flatMapped(hooksOf(game.inForce(campaign), 'strength'), (strength) => strength(campaign, magic))

/** What the victim needs on a d20 plus their bonus against magic. For an attack, it is the bonus to hit. */
export function saveTarget(
  game: Game,
  campaign: Campaign,
  magic: Magic,
  victim?: Pick<Character, 'psionicSave'>,
): Worked {
  const { rulings } = campaign
  const { name, base, strengthCounts } = SAVES[magic.saveKind]
  const added = addedStrength(game, campaign, magic)
  if (magic.defence === 'attack')
    return sum(
      term('Spell attack', (magic.caster && statOf(magic.caster, 'spell_attack')) ?? 0, 'gm'),
      ...added,
    )
  if (magic.defence === 'dodge')
    return sum(
      magic.dodgeTarget
        ? term('Dodge', magic.dodgeTarget, 'gm')
        : term('Dodge', rulings.dodgeTarget, provenanceOf(rulings, 'dodgeTarget')),
      term('As it was cast', magic.strength ?? 0),
      ...added,
    )
  const psionic = victim?.psionicSave ?? null
  const start = magic.mindAltering
    ? term(
        'Save against psionics',
        psionic ?? rulings.psionicSave,
        psionic === null ? provenanceOf(rulings, 'psionicSave') : 'source',
      )
    : term(name, base)
  if (!strengthCounts || (magic.mindAltering && rulings.mindStrength === 'ignored')) return sum(start)
  const strength = magic.strength ?? magic.caster?.strength[magic.saveKind] ?? 0
  const provenance = magic.mindAltering ? provenanceOf(rulings, 'mindStrength') : 'source'
  return sum(start, term('The caster’s strength', strength, provenance), ...added)
}

/** The percentage of d20 faces that meet a target. No face succeeds or fails by itself. */
export const d20Chance = (target: number) => Math.max(0, Math.min(20, 21 - target)) * 5
