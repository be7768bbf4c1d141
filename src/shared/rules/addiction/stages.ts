import type { Rulings } from '../../engine/state'
import { stageAt, type Stage } from '../../engine/tracks'
import { term, type Worked } from '../../engine/working'
import { provenanceOf } from './rulings'
import type { Character } from '../../world/state'

export const FROM = { hooked: 1, compelled: 50, restraint: 75, dying: 100 }

export const STAGES = [
  { from: 0, name: 'clean', becomes: 'is clean', effect: 'No effect.' },
  { from: FROM.hooked, name: 'hooked', effect: '−1 per AP on every skill and manoeuvre that earns no SL.' },
  {
    from: FROM.compelled,
    name: 'compelled',
    effect: 'Doing anything that earns no SL takes a roll to resist that totals 100 or more.',
    alarm: true,
  },
  {
    from: FROM.restraint,
    name: 'restraint',
    becomes: 'can now abstain only if restrained',
    effect: 'Can abstain only while forcibly restrained.',
    alarm: true,
  },
  {
    from: FROM.dying,
    name: 'dying',
    becomes: 'is dying of hunger and thirst',
    effect: 'Soon dies of hunger and thirst.',
    alarm: true,
  },
] satisfies Stage[]

export const stageOf = (ap: number) => stageAt({ stages: STAGES }, Math.max(0, ap)) as Stage

export const isCompelled = (ap: number) => ap >= FROM.compelled

/** The penalty on skills that earn no SL, with its d20 equivalent among the terms. */
export function penalty(rulings: Rulings, ap: number): Worked {
  const terms = [term<number | string>('−1 per AP, on skills and manoeuvres that earn no SL', 0 - ap)]
  if (rulings.apPerD20Penalty > 0) {
    const label = `On a d20, −1 per full ${rulings.apPerD20Penalty} AP`
    terms.push(term(label, `(−${d20Penalty(rulings, ap)})`, provenanceOf(rulings, 'apPerD20Penalty')))
  }
  return { value: 0 - ap, terms }
}

export function d20Penalty({ apPerD20Penalty }: Rulings, ap: number): number {
  return apPerD20Penalty > 0 ? Math.floor(ap / apPerD20Penalty) : 0
}

export const needsRestraint = ({ ap, restrained }: Character) => ap >= FROM.restraint && !restrained
