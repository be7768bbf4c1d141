import type { RuleSet } from '../../engine/rule-set'
import type { Campaign, Holder } from '../../engine/state'
import type { Track } from '../../engine/tracks'
import type { Chip } from '../../world/rule-set'
import { conditionsOn, leftText } from './running'

export const conditionChips = (campaign: Campaign, holder: Holder): Chip[] =>
  conditionsOn(campaign, holder.id).map((condition) => ({
    text: [condition.text, leftText(campaign, condition).replace(/ rounds?$/, 'r')].filter(Boolean).join(' '),
    secret: condition.hidden,
    question: { about: 'condition', id: condition.id },
  }))

const armourTracks = (campaign: Campaign, { id }: Holder): Track[] =>
  conditionsOn(campaign, id)
    .reverse()
    .flatMap(({ id: conditionId, armour, hidden }) =>
      armour
        ? {
            id: `armour-${conditionId}`,
            label: 'Armour',
            on: ['characters'],
            role: 'health',
            pool: true,
            players: hidden ? undefined : 'number',
            read: ({ conditions }) => conditions[conditionId]?.armour?.left ?? 0,
            write({ conditions }, _, left) {
              Object.assign(conditions[conditionId]?.armour ?? {}, { left })
            },
            full: () => armour.max,
          }
        : [],
    )

export const conditionsRow: RuleSet = {
  id: 'conditions',
  name: 'Conditions',
  ownTracks: armourTracks,
  chips: conditionChips,
  placeChips: conditionChips,
}
