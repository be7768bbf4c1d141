import type { Campaign, Holder } from '../../engine/state'
import type { Chip } from '../../world/rule-set'
import type { Place } from '../../world/state'
import { effectDetail } from './effects'
import { effectName, effectsCarried, effectText } from './holders'
import { instability } from './instability'

/** The effects in force on a holder and on what they carry. */
export const effectChips = (campaign: Campaign, { id }: Holder): Chip[] =>
  effectsCarried(campaign, id).map((effect) => ({
    text: effectName(campaign, effect),
    explained: [effectText(campaign, effect), effectDetail(effect)].filter(Boolean),
  }))

export function residuePlaceChips(campaign: Campaign, place: Place): Chip[] {
  const chips = effectChips(campaign, place)
  const worked = instability(campaign, place)
  const working = { title: 'Chance of a burst', worked, unit: '%' }
  return worked.value > 0 ? [...chips, { text: `unstable ${worked.value}%`, warning: true, working }] : chips
}
