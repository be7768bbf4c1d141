import { readFileSync, writeFileSync } from 'node:fs'
import { expect, type Page } from '@playwright/test'
import { FORMAT } from '@shared/backup/version'
import { backupText, played, times } from '../support/campaigns'
import { expectAccessible } from './support/axe'
import { downloaded, expectSaved, fromCampaignMenu, openSample, play, stored } from './support/store'
import { test } from './support/tab'

test.beforeEach(async ({ page }) => {
  await page.goto('/')
  await openSample(page)
  await play(page, 'cor cast bone spear', 'brann wound 4', '+10m')
})

async function importFile(page: Page, content: string | Buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    fromCampaignMenu(page, 'Import a backup…'),
  ])
  await chooser.setFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(content) })
}

async function exportedText(page: Page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    fromCampaignMenu(page, 'Export a backup…'),
  ])
  expect(download.suggestedFilename()).toMatch(/^Ashen Coast \d{4}-\d\d-\d\d\.residuum\.json$/)
  return readFileSync(await download.path(), 'utf8')
}

const names = (page: Page) =>
  page.evaluate(async () => (await window.bridge.listCampaigns()).map(({ name }) => name))

test('an import never overwrites, and brings undo and redo with it', async ({ page }) => {
  await page.getByRole('button', { name: 'Undo' }).click()
  await expectSaved(page)
  const original = await stored(page)
  await expect(page.locator('#last-filed')).toHaveText('May be erased')
  const text = await exportedText(page)
  await expect(page.locator('#last-filed')).toContainText('Download started')

  // As Notepad would save it.
  await importFile(page, `\uFEFF${text.replaceAll('\n', '\r\n')}`)
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ashen Coast (copy)')
  const copy = await stored(page)
  const { id, name } = original.campaign
  expect({ ...copy, campaign: { ...copy.campaign, id, name } }).toEqual(original)

  await page.getByRole('button', { name: 'Redo' }).click()
  await expect(page.locator('#clock')).toContainText('22:10')
  expect(await stored(page, id)).toEqual(original)
})

test('a long import can be cancelled, and play is saved while it runs', async ({ page }, info) => {
  const [{ campaign, entries }] = played(1)
  const notes = times(300_000, (seq) => ({ ...entries[0], seq, patches: [], inverse: [] }))
  const path = info.outputPath('long.residuum.json')
  writeFileSync(path, backupText({ campaign, cursor: notes.length, entries: notes }))

  page.once('filechooser', (chooser) => chooser.setFiles(path))
  await fromCampaignMenu(page, 'Import a backup…')
  await expect(page.getByRole('progressbar', { name: 'Importing…' })).toBeVisible()
  await play(page, 'note The bell rang.')
  await page.getByRole('button', { name: 'Cancel' }).click()
  await expect(page.getByText('Importing was cancelled. Nothing was changed.')).toBeVisible()
  expect(await page.evaluate(() => window.bridge.listCampaigns())).toHaveLength(1)
  expect((await stored(page)).entries.at(-1).command.text).toBe('The bell rang.')
})

test('a truncated, foreign, newer or re-encoded file is refused by name, and nothing changes', async ({
  page,
}) => {
  await play(page, 'note Café Ægir')
  const text = await exportedText(page)
  const files = {
    'cut short': text.slice(0, -200),
    'not a Residuum backup': '{"actors":[]}',
    'newer Residuum': text.replace(`"format":${FORMAT}`, '"format":99'),
    'not text in UTF-8': Buffer.from(text, 'latin1'),
  }
  for (const [cause, content] of Object.entries(files)) {
    await importFile(page, content)
    await expect(page.getByRole('alert')).toContainText(cause)
  }
  expect(await names(page)).toEqual(['Ashen Coast'])
})

