import { jobRunner } from '@shared/jobs'

export const inWorker = jobRunner(
  () => new Worker(new URL('../job-worker.ts', import.meta.url), { type: 'module' }),
  { keepsWarm: true },
)
