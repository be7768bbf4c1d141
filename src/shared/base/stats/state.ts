import * as v from 'valibot'
import { OWNER } from '../../engine/audience'
import { choice } from '../../engine/settings'
import { field, type ValuesOf } from '../../engine/state'
import { Bonus, Name, titled } from '../../fields'
import { wordOf } from '../../world/names'

/** Formulas must be able to name it. */
export const StatName = v.pipe(
  Name,
  v.check((name) => /^\s*\p{L}/u.test(name), 'A stat’s name starts with a letter.'),
)

const MOST_STATS = 40

export const StatNames = v.pipe(
  v.array(StatName),
  v.maxLength(MOST_STATS, `A sheet has at most ${MOST_STATS} stats.`),
)

const Stat = v.object({ name: StatName, value: titled('Stat', Bonus) })

const sheet = {
  stats: field(
    v.pipe(
      v.array(Stat),
      v.maxLength(MOST_STATS, `A character has at most ${MOST_STATS} stats.`),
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

/** The stats that the form for a sheet offers. */
const campaign = { statNames: field(StatNames, []) }

declare module '../../engine/state' {
  interface Campaign extends ValuesOf<typeof campaign> {}
}

export const statsDetails = { characters: sheet }
export const statsState = { campaign }

export const statsRulings = {
  abilityScores: choice(
    {
      title: 'Ability scores, such as DEX',
      provenance: 'default',
      why: 'Games differ. Choosing a game sets it.',
    },
    { none: 'Are added as they stand', modifiers: 'Add their modifiers' },
  ),
}
