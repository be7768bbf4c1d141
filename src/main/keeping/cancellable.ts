import { Interrupted, type Watch } from '@shared/jobs'

/** For a `catch`: null if the failure is the campaign's own. */
export function unlessInterrupted(error: unknown): null {
  if (error instanceof Interrupted) throw error
  return null
}

/** What a job that the GM can cancel is given. Its `progress` throws once the GM has. */
export interface Cancellable extends Watch {
  /** Tells its progress, and that from here on it can no longer be cancelled. */
  goAhead(done: number): void
}

/** One step of a job, which takes its progress from `from` to `to`. */
export const step = ({ progress, signal }: Watch, from: number, to: number): Watch => ({
  progress: (done) => progress(from + (to - from) * done),
  signal,
})
