import { app, Menu } from 'electron'
import { answerScreen } from './desktop/channels'
import { useDataFolder } from './desktop/data-folder'
import { useOwnIcon } from './desktop/icon'
import { setMenu } from './desktop/menu'
import { registerScheme } from './desktop/pages'
import { Screen } from './desktop/screen'
import { guardWebContents } from './desktop/security'
import { Storage } from './desktop/storage'

useDataFolder()

// Before anything opens the store, which only one process may hold.
if (app.requestSingleInstanceLock()) {
  registerScheme()
  guardWebContents()
  // Electron would otherwise build a menu of its own, only for ours to replace it.
  Menu.setApplicationMenu(null)
  void app.whenReady().then(start)
} else {
  app.quit()
}

function start() {
  useOwnIcon()
  const screen = new Screen()
  const storage = new Storage(screen)
  answerScreen(screen, storage)
  screen.open(() => storage.finish())
  setMenu(screen)
  app.on('second-instance', () => screen.focus())
}
