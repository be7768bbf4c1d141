import { expect } from '@playwright/test'
import { GAME } from '@shared/game'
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

  test('a line waits for the one before it, however slow the right to write is to come', async ({
    gm,
    page,
  }) => {
    const letIn = await reloadSlowly(gm)
    await expect(page.locator('[inert] .board li').first()).toBeVisible()
    await page.evaluate(() => {
      const request = navigator.locks.request.bind(navigator.locks)
      const slowly = () => new Promise((resolve) => setTimeout(resolve, 700))
      navigator.locks.request = (name, ...rest) =>
        name.startsWith('writing:') ? slowly().then(() => request(name, ...rest)) : request(name, ...rest)
    })
    await page.keyboard.type('add Mira hp 30\nmira wound 4\n')
    letIn()
    await gm.sees('Mira', { HP: '26/30' })
    await expect(gm.line).toHaveValue('')
  })

  test('real dice that are typed ahead answer their prompt, and Esc calls one off', async ({ gm, page }) => {
    for (const line of ['add Mira hp 30', 'd']) await gm.say(line)
    await gm.saved()
    const letIn = await reloadSlowly(gm)
    await expect(page.locator('[inert] .board li').first()).toBeVisible()
    await page.keyboard.type('mira wound 1d6\n5\nmira heal 1d4\n')
    await page.keyboard.press('Escape')
    letIn()
    await gm.sees('Mira', { HP: '25/30' })
    await expect(gm.line).toHaveValue('mira heal 1d4')
    await expect(gm.dialog).toHaveCount(0)
  })

  test('keys that were meant for one campaign do not act on another', async ({ gm, page }) => {
    await gm.saved()
    const letIn = await reloadSlowly(gm)
    await expect(page.locator('[inert] .board li').first()).toBeVisible()
    await page.keyboard.type('add Mira\n')
    const other = await page.context().newPage()
    await other.goto('/')
    await new Gm(other).saved()
    await other.evaluate(
      async (marsh) => {
        const [{ id }] = await window.bridge.listCampaigns()
        await window.bridge.createCampaign(marsh)
        await window.bridge.deleteCampaign(id)
      },
      GAME.newCampaign('marsh', 'Marsh'),
    )
    await other.close()
    letIn()
    await expect(page.getByRole('alert')).toContainText('What you typed was left out')
    await gm.say('add Odile')
    await gm.seesOrder('Odile')
  })

  test('the screen hides at once, and stays hidden through a reload', async ({ gm, page }) => {
    const curtain = page.getByRole('dialog', { name: 'The screen is hidden' })
    let letIn = await reloadSlowly(gm)
    await expect(page.locator('[inert] .board li').first()).toBeVisible()
    await page.keyboard.press('ControlOrMeta+b')
    await expect(page.locator('body')).toHaveCSS('opacity', '0')
    letIn()
    await expect(curtain).toBeVisible()
    await expect(page.locator('body')).toHaveCSS('opacity', '1')

    // The first step is over once it asks for the rest.
    const asked = page.waitForRequest('**/rest-*.js')
    letIn = await reloadSlowly(gm)
    await asked
    await expect(page.locator('.board')).toHaveCount(0)
    letIn()
    await expect(curtain).toBeVisible()
    await page.keyboard.press('ControlOrMeta+b')
    await expect(curtain).toHaveCount(0)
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
