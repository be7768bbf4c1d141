import { messageOf } from '../session/notices.svelte'
import { isLongJob } from './effort'
import { runJob, type FileJob, type InputOf, type JobName, type ResultOf } from './jobs'
import { inFilesWorker } from './work'

/** A worker is not started for each key that is typed. */
const PAUSE_MS = 150

/** A text box is slow to lay out much more than this, so a longer text is held like a file. */
export const LONGEST_SHOWN = 40_000

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms))

/** What is read from a dialog's text and files, kept up as they change. Make it while a component starts. */
export class Reading<Name extends JobName> {
  /** While the input is read again, this is still the last one's. */
  found = $state.raw<ResultOf<Name>>()
  failure = $state('')
  /** Only a long reading is ever `underWay`. */
  stage = $state<'done' | 'underWay' | 'cancelled'>('done')
  /** From 0 to 1. */
  done = $state(0)
  /** `found`, unless a long reading is about to replace it. */
  readonly current = $derived(this.stage === 'done' ? this.found : undefined)
  #tries = $state(0)
  #control = new AbortController()
  #latest: Promise<void> | undefined

  /** `job` gives null while there is nothing to read. */
  constructor(
    job: () => FileJob<Name> | null,
    private readonly onFound?: (found: ResultOf<Name>, input: InputOf<Name>) => void,
  ) {
    $effect(() => {
      void this.#tries
      const control = (this.#control = new AbortController())
      this.#latest = this.#begin(job(), control.signal)
      return () => control.abort()
    })
  }

  /** Ends when a short reading is done, or a long one is under way. */
  async #begin(job: FileJob<Name> | null, signal: AbortSignal): Promise<void> {
    // The key that was typed is painted first.
    await sleep(0)
    if (signal.aborted) return
    if (!job) return this.#show(undefined, '')
    if (!isLongJob(job)) return this.#keep(job, runJob(job), signal)
    const pause = sleep(this.stage === 'underWay' ? PAUSE_MS : 0)
    ;[this.failure, this.stage, this.done] = ['', 'underWay', 0]
    const onProgress = (done: number) => (this.done = done)
    void this.#keep(
      job,
      pause.then(() => inFilesWorker(job, { signal, onProgress })),
      signal,
    )
  }

  /** An answer that comes after the input has changed is dropped. */
  async #keep({ input }: FileJob<Name>, answer: Promise<ResultOf<Name>>, signal: AbortSignal): Promise<void> {
    try {
      const found = await answer
      if (signal.aborted) return
      this.onFound?.(found, input)
      this.#show(found, '')
    } catch (error) {
      if (!signal.aborted) this.#show(undefined, messageOf(error))
    }
  }

  #show(found: ResultOf<Name> | undefined, failure: string): void {
    ;[this.found, this.failure, this.stage] = [found, failure, 'done']
  }

  cancel = () => {
    this.#control.abort()
    ;[this.found, this.failure, this.stage] = [undefined, '', 'cancelled']
  }

  again = () => void this.#tries++

  /** Waits for a short reading. False during a long one, so that nothing comes in before it has been seen. */
  async isReady(): Promise<boolean> {
    for (let awaited; awaited !== this.#latest;) await (awaited = this.#latest)
    return this.stage === 'done'
  }
}
