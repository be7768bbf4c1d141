import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test as base, expect, type Page } from '@playwright/test'
import { systemChromium } from '../../scripts/lib/install.js'
import { expectSaved, fromCampaignMenu, openSample, play, stored } from './support/store'

const [ALLOW, ASK] = [1, 3]

/**
 * `launch` starts Chromium on a profile of that name. No test can press the browser's prompt for consent,
 * so the answer is put in the profile's site settings.
 */
const test = base.extend({
  launch: async ({ playwright, baseURL, viewport }, use, info) => {
    const contexts = []
    await use(async (name: string, setting = ALLOW) => {
      const guard = { [`${baseURL},*`]: { setting } }
      const exceptions = { file_system_read_guard: guard, file_system_write_guard: guard }
      mkdirSync(info.outputPath(name, 'Default'), { recursive: true })
      writeFileSync(
        info.outputPath(name, 'Default', 'Preferences'),
        JSON.stringify({ profile: { content_settings: { exceptions } } }),
      )
      // The headless shell has no site settings.
      const options = { executablePath: systemChromium(), channel: 'chromium', baseURL, viewport }
      const context = await playwright.chromium.launchPersistentContext(info.outputPath(name), options)
      contexts.push(context)
      const page = await context.newPage()
      await page.goto('/')
      return page
    })
    for (const context of contexts) await context.close()
  },
  // eslint-disable-next-line no-empty-pattern
  synced: async ({}, use, info) => {
    mkdirSync(info.outputPath('Synced'), { recursive: true })
    await use(info.outputPath('Synced'))
  },
})

/** Nor can a test press the folder dialog. Dropping the folder on the page gives the same kind of handle. */
async function chooseFolder(page: Page, path: string) {
  await page.getByRole('button', { name: /^May be erased|^No file|^Backups…/ }).click()
  await page.evaluate(() => {
    const dropped = new Promise((resolve) => {
      const take = (event: DragEvent) => {
        event.preventDefault()
        event.stopImmediatePropagation()
        if (event.type === 'drop') resolve(event.dataTransfer.items[0].getAsFileSystemHandle())
      }
      for (const type of ['dragenter', 'dragover', 'drop']) addEventListener(type, take, true)
    })
    window.showDirectoryPicker = () => dropped
  })
  await page.getByRole('button', { name: 'Choose folder…' }).click()
  const session = await page.context().newCDPSession(page)
  const data = { items: [], files: [path], dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 680, y: 380, data })
  await page.getByText('Every change is copied to Synced').waitFor()
  await page.keyboard.press('Escape')
}

const homeIn = (synced: string) => join(synced, readdirSync(synced)[0])

const copied = (synced: string, text: string) =>
  expect(() =>
    expect(readFileSync(join(homeIn(synced), 'current', 'index.json'), 'utf8')).toContain(text),
  ).toPass({ timeout: 30_000 })

const titles = async (page: Page) => (await stored(page)).entries.map(({ command }) => command.text)

