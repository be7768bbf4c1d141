import * as readers from './readers'
import * as writers from './writers'

const JOBS = { ...readers, ...writers }

export type JobName = keyof typeof JOBS
export type WriterName = keyof typeof writers
export type InputOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0]
export type ResultOf<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>

/** Reading or writing a file, as plain data. */
export interface FileJob<Name extends JobName = JobName> {
  name: Name
  input: InputOf<Name>
}

export function runJob<Name extends JobName>(
  job: FileJob<Name>,
  progress: (done: number) => void = () => {},
) {
  return JOBS[job.name](job.input as never, progress) as Promise<ResultOf<Name>>
}
