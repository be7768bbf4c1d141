// Long work runs in a worker, so that it holds up neither the screen nor a save. This is both ends of that link.
import { createBirpc } from 'birpc'
import { messageOf, Refusal } from './refusal'

/** Tells how far a job is, from 0 to 1. A job whose result grows may also give that result as it stands. */
export type Progress = (done: number, soFar?: unknown) => void

/** Work that may be long. Its input and its result are copied between threads, so they must be plain data. */
export interface Job<Input, Result> {
  name: string
  /** Whether it would freeze the screen. It must be quick to tell. */
  isLong(input: Input): boolean
  /** Only a worker gives it `progress`. */
  run(input: Input, progress?: Progress): Result | Promise<Result>
  /** The buffers of its result that are too large to copy, and so are moved. */
  buffersOf?(result: Result): ArrayBuffer[]
}

export const defineJob = <Input, Result>(
  name: string,
  job: Omit<Job<Input, Result>, 'name'>,
): Job<Input, Result> => ({ name, ...job })

/** How the caller of a job follows it and cancels it. */
export interface Watch {
  signal: AbortSignal
  progress: Progress
}

/** A job ended for a reason that says nothing of its input, so it must not be taken for damage. */
export class Interrupted extends Refusal {}

interface WorkerEnd {
  run(name: string, input: unknown): Promise<unknown>
}
interface CallerEnd {
  progress: Progress
}

/** Whatever is put in `buffers` is moved with the next message. */
function jobLink<Remote extends object>(port: Worker | typeof self, local: object) {
  const buffers: ArrayBuffer[] = []
  const remote = createBirpc<Remote, object>(local, {
    post: (message) => port.postMessage(message, { transfer: buffers.splice(0) }),
    on: (receive) => void (port.onmessage = ({ data }: MessageEvent) => receive(data)),
    timeout: -1,
    // A result that cannot be copied is answered as a failure, where birpc would not answer at all.
    onGeneralError: (_error, answering) => answering !== undefined,
  })
  return { remote, buffers }
}

/** Has a worker's own `scope` do these jobs when they are asked for. */
export function serveJobs(scope: Worker | typeof self, jobs: Job<never, unknown>[]): void {
  async function run(name: string, input: unknown) {
    const job = jobs.find((one) => one.name === name)
    if (!job) throw new Error(`This worker has no job named ${name}.`)
    try {
      const result = await job.run(input as never, caller.progress.asEvent)
      buffers.push(...(job.buffersOf?.(result) ?? []))
      return result
    } catch (failure) {
      // eslint-disable-next-line preserve-caught-error -- a cause may be something that cannot be copied
      throw new Error(messageOf(failure))
    }
  }
  const { remote: caller, buffers } = jobLink<CallerEnd>(scope, { run } satisfies WorkerEnd)
}

function connect(worker: Worker) {
  const caller: CallerEnd = { progress() {} }
  const { remote, buffers } = jobLink<WorkerEnd>(worker, caller)
  worker.onerror = () => remote.$close(new Interrupted('Part of Residuum did not load. Open it again.'))
  return { worker, caller, remote, buffers }
}

/**
 * Gives the function that has a job done in a worker. Each job has a worker to itself, so that cancelling can end it at
 * any moment. With `keepsWarm`, one that has finished waits for the next job, which then need not load its code.
 */
export function jobRunner(start: () => Worker, { keepsWarm = false } = {}) {
  let idle: ReturnType<typeof connect> | undefined

  /** The `moved` buffers of the input are no longer the caller's. */
  return async function inWorker<Input, Result>(
    { name }: Partial<Job<Input, Result>> & { name: string },
    input: Input,
    watch?: Watch,
    moved: ArrayBuffer[] = [],
  ): Promise<Result> {
    watch?.signal.throwIfAborted()
    const link = idle && !idle.remote.$closed ? idle : connect(start())
    idle = undefined
    const cancel = () => link.remote.$close(watch?.signal.reason)
    watch?.signal.addEventListener('abort', cancel)
    link.caller.progress = (done, soFar) => watch?.signal.aborted || watch?.progress(done, soFar)
    link.buffers.push(...moved)
    try {
      const result = await link.remote.run(name, input)
      if (keepsWarm && !link.remote.$closed) idle ??= link
      return result as Result
    } finally {
      watch?.signal.removeEventListener('abort', cancel)
      if (idle !== link) link.worker.terminate()
    }
  }
}
