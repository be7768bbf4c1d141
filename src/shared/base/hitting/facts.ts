import { defineFact } from '../../engine/facts'

/** `margin` is the attack's total less the number that it had to reach. `attack` is its name, and `sourceId` its spell's. */
export type Swing = {
  attack: string
  sourceId?: string
  natural: number
  margin: number
  hits: boolean
  critical: boolean
}

/** `knownAs` is the players' name for the target, and is blank if they have none. `by` is the defence that stopped it. */
type Told = { target: string; knownAs: string; by: string; rolled: string }

function verdict(name: string, target: string, { hits, critical, by }: Swing & Told): string {
  if (hits) return `${name} hits ${target}${critical ? ' critically' : ''}`
  return by ? `${target} ${by === 'parry' ? 'parries' : 'dodges'} ${name}` : `${name} misses ${target}`
}

/** The subject has made an attack roll, and any defence against it has been rolled. */
export const attacked = defineFact<Swing & Told>('attacked', {
  audience: 'plainToSee',
  words: (name, data) => `${verdict(name || data.attack, data.target, data)}: ${data.rolled}`,
  players: (name, data) => data.knownAs && `${verdict(name || 'Something', data.knownAs, data)}.`,
})

/** An attack has hit the subject, and its damage has been dealt. */
export const wasHit = defineFact<Swing>('wasHit')
