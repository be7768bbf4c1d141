import * as v from 'valibot'
import { OWNER, PLAIN_TO_SEE, TABLE } from '../../engine/audience'
import { field, type ValuesOf } from '../../engine/state'
import { Amount, Count, Name, titled, whole } from '../../fields'
import { poolKey } from './named'

const Pool = v.object({ name: Name, max: titled('Pool size', Amount) })
export type OwnPool = v.InferOutput<typeof Pool>

/** The lists on a sheet, with their titles. */
export const RESISTANCES = {
  resists: 'Resists',
  immune: 'Immune to',
  vulnerable: 'Vulnerable to',
  conditionImmune: 'Immune to conditions',
}
export type Resistance = keyof typeof RESISTANCES
export const RESISTANCE_LISTS = Object.keys(RESISTANCES) as Resistance[]

export const Words = v.pipe(v.array(Name), v.maxLength(40, 'Use at most 40.'))

const words = (list: Resistance) => field(titled(RESISTANCES[list], Words), [], OWNER)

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
  /** These three are types of damage. */
  resists: words('resists'),
  immune: words('immune'),
  vulnerable: words('vulnerable'),
  conditionImmune: words('conditionImmune'),
}

const character = {
  /** What is gone from each pool, so that changing its size leaves that alone. */
  spent: field(v.record(v.pipe(v.string(), v.startsWith('pool-')), Count), {}, PLAIN_TO_SEE),
  /** Since they last fell. Null until one is counted. */
  deathSaves: field(v.nullable(v.object({ passed: Count, failed: Count })), null, TABLE),
}

declare module '../../world/state' {
  interface Sheet extends ValuesOf<typeof sheet> {}
  interface Character extends ValuesOf<typeof character>, Record<'drain' | 'wounds' | 'tempHp', number> {}
}
declare module '../../world/waiting' {
  interface Regained {
    hp?: number
  }
}

export const poolsDetails = { characters: sheet }
export const poolsState = { characters: character }
