import { defineFact } from '../../engine/facts'
import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import type { Character } from '../../world/state'
import type { OwnPool } from './state'
import { poolKey, poolOf, POOLS } from './named'

/** One of the subject's pools has a new name. With `last`, nobody has a pool of the old one any more. */
export const poolRenamed = defineFact<{ from: string; to: string; last: boolean }>('poolRenamed')

const isKnown = ({ name }: OwnPool) => Object.values(POOLS).some((known) => poolKey(known) === poolKey(name))

/** Armour that makes way for M.D.C. of another size is a new pool, since the rules know those names. */
const isRenamed = (was: OwnPool, now: OwnPool) => was.max === now.max || !(isKnown(was) || isKnown(now))

const isHeld = ({ characters }: Campaign, { name }: OwnPool) =>
  Object.values(characters).some((one) => poolOf(one, name))

/** Rates go by the pool's name. Any that an earlier pool left under the new one give way, unless someone still uses them. */
function followRates({ campaign: { recovery }, before }: Scene, was: OwnPool, now: OwnPool): void {
  const [rates, key] = [before.recovery?.pools[poolKey(was.name)], poolKey(now.name)]
  if (!recovery || (isHeld(before, now) && recovery.pools[key])) return
  if (rates) recovery.pools[key] = { ...rates }
  else delete recovery.pools[key]
}

/** A new name in the place of an old one is the same pool: it keeps what is spent, and how it comes back. */
export function followPools(scene: Scene, character: Character): void {
  const before = scene.before.characters[character.id]
  for (const [at, was] of before?.pools.entries() ?? []) {
    if (!before || poolOf(character, was.name)) continue
    const [from, now] = [poolKey(was.name), character.pools[at]]
    const spent = character.spent[from]
    delete character.spent[from]
    if (!now || poolOf(before, now.name) || !isRenamed(was, now)) continue
    if (spent) character.spent[poolKey(now.name)] = spent
    followRates(scene, was, now)
    const last = !isHeld(scene.campaign, was)
    scene.record(poolRenamed, character, { from: was.name, to: now.name, last })
  }
}
