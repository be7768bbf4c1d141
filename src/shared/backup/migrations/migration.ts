import type { Entry } from '../../engine/entry'

export type Way = 'patches' | 'inverse'

// What every format has in common.
export type OldState = { id: string }
export type OldEntry = Pick<Entry, 'seq' | 'command' | Way> & { rewrote?: unknown }

/** The journal as it was saved, and how many of its entries had been made by some moment. */
export interface Past<Old extends OldEntry = OldEntry> {
  entries: Old[]
  cursor: number
}

/**
 * One step from a format to the next. It says nothing of patches, which are made again from `state`.
 * It changes nothing that it is given, and reads no rule or default of today's, which may change.
 */
export interface Migration<State extends OldState = OldState, Old extends OldEntry = OldEntry> {
  /** It runs for every entry, so what it makes of a record should be `remembered`. */
  state(old: State, past: Past<Old>): OldState
  /** `made` is the old state that the entry left, or null if it is out of reach. */
  command(entry: Old, made: State | null): Entry['command']
  /**
   * Everything else but the entry's patches and what it rewrote. `around` has the migrated states before and after
   * it, with the present one in place of any that is out of reach.
   */
  text(entry: Old, around: OldState[]): object
  /** The earlier entries, as redoing or undoing this amendment leaves them. */
  rewritten(amendment: Old, way: Way, journal: Old[]): Old[]
}

/**
 * A step that only gives the campaign new fields, with other values than a new campaign starts with.
 * No patch reaches those, so the journal stays as it is.
 */
export interface Addition {
  adds(old: OldState): object
}
