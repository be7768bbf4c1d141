import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { pageOf, test, type Desktop } from './support/desktop'
import { expectSaved, openSample, play, stored } from './support/store'

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile())

const crash = ({ app }: Desktop, name: string) =>
  app.evaluate(({ webContents }, name) => {
    const page = webContents.getAllWebContents().find((one) => one.getURL().endsWith(`/${name}.html`))
    process.kill(page.getOSProcessId(), 'SIGKILL')
  }, name)

// One test, because each launch is slow where Electron is emulated.
test(
  'a campaign outlives every fault',
  { tag: ['@desktop', '@faults'] },
  async ({ launch, dataFolder }, info) => {
    test.slow()
    const store = join(dataFolder, 'Partitions', 'store', 'IndexedDB')
    const setAside = join(dataFolder, 'Damaged stores')
    const synced = info.outputPath('synced')
    let desktop = await launch()

    async function comesBack(notice: string, harm: () => void) {
      const before = await stored(desktop.page)
      await desktop.quit()
      harm()
      desktop = await launch()
      await expect(desktop.page.getByRole('alert')).toContainText(notice)
      await expect(desktop.page.getByRole('alert')).toContainText('recovered from its disk copy')
      expect(await stored(desktop.page)).toEqual(before)
      await play(desktop.page, '+10m')
    }

    await test.step('a crashed storage page comes back, and the save in hand goes through', async () => {
      await openSample(desktop.page)
      await play(desktop.page, 'cor cast bone spear')
      const { app, page } = desktop
      // The write is never made, and never answered.
      await (
        await pageOf(app, 'storage')
      ).evaluate(() => {
        IDBObjectStore.prototype.add = () => ({})
      })
      await page.getByRole('button', { name: '+1 h' }).click()
      await expect(page.locator('#save-status')).toHaveAttribute('data-status', 'Saving')
      await crash(desktop, 'storage')
      await expectSaved(page)
      await expect(page.getByRole('alert')).toContainText('was restarted')
      expect((await stored(page)).cursor).toBe(2)
    })

    await test.step('so does a save that follows a second crash', async () => {
      await crash(desktop, 'storage')
      await play(desktop.page, 'brann wound 4')
      expect((await stored(desktop.page)).cursor).toBe(3)
    })

    await test.step('SIGKILL in the middle of play loses nothing that was shown as saved', async () => {
      let acknowledged = 0
      await desktop.page.exposeFunction('acknowledge', (count: number) => (acknowledged = count))
      await desktop.page.evaluate(() => {
        document.activeElement.blur()
        const status = document.querySelector('#save-status')
        let rounds = 0
        const next = () => dispatchEvent(new KeyboardEvent('keydown', { key: '.' }))
        new MutationObserver(() => {
          if (status.dataset.status !== 'Saved') return
          window.acknowledge(++rounds)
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

    await test.step('a failed write is shown and can be retried', async () => {
      const { app, page } = desktop
      const { cursor } = await stored(page)
      // Electron sets its pages no quota to lower, so the next write is made to throw as a full disk would.
      const storage = await pageOf(app, 'storage')
      await storage.evaluate(() => {
        const { add } = IDBObjectStore.prototype
        IDBObjectStore.prototype.add = function (...row) {
          if (this.name !== 'log') return add.apply(this, row)
          IDBObjectStore.prototype.add = add
          throw new DOMException('No room.', 'QuotaExceededError')
        }
      })
      await page.getByRole('button', { name: '+1 h' }).click()
      await expect(page.getByRole('alert').filter({ hasText: 'could not be saved' })).toContainText(
        'disk is full',
      )
      expect((await stored(page)).cursor).toBe(cursor)
      await page.getByRole('button', { name: 'Retry' }).click()
      await expectSaved(page)
      expect((await stored(page)).cursor).toBe(cursor + 1)
    })

    await test.step('a deleted store, with copies in a chosen folder', async () => {
      mkdirSync(synced)
      await desktop.answerDialog(synced)
      await desktop.page.evaluate(() => window.bridge.backupFolder('choose'))
      await play(desktop.page, 'note only the chosen folder has this')
      await comesBack('was not in the store', () => rmSync(store, { recursive: true }))
    })

    await test.step('a corrupted store, after the chosen folder went missing', async () => {
      rmSync(synced, { recursive: true, maxRetries: 5 })
      await play(desktop.page, 'note only the default folder has this')
      await expect(desktop.page.getByText('copies are going to the default folder')).toBeVisible()
      await desktop.page.evaluate(() => window.bridge.backupFolder('useDefault'))
      await comesBack('set aside', () => filesIn(store).forEach((path) => writeFileSync(path, 'garbled')))
      expect(filesIn(setAside).map((path) => readFileSync(path, 'latin1'))).toContain('garbled')
    })

    await test.step('a store that will not open', async () => {
      await comesBack('would not open', () => {
        for (const lock of filesIn(store).filter((path) => path.endsWith('LOCK'))) {
          rmSync(lock)
          mkdirSync(lock)
        }
      })
    })

    await test.step('a crashed window comes back', async () => {
      await Promise.all([desktop.page.waitForEvent('crash'), crash(desktop, 'index')])
      const shown = () =>
        desktop.app.evaluate(({ BrowserWindow }) => {
          const { webContents } = BrowserWindow.getAllWindows()[0]
          return webContents.isCrashed() || webContents.isLoading() ? '' : webContents.getTitle()
        })
      await expect.poll(shown).toContain('Ashen Coast')
    })
  },
)
