import type { Campaign, Holder } from '@shared/engine/state'
import { GAME } from '@shared/game'
import { everyGaugeOf } from '@shared/views/gauges'
import { figure } from '@shared/words'
import { placesOf } from '@shared/world/board'
import { partyOf, presentAt } from '@shared/world/find'
import type { Printed } from '../../slots/printed'
import Summary from './Summary.svelte'

const ownGauges = (campaign: Campaign, holder: Holder) =>
  everyGaugeOf(GAME, campaign, holder).filter(({ track }) => track.word)

export const printed: Printed = {
  gmSheet: { column: 'wide', view: Summary },
  partySheet: {
    shared: (campaign) =>
      [
        partyOf(campaign),
        ...placesOf(campaign).filter(({ id }) => presentAt(campaign, id).length > 0),
      ].flatMap((holder) =>
        ownGauges(campaign, holder).map(
          ({ track, value, stage }) =>
            `${holder.name}: ${track.label} ${figure(value)}${stage ? `, ${stage.name}` : ''}`,
        ),
      ),
  },
}
