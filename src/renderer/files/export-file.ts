import type { Job } from '@shared/jobs'
import { doJob } from '../jobs/do-job.svelte'
import { exportedText } from '../session/campaigns'
import { notices } from '../notices/notices.svelte'
import type { Written } from './writers'

/** A warning stays on the screen until it is dismissed. */
export async function saveWritten(name: string, { content, warning }: Written): Promise<void> {
  const saved = await window.bridge.saveFile(name, content)
  if (saved)
    notices.show({
      text: warning ? `${exportedText(saved)} ${warning}` : exportedText(saved),
      failed: Boolean(warning),
    })
}

export async function exportFile<Input>(name: string, job: Job<Input, Written>, input: NoInfer<Input>) {
  const written = await doJob(`Exporting ${name}`, job, input)
  if (written) await saveWritten(name, written)
}
