import type { Campaign } from '../../engine/state'
import { sum, term, type Worked } from '../../engine/working'
import type { Character } from '../../world/state'
import { setAp } from './history'
import { FROM, isCompelled, needsRestraint } from './stages'

const QUICK_DAYS = 3
const SLOW_DAYS = 14

const daysPerPoint = (ap: number) => (isCompelled(ap) ? SLOW_DAYS : QUICK_DAYS)

/** Why today will not count as a clean day, if it will not. */
export function spoiledBy(character: Character): 'magic' | 'freedom' | null {
  return character.usedMagicToday ? 'magic' : needsRestraint(character) ? 'freedom' : null
}

/** Judges the day that has just ended. */
export function countCleanDay(campaign: Campaign, character: Character): void {
  if (character.usedMagicToday || character.ap === 0) return
  if (needsRestraint(character)) {
    if (campaign.rulings.relapse === 'forfeit') character.cleanDays = 0
    return
  }
  character.cleanDays += 1
  if (character.cleanDays < daysPerPoint(character.ap)) return
  character.cleanDays = 0
  setAp(campaign, character, character.ap - 1)
}

/** Whole days without SL until the next point goes, and until all have. */
export function recovery({ ap, cleanDays }: Character): { next: Worked; zero: Worked } {
  const rate = daysPerPoint(ap)
  const slow = Math.max(0, ap - FROM.compelled + 1)
  const done = term('Clean days so far', 0 - Math.min(cleanDays, rate - 1))
  return {
    next: sum(term(`Clean days per point at ${ap} AP`, rate), done),
    zero: sum(
      term(`${ap - slow} AP below 50, at ${QUICK_DAYS} days each`, (ap - slow) * QUICK_DAYS),
      term(`${slow} AP from 50 up, at ${SLOW_DAYS} days each`, slow * SLOW_DAYS),
      done,
    ),
  }
}
