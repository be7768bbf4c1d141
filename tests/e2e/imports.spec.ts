import { expect } from '@playwright/test'
import { expectAccessible } from './support/axe'
import { test } from './support/gm'

/** A press as slow as a hand's, and longer than the pause after which typing is saved. */
async function press(page, control) {
  const before = await control.boundingBox()
  await page.mouse.move(before.x + before.width / 2, before.y + before.height / 2)
  await page.mouse.down()
  await page.clock.fastForward(800)
  expect(await control.boundingBox()).toEqual(before)
  await page.mouse.up()
}

test(
  'a second reading is offered, and nothing moves under a press',
  { tag: '@tables' },
  async ({ gm, page }) => {
    await page.clock.install()
    await gm.tab('Tables')
    await gm.button('Import').click()
    await gm.field('Table text').fill('Pests\n1 Rats, 1\n2 Bats, 2\n3 Cats, 3')
    await expect(gm.dialog.getByRole('checkbox', { name: /read as cells/ })).not.toBeChecked()
    await gm.submit()
    await gm.button('Edit').click()

    const main = page.getByRole('main')
    const where = await gm.button('Add row').boundingBox()
    await main.getByLabel('Range of row 3').fill('5')
    await press(page, gm.button('Add row'))
    await expect(main.getByLabel('Result of row 6')).toBeFocused()
    await expect(main.getByRole('list', { name: 'Warnings' })).toBeVisible()
    expect(await gm.button('Add row').boundingBox()).toEqual(where)

    // The reason for refusing this name comes in above the rows.
    await main.getByLabel('Name', { exact: true }).fill('x'.repeat(300))
    await press(page, gm.button('Delete row 2'))
    await expect(main.getByLabel('Range of row 2')).toHaveCount(0)
  },
)

test('a slider takes a press while a field has the caret @tables', async ({ gm, page }) => {
  await gm.tab('Places')
  const slider = page.getByRole('slider')
  await gm.line.focus()
  await slider.click()
  await expect(slider).not.toHaveValue('0')
})

test('a list with no known heading can be matched', { tag: '@table' }, async ({ gm }) => {
  await gm.menu('Import or export', 'Import characters…')
  await gm.field('List of characters').fill('Figur;Heute;Voll\nMira;10;20')
  await gm.button('Match the headings').click()
  await gm.field('Figur').selectOption('Name')
  await gm.field('Heute').selectOption('HP, present')
  await gm.field('Voll').selectOption('HP, maximum')
  await expect(gm.dialog.getByRole('row', { name: /Mira/ })).toContainText('10/20')
})

test(
  'spells are pasted, matched and left out in the same dialog',
  { tag: '@table' },
  async ({ gm, page }) => {
    await gm.tab('Spells')
    await gm.button('Import spells…').click()
    await gm.field('List of spells').fill('Zauber;Grad;Casters\nLicht;2;Ysolde\nNebel;3;')
    await gm.button('Match the headings').click()
    await gm.field('Zauber').selectOption('Name')
    await gm.field('Grad').selectOption('Level')
    await expect(gm.dialog.getByRole('row', { name: /Licht/ })).toContainText('2')
    await expect(gm.dialog).toContainText('Into books: 1 spell for Ysolde.')
    await expectAccessible(page)
    await gm.button('Leave out Nebel').click()
    await gm.button('Import 1 spell').click()
    await expect(gm.latest).toContainText('1 spell imported')
  },
)
