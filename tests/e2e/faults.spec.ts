import { readFileSync } from 'node:fs'
import { test as base, expect, type Page } from '@playwright/test'
import { FORMAT } from '@shared/backup/version'
import { downloaded, expectSaved, fromCampaignMenu, openSample, play, stored } from './support/store'

const ROOM = 2_000_000

/** Gives a function that sets the room that the store has, as the space on a disk would. */
async function diskOf(page: Page) {
  const session = await page.context().newCDPSession(page)
  const origin = new URL(test.info().project.use.baseURL).origin
  return (quotaSize: number) => session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize })
}

/** Makes the store's writes fail as they do on a full disk, until the function that it gives is called. */
async function fillDisk(page: Page) {
  const setRoom = await diskOf(page)
  await setRoom(1)
  const isRefused = (size: number) =>
    new Promise((resolve) => {
      const request = indexedDB.open('probe')
      request.onupgradeneeded = () => request.result.createObjectStore('rows')
      request.onerror = () => resolve(true)
      request.onsuccess = () => {
        const transaction = request.result.transaction('rows', 'readwrite')
        transaction.objectStore('rows').put(
          new Uint8Array(size).map(() => Math.random() * 256),
          0,
        )
        transaction.oncomplete = transaction.onabort = ({ type }) => resolve(type === 'abort')
      }
    })
  // Chromium remembers for half a minute how much room there was. A write of more than that makes it look again.
  for (const size of [2 * ROOM, 1]) await expect.poll(() => page.evaluate(isRefused, size)).toBe(true)
  return () => setRoom(ROOM)
}

/** Stands in for the browser's folder dialog, which no test can press, with a real folder handle. */
function pickFolderNamedSynced() {
  window.synced = async (options) =>
    (await navigator.storage.getDirectory()).getDirectoryHandle('Synced', options)
  window.showDirectoryPicker = () => window.synced({ create: true })
}

/** A profile on disk, with the sample campaign played a little and copied to a chosen folder. */
const test = base.extend({
  page: async ({ playwright, launchOptions, baseURL, viewport }, use, info) => {
    const options = { ...launchOptions, baseURL, viewport }
    const context = await playwright.chromium.launchPersistentContext(info.outputPath('profile'), options)
    await context.addInitScript(pickFolderNamedSynced)
    const page = await context.newPage()
    await (
      await diskOf(page)
    )(ROOM)
    await page.goto('/')
    await openSample(page)
    await chooseFolder(page)
    await play(page, 'cor cast bone spear', 'brann wound 4')
    await copied(page, 2)
    await use(page)
    await context.close()
  },
})

async function chooseFolder(page: Page) {
  await page.getByRole('button', { name: /^May be erased|^No file|^Backups…/ }).click()
  await page.getByRole('button', { name: 'Choose folder…' }).click()
  await page.getByText('Every change is copied to Synced').waitFor()
  await page.keyboard.press('Escape')
}

/** Reads the index of the disk copy, after replacing it if there is a `text`. */
const index = (page: Page, text?: string) =>
  page.evaluate(async (text) => {
    const { value: home } = await (await window.synced()).values().next()
    const file = await (await home.getDirectoryHandle('current')).getFileHandle('index.json')
    if (text !== undefined) await new Blob([text]).stream().pipeTo(await file.createWritable())
    return (await file.getFile()).text()
  }, text)

const copied = (page: Page, entries: number) =>
  expect(async () => {
    const { head, changes } = JSON.parse(await index(page))
    expect((changes.at(-1) ?? head).length).toBe(entries)
  }).toPass({ intervals: [100], timeout: 30_000 })

/** Does `harm` while the app is closed, on a page of the same origin. */
async function whileClosed(page: Page, harm: () => Promise<unknown>) {
  await page.route('/closed', (route) => route.fulfill({ contentType: 'text/html', body: '' }))
  await page.goto('/closed')
  await harm()
  await page.goto('/')
}

const inStore = (page: Page, table: string, harm: string) =>
  page.evaluate(
    ([table, harm]) =>
      new Promise((resolve) => {
        indexedDB.open('residuum').onsuccess = ({ target: { result: db } }) => {
          const transaction = db.transaction(table, 'readwrite')
          transaction.objectStore(table).openCursor(null, 'prev').onsuccess = ({
            target: { result: row },
          }) => (harm === 'drop' ? row.delete() : row.update({ ...row.value, format: 99 }))
          transaction.oncomplete = () => resolve(db.close())
        }
      }),
    [table, harm],
  )

