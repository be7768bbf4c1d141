import { expect } from '@playwright/test'
import { pageOf, test, type Desktop } from './support/desktop'
import { tourFields } from './support/field-tour'
import { Gm } from './support/gm'
import { openSample, play, stored } from './support/store'
import { startProject } from './support/views'

/** Presses `button` in every warning from now on, and gives the means to read what they said. */
async function answerWarnings({ app }: Desktop, button: string) {
  const said = await app.evaluateHandle(({ dialog }, button) => {
    const messages: string[] = []
    dialog.showMessageBoxSync = (_window, { message, buttons }) => {
      messages.push(message)
      return buttons.indexOf(button)
    }
    return messages
  }, button)
  return () => said.jsonValue()
}

const askToClose = async ({ app, page }: Desktop) =>
  (await app.browserWindow(page)).evaluate((window) => window.close())

test(
  'closing never drops unsaved work without asking',
  { tag: ['@desktop', '@faults'] },
  async ({ launch }) => {
    const desktop = await launch()
    const { app, page } = desktop
    await openSample(page)
    const storage = await pageOf(app, 'storage')
    /** Makes the store’s writes throw as a full disk would, or lets them through again. */
    const failWrites = (failing: boolean) =>
      storage.evaluate((failing) => {
        window.realAdd ??= IDBObjectStore.prototype.add
        IDBObjectStore.prototype.add = function (...row) {
          if (failing && this.name === 'log') throw new DOMException('No room.', 'QuotaExceededError')
          return window.realAdd.apply(this, row)
        }
      }, failing)
    // The page's own question on unloading is the main process's to answer.
    page.on('dialog', () => {})

    await test.step('after a failed save the GM is asked, and can stay and retry', async () => {
      const warnings = await answerWarnings(desktop, 'Stay')
      await failWrites(true)
      await page.getByRole('button', { name: '+1 h' }).click()
      await expect(page.getByRole('button', { name: 'Retry' })).toBeVisible()
      await askToClose(desktop)
      await expect.poll(warnings).toEqual(['Your latest changes could not be saved.'])
      await failWrites(false)
      await page.getByRole('button', { name: 'Retry' }).click()
      await expect.poll(async () => (await stored(page)).cursor).toBe(1)
    })

    await test.step('the end of a Windows session is held up, and a screen that never finishes is not waited for', async () => {
      const warnings = await answerWarnings(desktop, 'Stay')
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

    await test.step('the GM can close all the same', async () => {
      await answerWarnings(desktop, 'Close and lose them')
      await desktop.close()
    })
  },
)

test('quitting waits for a long command', { tag: ['@desktop', '@faults'] }, async ({ launch }) => {
  const first = await launch()
  await openSample(first.page)
  await play(first.page, 'add @Cultist x50 hp 12')
  const { day } = (await stored(first.page)).campaign
  // The worker starts only once the screen has been asked to close.
  await first.page.evaluate(() => {
    const asked = new Promise((resolve) => window.bridge.onClosing(async () => resolve()))
    const { postMessage } = Worker.prototype
    Worker.prototype.postMessage = function (...message) {
      void asked.then(() => postMessage.apply(this, message))
    }
  })
  const { line } = new Gm(first.page)
  await line.fill('+200d')
  await line.press('Enter')
  await expect(first.page.getByRole('dialog', { name: 'Working it out' })).toBeVisible()
  await first.quit()

  const { page } = await launch()
  await expect(page.locator('#clock')).toContainText(`Day ${day + 200} `)
})

test(
  'every field keeps its text when the app is closed at once',
  { tag: ['@desktop', '@table'] },
  async ({ launch }) => {
    test.slow()
    let desktop = await launch()
    await openSample(desktop.page)
    await startProject(new Gm(desktop.page))

    const ways = ['close', 'quit', 'endSession'] as const
    let launches = 0
    const labels = await tourFields(new Gm(desktop.page), async () => {
      await desktop[ways[launches++ % ways.length]]()
      desktop = await launch()
      return new Gm(desktop.page)
    })
    expect(labels).toEqual(expect.arrayContaining(['Tables: Notes', 'Research: Notes', 'Journal: Note']))
    expect(launches).toBeGreaterThanOrEqual(ways.length)
  },
)
