import { app, BrowserWindow, screen as displays } from 'electron'
import { saveBeforeClosing } from './closing'
import { offerMenu, textItems } from './context-menu'
import type { Announcements } from './contract'
import { languageTag, LOCALE_ARGUMENT } from './locale'
import { urlOf, WEB_PREFERENCES } from './pages'
import { saveSettings, settings } from './settings'

const RELOAD_AFTER_MS = 500

/** The remembered place, unless it was on a display that has been unplugged. */
function lastBounds() {
  const { bounds } = settings()
  if (!bounds) return {}
  const { x, y, width, height } = displays.getDisplayMatching(bounds).workArea
  const visible =
    bounds.x < x + width && bounds.x + bounds.width > x && bounds.y < y + height && bounds.y >= y
  return visible ? bounds : { width: Math.min(bounds.width, width), height: Math.min(bounds.height, height) }
}

/** The GM's window. */
export class Screen {
  readonly window = new BrowserWindow({
    width: 1366,
    height: 768,
    minWidth: 800,
    minHeight: 520,
    ...lastBounds(),
    title: 'Residuum',
    backgroundColor: '#17130f',
    webPreferences: {
      ...WEB_PREFERENCES,
      // The page's own locale is always English, as packages carry no other.
      additionalArguments: [LOCALE_ARGUMENT + languageTag(app.getSystemLocale())],
    },
  })

  /** Closing waits for `finishStorage`. */
  open(finishStorage: () => Promise<void>): void {
    const { window } = this
    const page = window.webContents
    if (settings().maximized) window.maximize()
    page.once('did-navigate', () => page.setZoomLevel(settings().zoom))
    page.on('render-process-gone', () =>
      setTimeout(() => window.isDestroyed() || page.reload(), RELOAD_AFTER_MS),
    )
    offerMenu(window, textItems)
    saveBeforeClosing(window, () =>
      Promise.all([this.#rememberPlace().catch(console.error), finishStorage()]),
    )
    window.on('closed', () => app.quit())
    void window.loadURL(urlOf('index'))
  }

  #rememberPlace(): Promise<void> {
    const { window } = this
    return saveSettings({
      bounds: window.getNormalBounds(),
      maximized: window.isMaximized(),
      zoom: window.webContents.getZoomLevel(),
    })
  }

  send<Name extends keyof Announcements>(name: Name, payload: Announcements[Name]): void {
    if (!this.window.isDestroyed() && !this.window.webContents.isCrashed())
      this.window.webContents.send(name, payload)
  }

  focus(): void {
    if (this.window.isMinimized()) this.window.restore()
    this.window.show()
    this.window.focus()
  }
}
