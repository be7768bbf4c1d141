import type { InputsOf } from '../../engine/command'
import { always, on } from '../../engine/facts'
import type { RuleSet } from '../../engine/rule-set'
import type { RulingsOf } from '../../engine/settings'
import { figure } from '../../words'
import { added, adjusted, arrived, edited } from '../../world/facts'
import { bare } from '../../world/phrase'
import { forgot } from '../../world/spells'
import type { Character } from '../../world/state'
import { mended } from '../../base/pools/harm'
import { isAbility } from '../../base/stats/names'
import { fatigueCards } from './cards'
import { fatigueCast, HP } from './cast'
import { castingTarget } from './check'
import { fatigueCommands } from './commands'
import { comeRoundIfWhole, wakeIfOverdue } from './drain'
import { fatigueDue, fatigueTimers } from './due'
import { fatigueRow, isMagician } from './row'
import { memorizedColumn } from './memory'
import { fatigueRulings } from './rulings'
import { fatigueDetails, fatigueState } from './state'

declare module '../../engine/state' {
  interface Rulings extends RulingsOf<typeof fatigueRulings> {}
}
declare module '../../engine/command' {
  interface Commands extends InputsOf<typeof fatigueCommands> {}
}

const USUAL_HP = 10

export const fatigue: RuleSet = {
  ...fatigueRow,
  casting: {
    id: 'fatigue',
    name: 'Fatigue',
    unit: HP,
    costField: { label: 'HP drain', bare: 'by the rule' },
    fits: ({ int }, knowsSpells) => knowsSpells && int !== undefined,
    hint: ({ memorized }, { id }) => (memorized.includes(id) ? '' : 'not memorized'),
    isReady: ({ memorized }, { id }) => memorized.includes(id),
  },
  details: fatigueDetails,
  state: fatigueState,
  *references({ characters, spells }) {
    for (const { name, memorized } of Object.values(characters))
      for (const id of memorized) yield [name, id, spells]
  },
  kinds: { fatigue: 'Fatigue' },
  settings: fatigueRulings,
  commands: fatigueCommands,
  verbs: [bare('memorize', 'the same as yesterday', (characterId) => ({ type: 'memorize', characterId }))],
  cast: fatigueCast,
  // Among other ability scores, INT makes nobody a magician.
  sheetWords: {
    int: (int, { stats = [] }) =>
      stats.some(({ name }) => isAbility(name)) ? { int } : { int, casting: 'fatigue' },
  },
  columns: {
    characters: {
      own: () => [memorizedColumn],
      aliases: {
        int: ['Intelligence'],
        memorized: ['Memorised', 'Prepared', 'Prepared spells', 'Memorized spells'],
      },
    },
  },
  unattended: { bars: (_, __, { wakesAt }) => wakesAt !== null },
  reactions: [
    on(mended, comeRoundIfWhole),
    on(arrived, wakeIfOverdue),
    ...[added, edited].map((fact) =>
      always(fact, (_, character: Character, { from }) => {
        // Drain needs a pool to come from, and this one shows on the board.
        if (from === 'characters' && isMagician(character) && character.maxHp === 0)
          character.maxHp = USUAL_HP
      }),
    ),
    on(adjusted, (scene, { id }) => {
      const character = scene.campaign.characters[id]
      if (character) comeRoundIfWhole(scene, character)
    }),
    always(forgot, (_, character: Character, { spellId }) => {
      if (character.memorized.includes(spellId))
        character.memorized = character.memorized.filter((id) => id !== spellId)
    }),
  ],
  timers: fatigueTimers,
  due: fatigueDue,
  players: {
    chips: (_, { wakesAt }) => (wakesAt === null ? [] : [{ text: 'Fainted', warning: true }]),
    lines: ({ rulings }, character) => ({
      Casting: isMagician(character)
        ? [`${figure(castingTarget(rulings, character.int).value)} or more on a d20`]
        : [],
    }),
    ready: (character, { id }) => isMagician(character) && character.memorized.includes(id),
  },
  cards: fatigueCards,
}
