import type { Command } from '../engine/command'
import type { Game } from '../engine/game'
import type { Scene } from '../engine/scene'
import type { Campaign } from '../engine/state'
import type { Worked } from '../engine/working'
import type { Card, CardWriter } from './cards'
import type { Keyword, Verb } from './phrase'
import type { LineReading } from './reading'
import type { Character, ItemDetails, Place, Sheet, Spell } from './state'

/** A choice that the screen must gather before there can be a command. The rule set's views answer it by `about`. */
export interface Question {
  about: string
  id: string
}

export interface Due {
  key: string
  at: number
  /** How long it has to go, where the clock alone would not say it best. */
  when?: string
  title: string
  /** A second line, such as its date. */
  detail?: string
  actions: ({ label: string; command: Command } | { label: string; question: Question })[]
}

/** Something about a character that their gauges do not show. */
export interface Chip {
  text: string
  warning?: boolean
  /** The players do not know of it. */
  secret?: boolean
  /** Makes it a button. */
  command?: Command
  /** Makes it open the rule set's own view of it. */
  question?: Question
  /** Makes it open these paragraphs. */
  explained?: string[]
  /** Makes it open the working of its number. */
  working?: { title: string; worked: Worked; unit: string }
}

/** One way of paying for magic. A character has at most one. */
export interface Casting {
  id: string
  name: string
  /** What a cost is in. */
  unit: string
  /** How the screen asks for a cost, and what it says that a bare level costs if none is given. */
  costField?: { label: string; bare: string }
  /** Whether someone whom a list brings in, with no word on how they cast, casts this way. The last that fits wins. */
  fits(sheet: Partial<Sheet>, knowsSpells: boolean): boolean
  /** A cost typed for an NPC with no way of casting is in this unit too. */
  forStrangers?: boolean
  /** What else this caster needs to know when choosing a spell, given what it would cost them. */
  hint(caster: Character, spell: Spell, cost: number): string
  /** Whether they can cast it now in the usual way, at this cost. Without this, they always can. */
  isReady?(caster: Character, spell: Spell, cost: number): boolean
}

/** A name for formulas that is not a track. One for a `holder` is given the place where the character is. */
export type FormulaName =
  | { of: 'character'; read(character: Character): number }
  | { of: 'holder'; read(campaign: Campaign, holderId: string | null): number }

export interface KnownEffect {
  name: string
  detail: string
  text: string
}

/** A rule set's part in what the players see. Each is given the campaign as they know it, so none has anything to hide. */
interface PlayersPart {
  /** They also show in the order of a fight, so this is asked of known foes too. */
  chips?(campaign: Campaign, character: Character): Pick<Chip, 'text' | 'warning'>[]
  /** Lines of a printed card, by heading. The GM's sheets ask for them too, with the true campaign. */
  lines?(campaign: Campaign, character: Character, game: Game): Record<string, string[]>
  /** What the character has under way, for a recap. */
  underWay?(campaign: Campaign, character: Character): string[]
  /** Whether the character has this spell ready. */
  ready?(character: Character, spell: Spell): boolean
  /** What a spell does when this character casts it, in one line. */
  does?(campaign: Campaign, caster: Character, spell: Spell): string
  effects?(campaign: Campaign, holderId: string): KnownEffect[]
}

declare module '../engine/rule-set' {
  interface RuleSet {
    casting?: Casting
    names?: Record<string, FormulaName>
    /** What it takes off a skill's percentage. Null means that the skill cannot be attempted at all. */
    skill?(scene: Scene, character: Character, magic: boolean): number | null
    /** Gives a resting character up to this much of the track that it is filed under. */
    rest?: Record<string, (scene: Scene, character: Character, amount: number) => void>

    /** Quick entry: what can be said of a character, and lines that name nobody. */
    verbs?: Verb[]
    keywords?: Record<string, Keyword>
    /** The numbers that can follow a name in an `add` line, and what each puts on the sheet. */
    sheetWords?: Record<string, (amount: number, sheet: Partial<Sheet>) => Partial<Sheet>>
    /** A line with a form of its own, which is tried before any other reading. */
    readFirst?(game: Game, campaign: Campaign, line: string): LineReading | undefined
    readLine?(campaign: Campaign, words: string[], typed: string[]): LineReading | undefined
    /** Tables that a command of its own rolls, by id, with the name that quick entry knows them by. */
    rolls?: Record<string, { name: string; command(holderId: string | undefined, modifier: number): Command }>

    /** What waits for the GM, other than its timers. */
    due?(campaign: Campaign, party: Character[]): Due[]
    /** What is under way in the campaign as a whole, for the GM who comes back to it. */
    underWay?(campaign: Campaign): string[]
    chips?(campaign: Campaign, character: Character): Chip[]
    placeChips?(campaign: Campaign, place: Place): Chip[]
    /** What it makes of an item, in a few words. */
    itemHint?(campaign: Campaign, item: ItemDetails): string
    players?: PlayersPart
    cards?(campaign: Campaign, write: CardWriter): Card[]
  }
}

declare module '../engine/clock' {
  interface Timer {
    /** How it shows in the Due list while it counts down. */
    due?(
      campaign: Campaign,
      id: string,
      at: number,
    ): (Pick<Due, 'title' | 'detail' | 'when' | 'actions'> & { at?: number }) | undefined
  }
}
