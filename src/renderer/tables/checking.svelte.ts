import type { Finding } from '@shared/tables/coverage'
import type { NewTable } from '@shared/tables/schema'
import { LiveJob } from '../jobs/live-job.svelte'
import { checkTables } from './jobs'

/** The findings of each table, as they change. Long ones have none until a worker has checked them. Call it while a component starts. */
export function checking(tables: () => NewTable[], names: () => Set<string>): (index: number) => Finding[] {
  const check = new LiveJob(checkTables, () => ({ tables: tables(), names: names() }))
  return (index) =>
    check.current?.[index] ?? (check.failure ? [{ text: `It was not checked. ${check.failure}` }] : [])
}
