import type { InputsOf } from '../engine/command'
import type { RuleSet } from '../engine/rule-set'
import { amount, choice, type RulingsOf } from '../engine/settings'
import { counted } from '../words'
import { addKeyword } from './add-line'
import { adjustCommands } from './adjust'
import { ours } from './cards'
import { characterCommands } from './characters'
import { ownedBy } from './find'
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
import { SLANG } from './slang'
import { spellCommands } from './spells'
import { worldDetails, worldReferences, worldState } from './state'
import { worldVerbs } from './verbs'
import { clockCommands, nightClock } from './waiting'

export const worldRulings = {
  scrollUse: choice(
    {
      title: 'A scroll once read',
      provenance: 'default',
      why: 'The source is silent, and most games consume scrolls.',
    },
    { spent: 'Is used up', kept: 'Can be read again' },
  ),
  roundSeconds: amount(
    {
      title: 'Seconds in a round',
      why: 'The three games differ; this is the melee round of the residue rules’ game.',
    },
    15,
    1,
    600,
  ),
  monthDays: amount(
    {
      title: 'Days in a month',
      why: 'Four whole weeks keep the source’s weeks and months in step.',
    },
    28,
    1,
    100,
  ),
  dayStartHour: amount(
    { title: 'Hour at which a day starts', why: 'Starting at dawn keeps a late night within one day.' },
    6,
    0,
    23,
  ),
}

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
  id: 'world',
  name: 'Scrolls and the clock',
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
  names: {
    level: { of: 'character', read: ({ level }) => level },
    iq: { of: 'character', read: ({ iq }) => iq },
    me: { of: 'character', read: ({ me }) => me },
  },
  chips: (campaign, { id }) =>
    ownedBy(campaign.items, id).flatMap(({ name, active, secret }) =>
      active ? { text: `${name} on`, secret } : [],
    ),
  cards: ({ rulings }, { by }) => [
    {
      id: 'cast',
      title: 'The order of a cast',
      points: [
        ours(
          'Fatigue check; Law Breaking, Chance of Failure and the burst check; cost and Mystic Drain; build-up, load, faint and echo; the save target.',
        ),
        by(
          ['roundSeconds', 'dayStartHour'],
          `A round lasts ${counted(rulings.roundSeconds, 'second')}, and a day starts at ${rulings.dayStartHour}:00.`,
        ),
      ],
    },
    {
      id: 'slang',
      title: 'Mages’ slang',
      points: [],
      table: { head: ['Term', 'Meaning'], rows: Object.entries(SLANG) },
    },
  ],
}
