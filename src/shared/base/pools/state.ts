import * as v from 'valibot'
import { PLAIN_TO_SEE } from '../../engine/audience'
import { field, type Campaign, type Holder, type ValuesOf } from '../../engine/state'
import type { Track } from '../../engine/tracks'
import { sum, term } from '../../engine/working'
import { Amount, Count, Name, titled, whole } from '../../fields'
import { folded } from '../../words'
import type { Character } from '../../world/state'

const Pool = v.object({ name: Name, max: titled('Pool size', Amount) })
export type OwnPool = v.InferOutput<typeof Pool>

/** Names match by their letters, so "sdc" is "S.D.C.". */
export const poolKey = (name: string) => `pool-${folded(name).replace(/[^\p{L}\p{N}]/gu, '')}`

/** The pools that the rules know by name. */
export const POOLS = { sdc: 'S.D.C.', mdc: 'M.D.C.', isp: 'I.S.P.' }

const sheet = {
  /** 0 for someone whose HP are not on record. */
  maxHp: field(titled('Full HP', whole(0, 10_000)), 0, PLAIN_TO_SEE),
  pools: field(
    v.pipe(
      v.array(Pool),
      v.maxLength(12, 'A character has at most 12 pools.'),
      v.check(
        (pools) => new Set(pools.map(({ name }) => poolKey(name))).size === pools.length,
        'Two pools have the same name.',
      ),
    ),
    [],
    PLAIN_TO_SEE,
  ),
}

/** What is gone from each pool, so that changing its size leaves that alone. */
const character = {
  spent: field(v.record(v.pipe(v.string(), v.startsWith('pool-')), Count), {}, PLAIN_TO_SEE),
}

declare module '../../world/state' {
  interface Sheet extends ValuesOf<typeof sheet> {}
  interface Character extends ValuesOf<typeof character>, Record<'drain' | 'wounds', number> {}
}
declare module '../../world/waiting' {
  interface Regained {
    hp?: number
  }
}

export const poolsDetails = { characters: sheet }
export const poolsState = { characters: character }

export const hpOf = ({ maxHp, drain, wounds }: Character) => maxHp - drain - wounds

const hitPoints = ({ maxHp, drain, wounds }: Character) =>
  sum(term('Full HP', maxHp), term('Drained by magic', 0 - drain), term('Wounds', 0 - wounds))

export const canDrain = ({ drain, casting }: Character) => drain > 0 || casting === 'fatigue'

const onCharacters = { on: ['characters'], felt: true, plainToSee: true }

export const poolsTracks: Track<Character>[] = [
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
  { ...onCharacters, id: 'wounds', label: 'Wounds', minor: true },
  {
    ...onCharacters,
    id: 'drain',
    label: 'HP drained',
    minor: true,
    heldBy: canDrain,
  },
]

export const poolOf = ({ pools }: Character, name: string) =>
  pools.find((pool) => poolKey(pool.name) === poolKey(name))

/** The name of every pool that anyone has, each once, after those in `first`. */
export function poolNames({ characters }: Campaign, first: string[] = []): string[] {
  const held = Object.values(characters).flatMap(({ pools }) => pools.map(({ name }) => name))
  const byKey = new Map<string, string>()
  for (const name of new Set([...first, ...held]))
    if (!byKey.has(poolKey(name))) byKey.set(poolKey(name), name)
  return [...byKey.values()]
}

export const leftIn = ({ spent }: Character, { name, max }: OwnPool) =>
  Math.max(0, max - (spent[poolKey(name)] ?? 0))

export function setLeft(character: Character, { name, max }: OwnPool, left: number): void {
  if (left >= max) delete character.spent[poolKey(name)]
  else character.spent[poolKey(name)] = max - Math.max(0, left)
}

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

export const ownPools = ({ characters }: Campaign, { id }: Holder) =>
  characters[id]?.pools.map(poolTrack) ?? []