test.describe('the browser edition with a real folder on disk', { tag: '@faults' }, () => {
  test('copies reach it, and catch up after it was away or consent had lapsed', async ({
    launch,
    synced,
  }) => {
    let page = await launch('desk')
    await openSample(page)
    await chooseFolder(page, synced)
    await play(page, 'note first')
    await copied(synced, 'first')
    await expect(page.locator('#last-filed')).toContainText('In a file')

    renameSync(synced, `${synced} away`)
    await play(page, 'note while away')
    // The first dated backup may also find the folder gone, and that is a notice of its own.
    const trouble = page.getByRole('alert').filter({ hasText: 'copies are going to the default folder' })
    await expect(trouble).toBeVisible()
    renameSync(`${synced} away`, synced)
    await copied(synced, 'while away')
    await expect(trouble).toHaveCount(0)

    await page.context().close()
    page = await launch('desk', ASK)
    await expect(page.getByText('needs your consent again')).toBeVisible()
    await play(page, 'note without consent')
    await page.context().close()
    await launch('desk')
    await copied(synced, 'without consent')
  })

  test('an action that waits for a look at a slow folder is not shown as saved', async ({
    launch,
    synced,
  }) => {
    const page = await launch('desk')
    await openSample(page)
    await chooseFolder(page, synced)
    // The folder is looked at only after a pause.
    await page.clock.setSystemTime(Date.now() + 60_000)
    const answer = await page.evaluateHandle(() => {
      const { latestRevision } = window.bridge
      const { promise, resolve } = Promise.withResolvers()
      window.bridge.latestRevision = (id) => promise.then(() => latestRevision(id))
      return resolve
    })
    await page.getByRole('button', { name: '+10 min' }).click()
    await expect(page.locator('#save-status')).toHaveText('Saving')
    await answer.evaluate((resolve) => resolve())
    await expectSaved(page)
    expect((await stored(page)).cursor).toBe(1)
  })

  test('two browsers share it, go two ways and come back into step', async ({ launch, synced }) => {
    const desk = await launch('desk')
    await openSample(desk)
    await chooseFolder(desk, synced)
    let laptop = await launch('laptop')
    await chooseFolder(laptop, synced)
    await expect(laptop.getByRole('alert')).toContainText('recovered from its disk copy')

    await play(desk, 'note shared')
    await copied(synced, 'shared')
    await play(laptop, 'note in step')
    await expect.poll(() => titles(laptop)).toEqual(['shared', 'in step'])
    await expect(desk.getByRole('region', { name: 'Latest' })).toContainText('in step')

    await laptop.context().close()
    await play(desk, 'note on the desk')
    await copied(synced, 'on the desk')
    laptop = await launch('laptop', ASK)
    await play(laptop, 'note on the laptop')
    await laptop.context().close()
    laptop = await launch('laptop')
    const split = (page: Page) => page.getByRole('alert').filter({ hasText: 'a different version' })
    for (const page of [laptop, desk]) await expect(split(page)).toBeVisible({ timeout: 30_000 })

    await split(laptop).getByRole('button', { name: 'Keep this version' }).click()
    for (const page of [laptop, desk]) await expect(split(page)).toHaveCount(0)
    expect(await titles(desk)).toEqual(['shared', 'in step', 'on the laptop'])
  })

  test('a damaged campaign with no disk copy is restored in place', async ({ launch, synced }) => {
    const page = await launch('desk')
    await openSample(page)
    await chooseFolder(page, synced)
    await play(page, 'note backed up')
    await fromCampaignMenu(page, 'Backups…')
    await page.getByRole('button', { name: 'Back up now' }).click()
    await page.getByText('Backed up.').waitFor()

    await page.route('/closed', (route) => route.fulfill({ contentType: 'text/html', body: '' }))
    await page.goto('/closed')
    rmSync(join(homeIn(synced), 'current'), { recursive: true })
    await page.evaluate(async () => {
      const root = await navigator.storage.getDirectory()
      for (const name of await Array.fromAsync(root.keys())) await root.removeEntry(name, { recursive: true })
      const db = await new Promise((resolve) => {
        indexedDB.open('residuum').onsuccess = ({ target }) => resolve(target.result)
      })
      const transaction = db.transaction('parts', 'readwrite')
      transaction.objectStore('parts').clear()
      await new Promise((resolve) => (transaction.oncomplete = resolve))
    })
    await page.goto('/')
    await page.getByRole('button', { name: 'Backups…' }).first().click()
    await page.getByRole('button', { name: 'Restore in place' }).click()
    await expectSaved(page)
    expect(await titles(page)).toEqual(['backed up'])
    expect(readdirSync(homeIn(synced)).join()).toContain('damaged store')
    await page.getByRole('button', { name: 'Got it' }).click()
    await expect(page.getByRole('banner').getByRole('alert')).toHaveText([])
  })
})
