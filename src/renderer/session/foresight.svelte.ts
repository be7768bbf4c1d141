import type { Watch } from './ask-worker'
import { isLong, taskOf, type Task } from './effort'
import { messageOf, orReason } from './notices.svelte'
import type { Job } from './rules-worker'
import { plain, session } from './session.svelte'

const PAUSE_MS = 150

interface Look<Outlook> {
  /** What is being looked ahead to. */
  task(): Task
  atOnce(): Outlook
  /** The same in a worker, for a long task. */
  later(watch: Watch): Promise<Outlook>
}

/**
 * An outlook that follows what is typed, or the reason why there is none. A long look is taken after a pause, and
 * meanwhile `outlook` is undefined and `progress` says how far it is. Call it while a component starts.
 */
export function lookAhead<Outlook extends object>({ task, atOnce, later }: Look<Outlook>) {
  // An object, so that each change of a long task starts the look again.
  const long = $derived(isLong(session.campaign, task()) && {})
  let answer = $state.raw<Outlook | string>()
  let percent = $state(0)
  const outlook = $derived(long ? answer : orReason(atOnce))

  $effect(() => {
    if (!long) return
    const control = new AbortController()
    const { signal } = control
    const onProgress = (done: number) => (percent = Math.min(99, Math.floor(100 * done)))
    const pause = setTimeout(async () => {
      const found = await later({ signal, onProgress }).catch(messageOf)
      if (!signal.aborted) answer = found
    }, PAUSE_MS)
    return () => {
      clearTimeout(pause)
      control.abort()
      answer = undefined
      percent = 0
    }
  })
  return {
    get outlook() {
      return outlook
    },
    get progress() {
      return `Looking ahead…${percent > 0 ? ` ${percent}%` : ''}`
    },
  }
}

/** The same, for what will come of a command or of a plan for downtime. */
export function foresight<Outlook extends object>(
  job: () => Exclude<Job, { deed: unknown }>,
  atOnce: () => Outlook,
) {
  return lookAhead({
    task: () => taskOf(plain(job())),
    atOnce,
    later: async (watch) => (await import('./in-worker')).inWorker<Outlook>(session.campaign, job(), watch),
  })
}
