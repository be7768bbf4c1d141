import type { Campaign } from '../../engine/state'
import type { Character } from '../../world/state'

/** The conditions, on anyone, that last only while this caster concentrates. */
export const heldBy = ({ conditions }: Campaign, { id }: Pick<Character, 'id'>) =>
  Object.values(conditions).filter((condition) => condition.heldBy === id)

export const isConcentrating = (campaign: Campaign, caster: Pick<Character, 'id'>) =>
  heldBy(campaign, caster).length > 0
