import { mkdirSync } from 'node:fs'
import {
  _electron,
  test as base,
  expect,
  type ElectronApplication,
  type Locator,
  type Page,
} from '@playwright/test'
import { ROOT } from '../../../scripts/lib/programs.js'
import { missingForDesktop } from '../../support/electron'
import { killAll, killStragglers } from '../../support/kill'

const missing = missingForDesktop()

export interface Desktop {
  app: ElectronApplication
  /** The GM's screen. */
  page: Page
  /** Answers the next save or open dialog with this path, as the GM would. */
  answerDialog(path: string): Promise<void>
  /** Picks the menu item that sends this action. */
  menu(id: string): Promise<void>
  /** Right-clicks `target`, picks an item of the native menu, and gives the labels that it offered. */
  rightClick(target: Locator, pick: string): Promise<string[]>
  /** Quits, and waits for the process to end. */
  quit(): Promise<void>
  /** Closes the GM's window, and waits for the process to end. */
  close(): Promise<void>
  /** Ends the app as logging out does, and waits for the process to end. */
  endSession(): Promise<void>
  /** Ends every process of the app at once, with no chance to tidy up. */
  kill(): Promise<void>
}

/** Playwright lists the hidden storage page among the windows, in any order. */
export async function pageOf(app: ElectronApplication, name: string): Promise<Page> {
  const find = () => app.windows().find((page) => page.url().endsWith(`/${name}.html`))
  await expect.poll(() => Boolean(find())).toBe(true)
  return find() as Page
}

/** A key as the window gets it. Playwright's own go straight to the page, past the menu and the main process. */
export async function pressNatively(
  app: ElectronApplication,
  page: Page,
  keyCode: string,
  ...modifiers: string[]
) {
  const window = await app.browserWindow(page)
  await window.evaluate(
    ({ webContents }, key) => {
      for (const type of ['keyDown', 'keyUp']) webContents.sendInputEvent({ type, ...key })
    },
    { keyCode, modifiers },
  )
}

const ended = (app: ElectronApplication) => app.waitForEvent('close', { timeout: 0 })

interface Launch {
  /** By default the test's own. */
  dataFolder?: string
  args?: string[]
  env?: Record<string, string>
}

async function start({ dataFolder, args = [], env }: Launch): Promise<Desktop> {
  const app = await _electron.launch({
    executablePath: process.env.ELECTRON_EXEC_PATH,
    args: [ROOT, ...args],
    env: { ...process.env, ...env, RESIDUUM_DATA: dataFolder },
    timeout: 180_000,
  })
  // A child that hung while starting would keep the pipes open, and Playwright would wait for it for ever.
  const program = app.process()
  program.once('exit', () => killStragglers(program))
  const page = await pageOf(app, 'index')
  // As long as the desktop's assertions wait, since Electron may be running under an emulator.
  page.setDefaultTimeout(90_000)
  await page.waitForLoadState()
  return {
    app,
    page,
    answerDialog: (path) =>
      app.evaluate(({ dialog }, filePath) => {
        dialog.showSaveDialog = async () => ({ canceled: false, filePath })
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] })
      }, path),
    menu: (id) =>
      app.evaluate(({ Menu }, id) => void Menu.getApplicationMenu()?.getMenuItemById(id)?.click(), id),
    async rightClick(target, pick) {
      // Playwright cannot see a native menu, so it is caught as it opens.
      const opening = await app.evaluateHandle(({ Menu }) => ({
        menu: new Promise((resolve) => {
          const { popup } = Menu.prototype
          Menu.prototype.popup = function (...options) {
            Menu.prototype.popup = popup
            popup.apply(this, options)
            resolve(this)
          }
        }),
      }))
      await target.click({ button: 'right' })
      return opening.evaluate(
        async (opened, [pick, window]) => {
          const menu = await opened.menu
          const labels = menu.items.map(({ label }) => label.replace('&', ''))
          menu.closePopup()
          menu.items[labels.indexOf(pick)].click({}, window, window.webContents)
          return labels.filter(Boolean)
        },
        [pick, await app.browserWindow(target.page())],
      )
    },
    async close() {
      const closed = ended(app)
      await (await app.browserWindow(page)).evaluate((window) => void setTimeout(() => window.close()))
      await closed
    },
    async quit() {
      const closed = ended(app)
      await app.evaluate(({ app }) => void setTimeout(() => app.quit()))
      await closed
    },
    async endSession() {
      const closed = ended(app)
      if (process.platform !== 'win32') app.process().kill('SIGTERM')
      else await (await app.browserWindow(page)).evaluate((window) => void window.emit('query-session-end'))
      await closed
    },
    async kill() {
      const closed = ended(app)
      killAll(app.process())
      await closed
    },
  }
}

/** For tests tagged `@desktop`. `launch` starts real Electron. */
export const test = base.extend<{ dataFolder: string; launch: (how?: Launch) => Promise<Desktop> }>({
  // eslint-disable-next-line no-empty-pattern
  dataFolder: async ({}, use, info) => {
    mkdirSync(info.outputPath('data'), { recursive: true })
    await use(info.outputPath('data'))
  },
  launch: async ({ dataFolder }, use) => {
    if (missing && process.env.CI === 'true') throw new Error(`The desktop tests need ${missing}.`)
    test.skip(missing !== null, `The desktop tests need ${missing}.`)
    const started: ElectronApplication[] = []
    await use(async (how) => {
      const desktop = await start({ dataFolder, ...how })
      started.push(desktop.app)
      return desktop
    })
    for (const app of started) await app.close()
  },
})
