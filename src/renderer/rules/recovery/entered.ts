import type { Campaign } from '@shared/engine/state'
import { poolOf, POOLS } from '@shared/base/pools/named'
import { hasPool, PPE } from '@shared/rules/residue/row'
import type { Character } from '@shared/world/state'

export const ENTERED = { ppe: PPE, isp: POOLS.isp, hp: 'HP' }

/** The pools of this character's for which the GM can enter the points that a rest gives. */
export const enterable = ({ ruleSets }: Campaign, character: Character) =>
  (
    [
      ruleSets.residue && hasPool(character) && 'ppe',
      poolOf(character, POOLS.isp) && 'isp',
      character.maxHp > 0 && 'hp',
    ] as const
  ).flatMap((pool) => pool || [])
