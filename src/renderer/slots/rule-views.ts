import type { Command } from '@shared/engine/command'
import type { EntryText } from '@shared/engine/entry'
import { isOn } from '@shared/engine/board-game'
import type { RuleSet } from '@shared/engine/rule-set'
import type { Campaign, Holder } from '@shared/engine/state'
import type { Gauge } from '@shared/views/gauges'
import type { BoardRow } from '@shared/world/board'
import type { FullRow } from '@shared/world/downtime/plan'
import type { PlanRow } from '@shared/world/downtime/schema'
import type { Character, ItemDetails, Sheet } from '@shared/world/state'
import type { Component } from 'svelte'
import type { RuleFields } from './field'
import type { Printed } from './printed'

export interface Action {
  label: string
  run(): unknown
  /** What it does at once, if it asks nothing first. */
  command?: Command
  /** It is a usual choice, so it has a button of its own on the card or under the board. */
  leads?: boolean
  /** It is seldom wanted now, so it is under its menu's More. */
  rare?: boolean
  danger?: boolean
  /** The keys that do the same. */
  keys?: string
  /** It is a switch, which is on or off. */
  pressed?: boolean
}

/** Actions, with gaps for those that do not apply. */
export type Offered = (Action | false | undefined)[]

export const present = (offered: Offered): Action[] => offered.flatMap((action) => action || [])

export const leading = (parts: Action[][]) => parts.flat().filter(({ leads }) => leads)

export const others = (parts: Action[][]) => parts.map((part) => part.filter(({ leads }) => !leads))

/** Where actions are offered, and what they are about there. */
export interface ActionSubjects {
  /** The menu of one character. */
  character: Character
  /** The menu of one character or a whole group. A group's member comes as a row under their own id. */
  row: BoardRow
  /** The menu of a chip that has a question. Alike chips of a group come together. */
  chip: { about: string; ids: string[] }
  /** The buttons and the menu under the board, given everyone who is in play. */
  board: Character[]
  /** The button beside the clock, which runs the first that is offered. */
  clock: null
  /** The buttons over the list of spells. */
  spells: null
  /** The space bar, which runs the first that is offered. */
  space: null
  /** The buttons on an entry of the log. */
  entry: EntryText
}

type NoProps = Record<string, never>

/** What a number is typed for: one gauge, or with none a character as a whole. */
export type PromptProps = { holder: Holder; gauge?: Gauge }

/** Where a rule set draws off the board, and the props that it gets there. */
export interface PartProps {
  /** Under the first fields of a sheet. */
  sheet: { sheet: Sheet; onchange: (change: Partial<Sheet>) => void }
  /** In a sheet's folded part on fights. */
  fightPart: PartProps['sheet'] & { folded: true }
  /** Under an item's fields. */
  item: { item: ItemDetails }
  /** On the Places tab. A rule set with a part here draws its own tracks. */
  holder: { holderId: string }
  /** In the second column of the Places tab. */
  holderAside: { holderId: string }
  /** In that tab's list, after the holder's name. `before` is what the line says so far. */
  holderNote: { holderId: string; before: string }
  pinnedPlace: { holderId: string }
  /** Wherever nights are passed. */
  sleep: NoProps
  /** Under the switches of the rule sets, in House rules. */
  switches: { query: string }
  /** Under its own settings, in House rules. */
  settings: { query: string }
  /** Beside the switches of a new campaign. Each choice is a command for it to start with. */
  newCampaign: { choose: (key: string, command: Command | undefined) => void }
  /** Among the choices of what the players see. */
  playerOptions: NoProps
}

/** A component that stays out of the start-up script. */
type Lazy<Props extends Record<string, unknown>> = () => Promise<{ default: Component<Props> }>

export interface CardFold {
  title: string
  unfolded: boolean
  /** The same function each time, or it is drawn afresh. */
  load: Lazy<{ character: Character }>
}

/** What a rule set adds to a character's card. Its buttons there are its actions that lead. */
interface CardPart {
  /** Numbers that play does not move, with gaps for those that do not apply. */
  stats?: ({ label: string; text: string } | false)[]
  /** Things to do that have figures of their own, such as attacks. */
  lines?: { name: string; detail: string; run(): unknown }[]
  fold?: CardFold | false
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
  actions?: { [At in keyof ActionSubjects]?: (campaign: Campaign, subject: ActionSubjects[At]) => Offered }
  /** Opens the dialog for a question in the Due list, by what it is about. */
  questions?: Record<string, (id: string) => unknown>
  /** It is asked at every turn, so it must be quick. */
  card?: (campaign: Campaign, character: Character, row: BoardRow) => CardPart
  fields?: RuleFields
  /** Takes a number for a gauge. It is loaded with the screen, or it would lose its first keys. All that follows is loaded on demand. */
  prompt?: { when(gauge?: Gauge): boolean; View: Component<PromptProps> }
  parts?: { [At in keyof PartProps]?: Lazy<PartProps[At]> }
  /** Until it `applies`, a tab is reached by an action or by quick entry. */
  tab?: { id: string; name: string; applies(campaign: Campaign): boolean; load: Lazy<NoProps> }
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

/** What is offered here, as one list for each rule set. */
export const actionsAt = <At extends keyof ActionSubjects>(
  at: At,
  campaign: Campaign,
  subject: ActionSubjects[At],
): Action[][] =>
  viewsInForce(campaign).map(({ actions }) => present(actions?.[at]?.(campaign, subject) ?? []))
