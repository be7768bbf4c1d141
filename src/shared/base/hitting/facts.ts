import { defineFact } from '../../engine/facts'

/** `margin` is the attack's total less the number that it had to reach. `attack` is its name. */
export type Swing = { attack: string; natural: number; margin: number; hits: boolean; critical: boolean }

/** The subject has made an attack roll, and any defence against it has been rolled. */
export const attacked = defineFact<Swing>('attacked')

/** An attack has hit the subject, and its damage has been dealt. */
export const wasHit = defineFact<Swing>('wasHit')
