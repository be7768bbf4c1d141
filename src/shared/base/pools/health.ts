import type { BoardGame } from '../../engine/board-game'
import type { Campaign } from '../../engine/state'
import type { Character } from '../../world/state'
import { leftIn, poolKey, poolOf, POOLS } from './named'
import type { OwnPool } from './state'

export const hpOf = ({ maxHp, drain, wounds }: Character) => maxHp - drain - wounds

export const canDrain = ({ drain, casting }: Character) => drain > 0 || casting === 'fatigue'

export const bodyPools = (character: Character) =>
  [POOLS.mdc, POOLS.sdc].flatMap((name) => poolOf(character, name) ?? [])

/** M.D.C. over S.D.C. or HP is a suit, which the GM may keep from healing. With neither, it is the creature itself. */
export const needsRepair = ({ rulings }: Campaign, character: Character, { name }: OwnPool) =>
  rulings.healsArmour === 'repairOnly' &&
  poolKey(name) === poolKey(POOLS.mdc) &&
  (character.maxHp > 0 || poolOf(character, POOLS.sdc) !== undefined)

/** This many of one kind settle it. */
export const DEATH_SAVES = 3

/** How it stands with a fallen player character, where there are death saves. */
export function fateOf({ rulings }: Campaign, { npc, maxHp, wounds, deathSaves }: Character) {
  if (rulings.atZeroHp !== 'deathSaves' || npc || maxHp === 0 || wounds < maxHp) return undefined
  if (deathSaves && deathSaves.failed >= DEATH_SAVES) return 'dead'
  return deathSaves && deathSaves.passed >= DEATH_SAVES ? 'stable' : 'dying'
}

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

/** One who has fainted is at 0 HP and yet not down. */
export const whyHelpless = (game: BoardGame, character: Character) =>
  isDown(game, character) ? 'down' : character.maxHp > 0 && hpOf(character) <= 0 ? 'in a faint' : undefined

export function healthOf(game: BoardGame, character: Character): 'unhurt' | 'hurt' | 'down' {
  if (isDown(game, character)) return 'down'
  return character.wounds > 0 || bodyPools(character).some((pool) => leftIn(character, pool) < pool.max)
    ? 'hurt'
    : 'unhurt'
}
