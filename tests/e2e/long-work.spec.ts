import { expect } from '@playwright/test'
import { times } from '../support/campaigns'
import { Table } from '../support/fight'
import { Game } from '../support/game'
import { test as base } from './support/gm'
import { hold } from './support/jobs'
import { play, stored } from './support/store'

const crowd = () => new Table(Game.sample().campaign).say('add @Cultist x10 hp 12').say('note the marker')
const test = base.extend({ gm: async ({ open }, use) => use(await open(crowd())) })

test('ten years can be cancelled, hold a closing tab back, and pass as one entry', async ({ gm, page }) => {
  const before = await stored(page)
  const letGo = await hold(page)
  await gm.line.fill('+3650d')
  await gm.line.press('Enter')
  const working = page.getByRole('dialog', { name: 'Working it out' })
  await expect(working).toBeVisible()
  // A hurried second Enter does not cancel them.
  await page.keyboard.press('Enter')
  const [question] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })])
  expect(question.type()).toBe('beforeunload')
  await question.dismiss()
  await gm.button('Cancel', working).click()
  await expect(gm.line).toHaveValue('+3650d')
  expect(await stored(page)).toEqual(before)

  await gm.line.press('Enter')
  await expect(working).toBeVisible()
  await letGo()
  await expect(page.locator('#clock')).toContainText(`${before.campaign.day + 3650}`)
  await expect(gm.dialog).toHaveCount(0)
  await expect(gm.line).toBeFocused()
  await gm.button('Undo').click()
  await expect(page.locator('#clock')).toContainText(`Day ${before.campaign.day} `)
  await gm.saved()
  expect((await stored(page)).campaign).toEqual(before.campaign)
})

test('their preview says how far it has looked', async ({ gm, page }) => {
  await page.locator('#quick-preview').evaluate((preview) => {
    document.body.dataset.shown = ''
    new MutationObserver(() => (document.body.dataset.shown += preview.textContent)).observe(preview, {
      subtree: true,
      characterData: true,
    })
  })
  await gm.line.fill('+3650d')
  await expect(page.locator('#quick-preview')).toContainText('days later')
  await expect(page.locator('body')).toHaveAttribute('data-shown', /Looking ahead… 50%/)
})

test('an amendment across them shows what will differ, and is kept, undone and redone', async ({
  gm,
  page,
}) => {
  await play(page, 'brann wound 4', '+400d')
  await expect(page.locator('#clock')).toContainText('Day 411')
  await play(page, ...times(3, (n) => `note later ${n}`))
  const before = await stored(page)
  await gm.tab('Journal')
  await gm.button(/^Options for: Brann/, page.getByRole('main')).click()
  await gm.button('Amend or void…').click()
  await gm.dialog.getByLabel('Void it').check()
  await expect(gm.dialog.getByRole('region', { name: 'What will differ' })).toContainText('Brann')
  await gm.button('Void it', gm.dialog).click()
  await expect(gm.latest).toContainText('Voided: Brann')
  await gm.saved()
  const { campaign, entries } = await stored(page)
  expect([campaign.day, campaign.characters.brann.wounds, entries[2].voided]).toEqual([
    411,
    0,
    'Voided by the GM.',
  ])

  await gm.button('Undo').click()
  await expect(gm.button('Redo')).toBeEnabled()
  await gm.saved()
  const undone = await stored(page)
  expect([undone.campaign, undone.entries.slice(0, -1)]).toEqual([before.campaign, before.entries])
  await gm.button('Redo').click()
  await expect(gm.button('Redo')).toBeDisabled()
  await gm.saved()
  expect(await stored(page)).toMatchObject({ campaign, entries })
})

test('a long downtime is forecast in a worker', async ({ gm, page }) => {
  await gm.menu('Time', 'Downtime…')
  const letGo = await hold(page)
  await gm.field('Days').fill('900')
  await expect(gm.dialog).toContainText('Looking ahead…')
  await letGo()
  await expect(gm.dialog.locator('figure').first()).toBeVisible()
  await expect(gm.dialog).not.toContainText('Looking ahead…')
})
