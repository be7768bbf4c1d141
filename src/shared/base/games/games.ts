// A game is only a bundle of settings, stats and conditions. Nothing else asks which one is being played.
import type { Game } from '../../engine/game'
import { rulingOf, type Setting } from '../../engine/settings'
import type { Campaign, Rulings } from '../../engine/state'
import type { ConditionRule } from '../conditions/rules'
import { D20_CONDITIONS, PALLADIUM_CONDITIONS } from '../conditions/shipped'
import { ABILITIES } from '../stats/names'

export const GAME_IDS = ['palladium', 'd20', 'other'] as const
export type GameId = (typeof GAME_IDS)[number]

interface Bundle {
  name: string
  about: string
  rulings: Partial<Rulings>
  stats: string[]
  conditions: ConditionRule[]
}

export const GAMES: Record<GameId, Bundle> = {
  palladium: {
    name: 'Palladium',
    about: 'Several actions in 15 seconds. A strike meets a parry or a dodge.',
    rulings: {
      roundSeconds: 15,
      actionsPerRound: 4,
      hitRule: 'opposed',
      naturalTwenty: 'doubleDamage',
      dodgeCost: 'action',
      lastPoint: 'stops',
      healsArmour: 'repairOnly',
      penaltyOnDefence: 'applied',
    },
    stats: ['Parry', 'Dodge', 'Horror', 'Horror Factor'],
    conditions: PALLADIUM_CONDITIONS,
  },
  d20: {
    name: 'd20',
    about: 'One turn in 6 seconds. Attacks meet AC, saves meet a DC, and the fallen make death saves.',
    rulings: {
      roundSeconds: 6,
      hitRule: 'armourClass',
      naturalTwenty: 'doubleDice',
      naturalOne: 'misses',
      atZeroHp: 'deathSaves',
      healsArmour: 'repairOnly',
      spellSave: 'casterDc',
      abilityScores: 'modifiers',
      penaltyOnDefence: 'applied',
    },
    stats: [...ABILITIES, 'AC', 'DC', 'Spell attack'],
    conditions: D20_CONDITIONS,
  },
  other: {
    name: 'Another game',
    about: 'The standard settings. You say whether an attack hits.',
    rulings: {},
    stats: [],
    conditions: [],
  },
}

const SETTLED = [...new Set(Object.values(GAMES).flatMap(({ rulings }) => Object.keys(rulings)))]

/** Every setting that any game has a view on, as this one has it. What it leaves out is standard. */
export const rulingsOf = ({ standardRulings }: Game, id: GameId) =>
  SETTLED.map((key) => [key, rulingOf({ ...standardRulings, ...GAMES[id].rulings }, key)] as const)

/** The standard choice of what a game settles is to have no such rule, which is not worth printing. */
export const isLeftOut = (key: string, setting: Setting, rulings: Rulings) =>
  SETTLED.includes(key) && setting.kind === 'choice' && rulingOf(rulings, key) === setting.standard

/** The game that this campaign's settings are nearest to, and how many of them differ from it. */
export function nearestGame(game: Game, { rulings }: Campaign): { id: GameId; changed: number } {
  const all = GAME_IDS.toReversed().map((id) => ({
    id,
    changed: rulingsOf(game, id).filter(([key, value]) => rulingOf(rulings, key) !== value).length,
  }))
  return all.reduce((nearest, one) => (one.changed < nearest.changed ? one : nearest))
}
