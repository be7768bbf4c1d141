import type { Entry, EntryText } from '@shared/engine/entry'
import type { Watch } from '@shared/jobs'
import type { JournalFilter } from '@shared/journal/filter'
import { saveWritten } from '../files/export-file'
import { writeJournal } from '../files/writers'
import { withProgress } from '../jobs/do-job.svelte'
import { inWorker } from '../jobs/in-worker'
import { session } from '../session/session.svelte'
import { EVERYTHING, searchJournal } from './search'
import type { JournalView } from './view.svelte'

/** Small enough that the screen stays usable between batches. */
const BATCH = 1000

/** Every entry that matches, newest first, a batch at a time. */
async function* allMatching(filter: JournalFilter, watch?: Watch): AsyncGenerator<EntryText[]> {
  const { cursor } = session
  for (let before = cursor; before > 0;) {
    watch?.signal.throwIfAborted()
    watch?.progress(1 - before / cursor)
    const batch = await searchJournal(filter, before, BATCH)
    yield batch
    before = batch[BATCH - 1]?.seq ?? 0
  }
}

/** Every showing, whatever the filter, with its command. */
async function showings(signal?: AbortSignal): Promise<Entry[]> {
  const read: Entry[] = []
  for await (const batch of allMatching({ ...EVERYTHING, kind: 'showing' }))
    for (const { seq } of batch) {
      signal?.throwIfAborted()
      read.push(...(await window.bridge.readEntries(session.campaign.id, seq, seq + 1)))
    }
  return read.reverse()
}

/** Exports all that the Journal tab lists, however far it has been scrolled. */
export async function exportJournal(view: JournalView, reader: 'gm' | 'players', extension: 'md' | 'csv') {
  const { campaign } = session
  const { filter, nights, night } = view
  const part = night ? ` of night ${night.number}` : ''
  const name = `${campaign.name} journal${part} for the ${reader === 'gm' ? 'GM' : 'players'}.${extension}`

  async function gathered(watch?: Watch) {
    const batches: ArrayBuffer[] = []
    for await (const batch of allMatching(filter, watch))
      batches.push(new TextEncoder().encode(JSON.stringify(batch)).buffer)
    const shown = reader === 'gm' ? undefined : await showings(watch?.signal)
    const { locale } = window.bridge
    return { campaign, batches, showings: shown, nights, locale, extension }
  }
  const isLong = (await searchJournal(filter, session.cursor, BATCH)).length === BATCH
  const written = isLong
    ? await withProgress(`Exporting ${name}`, async (watch) => {
        const input = await gathered(watch)
        return inWorker(writeJournal, input, watch, input.batches)
      })
    : await writeJournal.run(await gathered())
  if (written) await saveWritten(name, written)
}
