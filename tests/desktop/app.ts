import type { ChildProcess } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { _electron, test, expect, type ElectronApplication, type Locator, type Page } from '@playwright/test'
import { ROOT } from '../../scripts/lib/programs.js'
import { missingForDesktop } from '../support/electron'
import { killAll, killStragglers } from '../support/kill'

const LAUNCH_TRIES = 3

export interface Desktop {
  app: ElectronApplication
  /** The GM's screen. */
  page: Page
  /** Answers the next save or open dialog with this path, as the GM would. */
  answerDialog(path: string): Promise<void>
  /** Runs `open`, cancels the file dialog that it opens, and gives the path at which that started. */
  dialogStart(open: () => Promise<unknown>): Promise<string | undefined>
  /** Presses `button` in every warning from now on, and gives the means to read what they said. */
  answerWarnings(button: string): Promise<() => Promise<string[]>>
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

/** Ends the app. If a slow machine has it say that it is still saving, the GM stays and then quits. */
export async function patiently(app: ElectronApplication, end: () => Promise<unknown>) {
  await app.evaluate(({ app, dialog }) => {
    dialog.showMessageBoxSync = (_window, { message, buttons }) => {
      if (message.endsWith('may not be saved yet.')) setTimeout(() => app.quit())
      return buttons.indexOf('Stay')
    }
  })
  await Promise.all([ended(app), end()])
}

interface Launch {
  /** By default the computer's own. */
  dataFolder?: string
  args?: string[]
  env?: Record<string, string>
}

/** The screen draws once the store's process has started too. */
async function drawn(page: Page) {
  await page.locator('#save-status').or(page.getByText('Open the sample campaign')).waitFor()
  await page.getByRole('heading', { level: 1 }).first().waitFor({ timeout: 20_000 })
}

/** An emulated Electron has brought a page up with no size. Such a page is launched again, as a program is. */
function relaunchIfBlank(page: Page) {
  const reload = page.reload.bind(page)
  page.reload = async (options, tries = LAUNCH_TRIES) => {
    const response = await reload(options)
    return drawn(page).then(
      () => response,
      async (error) => {
        if (tries === 1) throw error
        console.warn(
          `The page did not draw at width ${await page.evaluate('innerWidth')}, and is loaded again.`,
        )
        return page.reload(options, tries - 1)
      },
    )
  }
}

/** An emulated Electron now and then hangs in starting a process, so a launch alone is tried again. */
async function started({ dataFolder, args = [], env }: Launch, tries = LAUNCH_TRIES) {
  let app: ElectronApplication | undefined
  try {
    app = await _electron.launch({
      executablePath: process.env.ELECTRON_EXEC_PATH,
      args: [ROOT, ...args],
      env: { ...process.env, ...env, RESIDUUM_DATA: dataFolder },
      timeout: 90_000,
    })
    // A child that hung while starting would keep the pipes open, and Playwright would wait for it for ever.
    const program = app.process()
    program.once('exit', () => killStragglers(program))
    const page = await pageOf(app, 'index')
    // As long as the desktop's assertions wait, since Electron may be running under an emulator.
    page.setDefaultTimeout(90_000)
    await drawn(page)
    relaunchIfBlank(page)
    return { app, page }
  } catch (error) {
    if (app) killStragglers(app.process())
    if (tries === 1) throw error
    console.warn(`Electron did not start, and is started again. ${error.message.split('\n')[0]}`)
    return started({ dataFolder, args, env }, tries - 1)
  }
}

async function start(how: Launch): Promise<Desktop> {
  const { app, page } = await started(how)
  return {
    app,
    page,
    answerDialog: (path) =>
      app.evaluate(({ dialog }, filePath) => {
        dialog.showSaveDialog = async () => ({ canceled: false, filePath })
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] })
      }, path),
    async dialogStart(open) {
      const asked = await app.evaluateHandle(({ dialog }) => ({
        path: new Promise((resolve) => {
          dialog.showSaveDialog = dialog.showOpenDialog = async (_window, { defaultPath }) => {
            resolve(defaultPath)
            return { canceled: true, filePath: '', filePaths: [] }
          }
        }),
      }))
      await open()
      return asked.evaluate(({ path }) => path)
    },
    async answerWarnings(button) {
      const said = await app.evaluateHandle(({ dialog }, button) => {
        const messages: string[] = []
        dialog.showMessageBoxSync = (_window, { message, buttons }) => {
          messages.push(message)
          return buttons.indexOf(button)
        }
        return messages
      }, button)
      return () => said.jsonValue()
    },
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
    close: () =>
      patiently(app, async () =>
        (await app.browserWindow(page)).evaluate((window) => void setTimeout(() => window.close())),
      ),
    quit: () => patiently(app, () => app.evaluate(({ app }) => void setTimeout(() => app.quit()))),
    endSession: () =>
      patiently(app, async () => {
        if (process.platform !== 'win32') app.process().kill('SIGTERM')
        else await (await app.browserWindow(page)).evaluate((window) => void window.emit('query-session-end'))
      }),
    async kill() {
      const closed = ended(app)
      killAll(app.process())
      await closed
    },
  }
}

/**
 * One computer for all the tests of a file, which run in order and leave the app open for the next,
 * because each launch is slow where Electron is emulated.
 */
export function oneComputer() {
  const missing = missingForDesktop()
  test.skip(missing !== null && process.env.CI !== 'true', `The desktop tests need ${missing}.`)
  test.describe.configure({ mode: 'serial' })

  let home: string
  const programs: ChildProcess[] = []
  test.beforeAll(() => {
    if (missing) throw new Error(`The desktop tests need ${missing}.`)
    home = mkdtempSync(join(tmpdir(), 'residuum-desktop-'))
  })
  test.afterAll(() => {
    programs.forEach(killStragglers)
    rmSync(home, { recursive: true, maxRetries: 5 })
  })

  const path = (...names: string[]) => join(home, ...names)
  return {
    /** A path on it. The app's data folder is `data`. */
    path,
    async launch(how?: Launch) {
      const desktop = await start({ dataFolder: path('data'), ...how })
      programs.push(desktop.app.process())
      return desktop
    },
  }
}
