import * as v from 'valibot'
import { OWNER } from '../../engine/audience'
import { field, type ValuesOf } from '../../engine/state'
import { Bonus, Name, titled } from '../../fields'
import { wordOf } from '../../world/names'

const Stat = v.object({ name: Name, value: titled('Stat', Bonus) })

const sheet = {
  stats: field(
    v.pipe(
      v.array(Stat),
      v.maxLength(40, 'A character has at most 40 stats.'),
      v.check(
        (stats) => new Set(stats.map(({ name }) => wordOf(name))).size === stats.length,
        'Two stats have the same name.',
      ),
    ),
    [],
    OWNER,
  ),
}

declare module '../../world/state' {
  interface Sheet extends ValuesOf<typeof sheet> {}
}

export const statsDetails = { characters: sheet }
