import type { Bridge } from '@shared/bridge'
import { linkOver } from '../link'
import type { Shell, StoreCalls } from './contract'
import { againIfCrashed, Crashed } from './crashed'
import { onStorePort } from './store-port'

type Remote = ReturnType<typeof linkOver<StoreCalls>>

/** Makes calls to the storage page. It asks the main process for a port at first, and again after a crash. */
function storeCaller(shell: Shell) {
  let remote: Remote | undefined
  let asking: Promise<Remote> | undefined
  let arrived: ((remote: Remote) => void) | undefined

  onStorePort((port) => {
    if (!port) {
      remote?.$close(new Crashed())
      remote = undefined
    } else if (!remote) {
      remote = linkOver(port, {})
      arrived?.(remote)
    }
  })

  const connect = () =>
    new Promise<Remote>((resolve, reject) => {
      arrived = resolve
      shell.linkToStore().catch(reject)
    }).finally(() => (asking = undefined))

  // With any `await` before the call, a change would leave only once the screen had been redrawn.
  return <Result>(call: (remote: Remote) => Promise<Result>) =>
    againIfCrashed(() => (remote ? call(remote) : (asking ??= connect()).then(call)))
}

/**
 * Opening, saving and reading the journal go straight to the storage page. Through the preload script and the
 * main process they would be copied three times more, one property at a time.
 */
export function desktopBridge(shell: Shell): Bridge {
  const ask = storeCaller(shell)

  let committing = 0
  const closingListeners: (() => Promise<void>)[] = []
  shell.beforeClosing(async () => {
    const outcomes = await Promise.allSettled(closingListeners.map(async (listener) => listener()))
    // The screen sends its next change as soon as the last is answered, so none in flight means none waiting.
    do await new Promise((resolve) => setTimeout(resolve, 20))
    while (committing > 0)
    return outcomes.every(({ status }) => status === 'fulfilled')
  })

  return {
    ...shell,
    openCampaign: (id) => ask((remote) => remote.openCampaign(id)),
    latestRevision: (id) => ask((remote) => remote.latestRevision(id)),
    commit(change) {
      committing++
      return ask((remote) => remote.commit(change)).finally(() => committing--)
    },
    readEntries: (id, from, to) => ask((remote) => remote.readEntries(id, from, to)),
    searchJournal: (id, query) => ask((remote) => remote.searchJournal(id, query)),
    gameNights: (id, unsaved) => ask((remote) => remote.gameNights(id, unsaved)),
    onClosing: (listener) => void closingListeners.push(listener),
  }
}
