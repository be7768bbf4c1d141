import type { Done, Waiting } from '@shared/engine/run'
import type { Thrown } from '@shared/engine/rolling'
import type { Job } from '@shared/jobs'
import { doJob } from '../jobs/do-job.svelte'
import { dice, outcomeOf, type Rolled, type Rolling } from '../jobs/rolled'
import { preferences } from '../preferences/preferences.svelte'

/** Faces that are left out are rolled. */
export type Answer = Partial<Thrown> | 'rollAll' | 'cancel'

let ask: (waiting: Waiting) => Promise<Answer>

export const prompting = { isOpen: false }

/** The prompt is handed in at start-up, because its own fields are built on the session. */
export function askForRollsWith(
  prompt: (waiting: Waiting, answer: (answer: Answer) => void) => Promise<unknown>,
): void {
  ask = (waiting) => new Promise((answer, fail) => prompt(waiting, answer).catch(fail))
}

/** The job that is changing the campaign, which closing would drop. */
export const running: { job?: Promise<unknown> } = {}

/** Runs a job that changes the campaign, as far as its dice go. Null if it is cancelled. */
export function doChange<Input extends Rolling>(
  job: Job<Input, Rolled>,
  input: NoInfer<Input>,
  title = 'Working it out',
) {
  return (running.job = doJob(title, job, input).finally(() => delete running.job))
}

/**
 * Runs a job that may need dice. With real dice it asks for each roll, then runs it again with the
 * answers so far. Null means that the GM called it off.
 */
export async function withDice<Input extends Rolling>(
  job: Job<Input, Rolled>,
  input: NoInfer<Input>,
  title?: string,
): Promise<Done | null> {
  let { answers = [], asking = preferences.realDice } = input
  for (;;) {
    const rolled = await doChange(job, { ...input, answers, asking }, title)
    if (!rolled) return null
    const outcome = outcomeOf(input.campaign, rolled)
    if (outcome.status === 'done') return outcome
    prompting.isOpen = true
    const answer = await ask(outcome).finally(() => (prompting.isOpen = false))
    const { count, sides } = outcome.request
    if (answer === 'cancel') return null
    answers = rolled.answers
    if (answer === 'rollAll') asking = false
    else answers.push({ ...answer, faces: answer.faces ?? dice(count, sides) })
  }
}
