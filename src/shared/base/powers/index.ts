import { TABLE } from '../../engine/audience'
import { on } from '../../engine/facts'
import type { RuleSet } from '../../engine/rule-set'
import type { Scene } from '../../engine/scene'
import { field, type ValuesOf } from '../../engine/state'
import { Label, listOf, titled } from '../../fields'
import { poolKey } from '../pools/named'
import { poolRenamed } from '../pools/renaming'
import { powersCast } from './cast'

/** The name of the caster's pool that its cost comes out of. Blank for the caster's usual way of paying. */
const spell = { pool: field(titled('Paid from', Label), '', TABLE) }

declare module '../../world/state' {
  interface SpellDetails extends ValuesOf<typeof spell> {}
}

function followPool({ campaign, before }: Scene, from: string, to: string): void {
  for (const { id, pool } of listOf(before.spells))
    if (pool && poolKey(pool) === poolKey(from)) Object.assign(campaign.spells[id] ?? {}, { pool: to })
}

/** Spells that spend another pool, such as I.S.P. or uses a day. */
export const powers: RuleSet = {
  id: 'powers',
  name: 'Powers',
  details: { spells: spell },
  cast: powersCast,
  reactions: [on(poolRenamed, (scene, _, { from, to, last }) => last && followPool(scene, from, to))],
}
