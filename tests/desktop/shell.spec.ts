import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test, type Page } from '@playwright/test'
import { installElectron } from '../../scripts/lib/install.js'
import { ROOT } from '../../scripts/lib/programs.js'
import { rowsText } from '../bench/lists'
import { Gm } from '../e2e/support/gm'
import { expectEveryResidueRow, expectWhiteMargins, openPrepared, readPdf, SIZES } from '../e2e/support/paper'
import { expectSaved, openSample, play, stored } from '../e2e/support/store'
import { oneComputer, patiently, pressNatively, type Desktop } from './app'
import { playerWindowTests } from './player-window'
import { upgradeTests } from './upgrades'

const { launch, path } = oneComputer()
let desktop: Desktop

const clockStep = () => desktop.page.getByRole('button', { name: '+10 min' })

async function expectWorkedExample(page: Page) {
  const brann = page.getByRole('listitem', { name: 'Brann' })
  await expect(brann.getByRole('button', { name: 'Brann’s Load: 21/15' })).toBeVisible()
  await expect(brann.getByRole('button', { name: 'Brann', exact: true })).toHaveAttribute(
    'title',
    /^AP 6\S*, hooked, −6%$/m,
  )
}

test('the worked example gives 21 SL, 6 AP and −6', async () => {
  // As in a package, the page's own locale is not the system's.
  desktop = await launch({ args: ['--lang=en-US'], env: { LC_ALL: 'de_DE.UTF-8' } })
  const { page } = desktop
  await openSample(page)
  const { campaign } = await stored(page)
  Object.assign(campaign.characters.brann, { ap: 0, casting: 'ppe', maxPpe: 90 })
  campaign.items['tide-ring'].ownerId = 'brann'
  await openPrepared(page, { ...campaign, id: 'example' })
  await play(page, 'brann study 3h', 'brann cast 2 x5', 'brann use tide ring', 'brann skill')
  await expectWorkedExample(page)
})

test('the right-click menu pastes', async () => {
  const { app, page } = desktop
  const line = page.getByRole('combobox', { name: 'Quick entry' })
  await app.evaluate(({ clipboard }) => clipboard.writeText('brann wound 4'))
  expect(await desktop.rightClick(line, 'Paste')).toEqual(['Cut', 'Copy', 'Paste', 'Select All'])
  await expect(line).toHaveValue('brann wound 4')
  await line.clear()
  await line.blur()
})

