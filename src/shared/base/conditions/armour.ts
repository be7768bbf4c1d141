import type { Scene } from '../../engine/scene'
import type { Campaign, Holder } from '../../engine/state'
import type { Track } from '../../engine/tracks'
import type { Character } from '../../world/state'
import type { Layer } from '../pools/harm'
import { conditionsOn, endCondition } from './conditions'

/** The newest is outermost. */
export const conjuredArmour = (scene: Scene, { id }: Character): Layer[] =>
  conditionsOn(scene.campaign, id)
    .reverse()
    .flatMap((condition) => {
      const { armour, text, hidden, unnamed } = condition
      if (!armour) return []
      const take = (points: number) => (armour.left -= points) === 0 && endCondition(scene, condition)
      return {
        trackId: `armour-${condition.id}`,
        label: text,
        ...(unnamed && { knownAs: 'Armour' }),
        left: armour.left,
        mega: armour.mega,
        hidden,
        take,
      }
    })

export const armourTracks = (campaign: Campaign, { id }: Holder): Track[] =>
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
