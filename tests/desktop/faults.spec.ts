import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { Gm } from '../e2e/support/gm'
import { expectSaved, openSample, play, stored } from '../e2e/support/store'
import { oneComputer, pageOf, type Desktop } from './app'

const { launch, path } = oneComputer()
let desktop: Desktop

const store = () => path('data', 'Partitions', 'store', 'IndexedDB')

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile())

const crash = (name: string) =>
  desktop.app.evaluate(({ webContents }, name) => {
    const page = webContents.getAllWebContents().find((one) => one.getURL().endsWith(`/${name}.html`))
    process.kill(page.getOSProcessId(), 'SIGKILL')
  }, name)

/** Makes the store’s writes throw as a full disk would, or lets them through again. Electron has no quota to lower. */
const failWrites = async (failing: boolean) =>
  (await pageOf(desktop.app, 'storage')).evaluate((failing) => {
    window.realAdd ??= IDBObjectStore.prototype.add
    IDBObjectStore.prototype.add = function (...row) {
      if (failing && this.name === 'log') throw new DOMException('No room.', 'QuotaExceededError')
      return window.realAdd.apply(this, row)
    }
  }, failing)

/**
 * Ends the app in the middle of a word, harms the store, and starts again. All must be back, the word too.
 * Each way of ending shares its launch with one kind of harm.
 */
async function comesBack(end: 'close' | 'quit' | 'endSession', notice: string, harm: () => void) {
  const note = ({ page }: Gm) => page.getByRole('main').getByLabel('Note', { exact: true })
  const card = ({ page }: Gm) => page.getByRole('main').getByLabel('Text', { exact: true })
  let gm = new Gm(desktop.page)
  const { entries } = await stored(gm.page)
  await gm.tab('Journal')
  await note(gm).fill(`A draft before ${end}`)
  await gm.tab('Notes')
  await card(gm).fill(`The last word before ${end}`)
  await desktop[end]()
  harm()

  desktop = await launch()
  gm = new Gm(desktop.page)
  await expect(gm.page.getByRole('alert').filter({ hasText: notice })).toContainText(
    'recovered from its disk copy',
  )
  expect((await stored(gm.page)).entries.slice(0, -1)).toEqual(entries)
  await gm.tab('Notes')
  await expect(card(gm)).toHaveValue(`The last word before ${end}`)
  await gm.tab('Journal')
  await expect(note(gm)).toHaveValue(`A draft before ${end}`)
  await play(gm.page, '+10m')
}