test('Ctrl+= zooms without Shift, and so does the number pad', async () => {
  const { app, page } = desktop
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

test('a change leaves for the store before the screen is redrawn', async () => {
  const { page } = desktop
  const shownAsSent = await clockStep().evaluate(
    (button) =>
      new Promise((resolve) => {
        const { postMessage } = MessagePort.prototype
        MessagePort.prototype.postMessage = function (message) {
          postMessage.call(this, message)
          if (message?.m !== 'commit') return
          MessagePort.prototype.postMessage = postMessage
          resolve(document.querySelector('#save-status').dataset.status)
        }
        button.click()
      }),
  )
  expect(shownAsSent).toBe('Saved')
  await expectSaved(page)
})

test('the screen is walled in', async () => {
  const { app, page } = desktop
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

test('a second launch shows the first window and ends', async () => {
  const { app } = desktop
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].hide())
  const env = { ...process.env, RESIDUUM_DATA: path('data') }
  const second = spawn(await installElectron(), [ROOT, '--no-sandbox'], { env, stdio: 'ignore' })
  expect(await once(second, 'exit')).toEqual([0, null])
  const windows = () =>
    app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows().map((one) => one.isVisible() && one.isFocused()),
    )
  await expect.poll(windows).toEqual([true])
})

test('a long table is read in a worker, and saved whole', async () => {
  const { page } = desktop
  await page.getByRole('navigation').getByRole('button', { name: 'Tables' }).click()
  await page.getByRole('button', { name: 'Import', exact: true }).click()
  const dialog = page.getByRole('dialog', { name: /^Import/ })
  const buffer = Buffer.from(rowsText(1000, 100))
  await dialog.locator('input[type=file]').setInputFiles({ name: 'Omens.csv', mimeType: '', buffer })
  await expect(dialog).toContainText('1,000 rows')
  await dialog.locator('button[type=submit]').click()
  await expect(dialog).toHaveCount(0)
  await expectSaved(page)
  const { tables } = (await stored(page)).campaign
  expect(Object.values(tables).find(({ name }) => name === 'Omens').rows).toHaveLength(1000)
  await page.getByRole('navigation').getByRole('button', { name: 'Party' }).click()
})

test('the menu passes the turn', async () => {
  const gm = new Gm(desktop.page)
  await play(gm.page, 'ysolde init 30', 'corvin init 29', 'fight')
  await gm.isUp('Ysolde')
  await desktop.menu('nextTurn')
  await gm.isUp('Corvin')
  await play(gm.page, 'end fight')
})

test('a saved PDF is whole and white in either theme, on the paper of the system’s locale', async () => {
  const { page, menu, answerDialog } = desktop
  await menu('print')
  await expect(page.getByLabel('Paper')).toHaveValue('A4')
  expect(await page.evaluate(() => [navigator.language, window.bridge.locale])).toEqual(['en-US', 'de-DE'])

  for (const [theme, paper] of [
    ['dark', 'A4'],
    ['light', 'Letter'],
  ]) {
    await expect(page.locator('html')).toHaveAttribute('data-theme', theme)
    await page.getByLabel('Paper').selectOption(paper)
    await answerDialog(path(`${paper}.pdf`))
    await page.getByRole('button', { name: 'Save as PDF…' }).click()
    await expect(page.getByText(`Saved as ${paper}.pdf`)).toBeVisible()
    const bytes = readFileSync(path(`${paper}.pdf`))
    await expectWhiteMargins(bytes)
    const pdf = await readPdf(bytes)
    expect(pdf).toMatchObject({ size: SIZES[paper], pages: [expect.stringContaining('Page 1 of 1')] })
    expectEveryResidueRow(pdf.text)
    await menu('theme')
  }
  await page.keyboard.press('Escape')
})

test('the recap reaches the system’s clipboard', async () => {
  const { app, page } = desktop
  const gm = new Gm(page)
  await play(page, 'star The seal breaks', 'recap')
  await gm.button('Copy').click()
  await expect
    .poll(() => app.evaluate(({ clipboard }) => clipboard.readText()))
    .toContain('- The seal breaks')
  await page.keyboard.press('Escape')
})

test('each kind of file has its own folder, while that is there', async () => {
  const { page } = desktop
  const sheets = path('sheets')
  const save = (name: string) => page.evaluate((name) => window.bridge.saveFile(name, 'text'), name)
  mkdirSync(sheets)
  await desktop.answerDialog(join(sheets, 'Omens.csv'))
  await save('Omens.csv')
  expect(await desktop.dialogStart(() => save('Loot.csv'))).toBe(join(sheets, 'Loot.csv'))
  expect(await desktop.dialogStart(() => save('Recap.md'))).toBe('Recap.md')
  rmSync(sheets, { recursive: true })
  expect(await desktop.dialogStart(() => save('Loot.csv'))).toBe('Loot.csv')
})

let exported: Awaited<ReturnType<typeof stored>>

test('the menu exports a backup', async () => {
  const { page } = desktop
  await expectSaved(page)
  exported = await stored(page)
  await desktop.answerDialog(path('backup.residuum.json'))
  await desktop.menu('export')
  await expect(page.getByText('Exported to backup.residuum.json')).toBeVisible()
})

test('all survives a restart, the commands of the last moment too', async () => {
  const { app } = desktop
  await new Gm(desktop.page).tab('Places')
  await app.evaluate(({ app, BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows()
    window.setSize(1100, 700)
    window.webContents.setZoomLevel(-1)
    window.webContents.once('console-message', () => app.quit())
  })
  await patiently(app, () =>
    clockStep().evaluate((button) => {
      for (let round = 0; round < 10; round++) button.click()
      console.log('Quit now')
    }),
  )

  desktop = await launch()
  // It opened on another tab, and a later reload must not draw the board as it was at the close.
  expect(await desktop.page.evaluate(() => window.shell.glance())).toBe('null')
  await new Gm(desktop.page).tab('Party')
  await expectWorkedExample(desktop.page)
  expect((await stored(desktop.page)).cursor).toBe(exported.cursor + 10)
  await expect(desktop.page.getByRole('alert')).toHaveCount(0)
  const view = await desktop.app.evaluate(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows()
    return [...window.getSize(), window.webContents.getZoomLevel()]
  })
  expect(view).toEqual([1100, 700, -1])
  expect(await desktop.dialogStart(() => desktop.menu('import'))).toBe(path())
  expect(dirname(await desktop.dialogStart(() => desktop.menu('export')))).toBe(path())
})

playerWindowTests(() => desktop)

test('the export gives the same campaign in an empty data folder', async () => {
  await desktop.quit()
  desktop = await launch({ dataFolder: path('empty') })
  const { page } = desktop
  await desktop.answerDialog(path('backup.residuum.json'))
  await page.getByRole('button', { name: 'Import a backup…' }).click()
  await expectWorkedExample(page)
  expect(await stored(page)).toEqual(exported)
})

upgradeTests(
  () => desktop,
  () => path('empty', 'Backups'),
)