test('a backup is previewed, and restored as a copy or in place', async ({ page }) => {
  const before = await stored(page)
  const dialog = page.getByRole('dialog', { name: 'Backups' })
  const openAt = async (reason: string) => {
    await fromCampaignMenu(page, 'Backups…')
    await dialog.getByRole('button', { name: reason }).click()
  }
  await fromCampaignMenu(page, 'Backups…')
  await dialog.getByRole('button', { name: 'Back up now' }).click()
  await dialog.getByRole('button', { name: 'Taken by you' }).click()
  const preview = dialog.getByRole('region', { name: 'Preview' })
  await expect(preview).toContainText(/Day 11 · 22:10.*Ysolde, Corvin, Brann, Dara and Edda.*3 entries/s)
  await expectAccessible(page)
  await page.keyboard.press('Escape')

  await play(page, '+1h')
  const later = await stored(page)
  await openAt('Taken by you')
  await dialog.getByRole('button', { name: 'Restore in place' }).click()
  await expect(page.locator('#clock')).toContainText('22:10')
  expect(await stored(page)).toEqual(before)
  await play(page, 'note play goes on')

  await openAt('Before a restore')
  await dialog.getByRole('button', { name: 'Restore as a copy' }).click()
  await expect(page.locator('#clock')).toContainText('23:10')
  expect((await stored(page)).entries).toEqual(later.entries)

  await fromCampaignMenu(page, 'Backups…')
  const all = await downloaded(page, () => dialog.getByRole('button', { name: 'Export all…' }).click())
  expect(all.map(({ campaign }) => campaign.name).sort()).toEqual(['Ashen Coast', 'Ashen Coast (copy)'])
})

test('a deleted campaign stays deleted until it is brought back', async ({ page }) => {
  const before = await stored(page)
  await fromCampaignMenu(page, 'Switch campaign…')
  await page.getByRole('button', { name: 'Delete Ashen Coast' }).click()
  await expect(page.getByRole('button', { name: 'Open the sample campaign' })).toBeVisible()
  await page.reload()
  await page.getByRole('button', { name: 'Backups…' }).click()
  await expect(page.getByLabel('Campaign', { exact: true })).toHaveText('Ashen Coast (deleted)')
  await page.getByRole('button', { name: 'Bring it back' }).click()
  await expectSaved(page)
  expect(await stored(page)).toEqual(before)
})

test('two tabs follow each other, and neither can write over the other', async ({ page, context }) => {
  const other = await context.newPage()
  await other.goto('/')
  await play(other, '+1h')
  await expect(page.locator('#clock')).toContainText('23:10')

  const { campaign, revision, cursor, mark } = await page.evaluate(
    async () => (await window.bridge.openCampaign()).ledger,
  )
  const rename = (tab: Page, value: string, revision: number, after = mark) =>
    tab.evaluate((change) => window.bridge.commit(change), {
      campaignId: campaign.id,
      revision,
      mark: value,
      after,
      patches: [{ op: 'replace', path: ['name'], value }],
      entries: [],
      cursor,
      length: cursor,
    })
  const outcomes = await Promise.all([
    rename(page, 'One', revision + 1),
    rename(other, 'Other', revision + 1),
  ])
  expect(outcomes.toSorted()).toEqual(['saved', 'stale'])
  const winner = outcomes[0] === 'saved' ? 'One' : 'Other'
  expect(await rename(page, winner, revision + 1)).toBe('saved')
  expect(await rename(page, 'Behind', revision - 1)).toBe('stale')
  expect(await rename(page, 'Ahead', revision + 3)).toBe('stale')
  const loser = winner === 'One' ? 'Other' : 'One'
  expect(await rename(page, loser, revision + 2, loser)).toBe('stale')
  expect(await names(page)).toEqual([winner])
})

test('a cancelled download is not counted as a file', async ({ page }) => {
  const session = await page.context().newCDPSession(page)
  await session.send('Page.setDownloadBehavior', { behavior: 'deny' })
  await fromCampaignMenu(page, 'Export a backup…')
  await expect(page.getByText('to the browser’s downloads').first()).toBeVisible()
  await page.reload()
  await expect(page.locator('#last-filed')).toContainText('Download started')
})

test('without createWritable, as in Safari before 26, copies and backups are still made', async ({
  page,
}) => {
  await page.workers()[0].evaluate(() => delete FileSystemFileHandle.prototype.createWritable)
  await play(page, 'note written in place')
  const before = await stored(page)
  await page.evaluate((id) => window.bridge.backUpNow(id), before.campaign.id)
  await page.evaluate(() => window.bridge.backupFolder('useDefault'))
  await expect(page.getByRole('alert')).toHaveCount(0)

  await page.route('/closed', (route) => route.fulfill({ contentType: 'text/html', body: '' }))
  await page.goto('/closed')
  await page.evaluate(
    () => new Promise((done) => (indexedDB.deleteDatabase('residuum').onsuccess = () => done(0))),
  )
  await page.goto('/')
  await expect(page.getByRole('alert')).toContainText('recovered from its disk copy')
  expect(await stored(page)).toEqual(before)
})
