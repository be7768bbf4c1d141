import type { InputsOf } from '../../engine/command'
import { on } from '../../engine/facts'
import type { RuleSet } from '../../engine/rule-set'
import { edited, tableRenamed } from '../../world/facts'
import { poolRenamed } from '../../base/pools/renaming'
import { packCommands } from './commands'
import { refuseTooManyDawns } from './dawn-dice'
import { packEvents, settle, tick } from './events'
import { followRecord, packDependents } from './records'
import { previewRules } from './preview'
import { followPool, followTable } from './rename'
import { ruleSetsOf } from './rule-sets'
import { rulebookOf } from './rulebook'
import { packsState } from './state'
import { readTrackLine } from './track-line'
import { packsRow } from './row'

declare module '../../engine/command' {
  interface Commands extends InputsOf<typeof packCommands> {}
}

/** The GM's own rules. Each pack becomes a rule set, and this one keeps them and runs their rules. */
export const packs: RuleSet = {
  ...packsRow,
  casting: { id: 'own', name: 'Your own rules', unit: 'Points', fits: () => false, hint: () => '' },
  state: packsState,
  kinds: { ownRule: 'Your own rules' },
  commands: packCommands,
  adds: ruleSetsOf,
  readFirst: readTrackLine,
  cast: {
    steps: (cast) =>
      rulebookOf(cast.game, cast.campaign).rules.length > 0
        ? { previewByCasting: (scene, castOnce, times) => previewRules(scene, cast, castOnce, times) }
        : {},
  },
  reactions: [
    ...packEvents,
    on(tableRenamed, (scene, _, { from, to }) => followTable(scene, from, to)),
    on(poolRenamed, (scene, _, { from, to, last }) => last && followPool(scene, from, to)),
    on(edited, (scene, { id, name }, { from }) => followRecord(scene, from, id, name)),
  ],
  dependents: packDependents,
  clock(scene, passage) {
    refuseTooManyDawns(scene, passage)
    return { startDay: () => tick(scene, 'dawn') }
  },
  afterwards: settle,
}
