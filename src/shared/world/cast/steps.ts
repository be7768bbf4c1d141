import type * as v from 'valibot'
import type { Game } from '../../engine/game'
import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import type { Prospect, Worked } from '../../engine/working'
import type { Character } from '../state'
import type { CastInput, CastOptions } from './input'
import type { Source } from './source'

export interface Price {
  unit: string
  cost: Worked
  /** It comes out of a pool on the caster's sheet. */
  pooled: boolean
  /** The rules have no cost for it, so one that the GM typed overrules nothing. */
  given?: boolean
  /** The spell names this pool, whatever its caster usually pays with. */
  ofSpell?: boolean
  /** A die that is added when it is paid, such as "d3". */
  die?: string
}

/** What a cast is, before any rule set has priced it. */
export interface Unpriced extends Source {
  game: Game
  campaign: Campaign
  input: CastInput
  caster: Character
  helpers: Character[]
  targets: Character[]
}

/** Everything about a cast that is known before a die is thrown. The preview and the cast both follow it. */
export interface Cast extends Unpriced {
  price: Price | undefined
  /** Who pays how much of the cost, the caster first. */
  payments: { payer: Character; amount: number }[]
}

/** How one cast is going. */
export interface Attempt {
  /** Follows "it": "works", "fails", or a rule set's own word. */
  outcome: string
  /** It was paid for, but no spell came of it. */
  fizzled: boolean
}

/** What the GM's rulings and the caster's state have settled before any die. */
interface Outlook {
  /** How many of the repeats can be made. */
  times: number
  misses: boolean
  fizzled: boolean
}

export interface Foreseen {
  costs?: Prospect[]
  prospects?: Prospect[]
  warnings?: string[]
}

/** A rule set's part in one cast. Each step runs for every rule set before the next begins. */
export interface CastSteps {
  /** Why the rules would not allow it. They never stop it. */
  objections?: string[]
  /** What the GM has overruled. */
  rulings?: string[]
  settled?: Partial<Outlook>
  /** `costs` come first in the preview. */
  preview?(outlook: Outlook): Foreseen
  /** A preview that depends on all the others. `castOnce` makes the cast on a scene that is thrown away. */
  previewByCasting?(scene: Scene, castOnce: () => void, times: number): Foreseen

  /** False ends the cast as a miss, at no cost. Only `missed` then runs. */
  check?(scene: Scene): boolean
  missed?(scene: Scene): void
  /** Gives the outcome, if it goes wrong. */
  hazard?(scene: Scene): string | undefined
  pay?(scene: Scene, attempt: Attempt): void
  after?(scene: Scene, attempt: Attempt): void
  /** Whether repeats must end here. */
  stops?(): boolean
}

export interface CastRule {
  /** Declare their types in `CastOptions`. */
  fields?: v.ObjectEntries
  /** Sets the price, or changes the one that an earlier rule set gave. */
  price?(cast: Unpriced, price: Price | undefined): Price | undefined
  steps?(cast: Cast): CastSteps
  /** What changes when the GM repeats a cast. An override belonged to the first cast alone. */
  repeated?(campaign: Campaign, cast: CastOptions & { characterId: string }): CastOptions
}

declare module '../../engine/rule-set' {
  interface RuleSet {
    cast?: CastRule
  }
}
