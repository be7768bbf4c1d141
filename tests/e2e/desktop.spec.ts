import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect, type Page } from '@playwright/test'
import { installElectron } from '../../scripts/lib/install.js'
import { ROOT } from '../../scripts/lib/programs.js'
import { rowsText } from '../bench/lists'
import { pressNatively, test } from './support/desktop'
import { openPrepared } from './support/paper'
import { expectSaved, openSample, play, stored } from './support/store'

async function expectWorkedExample(page: Page) {
  const brann = page.getByRole('listitem', { name: 'Brann' })
  await expect(brann.getByRole('group', { name: 'Load' })).toContainText('21/15')
  await expect(brann.getByRole('group', { name: 'AP' })).toContainText(/^\s*AP\s*hooked\s*6\s*−6/)
}

// One test, because each launch is slow where Electron is emulated.
test(
  'the desktop app is walled in, and keeps its campaign',
  { tag: '@desktop' },
  async ({ launch, dataFolder }, info) => {
    const first = await launch()
    const { app, page } = first
    const backup = info.outputPath('backup.residuum.json')

    await test.step('the worked example gives 21 SL, 6 AP and −6', async () => {
      await openSample(page)
      const { campaign } = await stored(page)
      Object.assign(campaign.characters.brann, { ap: 0, casting: 'ppe', maxPpe: 90 })
      campaign.items['tide-ring'].ownerId = 'brann'
      await openPrepared(page, { ...campaign, id: 'example' })
      await play(page, 'brann study 3h', 'brann cast 2 x5', 'brann use tide ring', 'brann skill')
      await expectWorkedExample(page)
    })

    await test.step('the right-click menu pastes', async () => {
      const line = page.getByRole('combobox', { name: 'Quick entry' })
      await app.evaluate(({ clipboard }) => clipboard.writeText('brann wound 4'))
      expect(await first.rightClick(line, 'Paste')).toEqual(['Cut', 'Copy', 'Paste', 'Select All'])
      await expect(line).toHaveValue('brann wound 4')
      await line.clear()
      await line.blur()
    })

    await test.step('Ctrl+= zooms without Shift, and so does the number pad', async () => {
      const window = await app.browserWindow(page)
      for (const [key, level] of [
        ['=', 0.5],
        ['numadd', 1],
        ['numsub', 0.5],
        ['0', 0],
      ]) {
        await pressNatively(app, page, key, process.platform === 'darwin' ? 'meta' : 'control')
        await expect.poll(() => window.evaluate(({ webContents }) => webContents.getZoomLevel())).toBe(level)
      }
    })

    await test.step('a change leaves for the store before the screen is redrawn', async () => {
      const shownAsSent = await page.evaluate(
        () =>
          new Promise((resolve) => {
            const { postMessage } = MessagePort.prototype
            MessagePort.prototype.postMessage = function (message) {
              postMessage.call(this, message)
              if (message?.m !== 'commit') return
              MessagePort.prototype.postMessage = postMessage
              resolve(document.querySelector('#save-status').dataset.status)
            }
            dispatchEvent(new KeyboardEvent('keydown', { key: '.' }))
          }),
      )
      expect(shownAsSent).toBe('Saved')
      await expectSaved(page)
    })

    await test.step('the screen is walled in', async () => {
      const found = await page.evaluate(async () => ({
        node: typeof require + typeof process,
        databases: await indexedDB.databases(),
        window: window.open('player.html'),
        permission: await Notification.requestPermission(),
        malformed: await window.bridge.deleteCampaign('../Backups').catch(({ message }) => message),
        malformedChange: await window.bridge.commit({ revision: 1 }).catch(({ message }) => message),
      }))
      expect(found).toEqual({
        node: 'undefinedundefined',
        databases: [],
        window: null,
        permission: 'denied',
        malformed: expect.stringContaining('malformed deleteCampaign'),
        malformedChange: expect.stringContaining('malformed commit'),
      })
      const statuses = await app.evaluate(({ net }) =>
        Promise.all(
          ['index.html', '..%2Fmain%2Findex.js'].map(
            async (path) => (await net.fetch(`app://residuum/${path}`)).status,
          ),
        ),
      )
      expect(statuses).toEqual([200, 404])
      const refused = app.evaluate(
        ({ BrowserWindow }) =>
          new Promise((resolve) => {
            const { webContents } = BrowserWindow.getAllWindows()[0]
            webContents.once('will-navigate', (event) => resolve(event.defaultPrevented))
            void webContents.executeJavaScript("location = 'storage.html'")
          }),
      )
      expect(await refused).toBe(true)
      await page.reload()
    })

    await test.step('a second launch shows the first window and ends', async () => {
      await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].hide())
      const env = { ...process.env, RESIDUUM_DATA: dataFolder }
      const second = spawn(await installElectron(), [ROOT, '--no-sandbox'], { env, stdio: 'ignore' })
      expect(await once(second, 'exit')).toEqual([0, null])
      const windows = () =>
        app.evaluate(({ BrowserWindow }) =>
          BrowserWindow.getAllWindows().map((one) => one.isVisible() && one.isFocused()),
        )
      await expect.poll(windows).toEqual([true])
    })

    await test.step('a long table is read in a worker, and saved in pieces', async () => {
      await page.getByRole('navigation').getByRole('button', { name: 'Tables' }).click()
      await page.getByRole('button', { name: 'Import', exact: true }).click()
      const dialog = page.getByRole('dialog', { name: /^Import/ })
      const buffer = Buffer.from(rowsText(3000, 400))
      await dialog.locator('input[type=file]').setInputFiles({ name: 'Omens.csv', mimeType: '', buffer })
      await expect(dialog).toContainText('3,000 rows')
      await dialog.locator('button[type=submit]').click()
      await expect(dialog).toHaveCount(0)
      await expectSaved(page)
      const { tables } = (await stored(page)).campaign
      expect(Object.values(tables).find(({ name }) => name === 'Omens').rows).toHaveLength(3000)
      await page.getByRole('navigation').getByRole('button', { name: 'Party' }).click()
    })

    await expectSaved(page)
    const before = await stored(page)
    await first.answerDialog(backup)
    await first.menu('export')
    await expect(page.getByText('Exported to backup.residuum.json')).toBeVisible()

    await test.step('all survives a restart, the commands of the last moment too', async () => {
      await app.evaluate(({ app, BrowserWindow }) => {
        const [window] = BrowserWindow.getAllWindows()
        window.setSize(1100, 700)
        window.webContents.setZoomLevel(-1)
        window.webContents.once('console-message', () => app.quit())
      })
      const closed = app.waitForEvent('close', { timeout: 0 })
      await page.evaluate(() => {
        for (let round = 0; round < 10; round++) dispatchEvent(new KeyboardEvent('keydown', { key: '.' }))
        console.log('Quit now')
      })
      await closed

      const again = await launch()
      await expectWorkedExample(again.page)
      expect((await stored(again.page)).cursor).toBe(before.cursor + 10)
      await expect(again.page.getByRole('alert')).toHaveCount(0)
      const view = await again.app.evaluate(({ BrowserWindow }) => {
        const [window] = BrowserWindow.getAllWindows()
        return [...window.getSize(), window.webContents.getZoomLevel()]
      })
      expect(view).toEqual([1100, 700, -1])
      await again.quit()
    })

    await test.step('the export gives the same campaign in an empty data folder', async () => {
      const other = await launch({ dataFolder: info.outputPath('empty') })
      await other.answerDialog(backup)
      await other.page.getByRole('button', { name: 'Import a backup…' }).click()
      await expectWorkedExample(other.page)
      expect(await stored(other.page)).toEqual(before)
    })
  },
)
