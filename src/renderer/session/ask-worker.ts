import { Refusal } from '@shared/refusal'
import { offer, take } from './hand-over'
import type { Report } from './serve-job'

export interface Watch {
  /** Ends the worker, and the job then rejects. */
  signal: AbortSignal
  /** From 0 to 1. */
  onProgress?(done: number): void
}

/** Has a new worker do one job. */
export function askWorker<Result>(start: () => Worker, job: unknown, watch: Watch): Promise<Result> {
  const { signal, onProgress } = watch
  if (signal.aborted) return Promise.reject(signal.reason)
  const worker = start()
  return new Promise<Result>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason))
    worker.onerror = () => reject(new Refusal('Part of Residuum did not load. Open it again.'))
    worker.onmessage = ({ data, ports: [result] }: MessageEvent<Report>) => {
      if ('progress' in data) onProgress?.(data.progress)
      else if ('failure' in data) reject(new Refusal(data.failure))
      else if (result) take(result).then((value) => resolve(value as Result), reject)
    }
    const port = offer(job)
    worker.postMessage(port, [port])
  }).finally(() => worker.terminate())
}
