import { askWorker, type Watch } from '../session/ask-worker'
import { exportedText } from '../session/campaigns'
import { withProgress } from '../session/long-deed.svelte'
import { notices } from '../session/notices.svelte'
import { isLongJob } from './effort'
import { runJob, type FileJob, type JobName, type ResultOf, type WriterName } from './jobs'
import type { Written } from './writers'

const start = () => new Worker(new URL('./files-worker.ts', import.meta.url), { type: 'module' })

export const inFilesWorker = <Name extends JobName>(job: FileJob<Name>, watch: Watch) =>
  askWorker<ResultOf<Name>>(start, job, watch)

/** Does a job at once or, if it is long, in a worker under a dialog of this title. Null if it is cancelled. */
export async function doFileJob<Name extends JobName>(
  title: string,
  job: FileJob<Name>,
): Promise<ResultOf<Name> | null> {
  return isLongJob(job) ? withProgress(title, (watch) => inFilesWorker(job, watch)) : runJob(job)
}

/** A warning stays on the screen until it is dismissed. */
export async function saveWritten(name: string, { content, warning }: Written): Promise<void> {
  const saved = await window.bridge.saveFile(name, content)
  if (saved)
    notices.show({
      text: warning ? `${exportedText(saved)} ${warning}` : exportedText(saved),
      failed: Boolean(warning),
    })
}

export async function exportFile<Name extends WriterName>(name: string, job: FileJob<Name>) {
  const written = await doFileJob<WriterName>(`Exporting ${name}`, job)
  if (written) await saveWritten(name, written)
}
