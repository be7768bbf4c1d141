import type { InputsOf } from '../engine/command'
import type { RuleSet } from '../engine/rule-set'
import type { RulingsOf } from '../engine/settings'
import { capitalized, counted } from '../words'
import { addKeyword } from './add-line'
import { adjustCommands } from './adjust'
import { ours } from './cards'
import { characterCommands } from './characters'
import { worldColumns } from './headings'
import { importCommands } from './import-characters'
import { settleDependents, worldDependents } from './dependents'
import { inventoryCommands } from './inventory'
import { noteCardCommands } from './note-cards'
import { journalCommands } from './notes'
import { pinCommands } from './pins'
import { placeCommands } from './places'
import { settingCommands } from './settings'
import { showingCommands } from './showing'
import { skillCommands } from './skills'
import { spellCommands } from './spells'
import { worldDetails, worldReferences, worldState } from './state'
import { worldVerbs } from './verbs'
import { clockCommands, nightClock } from './waiting'
import { worldRulings } from './rulings'
import { worldRow } from './row'

const commands = {
  ...characterCommands,
  ...importCommands,
  ...adjustCommands,
  ...spellCommands,
  ...inventoryCommands,
  ...placeCommands,
  ...skillCommands,
  ...clockCommands,
  ...settingCommands,
  ...journalCommands,
  ...noteCardCommands,
  ...pinCommands,
  ...showingCommands,
}

declare module '../engine/state' {
  interface Rulings extends Pick<RulingsOf<typeof worldRulings>, 'scrollUse' | 'monthDays'> {}
}
declare module '../engine/command' {
  interface Commands extends InputsOf<typeof commands> {}
}

/** Characters, spells, items, places and the clock: what every campaign has, whatever its rules. */
export const world: RuleSet = {
  ...worldRow,
  settings: worldRulings,
  details: worldDetails,
  state: worldState,
  columns: worldColumns,
  references: worldReferences,
  dependents: worldDependents,
  reactions: [settleDependents],
  kinds: {
    skill: 'Skills',
    item: 'Items',
    move: 'Moves',
    time: 'Time',
    note: 'Notes',
    showing: 'Shown to the players',
    gameNight: 'Game nights',
    adjustment: 'Adjustments',
    amendment: 'Amendments',
    setup: 'Set-up',
  },
  commands,
  clock: nightClock,
  verbs: worldVerbs,
  keywords: { add: addKeyword },
  sheetWords: { level: (level) => ({ level }), iq: (iq) => ({ iq }), me: (me) => ({ me }) },
  cards: ({ rulings }, { by, only }) => [
    {
      id: 'cast',
      title: 'The order of a cast',
      points: [
        ours(
          `${capitalized(
            [
              only('fatigue', 'fatigue check; '),
              only('residue', 'Law Breaking, Chance of Failure and the burst check; '),
              'cost; ',
              only('residue', 'Mystic Drain and build-up; '),
              only('addiction', 'load; '),
              only('fatigue', 'faint; '),
              only('residue', 'echo; '),
            ].join(''),
          )}the save target.`,
        ),
        by(
          ['roundSeconds', 'dayStartHour'],
          `A round lasts ${counted(rulings.roundSeconds, 'second')}, and a day starts at ${rulings.dayStartHour}:00.`,
        ),
      ],
    },
  ],
}
