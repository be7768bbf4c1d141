import type { Command } from '@shared/engine/command'
import { again, repeat } from '../quick/repeat'
import { canStar, starNewest } from '../journal/starring'
import type { Shorthand } from '../quick/find'
import { attempt } from '../notices/notices.svelte'
import { preferences } from '../preferences/preferences.svelte'
import { act, session } from '../session/session.svelte'
import { invoke } from './actions.svelte'

const commanding = (does: string, command: Command): Shorthand => ({
  does,
  preview: () => command,
  run: () => act(command),
})

/** Lines of one key, for what is done most. */
export const SHORTHANDS: Record<string, Shorthand> = {
  r: { does: 'Repeat the last cast or attack', preview: again, run: () => attempt(repeat) },
  '.': commanding('Advance a round', { type: 'rounds' }),
  n: commanding('Night', { type: 'night' }),
  '*': {
    does: 'Star the last thing that happened, for the recap',
    preview: () =>
      `Star for the recap: ${session.latest.find(canStar)?.title ?? 'the last thing that happened'}`,
    run: starNewest,
  },
  u: { does: 'Go to what is due', run: () => document.querySelector<HTMLElement>('#due button')?.focus() },
  d: {
    does: 'Switch between the app’s dice and real dice',
    preview: () => `Turn real dice ${preferences.realDice ? 'off' : 'on'}`,
    run: () => (preferences.realDice = !preferences.realDice),
  },
  h: { does: 'Hide the screen', run: () => invoke('hideScreen') },
}
