import type { RuleSet } from '../../engine/rule-set'
import type { Campaign, Holder } from '../../engine/state'
import type { Track } from '../../engine/tracks'
import { sum, term } from '../../engine/working'
import type { Character } from '../../world/state'
import { hpOf, canDrain } from './health'
import { leftIn, poolKey, poolOf, POOLS } from './named'
import type { OwnPool } from './state'

const hitPoints = ({ maxHp, drain, wounds }: Character) =>
  sum(term('Full HP', maxHp), term('Drained by magic', 0 - drain), term('Wounds', 0 - wounds))

export const TEMP_HP = 'Temp HP'

const onCharacters = { on: ['characters'], felt: true, plainToSee: true }

const poolsTracks: Track<Character>[] = [
  {
    ...onCharacters,
    id: 'hp',
    label: 'HP',
    role: 'health',
    rank: 3,
    heldBy: ({ maxHp }) => maxHp > 0,
    pool: true,
    players: 'number',
    read: (_, one) => hpOf(one),
    full: (_, { maxHp }) => maxHp,
    working: (_, one) => hitPoints(one),
    losses: (one) =>
      canDrain(one)
        ? [
            ['drained', one.drain],
            ['from wounds', one.wounds],
          ]
        : [],
  },
  {
    ...onCharacters,
    id: 'damage',
    label: 'Damage',
    role: 'health',
    rank: 3,
    heldBy: ({ maxHp, wounds }) => maxHp === 0 && wounds > 0,
    players: 'number',
    read: (_, { wounds }) => wounds,
  },
  {
    ...onCharacters,
    id: 'tempHp',
    label: TEMP_HP,
    role: 'health',
    rank: -1,
    heldBy: ({ tempHp }) => tempHp > 0,
    pool: true,
    players: 'number',
  },
  { ...onCharacters, id: 'wounds', label: 'Wounds', minor: true },
  {
    ...onCharacters,
    id: 'drain',
    label: 'HP drained',
    minor: true,
    heldBy: canDrain,
  },
]

const KNOWN_ROLES: Record<string, Pick<Track, 'role' | 'rank'>> = {
  [poolKey(POOLS.mdc)]: { role: 'health', rank: 1 },
  [poolKey(POOLS.sdc)]: { role: 'health', rank: 2 },
  [poolKey(POOLS.isp)]: { role: 'magic', rank: 1 },
}

const poolTrack = (pool: OwnPool): Track<Character> => ({
  ...onCharacters,
  ...KNOWN_ROLES[poolKey(pool.name)],
  id: poolKey(pool.name),
  label: pool.name,
  pool: true,
  players: 'number',
  read: (_, one) => leftIn(one, poolOf(one, pool.name) ?? pool),
  full: () => pool.max,
})

const ownPools = ({ characters }: Campaign, { id }: Holder) => characters[id]?.pools.map(poolTrack) ?? []

export const eachKnownPool = <Value>(make: (name: string) => Value) =>
  Object.fromEntries(Object.entries(POOLS).map(([word, name]) => [word, make(name)]))

export const poolsRow: RuleSet = {
  id: 'pools',
  name: 'Damage',
  tracks: poolsTracks,
  ownTracks: ownPools,
  names: {
    full_hp: { of: 'character', read: ({ maxHp }) => maxHp },
    ...eachKnownPool((name) => ({
      of: 'character' as const,
      read(character: Character) {
        const pool = poolOf(character, name)
        return pool ? leftIn(character, pool) : 0
      },
    })),
  },
}
