import type { Job, Watch } from '@shared/jobs'
import { afterPaint } from '../paint/after-paint'
import { inWorker } from './in-worker'

export interface UnderWay {
  title: string
  /** From 0 to 1. */
  done: number
  cancel(): void
}

let show: (underWay: UnderWay) => Promise<() => void>

/** The dialog is handed in at start-up, because dialogs are built on the session. It gives its own closer. */
export function showLongJobsWith(dialog: typeof show): void {
  show = dialog
}

/** Does some work while a dialog shows how far it is. Null if it is cancelled. */
export async function withProgress<Result>(
  title: string,
  work: (watch: Watch) => Promise<Result>,
): Promise<Result | null> {
  const control = new AbortController()
  const { signal } = control
  const underWay = $state({ title, done: 0, cancel: () => control.abort() })
  const close = await show(underWay)
  try {
    const result = await work({ signal, progress: (done) => (underWay.done = done) })
    // Taking in the result and showing it each get a frame of their own.
    await afterPaint()
    return signal.aborted ? null : result
  } catch (failure) {
    if (signal.aborted) return null
    throw failure
  } finally {
    close()
  }
}

/** Does a job at once or, if it is long, in a worker under a dialog of this title. Null if it is cancelled. */
export async function doJob<Input, Result>(title: string, job: Job<Input, Result>, input: NoInfer<Input>) {
  return job.isLong(input) ? withProgress(title, (watch) => inWorker(job, input, watch)) : job.run(input)
}
