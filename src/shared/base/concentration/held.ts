import type { Campaign } from '../../engine/state'
import type { Character } from '../../world/state'
import { heldBy } from '../conditions/running'

export const isConcentrating = (campaign: Campaign, caster: Pick<Character, 'id'>) =>
  heldBy(campaign, caster).length > 0
