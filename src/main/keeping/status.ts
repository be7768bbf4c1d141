import type { BackupStatus } from '@shared/bridge'
import { Interrupted } from '@shared/jobs'
import { Refusal } from '@shared/refusal'
import { explain } from '../explain'
import type { Cancellable } from './cancellable'

export const FIRST_STATUS: BackupStatus = {
  chosen: null,
  erasable: false,
  trouble: null,
  locked: false,
  notices: [],
  filed: {},
  downloaded: {},
  splits: [],
  work: null,
}

/** What is failing: a folder, or a job for one campaign. */
export type TroubleKey = 'chosen' | 'standard' | `${'copy' | 'backup' | 'recovery'}:${string}`

/** What the screen is told about copies, backups and recovery. */
export class Status {
  now = FIRST_STATUS
  readonly #troubles = new Map<TroubleKey, string>()
  readonly #cancels = new Set<() => void>()
  readonly #notices = new Map<string, string>()

  constructor(
    private readonly tell: (status: BackupStatus) => void,
    private readonly onTrouble: () => void,
  ) {}

  update(news: Partial<BackupStatus>): void {
    const next = { ...this.now, ...news }
    if (JSON.stringify(next) === JSON.stringify(this.now)) return
    this.now = next
    this.tell(next)
  }

  get troubles(): TroubleKey[] {
    return [...this.#troubles.keys()]
  }

  troubleOf = (...keys: TroubleKey[]) => keys.flatMap((key) => this.#troubles.get(key) ?? []).join(' ')

  /** A trouble is shown until its job next succeeds. */
  setTrouble(key: TroubleKey, trouble: string | null): void {
    if (trouble) this.#troubles.set(key, trouble)
    else this.#troubles.delete(key)
    // Several jobs often fail for one reason, which is said once.
    const sentences = [...this.#troubles.values()].flatMap((text) => text.split(/(?<=\.) /))
    this.update({ trouble: [...new Set(sentences)].join(' ') || null })
    if (trouble) this.onTrouble()
  }

  /** A notice is shown until the GM dismisses it, or until another of its `topic` replaces it. */
  notify(notice: string, topic = notice): void {
    this.update({ notices: [...new Set(this.#notices.set(topic, notice).values())] })
  }

  dismissNotices(): void {
    this.#notices.clear()
    this.update({ notices: [] })
  }

  /** Shows that a job is under way, which runs to its end. */
  working<Result>(label: string, job: () => Promise<Result>): Promise<Result> {
    this.update({ work: { label, done: 0, cancellable: false } })
    return job().finally(() => this.update({ work: null }))
  }

  async cancellable<Result>(label: string, job: (work: Cancellable) => Promise<Result>): Promise<Result> {
    const control = new AbortController()
    const { signal } = control
    const cancel = () => control.abort(new Interrupted(`${label} was cancelled. Nothing was changed.`))
    const progress = (done: number) => {
      signal.throwIfAborted()
      this.update({ work: { label, done, cancellable: this.#cancels.has(cancel) } })
    }
    const goAhead = (done: number) => {
      this.#cancels.delete(cancel)
      progress(done)
    }
    this.#cancels.add(cancel)
    progress(0)
    try {
      return await job({ progress, goAhead, signal })
    } finally {
      this.#cancels.delete(cancel)
      this.update({ work: null })
    }
  }

  cancelWork(): void {
    for (const cancel of this.#cancels) cancel()
  }
}

/** A refusal explains itself. Any other failure needs its consequence said first. */
export const because = (error: unknown, consequence: string) =>
  error instanceof Refusal ? error.message : `${consequence} ${explain(error)}`
