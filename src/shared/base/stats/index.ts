import type { InputsOf } from '../../engine/command'
import { on } from '../../engine/facts'
import type { RuleSet } from '../../engine/rule-set'
import type { RulingsOf } from '../../engine/settings'
import { added, edited } from '../../world/facts'
import { wordOf } from '../../world/names'
import type { Character } from '../../world/state'
import { statsColumns } from './columns'
import { statsCommands, statVerb } from './commands'
import { statNamesIn, USUAL_STATS } from './names'
import { statsShown } from './shown'
import { statsDetails, statsRulings, statsState } from './state'
import { moveToFields, withStat } from './write'

declare module '../../engine/state' {
  interface Rulings extends RulingsOf<typeof statsRulings> {}
}
declare module '../../engine/command' {
  interface Commands extends InputsOf<typeof statsCommands> {}
}

/** Any named numbers on a sheet. */
export const stats: RuleSet = {
  id: 'stats',
  name: 'Stats',
  settings: statsRulings,
  details: statsDetails,
  state: statsState,
  commands: statsCommands,
  verbs: [statVerb],
  reactions: [added, edited].map((fact) =>
    on(fact, ({ game }, one: Character, { from }) => from === 'characters' && moveToFields(game, one)),
  ),
  sheetNumbers: ({ stats }) => stats.map(({ name, value }) => [wordOf(name), value]),
  stats: {
    usual: USUAL_STATS,
    namesIn: statNamesIn,
    namesOn: ({ stats = [] }) => stats.map(({ name }) => name),
    with: withStat,
  },
  columns: { characters: statsColumns },
  players: {
    lines: (campaign, character, game) => ({
      Stats: statsShown(game, campaign, character).map(({ label, text }) => `${label} ${text}`),
    }),
  },
}
