import { join } from 'node:path'
import { BrowserWindow } from 'electron'
import type { PlayerView } from '@shared/players/schema'
import type { Calls } from './contract'
import { canPlaceWindows, isAwayFrom, onDisplaysChanged, placeAwayFrom } from './displays'
import { leaveFullScreen, offerFullScreen } from './full-screen'
import { urlOf, WEB_PREFERENCES } from './pages'
import type { Screen } from './screen'
import { isFrom } from './security'

export function playerWindowCalls(screen: Screen): Pick<Calls, 'playerWindow' | 'showPlayers'> {
  let window: BrowserWindow | null = null
  let latest: PlayerView | null = null
  /** A full-screen window cannot be moved, so it goes to another display by closing and opening again. */
  let isMoving = false
  const send = () => window?.webContents.send('view', latest)

  function open() {
    const opened = new BrowserWindow({
      ...placeAwayFrom(screen.window),
      simpleFullscreen: true,
      show: false,
      title: 'Residuum: players',
      backgroundColor: '#14110e',
      webPreferences: {
        ...WEB_PREFERENCES,
        preload: join(import.meta.dirname, '../preload/player-preload.cjs'),
        // A session of its own, kept in memory, shares nothing with the GM's screen or the store.
        partition: 'players',
      },
    })
    opened.removeMenu()
    offerFullScreen(opened)
    opened.webContents.ipc.on('listening', (event) => isFrom(event, opened.webContents, 'player') && send())
    opened.webContents.on('render-process-gone', () => opened.close())
    opened.on('close', () => {
      leaveFullScreen(opened)
      window = null
      if (isMoving) return
      latest = null
      screen.send('playerWindow', false)
    })
    opened.on('closed', () => {
      if (!isMoving || screen.window.isDestroyed()) return
      isMoving = false
      window ??= open()
      screen.window.moveTop()
    })
    // The keyboard stays with the GM, though a window manager gives it to any window that goes full screen.
    const handBack = () => screen.focus()
    opened.on('focus', handBack)
    opened.webContents.once('did-finish-load', () => opened.off('focus', handBack))
    opened.showInactive()
    void opened.loadURL(urlOf('player'))
    return opened
  }

  // It follows a projector that is plugged in, and must not cover the GM's screen when one is pulled out.
  onDisplaysChanged(() => {
    if (!window || screen.window.isDestroyed()) return
    if (!canPlaceWindows() || isAwayFrom(screen.window, window)) return
    isMoving = true
    window.close()
  })

  return {
    async playerWindow(action) {
      if (action === 'close') return window?.close()
      if (action === 'open') window ??= open()
      screen.send('playerWindow', window !== null)
    },
    async showPlayers(view) {
      latest = view
      send()
    },
  }
}
