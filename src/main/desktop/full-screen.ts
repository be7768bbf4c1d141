import type { BrowserWindow } from 'electron'
import { offerMenu } from './context-menu'

const isMac = process.platform === 'darwin'

/**
 * For a window with no menu bar: F11 and the right-click menu switch full screen, and Esc leaves it.
 * On macOS it is the simple kind, as the native one takes a Space and can black out the other display.
 */
export function offerFullScreen(window: BrowserWindow): void {
  const isFull = () => (isMac ? window.isSimpleFullScreen() : window.isFullScreen())
  const setFull = (full: boolean) => (isMac ? window.setSimpleFullScreen(full) : window.setFullScreen(full))

  window.webContents.on('before-input-event', (_event, { type, key, isAutoRepeat }) => {
    if (type !== 'keyDown' || isAutoRepeat) return
    if (key === 'F11') setFull(!isFull())
    if (key === 'Escape') setFull(false)
  })
  offerMenu(window, () => [
    {
      label: isFull() ? 'Leave Full Screen' : 'Full Screen',
      accelerator: 'F11',
      click: () => setFull(!isFull()),
    },
  ])
}
