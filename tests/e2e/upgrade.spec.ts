import { expect, test } from '@playwright/test'
import { captured, CAPTURED_ID, RELEASED, writeRows } from '../support/captured'
import { stored } from './support/store'
import { expectOldBackup, expectPlayable } from './support/upgraded'

for (const format of RELEASED) {
  test(`a store of format ${format} is upgraded, pins and all`, { tag: '@backups' }, async ({ page }) => {
    await page.route('**/closed', (route) => route.fulfill({ contentType: 'text/html', body: '' }))
    await page.goto('/closed')
    await page.evaluate(writeRows, captured(format).store)
    await page.evaluate(async ({ folder, localStorage: items }) => {
      for (const key in items) localStorage.setItem(key, items[key])
      for (const path in folder) {
        const names = path.split('/')
        let directory = await navigator.storage.getDirectory()
        while (names.length > 1)
          directory = await directory.getDirectoryHandle(names.shift(), { create: true })
        const file = await directory.getFileHandle(names[0], { create: true })
        await new Blob([folder[path]]).stream().pipeTo(await file.createWritable())
      }
    }, captured(format))
    await page.goto('/')
    await page.locator('#save-status').waitFor()

    const pinned = page.getByRole('region', { name: 'Pinned' }).getByRole('heading')
    // Only the earlier evenings have pins, which were kept beside the campaign.
    const hasPins = format < 3
    await expect(pinned).toHaveText(hasPins ? ['The Crypt', 'Bursts'] : [])
    if (hasPins) {
      await expect.poll(async () => (await stored(page)).campaign.pins).toHaveLength(2)
      await expect
        .poll(() => page.evaluate(() => JSON.parse(localStorage.getItem('residuum.preferences')).pins))
        .toEqual({})
    }
    await expectPlayable(page, format)
    if (hasPins) {
      await page.getByRole('button', { name: 'Pin The Crypt beside the party' }).click()
      await expect
        .poll(async () => (await stored(page)).campaign.pins)
        .toEqual([{ kind: 'table', id: 'bursts' }])
      await expect(pinned).toHaveText(['Bursts'])
    }

    expectOldBackup(
      format,
      await page.evaluate(async (id) => {
        const home = await (await navigator.storage.getDirectory()).getDirectoryHandle(`campaign-${id}`)
        const files = (await Array.fromAsync(home.values())).filter(({ name }) => name.includes('migration'))
        return Promise.all(files.map(async (file) => (await file.getFile()).text()))
      }, CAPTURED_ID),
    )
  })
}
