import type { Entry } from '@shared/engine/entry'
import { runJob, type FileJob } from '../files/jobs'
import { inFilesWorker, saveWritten } from '../files/work'
import type { Watch } from '../session/ask-worker'
import { withProgress } from '../session/long-deed.svelte'
import { session } from '../session/session.svelte'
import { allMatching, EVERYTHING, isMoreThanABatch } from './search.svelte'
import type { JournalView } from './view.svelte'

/** Every showing, whatever the filter, with its command. */
async function showings(signal?: AbortSignal): Promise<Entry[]> {
  const read: Entry[] = []
  for (const { seq } of await allMatching({ ...EVERYTHING, kind: 'showing' })) {
    signal?.throwIfAborted()
    read.push(...(await window.bridge.readEntries(session.campaign.id, seq, seq + 1)))
  }
  return read
}

/** Exports all that the Journal tab lists, however far it has been scrolled. */
export async function exportJournal(view: JournalView, reader: 'gm' | 'players', extension: 'md' | 'csv') {
  const { campaign } = session
  const { filter, nights, night } = view
  const part = night ? ` of night ${night.number}` : ''
  const name = `${campaign.name} journal${part} for the ${reader === 'gm' ? 'GM' : 'players'}.${extension}`

  async function gathered(watch?: Watch): Promise<FileJob<'journalFile'>> {
    const whole = await allMatching(filter, watch)
    const shown = reader === 'gm' ? undefined : await showings(watch?.signal)
    const { locale } = window.bridge
    return { name: 'journalFile', input: { campaign, whole, showings: shown, nights, locale, extension } }
  }
  const written = (await isMoreThanABatch(filter))
    ? await withProgress(`Exporting ${name}`, async (watch) => inFilesWorker(await gathered(watch), watch))
    : await runJob(await gathered())
  if (written) await saveWritten(name, written)
}
