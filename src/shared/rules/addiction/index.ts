import type { InputsOf } from '../../engine/command'
import type { RuleSet } from '../../engine/rule-set'
import type { RulingsOf } from '../../engine/settings'
import { bare, numeric } from '../../world/phrase'
import { addictionCards } from './cards'
import { addictionCast } from './cast'
import { addictionClock } from './clock'
import { addictionCommands } from './commands'
import { addictionDowntime } from './downtime'
import { addictionDue, tranceTimer } from './due'
import { itemLoad } from './load'
import { addictionReactions } from './reactions'
import { checkResistFormula, cravingPenalty, cravingSways } from './resist'
import { addictionRulings } from './rulings'
import { addictionDetails, addictionState } from './state'
import { addictionRow } from './row'

declare module '../../engine/state' {
  interface Rulings extends RulingsOf<typeof addictionRulings> {}
}
declare module '../../engine/command' {
  interface Commands extends InputsOf<typeof addictionCommands> {}
}

export const addiction: RuleSet = {
  ...addictionRow,
  // Days still end and magic is still noted, so that switching it on finds no stale load and no false clean day.
  runsWhileOff: true,
  details: addictionDetails,
  state: addictionState,
  kinds: { addiction: 'Addiction' },
  settings: {
    ...addictionRulings,
    // The board reads the rulings, and must not need dice for that.
    resistFormula: {
      ...addictionRulings.resistFormula,
      beforeChange: (_, text) => checkResistFormula(String(text)),
    },
  },
  commands: addictionCommands,
  verbs: [
    numeric(
      'trance',
      'AP to clear',
      /^ap$/,
      (characterId, ap) => ({ type: 'trance', characterId, ap }),
      (characterId) => ({ type: 'trance', characterId }),
    ),
    { ...bare('resist', 'the craving', (characterId) => ({ type: 'resist', characterId })), short: 're' },
    bare('restrain', 'by force', (characterId) => ({ type: 'restrain', characterId, restrained: true })),
    bare('free', 'from restraint', (characterId) => ({ type: 'restrain', characterId, restrained: false })),
  ],
  columns: { characters: { aliases: { ap: ['Addiction', 'Addiction Points'], will: ['Willpower'] } } },
  sheetWords: { will: (will) => ({ will }) },
  cast: addictionCast,
  skill: cravingPenalty,
  sways: cravingSways,
  reactions: addictionReactions,
  clock: addictionClock,
  timers: [tranceTimer],
  due: addictionDue,
  itemHint: ({ rulings }, item) => `${itemLoad(rulings, item).value} SL ${item.alwaysOn ? 'a day' : 'a use'}`,
  downtime: addictionDowntime,
  cards: addictionCards,
}
