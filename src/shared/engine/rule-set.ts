import type { Table } from '../tables/schema'
import type { BoardGame } from './board-game'
import type { Passage, Timekeeper, Timer } from './clock'
import type { CommandDefinition } from './command'
import type { Entry } from './entry'
import type { Reaction } from './facts'
import type { Game } from './game'
import type { Pace } from './pace'
import type { Scene } from './scene'
import type { Settings } from './settings'
import type { Campaign, Fields, Holder } from './state'
import type { Track } from './tracks'

/** That `from` names this id, which must be a key of one of the `among`. */
export type Reference = [from: string, id: string | null, ...among: Record<string, unknown>[]]

/** All that the engine knows of a rule set. `world/rule-set.ts` adds the parts that concern characters. */
export interface RuleSet {
  id: string
  name: string
  /** Present if a campaign can switch it off. */
  switch?: { covers: string; credit: string }
  /** Its clock, timers, cast steps and reactions still run while it is off, and see to that themselves. */
  runsWhileOff?: boolean

  settings?: Settings
  /** What the GM writes down, by the collection whose records have it. */
  details?: Record<string, Fields>
  /** What play changes: by collection, or under `campaign` for the campaign as a whole. */
  state?: Record<string, Fields>
  /** Tables that each new campaign gets a copy of. They can be edited, but not deleted. */
  tables?: Record<string, Table>
  tracks?: Track[]
  /** Tracks that only this holder has, such as a pool of the GM's naming. */
  ownTracks?(campaign: Campaign, holder: Holder): Track[]
  /** Rule sets that the campaign itself holds. They come after all others, and declare no state or commands. It is given the game that it is in. */
  adds?(game: BoardGame, campaign: Campaign): RuleSet[]
  /** The ids in its state that must lead somewhere. */
  references?(campaign: Campaign): Iterable<Reference>

  /** The journal's name for each kind of entry that its commands make. */
  kinds?: Record<string, string>
  commands?: Record<string, CommandDefinition>
  reactions?: Reaction[]
  /** Acts once the other rule sets have finished with a cast, a timer, a night, a dawn or a whole command. */
  afterwards?(scene: Scene): void
  timers?: Timer[]
  /** Its part in one passage of time. */
  clock?(scene: Scene, passage: Passage): Timekeeper
  pace?: Pace
  /** Why an entry that an amendment has run again may not have happened, from the campaign before it each time. */
  doubt?(game: Game, entry: Entry, was: Campaign, now: Campaign): string | undefined
}