const deleteStore = (page: Page) =>
  page.evaluate(
    () => new Promise((resolve) => (indexedDB.deleteDatabase('residuum').onsuccess = () => resolve(0))),
  )

test.describe('the browser edition', { tag: '@faults' }, () => {
  test('a failed save is shown, keeps its dice, and can be exported and retried', async ({ page }) => {
    const freeDisk = await fillDisk(page)
    const entry = page.getByRole('combobox', { name: 'Quick entry' })
    await entry.fill('10d100')
    await entry.press('Enter')
    const banner = page.getByRole('alert').filter({ hasText: 'could not be saved' })
    await expect(banner).toContainText('The disk is full.')
    await expect(page.locator('#save-status')).toHaveText('Not saved')
    const [rescued] = await downloaded(page, () => banner.getByRole('button', { name: 'Export…' }).click())
    expect(rescued.entries[2].rolls[0].faces).toHaveLength(10)
    expect((await stored(page)).cursor).toBe(2)
    await page.getByRole('navigation').getByRole('button', { name: 'Journal' }).click()
    await page.getByRole('main').getByRole('button', { name: 'Export' }).click()
    const journal = page.waitForEvent('download')
    await page.getByRole('button', { name: 'The GM’s journal as Markdown' }).click()
    expect(readFileSync(await (await journal).path(), 'utf8')).toMatch(/Bone Spear[^]*10d100/)

    await freeDisk()
    await banner.getByRole('button', { name: 'Retry' }).click()
    await expectSaved(page)
    expect(await stored(page)).toEqual(rescued)
  })

  test('when a full disk shuts the store, export still has everything and retry opens it again', async ({
    page,
  }) => {
    // What Chromium does when the disk itself is full, which is harsher than a quota.
    function shutStore() {
      const [{ objectStore }, { open }] = [IDBTransaction.prototype, IDBFactory.prototype]
      const full = () => {
        throw new DOMException('No room.', 'QuotaExceededError')
      }
      IDBFactory.prototype.open = full
      IDBTransaction.prototype.objectStore = function () {
        this.db.dispatchEvent(new Event('close'))
        full()
      }
      globalThis.makeRoom = () => {
        IDBTransaction.prototype.objectStore = objectStore
        IDBFactory.prototype.open = open
      }
    }
    const [worker] = page.workers()
    await worker.evaluate(shutStore)
    await play(page, 'note saved, but never copied')
    await page.evaluate(shutStore)
    for (const name of ['+10 min', '+10 min', 'Retry']) await page.getByRole('button', { name }).click()
    const [rescued] = await downloaded(page, () => page.getByRole('button', { name: 'Export…' }).click())
    expect(rescued.cursor).toBe(5)

    for (const holder of [page, worker]) await holder.evaluate(() => globalThis.makeRoom())
    await page.getByRole('button', { name: 'Retry' }).click()
    await expectSaved(page)
    expect(await stored(page)).toEqual(rescued)
  })

  test('after an error in the keeper, the next action starts another and is copied', async ({ page }) => {
    const [worker] = page.workers()
    const ended = worker.waitForEvent('close')
    await worker.evaluate(() => void setTimeout(() => reportError(new Error('A fault in the keeper.'))))
    await ended
    await play(page, 'brann wound 1')
    await copied(page, 3)
  })

  test('a lost store comes back from the folder once it is chosen again', async ({ page }) => {
    const before = await stored(page)
    await whileClosed(page, async () => {
      await deleteStore(page)
      await page.evaluate(async () => {
        const root = await navigator.storage.getDirectory()
        for await (const name of root.keys())
          if (name !== 'Synced') await root.removeEntry(name, { recursive: true })
      })
    })
    await chooseFolder(page)
    await expect(page.getByRole('alert')).toContainText('recovered from its disk copy')
    await expectSaved(page)
    expect(await stored(page)).toEqual(before)
  })

  test('a cut disk copy, and a store that is behind the disk or has lost a part, are each made good', async ({
    page,
  }) => {
    const faults = {
      'disk copy of Ashen Coast was damaged': async () => index(page, (await index(page)).slice(0, 300)),
      'was ahead of the store': () => inStore(page, 'log', 'drop'),
      'was damaged in the store': () => inStore(page, 'parts', 'drop'),
    }
    for (const [notice, harm] of Object.entries(faults)) {
      const before = await stored(page)
      await whileClosed(page, harm)
      await expect(page.getByRole('alert')).toContainText(notice)
      await copied(page, before.cursor)
      expect(await stored(page)).toEqual(before)
      await page.getByRole('button', { name: 'Got it' }).click()
      await play(page, '+10m')
      await copied(page, before.cursor + 1)
    }
  })

  for (const fate of ['damaged', 'gone'])
    test(`with the store gone and the copy ${fate}, the newest backup comes back`, async ({ page }) => {
      const before = await stored(page)
      await page.evaluate((id) => window.bridge.backUpNow(id), before.campaign.id)
      await whileClosed(page, async () => {
        if (fate === 'damaged') await index(page, '{"head"')
        else
          await page.evaluate(async () =>
            (await (await window.synced()).values().next()).value.removeEntry('current', { recursive: true }),
          )
        await deleteStore(page)
        await page.evaluate(async (home) => {
          await (
            await navigator.storage.getDirectory()
          )
            .removeEntry(home, { recursive: true })
            .catch(() => {})
        }, `campaign-${before.campaign.id}`)
      })
      await chooseFolder(page)
      await expect(page.getByRole('alert')).toContainText('recovered from the backup of')
      expect(await stored(page)).toEqual(before)
    })

  test('a copy that another computer played on is kept as a backup', async ({ page }) => {
    await whileClosed(page, async () => {
      const { head, changes } = JSON.parse(await index(page))
      changes.at(-1).mark = 'another-computer'
      await index(page, JSON.stringify({ head, changes }))
    })
    await expect(page.getByRole('alert')).toContainText('a different version of Ashen Coast')
    await fromCampaignMenu(page, 'Backups…')
    await expect(page.getByRole('button', { name: 'Another version' })).toBeVisible()
  })

  test('a newer copy that is still arriving is left alone, also by a delete', async ({ page }) => {
    const { head, changes } = JSON.parse(await index(page))
    const lineage = [
      ...head.lineage,
      { from: 1, mark: changes[0].mark },
      { from: 3, mark: 'another-computer' },
    ]
    const arriving = JSON.stringify({
      head: { ...head, lineage, revision: 60, state: { name: 'state-0.json', size: 1 } },
      changes: [],
    })
    await whileClosed(page, () => index(page, arriving))
    await expect(page.getByRole('alert')).toContainText('still syncing')
    await page.evaluate((id) => window.bridge.deleteCampaign(id), head.id)
    expect(await index(page)).toBe(arriving)
  })

  test('with the chosen folder and the store both lost, the default copy is up to date', async ({ page }) => {
    await play(page, '+10m')
    await page.evaluate(() => window.bridge.backupFolder('unlock'))
    const before = await stored(page)
    await whileClosed(page, () => deleteStore(page))
    await expect(page.getByRole('alert')).toContainText('recovered from its disk copy')
    expect(await stored(page)).toEqual(before)
  })

  test('a newer format is refused untouched, in the store and in the folder', async ({ page }) => {
    const newer = (await index(page)).replace(`"format":${FORMAT}`, '"format":99')
    await whileClosed(page, () => index(page, newer))
    await play(page, '+10m')
    await expect(page.getByRole('alert').first()).toContainText('newer Residuum')
    await page.evaluate(() => window.bridge.backupFolder('unlock'))
    expect(await index(page)).toBe(newer)

    await whileClosed(page, () => inStore(page, 'heads', 'make newer'))
    await expect(page.getByText('This campaign was saved by a newer Residuum').first()).toBeVisible()
  })

  test('if the folder goes missing the copies carry on in the default one', async ({ page }) => {
    await page.evaluate(async () =>
      (await navigator.storage.getDirectory()).removeEntry('Synced', { recursive: true }),
    )
    await play(page, '+10m')
    await expect(page.getByRole('alert')).toContainText('copies are going to the default folder')
    const before = await stored(page)
    await page.evaluate(() => window.bridge.backupFolder('unlock'))
    await whileClosed(page, () => deleteStore(page))
    await expectSaved(page)
    expect(await stored(page)).toEqual(before)
  })
})
