import { expect } from '@playwright/test'
import { Gm, test } from './support/gm'

test.describe('the first keys after a dialog @table', () => {
  test('reach a new campaign as soon as it shows, and act after what it starts with', async ({ page }) => {
    const gm = new Gm(page)
    await page.goto('/')
    await gm.button('New campaign…').click()
    await gm.field('Rising surge').check()
    await gm.field('Residue').uncheck()
    // As on a busy machine, the right to write is slow to come.
    await page.evaluate(() => {
      const request = navigator.locks.request.bind(navigator.locks)
      const { promise, resolve } = Promise.withResolvers()
      navigator.locks.request = (name, ...rest) =>
        name.startsWith('writing:') ? promise.then(() => request(name, ...rest)) : request(name, ...rest)
      addEventListener('grant', resolve)
    })
    await gm.submit({ Name: 'Own' })
    await expect(page.getByText('Who is at the table?')).toBeVisible()
    await page.keyboard.type('add Mira hp 30')
    await expect(gm.line).toHaveValue('add Mira hp 30')
    await page.keyboard.press('Enter')
    await page.evaluate(() => dispatchEvent(new Event('grant')))
    await gm.sees('Mira', { HP: '30/30' })
    await page.keyboard.press('ControlOrMeta+z')
    await expect(page.getByText('Who is at the table?')).toBeVisible()
    await gm.tab('House rules')
    await expect(page.getByRole('article', { name: 'Rising surge' })).toBeVisible()
  })

  test('stay in quick entry when the dialog is slow to hear that it was closed', async ({ gm, page }) => {
    await gm.button('Cast: Corvin').click()
    await expect(gm.dialog).toBeVisible()
    await page.evaluate(() => {
      document.querySelector('dialog').close()
      document.getElementById('quick-entry').focus()
    })
    await expect(page.locator('dialog')).toHaveCount(0)
    await expect(gm.line).toBeFocused()
  })
})
