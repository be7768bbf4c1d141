import type { InputsOf } from '../../engine/command'
import type { RuleSet } from '../../engine/rule-set'
import { attacksCards } from './cards'
import { attacksColumns } from './columns'
import { attacksCommands } from './commands'
import { attacksVerbs } from './lines'
import { attacksDetails } from './state'
import { attackInWords } from './text'

declare module '../../engine/command' {
  interface Commands extends InputsOf<typeof attacksCommands> {}
}

/** The attacks on a sheet. Each is played as an effect. */
export const attacks: RuleSet = {
  id: 'attacks',
  name: 'Attacks',
  kinds: { attack: 'Attacks' },
  details: attacksDetails,
  commands: attacksCommands,
  verbs: attacksVerbs,
  columns: { characters: attacksColumns },
  players: {
    lines: (_, character) => ({
      Attacks: character.attacks.map((attack) => `${attack.name} ${attackInWords(attack)}`),
    }),
  },
  cards: attacksCards,
}
