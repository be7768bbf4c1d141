// What the jobs that change a campaign have in common: their dice, and how their outcome comes back.
import { fairDice } from '@shared/dice/fair'
import { applyPatches } from '@shared/engine/patches'
import type { Roller, Thrown } from '@shared/engine/rolling'
import type { Done, Waiting } from '@shared/engine/run'
import type { Campaign } from '@shared/engine/state'

export const dice = fairDice((buffer) => crypto.getRandomValues(buffer))

export interface Rolling {
  campaign: Campaign
  /** The rolls so far. */
  answers?: Thrown[]
  /** Whether the next roll is left for the GM to give. */
  asking?: boolean
}

export interface Rolled {
  outcome: Waiting | (Omit<Done, 'campaign'> & Partial<Done>)
  /** The rolls that it was given, and those that it made. */
  answers: Thrown[]
}

/** A worker sends no campaign back, as a copy would share nothing with the screen's, and all would be redrawn. */
export function rolled(
  input: Rolling,
  isInWorker: boolean,
  work: (roller: Roller) => Done | Waiting,
): Rolled {
  const answers = [...(input.answers ?? [])]
  let next = 0
  const outcome = work(({ count, sides, unasked }) => {
    if (next === answers.length && (unasked || !input.asking)) answers.push({ faces: dice(count, sides) })
    return answers[next++]
  })
  return {
    answers,
    outcome: isInWorker && outcome.status === 'done' ? { ...outcome, campaign: undefined } : outcome,
  }
}

/** The outcome of a job that was given the campaign `before`, with the campaign that it leaves. */
export const outcomeOf = (before: Campaign, { outcome }: Rolled): Done | Waiting =>
  outcome.status === 'waiting'
    ? outcome
    : { ...outcome, campaign: outcome.campaign ?? applyPatches(before, outcome.entry.patches) }
