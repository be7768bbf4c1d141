import type { Command, CommandOf } from '@shared/engine/command'
import type { Entry, EntryText } from '@shared/engine/entry'
import { isOn } from '@shared/engine/game'
import type { RuleSet } from '@shared/engine/rule-set'
import type { Campaign, Holder } from '@shared/engine/state'
import type { Track } from '@shared/engine/tracks'
import type { Gauge } from '@shared/views/gauges'
import type { BoardRow } from '@shared/world/board'
import type { FullRow } from '@shared/world/downtime/plan'
import type { PlanRow } from '@shared/world/downtime/schema'
import type { Casting } from '@shared/world/rule-set'
import type {
  BookEntry,
  Character,
  ItemDetails,
  PlaceDetails,
  Sheet,
  Spell,
  SpellDetails,
} from '@shared/world/state'
import type { Component } from 'svelte'
import type { FieldView } from './field'
import type { Printed } from './printed'

/** A component that stays out of the start-up bundle. */
export type Lazy<Props extends Record<string, unknown> = Record<string, never>> = () => Promise<{
  default: Component<Props>
}>

export interface Action {
  label: string
  run(): unknown
}

/** Items of a menu, with gaps for those that do not apply. */
export type Offered = (Action | false | undefined)[]

/** A cast that is being made up. */
export interface Intent {
  casterId: string
  placeId: string | null
  casting?: Casting
  /** It is of a bare level: no spell, item, scroll or ritual. */
  bare: boolean
}

/** The cells that a rule set adds to one row of the planner. */
export type PlanCells = {
  row: FullRow
  name: string
  onchange: (change: PlanRow) => void
  /** Where changes are recorded, typed fields save themselves with this. */
  save?: (change: PlanRow) => Command
}

/** What a rule set adds to the screen. Its tracks, chips, settings, Due items and charts show without any of this. */
export interface RuleViews {
  ruleSet: RuleSet

  /** Its part of a character's menu. */
  menu?(campaign: Campaign, character: Character): Offered
  /** What it can do to one character or to a whole group. A group's member comes as a row under their own id. */
  rowMenu?(campaign: Campaign, row: BoardRow): Offered
  /** Buttons under the board. */
  tools?: Action[]
  /** A button that comes before those, while it applies. */
  firstTool?(campaign: Campaign): Action | false
  /** Its part of the menu under the board. */
  boardMenu?(campaign: Campaign): Offered
  /** Lays the rows out in its own way, while it gives a view. */
  board?(campaign: Campaign): Component | undefined
  /** How the board shows and takes damage. */
  harm?: {
    isDown(character: Character): boolean
    /** Whether damage shows on this gauge. */
    shows(gauge: Gauge): boolean
    /** Takes a number for one gauge, or with none for the character as a whole. */
    prompt: Component<{ character: Character; gauge?: Gauge }>
  }
  /** What a click on this track's gauge opens, in place of the prompt for damage. It is not lazy, or the first keys would be lost. */
  gaugePrompt?(track: Track): Component<{ holder: Holder; track: Track }> | undefined
  /** The menu of a chip that has a question, by what it is about. Alike chips of a group come together. */
  chipMenus?: Record<string, (campaign: Campaign, ids: string[]) => Offered>
  /** Chips for a character, a place or the party that do more than its plain ones can. */
  chips?: { areOn(campaign: Campaign, holderId: string): boolean; View: Component<{ holderId: string }> }
  /** Opens the dialog for a question in the Due list, by what it is about. */
  questions?: Record<string, (id: string) => unknown>
  tab?: { id: string; name: string; load: Lazy }

  /** Records keep their details while the rule set is off, so these four are always shown. */
  sheetFields?(campaign: Campaign, sheet: Sheet): FieldView<Sheet>[]
  itemFields?: FieldView<ItemDetails>[]
  spellFields?: FieldView<SpellDetails>[]
  placeFields?(campaign: Campaign): FieldView<PlaceDetails>[]
  bookFields?(character: Character, spell: Spell): FieldView<BookEntry>[]
  castFields?(campaign: Campaign, intent: Intent): FieldView<CommandOf<'cast'>>[]
  /** How a cost is asked for under its way of casting, and what a bare level costs if none is given. */
  cost?: { label: string; bare: string }
  /** What changes when a cast is repeated. The GM's overrides belonged to the first alone. */
  repeated?(campaign: Campaign, cast: CommandOf<'cast'>): Partial<CommandOf<'cast'>>

  /** What a spell does, in one line, for wherever it is listed or picked. */
  spellSummary?(spell: SpellDetails): string
  /** Buttons on an entry of the log. */
  entryActions?(campaign: Campaign, entry: EntryText): Action[]
  /** What else can be put right in a past command. */
  amendFields?(campaign: Campaign, command: Entry['command']): FieldView<Entry['command']>[]

  /** Beside a character's spells and items. */
  history?: Lazy<{ character: Character }>
  /** Under the first fields of a sheet. */
  sheetPart?: Lazy<{ sheet: Sheet; onchange: (change: Partial<Sheet>) => void }>
  /** Under an item's fields. */
  itemSummary?: Lazy<{ item: ItemDetails }>
  /** On the Places tab. With a `panel`, the rule set draws its own tracks there. */
  holder?: {
    note?(campaign: Campaign, holderId: string): string | false
    panel?: Lazy<{ holderId: string }>
    aside?: Lazy<{ holderId: string }>
    pinned?: Lazy<{ holderId: string }>
  }
  /** What sleep restores, wherever nights are passed. While it `isRuled`, the GM need enter nothing. */
  sleep?: { isRuled(campaign: Campaign): boolean; note: Lazy }
  /** Under the switches of the rule sets, in House rules. */
  switches?: Lazy<{ query: string }>
  /** Beside those switches in a new campaign. Each choice is a command for it to start with. */
  newCampaign?: Lazy<{ choose: (key: string, command: Command | undefined) => void }>
  /** House rules that are kept elsewhere than in its settings. */
  settings?: Lazy<{ query: string }>
  /** Choices of what the players see. */
  playerOptions?: Lazy
  /** Its columns come straight after the name, unless they are `last`. */
  planner?: { headings: string[]; last?: boolean; cells: Lazy<PlanCells> }
  printed?: () => Promise<{ printed: Printed }>
}

let provided: RuleViews[] = []

/** The list is handed in at start-up, so that no shared view imports a rule set's. */
export function provideViews(views: RuleViews[]): void {
  provided = views
}

export const allViews = () => provided

export const viewsInForce = (campaign: Pick<Campaign, 'ruleSets'>) =>
  provided.filter(({ ruleSet }) => isOn(campaign, ruleSet))

export const isSleepRuled = (campaign: Campaign) =>
  viewsInForce(campaign).some(({ sleep }) => sleep?.isRuled(campaign))
