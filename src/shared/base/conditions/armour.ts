import type { Scene } from '../../engine/scene'
import type { Character } from '../../world/state'
import type { Layer } from '../pools/harm'
import { endCondition } from './conditions'
import { conditionsOn } from './running'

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
