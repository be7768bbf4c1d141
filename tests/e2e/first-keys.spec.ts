import { expect } from '@playwright/test'
import { inAFight } from '../support/hostile'
import { Gm, test } from './support/gm'
import { stored } from './support/store'

test.describe('before the whole screen has loaded @table', () => {
  /** Reloads, with all but the first script kept back until the function that it gives is called. */
  async function reloadSlowly({ page }: Gm) {
    let letIn: () => void
    const allowed = new Promise<void>((resolve) => (letIn = resolve))
    await page.route('**/rest-*.js', (route) => allowed.then(() => route.continue()))
    await page.reload({ waitUntil: 'commit' })
    return letIn
  }

  for (const theme of ['dark', 'light'])
    test(`the board is already as it will stay, in the ${theme} theme`, async ({ open, page }) => {
      const gm = await open(inAFight())
      await page.evaluate(
        (theme) => localStorage.setItem('residuum.preferences', JSON.stringify({ theme })),
        theme,
      )
      const rows = () =>
        page.locator('.board li').evaluateAll(async (all) => {
          await document.fonts.ready
          return all.map((row) => [
            row.textContent,
            getComputedStyle(row).color,
            row.getBoundingClientRect().toJSON(),
          ])
        })
      const letIn = await reloadSlowly(gm)
      await expect(page.locator('[inert] .board li').first()).toBeVisible()
      const first = await rows()
      letIn()
      await gm.saved()
      await expect(page.locator('[inert]')).toHaveCount(0)
      await expect.poll(rows).toEqual(first)
    })

  test('keys wait, and then act once each and in order', async ({ gm, page }) => {
    const letIn = await reloadSlowly(gm)
    await expect(page.locator('[inert] .board li').first()).toBeVisible()
    await page.keyboard.type('add Mirx')
    await page.keyboard.press('Backspace')
    await page.keyboard.type('a hp 30\n+1h\nmira wou')
    letIn()
    await page.keyboard.type('nd 4')
    await expect(gm.line).toHaveValue('mira wound 4')
    await gm.sees('Mira', { HP: '30/30' })
    await page.keyboard.press('Enter')
    await gm.sees('Mira', { HP: '26/30' })
    await gm.saved()
    const { entries } = await stored(page)
    expect(entries.slice(-3).map(({ command }) => command.type)).toEqual(['addCharacter', 'wait', 'wound'])
  })

  test('a page whose rest does not come says so', async ({ gm, page }) => {
    await gm.saved()
    await page.route('**/rest-*.js', (route) => route.abort())
    await page.reload()
    await expect(page.getByText('Part of Residuum did not load. Reload the page.')).toBeVisible()
  })
})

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
    await page.keyboard.press('?')
    await expect(gm.dialog).toBeVisible()
    await page.evaluate(() => {
      document.querySelector('dialog').close()
      document.getElementById('quick-entry').focus()
    })
    await expect(page.locator('dialog')).toHaveCount(0)
    await expect(gm.line).toBeFocused()
  })
})
