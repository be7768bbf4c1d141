import * as v from 'valibot'
import type { Campaign } from '../../engine/state'
import { wordsListed } from '../../words'
import type { Column, DetailColumn, NumberColumn, PoolColumn } from '../../world/columns'
import type { Sheet } from '../../world/state'
import { hpOf } from './health'
import { leftIn, poolKey, poolNames, poolOf, POOLS, setLeft } from './named'
import { RESISTANCE_LISTS, RESISTANCES, Words, type Resistance } from './state'

const hp: PoolColumn = {
  kind: 'pool',
  id: 'hp',
  heading: 'HP',
  sizeKey: 'maxHp',
  get: (character) => (character.maxHp > 0 ? { left: hpOf(character), size: character.maxHp } : undefined),
  sized: (maxHp) => ({ maxHp }),
  // What drain does not account for is wounds.
  set(_, character, left) {
    if (character.maxHp === 0) return
    const lost = Math.max(0, character.maxHp - left)
    character.drain = Math.min(character.drain, lost)
    character.wounds = lost - character.drain
  },
}

/** For someone whose HP are not on record. */
const damage: NumberColumn = {
  kind: 'number',
  id: 'wounds',
  heading: 'Damage taken',
  min: 0,
  max: 1_000_000,
  usual: 0,
  get: (_, { maxHp, wounds }) => (maxHp === 0 ? wounds : undefined),
  set: (_, character, wounds) => void (character.wounds = wounds),
}

const anyPool = (name: string): PoolColumn => ({
  kind: 'pool',
  id: poolKey(name),
  // The word keeps a pool called Mana or Level apart from the columns that go by those names.
  heading: Object.values(POOLS).find((known) => poolKey(known) === poolKey(name)) ?? `Pool: ${name}`,
  get(character) {
    const pool = poolOf(character, name)
    return pool && { left: leftIn(character, pool), size: pool.max }
  },
  sized(max, { pools = [] }) {
    const at = pools.findIndex((pool) => poolKey(pool.name) === poolKey(name))
    if (at < 0) return max > 0 ? { pools: [...pools, { name, max }] } : {}
    return { pools: pools.map((pool, index) => (index === at ? { ...pool, max } : pool)) }
  },
  set(_, character, left) {
    const pool = poolOf(character, name)
    if (pool) setLeft(character, pool, left)
  },
})

const listColumn = (id: Resistance): DetailColumn => ({
  kind: 'detail',
  id,
  heading: RESISTANCES[id],
  schema: Words,
  usual: [],
  read(cell, plain) {
    // A cell such as "none" says nothing, and has no fault.
    const words = plain.fault || plain.values ? wordsListed(cell) : []
    return v.is(Words, words) ? { values: { [id]: words } } : { fault: 'is too long a list' }
  },
  write: (sheet) => (sheet as Sheet)[id].join(', '),
})

export const poolsColumns = {
  own: (campaign: Campaign): Column[] => [
    hp,
    damage,
    ...poolNames(campaign, Object.values(POOLS)).map(anyPool),
    ...RESISTANCE_LISTS.map(listColumn),
  ],
  aliases: {
    hp: ['Hit points', 'Hit point', 'Health', 'Hits'],
    wounds: ['Wounds'],
    drain: ['Drained'],
    tempHp: ['Temporary HP', 'Temporary hit points', 'THP'],
    resists: ['Resistances', 'Resistance', 'Damage resistances'],
    immune: ['Immunities', 'Damage immunities'],
    vulnerable: ['Vulnerabilities', 'Damage vulnerabilities'],
    conditionImmune: ['Condition immunities'],
    [poolKey(POOLS.isp)]: ['Inner Strength Points'],
  },
  anyPool,
}
