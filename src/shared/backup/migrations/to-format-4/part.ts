import type { Entry, EntryText } from '../../../engine/entry'
import type { OldState, Past } from '../migration'

/** One of the changes that make format 4. It returns what it is given wherever it has nothing to change. */
export interface Part<State extends OldState = OldState> {
  state?(old: State, past: Past<Entry>): OldState
  /** `made` is the format-3 state that the entry left, or null if it is out of reach. */
  command?(old: Entry['command'], made: State | null): Entry['command']
  /** `around` has the format-4 states before and after the entry. */
  text?(old: EntryText, command: Entry['command'], around: State[]): EntryText
}
