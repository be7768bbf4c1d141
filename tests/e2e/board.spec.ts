import { expect } from '@playwright/test'
import { test } from './support/gm'

test('an NPC who is named twice is one NPC, and a near name is offered', async ({ gm }) => {
  for (const Name of ['Lich', 'lich']) {
    await gm.button('NPC casts…').click()
    await gm.submit({ Name, Level: '2' })
  }
  await gm.sees('Lich', { Load: '4/5' })
  await gm.button('NPC casts…').click()
  await gm.field('Name').fill('The Lich')
  await gm.button('Lich?').click()
  await gm.submit()
  await gm.sees('Lich', { Load: '5/5' })
})

test('a level typed over a scroll keeps the scroll', async ({ gm }) => {
  await gm.cast('Dara', 'Use')
  const scroll = gm.dialog.getByRole('radio', { name: /Lantern Moth/ })
  await scroll.check()
  await gm.field('Level').fill('2')
  await expect(scroll).toBeChecked()
  await gm.submit()
  await expect(gm.latest).toContainText('Dara reads a scroll of Lantern Moth')
})

test('a character is deleted from the board or from retirement, and undo brings them back', async ({
  gm,
}) => {
  await gm.menu('More for Dara', 'Delete')
  await expect(gm.row('Dara')).toHaveCount(0)
  await gm.button('Undo').click()
  await gm.menu('More for Dara', 'Retire')
  await gm.menu('Retired (1)', 'Delete Dara')
  await expect(gm.latest).toContainText('Dara is deleted')
  await expect(gm.button('Retired (1)')).toHaveCount(0)
})

test('long names are shown whole, and a stage is not broken in two in a narrow window', async ({
  gm,
  page,
}) => {
  for (const Name of ['Sister Annabelle Grey', 'Archmagister Maximilian von Hohenzollern-Sigmaringen']) {
    await gm.button('Add a character').click()
    await gm.submit({ Name })
    const hidden = await gm
      .button(Name, gm.row(Name))
      .getByText(Name)
      .evaluate((one) => one.scrollWidth - one.clientWidth + one.scrollHeight - one.clientHeight)
    // A descender may pass its line by a pixel.
    expect(hidden).toBeLessThanOrEqual(1)
  }

  await gm.button('Undo').click()
  await gm.button('Undo').click()
  await page.setViewportSize({ width: 1000, height: 700 })
  await gm.say('cor cast marrow x9')
  const stage = gm.row('Corvin').getByText('compelled')
  await expect(stage).toBeVisible()
  expect(await stage.evaluate((word) => word.getClientRects().length)).toBe(1)
})

test('a search of the house rules finds the settings that live in tables', async ({ gm, page }) => {
  await gm.tab('House rules')
  await page.getByLabel('Search the house rules').fill('burst roll')
  await expect(page.getByRole('group', { name: 'The burst roll' })).toBeVisible()
  await expect(page.getByRole('group', { name: 'The residue roll' })).toHaveCount(0)
})
