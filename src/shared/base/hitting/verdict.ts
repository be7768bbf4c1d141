// Whether an attack hits, given its natural rolls. The dice and the exact chance both go by this.
import type { Rulings } from '../../engine/state'
import type { Contest } from './contest'

export const isCritical = ({ naturalTwenty }: Rulings, natural: number) =>
  natural === 20 && naturalTwenty !== 'nothing'

/** Whether it hits someone who does not defend. Undefined if that is the GM's to say. */
export function reaches(rulings: Rulings, { d20, needs }: Contest, natural: number): boolean | undefined {
  if (isCritical(rulings, natural)) return true
  if (natural === 1 && rulings.naturalOne === 'misses') return false
  return needs && natural + d20.bonus.value >= needs.value
}

/** The natural roll that defends against it. Undefined if no defence is rolled. */
export function toDefend(rulings: Rulings, { d20, guard }: Contest, natural: number): number | undefined {
  if (!guard) return undefined
  if (!isCritical(rulings, natural)) return natural + d20.bonus.value - guard.d20.bonus.value
  return rulings.naturalTwenty === 'doubleDamage' ? 20 : undefined
}
