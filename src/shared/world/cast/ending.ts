import type { Scene } from '../../engine/scene'
import { castPaid, type Concluded } from '../facts'
import type { Attempt, Cast, CastSteps } from './steps'

/** With no rule set to price it, a spell costs what was typed or what its book says. */
function costOf({ price, input, spells, scroll, item }: Cast): number {
  const written = scroll || item ? 0 : spells.reduce((total, { cost }) => total + cost, 0)
  return price?.cost.value ?? input.cost ?? written
}

export const concluded = (cast: Cast): Concluded => ({
  spell: cast.level,
  cost: costOf(cast),
  item: Boolean(cast.item ?? cast.scroll),
  spellIds: cast.spells.map(({ id }) => id).join(' '),
  kind: cast.input.kind ?? '',
})

/** Tells the rules that wait for the end of a cast. An item's own powers are no spell, nor is what is no magic. */
export function conclude(scene: Scene, cast: Cast, how: typeof castPaid): void {
  if (cast.isSpell && cast.magic) scene.record(how, cast.caster, concluded(cast))
  scene.settle()
}

export function payAndRelease(scene: Scene, cast: Cast, steps: CastSteps[], attempt: Attempt): void {
  for (const step of steps) step.pay?.(scene, attempt)
  for (const step of steps) step.after?.(scene, attempt)
  conclude(scene, cast, castPaid)
}
