import type { Bridge, PlayerFeed } from '@shared/bridge'
import type { PlayerView } from '@shared/players/schema'

const CHANNEL = 'residuum-players'

type ToPlayers = 'ask' | 'close' | { view: PlayerView | null }

/** The GM's end. The players' tab answers with whether it is open, so either can be reloaded. */
export function playerTab(): Pick<Bridge, 'playerWindow' | 'showPlayers' | 'onPlayerWindow'> {
  const channel = new BroadcastChannel(CHANNEL)
  const post = (message: ToPlayers) => channel.postMessage(message)
  return {
    async playerWindow(action) {
      if (action === 'open') window.open('player.html', '_blank', 'noopener')
      else post(action)
    },
    showPlayers: async (view) => post({ view }),
    onPlayerWindow: (listener) =>
      channel.addEventListener('message', ({ data }) => typeof data === 'boolean' && listener(data)),
  }
}

/** The players' end. */
export const playerFeed: PlayerFeed = {
  onView(listener) {
    const channel = new BroadcastChannel(CHANNEL)
    let isShut = false
    channel.onmessage = ({ data }: MessageEvent<ToPlayers | boolean>) => {
      if (typeof data === 'object') {
        isShut = false
        listener(data.view)
      }
      // When another players' tab says that it has gone, the GM must hear that this one has not.
      if ((data === 'ask' || data === false) && !isShut) channel.postMessage(true)
      if (data !== 'close') return
      // A browser may refuse to close the tab, so it is emptied first.
      isShut = true
      listener(null)
      channel.postMessage(false)
      window.close()
    }
    addEventListener('pagehide', () => channel.postMessage(false))
    channel.postMessage(true)
  },
}
