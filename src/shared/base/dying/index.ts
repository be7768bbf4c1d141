import type { InputsOf } from '../../engine/command'
import { on } from '../../engine/facts'
import type { RuleSet } from '../../engine/rule-set'
import { ours } from '../../world/cards'
import { adjusted, edited } from '../../world/facts'
import { bare, type Verb } from '../../world/phrase'
import { turnCame } from '../fight/turns'
import { damaged } from '../pools/blow'
import { fell } from '../pools/harm'
import { dyingChips, dyingRow } from './row'
import { askForSave, dyingCommands, dyingDue, failForDamage, forgetSaves } from './saves'
import { dyingRulings, dyingState } from './state'

declare module '../../engine/command' {
  interface Commands extends InputsOf<typeof dyingCommands> {}
}

const death: Verb = {
  name: 'death',
  hint: 'save',
  read: ({ character, words }) =>
    'save'.startsWith(words.join(' '))
      ? { command: { type: 'deathSave', characterId: character.id } }
      : { needs: 'For a death save: death save.' },
}

const stabilise = bare('stabilise', 'they stop dying', (characterId) => ({ type: 'stabilise', characterId }))

/** What becomes of a player character at 0 HP, where HP stop there. */
export const dying: RuleSet = {
  ...dyingRow,
  settings: dyingRulings,
  state: dyingState,
  commands: dyingCommands,
  verbs: [death, stabilise, { ...stabilise, name: 'stabilize' }].map((verb) => ({ ...verb, givesWay: true })),
  reactions: [
    on(damaged, failForDamage),
    on(turnCame, askForSave),
    on(fell, forgetSaves),
    on(adjusted, forgetSaves),
    on(edited, forgetSaves),
  ],
  due: dyingDue,
  players: { chips: dyingChips },
  cards: ({ rulings }, { by }) =>
    rulings.atZeroHp === 'deathSaves'
      ? [
          {
            id: 'dying',
            title: 'Dying',
            points: [
              by('atZeroHp', 'HP stop at 0. A fallen player character keeps their turn, for a death save.'),
              by(
                'deathSaveTarget',
                `It passes on ${rulings.deathSaveTarget} or more. Three passes make them stable, and three failures kill.`,
              ),
              ours(
                'A natural 20 gives 1 HP, and a natural 1 fails twice. Damage at 0 HP is one failure, or two for a critical hit.',
              ),
            ],
          },
        ]
      : [],
}
