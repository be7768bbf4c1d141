import type { BoardGame } from '../../engine/board-game'
import type { Character } from '../../world/state'
import { leftIn, poolOf, POOLS } from './named'

export const hpOf = ({ maxHp, drain, wounds }: Character) => maxHp - drain - wounds

export const canDrain = ({ drain, casting }: Character) => drain > 0 || casting === 'fatigue'

export const bodyPools = (character: Character) =>
  [POOLS.mdc, POOLS.sdc].flatMap((name) => poolOf(character, name) ?? [])

/** At 0 HP, or for someone with none on record, with all their M.D.C. and S.D.C. gone. */
export function isDown({ ruleSets }: BoardGame, character: Character): boolean {
  const { maxHp, wounds } = character
  if (maxHp > 0)
    return (
      wounds >= maxHp || (hpOf(character) <= 0 && !ruleSets.some((ruleSet) => ruleSet.spares?.(character)))
    )
  const body = bodyPools(character)
  return body.length > 0 && body.every((pool) => leftIn(character, pool) === 0)
}

export function healthOf(game: BoardGame, character: Character): 'unhurt' | 'hurt' | 'down' {
  if (isDown(game, character)) return 'down'
  return character.wounds > 0 || bodyPools(character).some((pool) => leftIn(character, pool) < pool.max)
    ? 'hurt'
    : 'unhurt'
}
