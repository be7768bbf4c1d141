import type { Command } from '@shared/engine/command'
import type { Done, Waiting } from '@shared/engine/run'
import type { Campaign } from '@shared/engine/state'
import { GAME } from '@shared/game'
import type { Watch } from './ask-worker'
import { attemptDeed, type Deed, type Throws } from './deeds'
import { bringsMuch, isLong } from './effort'
import { afterPaint } from './first-paint.svelte'

export interface UnderWay {
  title: string
  /** From 0 to 1. */
  done: number
  cancel(): void
}

let show: (underWay: UnderWay) => Promise<() => void>

/** The dialog is handed in at start-up, because dialogs are built on the session. It gives its own closer. */
export function showLongDeedsWith(dialog: typeof show): void {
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
    const result = await work({ signal, onProgress: (done) => (underWay.done = done) })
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

/** The deed that a worker is carrying out, which closing would drop. */
export const inWorker: { deed?: Promise<unknown> } = {}

/** Attempts a deed at once or, if it is long, in a worker. Null if it is cancelled. */
export async function attempted(
  campaign: Campaign,
  deed: Deed,
  throws: Throws,
): Promise<Done | Waiting | null> {
  if (!isLong(campaign, deed)) return attemptDeed(GAME, campaign, deed, throws)
  const title =
    'command' in deed && bringsMuch(deed.command as Command) ? 'Adding it to the campaign' : 'Working it out'
  const outcome = withProgress(title, async (watch) =>
    (await import('./in-worker')).attemptInWorker(campaign, deed, throws, watch),
  )
  inWorker.deed = outcome
  return outcome.finally(() => delete inWorker.deed)
}
