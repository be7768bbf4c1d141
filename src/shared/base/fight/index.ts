import type { Command, InputsOf } from '../../engine/command'
import { on } from '../../engine/facts'
import type { RuleSet } from '../../engine/rule-set'
import type { RulingsOf } from '../../engine/settings'
import type { Campaign } from '../../engine/state'
import { Refusal } from '../../refusal'
import { counted, folded, wholeNumberIn } from '../../words'
import { rowsOf } from '../../world/board'
import { ours } from '../../world/cards'
import { arrived, departed, edited } from '../../world/facts'
import { inPlay } from '../../world/find'
import { wordsOf } from '../../world/match'
import { idsOf } from '../../world/phrase'
import type { LineReading } from '../../world/reading'
import type { Character } from '../../world/state'
import { readSubjects, whoIsMeant } from '../../world/subjects'
import { actionCommands, actionVerbs } from './action-commands'
import { exerted, spend } from './actions'
import { passTurnOfAbsent } from './absent'
import { doubtOfFallen, fightTurns } from './amending'
import { fightCommands } from './commands'
import { dropInitiative, joinFight } from './initiative'
import { fightRulings } from './rulings'
import { fightDetails, fightState } from './state'
import { countRounds, sleepOffFight } from './turns'

const commands = { ...fightCommands, ...actionCommands }

declare module '../../engine/state' {
  interface Rulings extends RulingsOf<typeof fightRulings> {}
}
declare module '../../engine/command' {
  interface Commands extends InputsOf<typeof commands> {}
}

/** The rest of a line that may name some people. */
function withPeople(
  campaign: Campaign,
  keyword: string,
  text: string,
  make: (people?: Character[]) => Command,
): LineReading {
  const { people, rest } = readSubjects(campaign, wordsOf(text))
  if (rest.length > 0) return whoIsMeant(campaign, keyword, wordsOf(text), rest)
  return { command: make(people.length > 0 ? people : undefined), characterIds: idsOf(people) }
}

/** "fight cultist" is the party against them, and "fight all" leaves nobody out. */
function sides(campaign: Campaign, named: Character[], text: string): string[] | undefined {
  if (/^(?:all|everyone)$/i.test(text)) return undefined
  const party = named.every(({ npc }) => npc) ? inPlay(campaign).filter(({ npc }) => !npc) : []
  return idsOf([...named, ...party])
}

export const fight: RuleSet = {
  id: 'fight',
  name: 'Fights',
  settings: fightRulings,
  commands,
  details: fightDetails,
  state: fightState,
  kinds: { fight: 'Turns' },
  verbs: [
    {
      name: 'init',
      hint: 'their initiative',
      short: 'i',
      group: true,
      read({ people, character, words }) {
        const initiative = wholeNumberIn(words.join(' '))
        if (rowsOf(people).length > 1) return { needs: 'Name one character or group.' }
        return Number.isNaN(initiative)
          ? { needs: 'Give a whole number.' }
          : { command: { type: 'setInitiative', characterId: character.id, initiative } }
      },
    },
    ...actionVerbs,
  ],
  keywords: {
    fight: {
      hint: 'start a fight',
      read: ({ campaign, text }) =>
        withPeople(campaign, 'fight', text, (people) => ({
          type: 'startFight',
          characterIds: people && sides(campaign, people, text),
        })),
    },
    next: {
      hint: 'the next turn',
      read: ({ campaign, text }) =>
        withPeople(campaign, 'next', text, (people) => {
          if (rowsOf(people ?? []).length > 1) throw new Refusal('Name one character or group.')
          return { type: 'nextTurn', characterId: people?.[0]?.id }
        }),
    },
    end: {
      hint: 'the fight',
      read: ({ text }) =>
        'fight'.startsWith(folded(text))
          ? { command: { type: 'endFight' } }
          : { needs: 'To end the fight: end fight.' },
    },
  },
  columns: {
    characters: {
      aliases: { initiativeBonus: ['Initiative', 'Init'], actions: ['Attacks', 'Attacks per melee'] },
    },
  },
  sheetWords: { init: (initiativeBonus) => ({ initiativeBonus }), actions: (actions) => ({ actions }) },
  reactions: [
    on(arrived, joinFight),
    on(arrived, passTurnOfAbsent),
    on(departed, passTurnOfAbsent),
    on(edited, (scene, _, { from }) => from === 'characters' && passTurnOfAbsent(scene)),
    on(departed, dropInitiative),
    on(exerted, spend),
  ],
  clock: (scene, { sleep }) => ({ report: () => (sleep ? sleepOffFight(scene) : countRounds(scene)) }),
  pace: { turns: fightTurns },
  doubt: doubtOfFallen,
  underWay: ({ fight }) => (fight ? [`A fight, in round ${fight.round}`] : []),
  cards: ({ rulings }, { by, chosen }) => [
    {
      id: 'turns',
      title: 'Turn order',
      points: [
        by(
          ['initiativeFormula', 'initiativeKept'],
          `Initiative is ${rulings.initiativeFormula} plus the character’s bonus, once for a group. In later rounds it ${chosen('initiativeKept')}.`,
        ),
        by(
          'actionsPerRound',
          `A character has ${counted(rulings.actionsPerRound, 'action')} a round. With more, the order goes round again among those who have some left.`,
        ),
        ours(
          'A turn spends one action. Whoever has none left, or is kept from acting, is passed over. A turn can be delayed until the next one comes.',
        ),
        ours(
          'The fallen are skipped, and the fainted keep their place. What lasts N rounds ends as the turn on which it began comes round for the Nth time.',
        ),
      ],
    },
  ],
}
