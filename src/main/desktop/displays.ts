import { app, screen as displays, type BrowserWindow, type Display } from 'electron'

const ORDINARY = { width: 1100, height: 660 }

/**
 * Wayland neither says where a window is nor lets an app choose, so there the GM moves the player window.
 * Chromium sets this switch itself when it picks Wayland.
 */
export const canPlaceWindows = () => app.commandLine.getSwitchValue('ozone-platform') !== 'wayland'

const displayOf = (window: BrowserWindow) => displays.getDisplayMatching(window.getBounds())

function middleOf({ workArea }: Display) {
  const width = Math.min(ORDINARY.width, workArea.width)
  const height = Math.min(ORDINARY.height, workArea.height)
  const x = workArea.x + Math.round((workArea.width - width) / 2)
  const y = workArea.y + Math.round((workArea.height - height) / 2)
  return { x, y, width, height }
}

/** Fills a display that the GM is not using; where there is none to choose, it is an ordinary window. */
export function placeAwayFrom(gm: BrowserWindow) {
  const taken = displayOf(gm)
  const free = canPlaceWindows() && displays.getAllDisplays().find(({ id }) => id !== taken.id)
  return free ? { ...middleOf(free), fullscreen: true } : middleOf(taken)
}

/** Whether `window` is in sight on a display that the GM is not using. */
export function isAwayFrom(gm: BrowserWindow, window: BrowserWindow): boolean {
  const { id, bounds } = displayOf(window)
  const { x, y, width, height } = window.getBounds()
  const [across, down] = [x + width / 2 - bounds.x, y + height / 2 - bounds.y]
  return id !== displayOf(gm).id && across > 0 && across < bounds.width && down > 0 && down < bounds.height
}

export function onDisplaysChanged(listener: () => void): void {
  displays.on('display-added', listener)
  displays.on('display-removed', listener)
}
