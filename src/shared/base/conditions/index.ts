import type { InputsOf } from '../../engine/command'
import { on } from '../../engine/facts'
import type { RuleSet } from '../../engine/rule-set'
import { redated } from '../../world/calendar'
import { ours } from '../../world/cards'
import { fightEnds, turnBegan, turnCame } from '../fight/turns'
import { actOnTurn, conditionSways, preventingCondition } from './acting'
import { conjuredArmour } from './armour'
import { conditionCommands, conditionVerbs, readPlaceCondition } from './commands'
import { conditionDependents, conditionsDue, conditionTimer, dropTurns, endOnTurn } from './conditions'
import { conditionsOn } from './running'
import { datedCommands, keepDates } from './dated'
import { remindKeyword } from './remind-line'
import { reminderCommands, remindersDue, reminderTimer } from './reminders'
import { conditionRuleCommands } from './rule-commands'
import { ruleSummary } from './rule-words'
import { namesOf } from './rules'
import { conditionsState } from './state'
import { conditionsRow } from './row'

const commands = { ...conditionCommands, ...conditionRuleCommands, ...reminderCommands, ...datedCommands }

declare module '../../engine/command' {
  interface Commands extends InputsOf<typeof commands> {}
}

export const conditions: RuleSet = {
  ...conditionsRow,
  commands,
  state: conditionsState,
  *references({ conditions, characters, places }) {
    for (const { text, holderId } of Object.values(conditions)) yield [text, holderId, characters, places]
  },
  dependents: conditionDependents,
  kinds: { condition: 'Conditions and reminders' },
  verbs: conditionVerbs,
  keywords: { remind: remindKeyword },
  readLine: readPlaceCondition,
  shields: conjuredArmour,
  sways: conditionSways,
  prevents: preventingCondition,
  cards: ({ conditionRules }) =>
    conditionRules.length > 0
      ? [
          {
            id: 'conditions',
            title: 'Conditions that act',
            points: [
              ours(
                'Any other words are a plain condition. The working of a roll names each that touched it.',
              ),
            ],
            table: {
              head: ['Condition', 'What it does'],
              rows: conditionRules.map((rule) => [namesOf(rule).join(', '), ruleSummary(rule)]),
            },
          },
        ]
      : [],
  reactions: [
    on(turnBegan, endOnTurn),

    on(turnCame, actOnTurn),
    on(fightEnds, dropTurns),
    on(redated, keepDates),
  ],
  timers: [conditionTimer, reminderTimer],
  due: (campaign) => [...conditionsDue(campaign), ...remindersDue(campaign)],
  players: {
    chips: (campaign, { id }) => conditionsOn(campaign, id).map(({ text }) => ({ text })),
    effects: (campaign, id) =>
      campaign.places[id]
        ? conditionsOn(campaign, id).map(({ text }) => ({ name: text, detail: '', text: '' }))
        : [],
  },
}
