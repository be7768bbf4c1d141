import type { BrowserWindow } from 'electron'
import { offerMenu } from './context-menu'

// On macOS full screen is the simple kind, as the native one takes a Space and can black out the other display.
const isMac = process.platform === 'darwin'
const isFull = (window: BrowserWindow) => (isMac ? window.isSimpleFullScreen() : window.isFullScreen())
const setFull = (window: BrowserWindow, full: boolean) =>
  isMac ? window.setSimpleFullScreen(full) : window.setFullScreen(full)

/** Call this before a window goes. macOS gives the menu bar and the Dock back only when it leaves full screen. */
export function leaveFullScreen(window: BrowserWindow): void {
  if (isFull(window)) setFull(window, false)
}

/** For a window with no menu bar: F11 and the right-click menu switch full screen, and Esc leaves it. */
export function offerFullScreen(window: BrowserWindow): void {
  const toggle = () => setFull(window, !isFull(window))

  window.webContents.on('before-input-event', (_event, { type, key, isAutoRepeat }) => {
    if (type !== 'keyDown' || isAutoRepeat) return
    if (key === 'F11') toggle()
    if (key === 'Escape') leaveFullScreen(window)
  })
  offerMenu(window, () => [
    { label: isFull(window) ? 'Leave Full Screen' : 'Full Screen', accelerator: 'F11', click: toggle },
  ])
}
