import type { Placing } from './meanings'

/** A name that is in no list, and the spell that it may be a slip for. */
export interface Correction {
  written: string
  meant: string
}

/** What the 7 in "Fire Bolt (7)" stands for. */
export type FigureKind = 'cost' | 'level'

/** What the GM has settled in the preview. */
export interface Choices {
  /** The headings that the GM has given a meaning. */
  placed: Placing[]
  /** The names of the records that are not to come in. */
  leftOut: string[]
  /** What becomes of someone whose name is already in the campaign. */
  namesakes: 'update' | 'skip' | 'add'
  /** Whether a spell that is only named is added to the spell list, or left out. */
  addsSpells: boolean
  corrections: Correction[]
  /** Without it, they are costs in a list that has P.P.E., and levels in any other. */
  figuresAre?: FigureKind
}

export const firstChoices = (): Choices => ({
  placed: [],
  leftOut: [],
  namesakes: 'update',
  addsSpells: true,
  corrections: [],
})
