import { defineFact } from '../engine/facts'

// The world words these itself, as titles. They are recorded so that rule sets can react.

/** `from` names the record's collection, since a spell or a table may share its id with a holder. */
export const added = defineFact<{ from: string }>('added')

/** `scene.before` holds the record as it was. */
export const edited = defineFact<{ from: string }>('edited')

/** Any record, a spell or a table included. Each rule set's `dependents` are then settled. */
export const removed = defineFact<{ from: string }>('removed')

/** The GM has set some of the subject's tracks outright. */
export const adjusted = defineFact('adjusted')

/** Some of the party have come to this place. */
export const entered = defineFact('entered')

/** An always-on item has come on, or has come to the subject switched on. The item is also the cause. */
export const itemStarted = defineFact<{ itemId: string }>('itemStarted')

/** `weight` is 1, or 2 or 3 for a fumble. */
export const usedMagicSkill = defineFact<{ weight: number }>('usedMagicSkill')

/** Comes just before `slept`, so that the day's work is booked first. */
export const stoppedWork = defineFact('stoppedWork')
export const slept = defineFact('slept')

/** The subject has taken one rest, or one meditation, of whatever length. */
export const tookRest = defineFact<{ by: 'rest' | 'meditation' }>('rest')

/** The subject has slept through one night. It comes just before the dawn, for every night of a passage. */
export const sleptNight = defineFact('sleep')

export const gainedLevel = defineFact('gainedLevel')

/** A house rule has changed. `scene.before` holds its old value. */
export const ruled = defineFact<{ key: string }>('ruled')

/** The subject has come onto the board, or left it. */
export const arrived = defineFact('arrived')
export const departed = defineFact('departed')

/** `item` is whether it came from an item or a scroll. Spaces part the `spellIds`, and `kind` is one that the GM gave. */
export type Concluded = { spell: number; cost: number; item: boolean; spellIds: string; kind: string }

/** A spell was cast and paid for, whatever came of it. */
export const castPaid = defineFact<Concluded>('castPaid')
export const castMissed = defineFact<Concluded>('castMissed')

/** A row that was rolled for the subject asks for this line to be done. */
export const rowActed = defineFact<{ line: string }>('rowActed')

export const tableRenamed = defineFact<{ from: string; to: string }>('tableRenamed')

/** The GM has moved the clock by rounds. */
export const roundsCounted = defineFact<{ count: number }>('roundsCounted')
