import type { Done, Waiting } from '@shared/engine/run'
import type { Thrown } from '@shared/engine/rolling'
import type { Campaign } from '@shared/engine/state'
import { dice, type Deed, type Throws } from './deeds'
import { attempted } from './long-deed.svelte'
import { preferences } from './preferences.svelte'

/** Faces that are left out are rolled. */
export type Answer = Partial<Thrown> | 'rollAll' | 'cancel'

let ask: (waiting: Waiting) => Promise<Answer>

/** The prompt is handed in at start-up, because its own fields are built on the session. */
export function askForRollsWith(prompt: (waiting: Waiting, answer: (answer: Answer) => void) => void): void {
  ask = (waiting) => new Promise((answer) => prompt(waiting, answer))
}

/**
 * Runs something that may need dice. With real dice it asks for each roll, then runs it again with the
 * answers so far. Null means that the GM called it off.
 */
export async function withDice(
  campaign: Campaign,
  deed: Deed,
  asking = preferences.realDice,
): Promise<Done | null> {
  const throws: Throws = { answers: [], asking }
  for (;;) {
    const result = await attempted(campaign, deed, throws)
    if (result?.status !== 'waiting') return result
    const answer = await ask(result)
    const { count, sides } = result.request
    if (answer === 'cancel') return null
    if (answer === 'rollAll') throws.asking = false
    else throws.answers.push({ ...answer, faces: answer.faces ?? dice(count, sides) })
  }
}
