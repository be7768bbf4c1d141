import type { Rulings } from '../../engine/state'
import { term, type Worked } from '../../engine/working'
import { provenanceOf } from './rulings'

export const dailySpellLevel = (rulings: Rulings, level: number) => level * rulings.addictionFactor

export function allowance(rulings: Rulings, level: number): Worked {
  return {
    value: dailySpellLevel(rulings, level),
    terms: [
      term('Character level', level),
      term('Addiction Factor', `× ${rulings.addictionFactor}`, provenanceOf(rulings, 'addictionFactor')),
    ],
  }
}
