// What one journal entry may hold. Each is refused before it is shown, so whatever is shown can be saved.
import { Refusal } from '../refusal'
import { isHeavy } from '../weight'
import type { Entry } from './entry'

const MOST = { dice: 1_000_000, lines: 50_000 }

/** Room for the largest table that can be imported, and far below the longest text that JavaScript can make. */
const MOST_WEIGHT = 150_000_000

/** It refuses the whole command, so nothing that goes on past other refusals may catch it. */
export class TooLarge extends Refusal {}

const tooMuch = (what: string) =>
  new TooLarge(`Nothing was changed: this comes to ${what} than one journal entry can keep. Do it in parts.`)

export function refuseTooMany(what: keyof typeof MOST, count: number): void {
  if (count > MOST[what]) throw tooMuch(`over ${MOST[what].toLocaleString('en')} ${what}, which is more`)
}

export function refuseOversized(entry: Entry): void {
  if (isHeavy(entry, MOST_WEIGHT)) throw tooMuch('more')
}
