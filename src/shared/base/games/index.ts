import type { InputsOf } from '../../engine/command'
import type { RuleSet } from '../../engine/rule-set'
import { gameCommands, gameKeyword } from './choose'

declare module '../../engine/command' {
  interface Commands extends InputsOf<typeof gameCommands> {}
}

/** Sets many house rules at once. It keeps nothing of its own. */
export const games: RuleSet = {
  id: 'games',
  name: 'The game',
  commands: gameCommands,
  keywords: { game: gameKeyword },
}
