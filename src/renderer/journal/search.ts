import type { EntryText } from '@shared/engine/entry'
import { gistOf, matcher, type JournalFilter as Filter } from '@shared/journal/filter'
import { session } from '../session/session.svelte'

export const EVERYTHING: Filter = { text: '', about: [], kind: null }

/** Newest first, with any entries that a failing store does not have. */
export async function searchJournal(
  filter: Filter,
  before: number,
  limit: number,
  oldestFirst = false,
): Promise<EntryText[]> {
  await session.saving.flush()
  const unsaved = Object.fromEntries(
    session.saving.unsaved.flatMap(({ entries }) => entries).map((entry) => [entry.seq, entry]),
  )
  const held = Object.values(unsaved)
  const query = { ...filter, before, limit: limit + held.length, oldestFirst }
  const stored = await window.bridge.searchJournal(session.campaign.id, query)
  const matches = matcher(filter)
  return [
    ...stored.filter(({ seq }) => !unsaved[seq]),
    ...held.filter((entry) => entry.seq < before && matches(gistOf(entry), entry.seq)),
  ]
    .sort((one, other) => (oldestFirst ? one.seq - other.seq : other.seq - one.seq))
    .slice(0, limit)
}
