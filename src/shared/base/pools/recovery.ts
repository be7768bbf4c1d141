import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import type { Character } from '../../world/state'
import type { Recoverable } from '../recovery/rule'
import { hpMove, mend, movePool, watchingForFall } from './harm'
import { canDrain, fateOf } from './health'
import { leftIn, poolKey, poolNames, poolOf } from './named'

/** Rest does nothing for the dead. */
export function mendByRest(scene: Scene, character: Character, hp: number, first: 'wounds' | 'drain'): void {
  if (fateOf(scene.campaign, character) !== 'dead')
    watchingForFall(scene, character, () => mend(scene, character, hp, first))
}

const lostHp = (kind: 'drain' | 'wounds', name: string, heldBy: Recoverable['heldBy']): Recoverable => ({
  id: kind,
  name,
  track: 'hp',
  heldBy,
  lacks: (character) => character[kind],
  gauge: hpMove,
  restore: (scene, character, hp) => mendByRest(scene, character, hp, kind),
})

function ownPool(name: string): Recoverable {
  const id = poolKey(name)
  const of = (character: Character) => poolOf(character, name) ?? { name, max: 0 }
  return {
    id,
    name,
    track: id,
    heldBy: (character) => poolOf(character, name) !== undefined,
    lacks: (character) => (character.spent[id] ? of(character).max - leftIn(character, of(character)) : 0),
    gauge: (character) => ({ label: of(character).name, at: leftIn(character, of(character)) }),
    restore: (scene, character, points) =>
      watchingForFall(scene, character, () => movePool(scene, character, of(character), points)),
  }
}

/** Each kind of HP that can be lost here, and every pool that anyone has. */
export const recoverablePools = (campaign: Campaign): Recoverable[] => [
  ...(campaign.ruleSets.fatigue || Object.values(campaign.characters).some(canDrain)
    ? [lostHp('drain', 'drained HP', canDrain)]
    : []),
  lostHp('wounds', 'HP lost to wounds', ({ maxHp, wounds }) => maxHp > 0 || wounds > 0),
  ...poolNames(campaign).map(ownPool),
]