test.describe('a campaign outlives every fault', { tag: '@faults' }, () => {
  test('a crashed storage page comes back, and the save in hand goes through', async () => {
    desktop = await launch()
    await openSample(desktop.page)
    await play(desktop.page, 'cor cast bone spear')
    const { app, page } = desktop
    // The write is never made, and never answered.
    await (
      await pageOf(app, 'storage')
    ).evaluate(() => {
      IDBObjectStore.prototype.add = () => ({})
    })
    await page.getByRole('button', { name: '+10 min' }).click()
    await expect(page.locator('#save-status')).toHaveAttribute('data-status', 'Saving')
    await crash('storage')
    await expectSaved(page)
    await expect(page.getByRole('alert')).toContainText('was restarted')
    expect((await stored(page)).cursor).toBe(2)
  })

  test('so does a save that follows a second crash', async () => {
    await crash('storage')
    await play(desktop.page, 'brann wound 4')
    expect((await stored(desktop.page)).cursor).toBe(3)
  })

  test('SIGKILL in the middle of play loses nothing that was shown as saved', async () => {
    let acknowledged = 0
    await desktop.page.exposeFunction('acknowledge', (count: number) => (acknowledged = count))
    await desktop.page.getByRole('button', { name: '+10 min' }).evaluate((button) => {
      const status = document.querySelector('#save-status')
      let steps = 0
      const next = () => button.click()
      new MutationObserver(() => {
        if (status.dataset.status !== 'Saved') return
        window.acknowledge(++steps)
        setTimeout(next)
      }).observe(status, { attributes: true })
      next()
    })
    await expect.poll(() => acknowledged, { intervals: [20] }).toBeGreaterThan(12)
    await desktop.kill()
    desktop = await launch()
    await expectSaved(desktop.page)
    expect((await stored(desktop.page)).cursor).toBeGreaterThanOrEqual(3 + acknowledged)
  })

  test('after a failed write the GM is asked before closing, and can stay and retry', async () => {
    const { app, page } = desktop
    const { cursor } = await stored(page)
    const warnings = await desktop.answerWarnings('Stay')
    // The page's own question on unloading is the main process's to answer.
    page.on('dialog', () => {})
    await failWrites(true)
    await page.getByRole('button', { name: '+10 min' }).click()
    await expect(page.getByRole('alert').filter({ hasText: 'could not be saved' })).toContainText(
      'disk is full',
    )
    expect((await stored(page)).cursor).toBe(cursor)
    await (await app.browserWindow(page)).evaluate((window) => window.close())
    await expect.poll(warnings).toEqual(['Your latest changes could not be saved.'])
    await failWrites(false)
    await page.getByRole('button', { name: 'Retry' }).click()
    await expectSaved(page)
    expect((await stored(page)).cursor).toBe(cursor + 1)
  })

  test('the window is closed, and the store deleted, with copies in a chosen folder', async () => {
    mkdirSync(path('synced'))
    await desktop.answerDialog(path('synced'))
    await desktop.page.evaluate(() => window.bridge.backupFolder('choose'))
    const gm = new Gm(desktop.page)
    await gm.tab('Notes')
    await gm.button('New note card').click()
    await play(gm.page, 'note only the chosen folder has this')
    await comesBack('close', 'was not in the store', () => rmSync(store(), { recursive: true }))
  })

  test('the session ends, and the store is corrupted, after the chosen folder went missing', async () => {
    rmSync(path('synced'), { recursive: true, maxRetries: 5 })
    await play(desktop.page, 'note only the default folder has this')
    await expect(desktop.page.getByText('copies are going to the default folder')).toBeVisible()
    await desktop.page.evaluate(() => window.bridge.backupFolder('useDefault'))
    await comesBack('endSession', 'set aside', () =>
      filesIn(store()).forEach((file) => writeFileSync(file, 'garbled')),
    )
    expect(filesIn(path('data', 'Damaged stores')).map((file) => readFileSync(file, 'latin1'))).toContain(
      'garbled',
    )
  })

  test('the app quits, and the store will not open', async () => {
    await comesBack('quit', 'would not open', () => {
      for (const lock of filesIn(store()).filter((file) => file.endsWith('LOCK'))) {
        rmSync(lock)
        mkdirSync(lock)
      }
    })
  })

  test('quitting waits for a long command', async () => {
    await play(desktop.page, 'add @Cultist x50 hp 12')
    const { day } = (await stored(desktop.page)).campaign
    // The worker starts only once the screen has been asked to close.
    await desktop.page.evaluate(() => {
      const asked = new Promise((resolve) => window.bridge.onClosing(async () => resolve()))
      const { postMessage } = Worker.prototype
      Worker.prototype.postMessage = function (...message) {
        void asked.then(() => postMessage.apply(this, message))
      }
    })
    const { line } = new Gm(desktop.page)
    await line.fill('+60d')
    await line.press('Enter')
    await expect(desktop.page.getByRole('dialog', { name: 'Working it out' })).toBeVisible()
    await desktop.quit()

    desktop = await launch()
    await expect(desktop.page.locator('#clock')).toContainText(`Day ${day + 60} `)
  })

  test('a shutdown is held up on Linux alone, by a listener that Electron counts', async () => {
    const { app } = desktop
    const events = await app.evaluate(({ powerMonitor }) =>
      powerMonitor.eventNames().filter((name) => !/Listener$/.test(name)),
    )
    expect(events).toEqual(process.platform === 'linux' ? ['resume', 'shutdown'] : [])
  })

  test('the end of a Windows session is held up, and a screen that never finishes is not waited for', async () => {
    const { app, page } = desktop
    const warnings = await desktop.answerWarnings('Stay')
    await page.evaluate(() => window.bridge.onClosing(() => new Promise(() => {})))
    const shell = await app.browserWindow(page)
    const isHeld = await shell.evaluate((window) => {
      const event = new Event('query-session-end', { cancelable: true })
      window.emit(event.type, event)
      return event.defaultPrevented
    })
    expect(isHeld).toBe(true)
    await expect.poll(warnings).toEqual(['Your latest changes may not be saved yet.'])
  })

  test('a crashed window comes back', async () => {
    await Promise.all([desktop.page.waitForEvent('crash'), crash('index')])
    const shown = () =>
      desktop.app.evaluate(({ BrowserWindow }) => {
        const { webContents } = BrowserWindow.getAllWindows()[0]
        return webContents.isCrashed() || webContents.isLoading() ? '' : webContents.getTitle()
      })
    await expect.poll(shown).toContain('Ashen Coast')
  })

  test('the GM can close a screen that never finishes', async () => {
    const { app } = desktop
    const program = app.process()
    await desktop.answerWarnings('Close and lose them')
    const closed = app.waitForEvent('close', { timeout: 0 })
    // Playwright does not follow a page through a crash.
    await app.evaluate(async ({ BrowserWindow }) => {
      const [window] = BrowserWindow.getAllWindows()
      await window.webContents.executeJavaScript('void bridge.onClosing(() => new Promise(() => {}))')
      setTimeout(() => window.close())
    })
    await closed
    expect(program.exitCode).toBe(0)
  })
})
