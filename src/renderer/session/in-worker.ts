import { applyPatches } from '@shared/engine/patches'
import type { Done, Waiting } from '@shared/engine/run'
import type { Campaign } from '@shared/engine/state'
import { askWorker, type Watch } from './ask-worker'
import type { Deed, Throws } from './deeds'
import { daysIn, taskOf } from './effort'
import type { Job } from './rules-worker'

const start = () => new Worker(new URL('./rules-worker.ts', import.meta.url), { type: 'module' })

export const inWorker = <Result>(campaign: Campaign, job: Job, watch: Watch) =>
  askWorker<Result>(start, { campaign, job, days: daysIn(campaign, taskOf(job)) }, watch)

/** The same as `attemptDeed`. */
export async function attemptInWorker(campaign: Campaign, deed: Deed, throws: Throws, watch: Watch) {
  type Answer = Pick<Throws, 'answers'> & { outcome: Done | Waiting }
  const { outcome, answers } = await inWorker<Answer>(campaign, { deed, throws }, watch)
  throws.answers = answers
  if (outcome.status === 'waiting') return outcome
  return { ...outcome, campaign: applyPatches(campaign, outcome.entry.patches) }
}
