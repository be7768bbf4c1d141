import type { Campaign } from '../../engine/state'
import { folded } from '../../words'
import type { Character } from '../../world/state'
import type { OwnPool } from './state'

/** Names match by their letters, so "sdc" is "S.D.C.". */
export const poolKey = (name: string) => `pool-${folded(name).replace(/[^\p{L}\p{N}]/gu, '')}`

/** The pools that the rules know by name. */
export const POOLS = { sdc: 'S.D.C.', mdc: 'M.D.C.', isp: 'I.S.P.' }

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
