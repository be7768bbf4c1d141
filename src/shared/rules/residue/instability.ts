import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import { sum, term, type Worked } from '../../engine/working'
import { counted } from '../../words'
import { find } from '../../world/find'
import type { Place } from '../../world/state'
import { provenanceOf } from './rulings'

/** The chance that a cast here bursts now. */
export function instability({ time, rulings, ruleSets }: Campaign, place: Place): Worked {
  if (!ruleSets.residue) return sum(term('The residue rules are off', 0, 'gm'))
  const set = term('As the GM set it', place.instability, 'gm')
  if (set.value === 0) return sum(set)
  const rate = place.instabilityDecay ?? rulings.instabilityDecay
  const rounds = Math.floor((time - place.unstableSince) / rulings.roundSeconds)
  const provenance = place.instabilityDecay === null ? provenanceOf(rulings, 'instabilityDecay') : 'gm'
  return sum(
    set,
    term(
      `${counted(rounds, 'round')} at ${rate} a round`,
      0 - Math.min(place.instability, rounds * rate),
      provenance,
    ),
  )
}

/** Banks the decay so far at the old rate, so that a new one applies only from this round on. */
export function settleInstability({ before, campaign }: Scene, placeId: string): void {
  const was = before.places[placeId]
  if (!was?.instability || !before.ruleSets.residue) return
  Object.assign(find(campaign.places, placeId, 'place'), {
    instability: instability(before, was).value,
    unstableSince: before.time - ((before.time - was.unstableSince) % before.rulings.roundSeconds),
  })
}
