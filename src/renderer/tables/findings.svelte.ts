import { findingsOf, type Finding } from '@shared/tables/coverage'
import type { NewTable } from '@shared/tables/schema'
import { isLongToCheck } from '../files/effort'
import { Reading } from '../files/reading.svelte'

/** The findings of each table, as they change. Long ones have none until a worker has checked them. Call it while a component starts. */
export function checking(tables: () => NewTable[], names: () => Set<string>): (index: number) => Finding[] {
  const isLong = $derived(isLongToCheck(tables()))
  const reading = new Reading(() =>
    isLong ? { name: 'findings', input: { tables: tables(), names: names() } } : null,
  )
  const found = $derived(isLong ? reading.current : tables().map((table) => findingsOf(table, names())))
  return (index) =>
    found?.[index] ?? (reading.failure ? [{ text: `It was not checked. ${reading.failure}` }] : [])
}
