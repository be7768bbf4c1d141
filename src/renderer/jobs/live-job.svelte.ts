import type { Job } from '@shared/jobs'
import { messageOf } from '@shared/refusal'
import { untrack } from 'svelte'
import { inWorker } from './in-worker'

/** A worker is not started for each key that is typed. */
const PAUSE_MS = 150

interface Answer<Result> {
  result?: Result
  error?: unknown
}

/** A job's run on one input. An answer that comes late goes to its own run, which nothing shows any longer. */
class Run<Input, Result> {
  /** Its own answer, once it has one. */
  answer = $state.raw<Answer<Result>>()
  stage = $state<'done' | 'underWay' | 'cancelled'>('done')
  done = $state(0)
  readonly control = new AbortController()
  readonly isLong: boolean
  /** Ends when a short run has answered. */
  ready?: Promise<void>

  constructor(
    private readonly job: Job<Input, Result>,
    readonly input: Input,
    /** The last answer to an earlier input. */
    readonly earlier?: Answer<Result>,
  ) {
    this.isLong = job.isLong(input)
    if (this.isLong) this.stage = 'underWay'
    else this.#runAtOnce()
  }

  #runAtOnce(): void {
    try {
      const result = this.job.run(this.input)
      if (result instanceof Promise) this.ready = this.#keep(result)
      else this.answer = { result }
    } catch (error) {
      this.answer = { error }
    }
  }

  runInWorker(): void {
    const progress = (done: number, soFar?: unknown) => {
      this.done = done
      if (soFar) this.answer = { result: soFar as Result }
    }
    void this.#keep(inWorker(this.job, this.input, { signal: this.control.signal, progress }))
  }

  async #keep(running: Promise<Result>): Promise<void> {
    const answer = await running.then(
      (result) => ({ result }),
      (error) => ({ error }),
    )
    if (!this.control.signal.aborted) [this.answer, this.stage] = [answer, 'done']
  }
}

/**
 * A job's result, kept up as its input changes. A short job runs at once, and a long one in a worker after a pause
 * for typing. Make it while a component starts.
 */
export class LiveJob<Input, Result> {
  #tries = $state(0)
  #isHeld = $state(false)
  #last: Run<Input, Result> | undefined
  readonly #run: Run<Input, Result> | undefined

  /** `input` gives null while there is nothing to do. */
  constructor(
    job: Job<Input, Result>,
    input: () => NoInfer<Input> | null,
    onResult?: (result: Result, input: Input) => void,
  ) {
    const newest = $derived.by(() => {
      void this.#tries
      const given = input()
      const earlier = untrack(() => this.#last?.answer ?? this.#last?.earlier)
      return (this.#last = given === null ? undefined : new Run(job, given, earlier))
    })
    this.#run = $derived(this.#isHeld ? this.#last : newest)

    let isFirst = true
    $effect(() => {
      const run = this.#run
      // The first input, such as a chosen file, follows no typing.
      const pause = run?.isLong ? setTimeout(() => run.runInWorker(), isFirst ? 0 : PAUSE_MS) : undefined
      isFirst = !run
      return () => {
        clearTimeout(pause)
        run?.control.abort()
      }
    })
    if (onResult)
      $effect(() => {
        const run = this.#run
        const result = run?.answer?.result
        if (run && result) untrack(() => onResult(result, run.input))
      })
  }

  /** A short run is too quick to blank the view for. */
  get #shown(): Answer<Result> | undefined {
    const run = this.#run
    return run?.answer ?? (run?.isLong ? undefined : run?.earlier)
  }

  /** The result for the present input, or as much of it as there is so far. */
  get current(): Result | undefined {
    return this.#shown?.result
  }

  /** `current`, or until there is one the last result, for a view that must not flicker. */
  get result(): Result | undefined {
    return (this.#run?.answer ?? this.#run?.earlier)?.result
  }

  get error(): unknown {
    return this.#shown?.error
  }

  /** Why there is no result, or else empty. */
  get failure(): string {
    return this.error ? messageOf(this.error) : ''
  }

  /** Only a long job is ever `underWay`. */
  get stage() {
    return this.#run?.stage ?? 'done'
  }

  /** From 0 to 1. */
  get done(): number {
    return this.#run?.done ?? 0
  }

  cancel = () => {
    const run = this.#run
    if (!run) return
    run.control.abort()
    ;[run.answer, run.stage] = [{}, 'cancelled']
  }

  again = () => void this.#tries++

  /** Waits for a short job. False during a long one, so that no result is used before it has been seen. */
  async isReady(): Promise<boolean> {
    for (let run; run !== this.#run;) await (run = this.#run)?.ready
    return this.stage === 'done'
  }

  /** For the change that a dialog closes on. It alters the job's input, and the job must not run again for that. */
  async endWith<Made>(change: Promise<Made | null>): Promise<Made | null> {
    let made: Made | null = null
    this.#isHeld = true
    try {
      return (made = await change)
    } finally {
      this.#isHeld = made !== null
    }
  }
}

/** What a preview says until its job is done. */
export function lookingAhead({ done }: { done: number }): string {
  const percent = Math.min(99, Math.floor(100 * done))
  return `Looking ahead…${percent > 0 ? ` ${percent}%` : ''}`
}
