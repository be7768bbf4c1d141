import type { Tabs } from '@shared/bridge'
import { Refusal } from '@shared/refusal'

const ASK_EVERY_MS = 40
/** About four seconds. Asks are counted, not timed, so that a tab which was itself frozen does not wake up impatient. */
const MOST_UNANSWERED = 100
const CANNOT_SAVE =
  'Another tab has changes to this campaign that could not be saved. Retry or export there, or close that tab.'

interface Message {
  id: string
  says: 'ask' | 'busy' | 'failing'
}

/**
 * One Web Lock for each campaign says which tab writes it. The browser frees the lock of a tab that is closed or
 * crashes, and it is taken from one that has stopped answering.
 */
export function writingTab(): Tabs {
  const channel = new BroadcastChannel('residuum-writing')
  const post = (message: Message) => channel.postMessage(message)
  let held: { id: string; release(): void } | undefined
  let readiness: Parameters<Tabs['onAsked']>[0] = () => 'ready'

  function letGo() {
    held?.release()
    held = undefined
  }

  channel.addEventListener('message', ({ data: { id, says } }: MessageEvent<Message>) => {
    if (says !== 'ask' || id !== held?.id) return
    const answer = readiness()
    if (answer === 'ready') letGo()
    else post({ id, says: answer })
  })

  // A browser freezes only hidden tabs, and one that holds nothing keeps nobody waiting.
  function letGoIfHidden() {
    if (!held || !document.hidden) return
    const answer = readiness()
    if (answer === 'ready') letGo()
    else if (answer === 'busy') setTimeout(letGoIfHidden, ASK_EVERY_MS)
  }
  document.addEventListener('visibilitychange', letGoIfHidden)

  /** Resolves once the lock is granted, which is then kept until it is released or stolen. */
  const lock = (id: string, options: LockOptions) =>
    new Promise<void>((granted, failed) => {
      const mine = { id, release() {} }
      const keep = () =>
        new Promise<void>((release) => {
          held = Object.assign(mine, { release })
          granted()
        })
      navigator.locks.request(`writing:${id}`, options, keep).catch((error) => {
        if (held === mine) letGo()
        failed(error)
      })
    })

  async function takeOver(id: string) {
    letGo()
    const waiting = new AbortController()
    let unanswered = 0
    const hear = ({ data }: MessageEvent<Message>) => {
      if (data.id !== id) return
      if (data.says === 'busy') unanswered = 0
      if (data.says === 'failing') waiting.abort()
    }
    const ask = () => (++unanswered > MOST_UNANSWERED ? waiting.abort() : post({ id, says: 'ask' }))
    channel.addEventListener('message', hear)
    const asking = setInterval(ask, ASK_EVERY_MS)
    ask()
    try {
      await lock(id, { signal: waiting.signal })
    } catch (error) {
      if (!waiting.signal.aborted) throw error
      if (unanswered <= MOST_UNANSWERED) throw new Refusal(CANNOT_SAVE)
      await lock(id, { steal: true })
    } finally {
      clearInterval(asking)
      channel.removeEventListener('message', hear)
    }
  }

  return { holds: (id) => id === held?.id, takeOver, onAsked: (listener) => (readiness = listener) }
}
