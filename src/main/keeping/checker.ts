import { jobRunner, type Watch } from '@shared/jobs'
import { Refusal } from '@shared/refusal'
import { campaignOf, pagesOf, tipOf, type Saved } from '../storage/saved'
import type { Checked, Unchecked } from './checking'

/** Migrates and checks campaigns. It takes over the bytes that it is given. */
export type Checker = (given: Unchecked, watch?: Watch) => Promise<Checked[]>

// The worker is not kept, so that the memory of a large backup is free before it is stored.
const runJob = jobRunner(
  () => new Worker(new URL('./checking-worker.ts', import.meta.url), { type: 'module' }),
)

/** Checking can take many seconds. In a worker of its own it holds up no save, and can be ended at any moment. */
export const checkInWorker: Checker = (given, watch) => {
  const buffers = ('file' in given ? [given.file] : given.pages).map(({ buffer }) => buffer)
  return runJob<Unchecked, Checked[]>({ name: 'check' }, given, watch, buffers)
}

export function onlyCampaign([checked]: Checked[], id: string): Checked {
  if (checked?.campaign.id !== id)
    throw new Refusal('This backup belongs to another campaign. Import it instead.')
  return checked
}

/** A stored campaign, migrated and checked just as a file would be. */
export async function checkSaved(check: Checker, saved: Saved, watch?: Watch, salvaging?: boolean) {
  const { id, format } = saved.head
  const { cursor, length } = tipOf(saved)
  const [campaign, pages] = await Promise.all([campaignOf(saved), pagesOf(saved)])
  return onlyCampaign(await check({ format, campaign, cursor, length, pages, salvaging }, watch), id)
}
