import { expect } from '@playwright/test'
import { Gm, test } from './support/gm'
import { countInputs } from './support/inputs'

const NAMES = ['Mira', 'Kael', 'Søren', 'Ione', 'Tam']
const bookOf = (at: number) => Array.from({ length: 8 }, (_, spell) => `Charm ${at * 8 + spell + 1}`)
const PARTY = [
  'Name\tClass\tLevel\tP.P.E.\tHP\tAP\tAlignment\tSpells',
  ...NAMES.map(
    (name, at) => `${name}\tLey Line Walker\t6\t61/110\t30\t12\tScrupulous\t${bookOf(at).join(', ')}`,
  ),
].join('\n')

test.describe('moving in', { tag: '@table' }, () => {
  test('five characters with 40 spells come into a new campaign in under 15 inputs, as one undo', async ({
    page,
    context,
  }) => {
    const gm = new Gm(page)
    const inputs = await countInputs(page)
    await context.grantPermissions(['clipboard-read', 'clipboard-write'])
    await page.goto('/')
    await page.evaluate((text) => navigator.clipboard.writeText(text), PARTY)
    await gm.button('New campaign…').click()
    await expect(gm.field('Name')).toBeFocused()
    await page.keyboard.type('Rifts\n')
    await gm.button('Import characters…').click()
    await expect(gm.field('List of characters')).toBeFocused()
    await page.keyboard.press('ControlOrMeta+v')
    await expect(gm.dialog.getByRole('row', { name: /Søren/ })).toContainText('61/110')
    await expect(gm.dialog.getByRole('list', { name: 'Warnings' })).toContainText(
      'no field has that name: Alignment',
    )
    await expect(gm.field('Add 40 unknown spells to the spell list')).toBeChecked()
    await gm.button('Import 5 characters').click()

    await gm.seesOrder(...NAMES)
    expect(inputs()).toBeGreaterThan(3)
    expect(inputs()).toBeLessThan(15)
    await gm.sees('Tam', { 'P.P.E.': '61/110', ap: 12 })
    await expect(gm.nameOn('Tam')).toHaveAttribute('title', /Level 6 · Ley Line Walker/)
    await gm.menu('More for Tam', 'Spells and items…')
    await expect(gm.dialog.getByRole('checkbox', { name: /^Charm/ })).toHaveCount(40)
    await expect(gm.dialog.getByRole('checkbox', { name: /^Charm/, checked: true })).toHaveCount(8)
    await page.keyboard.press('Escape')
    await page.keyboard.press('ControlOrMeta+z')
    await expect(page.getByText('Who is at the table?')).toBeVisible()
  })

  test('the exported workbook puts a character back as they were', async ({ gm, page }) => {
    const download = page.waitForEvent('download')
    await gm.menu('Import or export', 'Export the party as a workbook…')
    const file = await (await download).path()
    await gm.say('ysolde cast 1 20ppe')
    await gm.menu('Import or export', 'Import characters…')
    await gm.dialog.locator('input[type=file]').setInputFiles(file)
    await expect(gm.dialog.getByRole('row', { name: /Ysolde/ })).toContainText(/70\/90\s→\s+90\/90/)
    await expect(gm.dialog.getByRole('row', { name: /Corvin/ })).toContainText('no change')
    await gm.submit()
    await gm.sees('Ysolde', { 'P.P.E.': '90/90' })
  })

  test('odd headings, bare numbers and unwanted rows are settled in the preview', async ({ gm }) => {
    await gm.menu('Import or export', 'Import characters…')
    await gm.field('List of characters').fill('Name;Juice;Spells\nMira;110;Zap (7)\nKael;;')
    await expect(gm.field('A number beside a spell')).toHaveValue('level')
    await gm.button('Match the headings').click()
    await gm.field('Juice').selectOption('P.P.E.')
    await expect(gm.field('A number beside a spell')).toHaveValue('cost')
    await gm.button('Leave out Kael').click()
    await gm.button('Import 1 character').click()
    await gm.say('mira cast zap')
    await gm.sees('Mira', { 'P.P.E.': '103/110' })
    await expect(gm.row('Kael')).toHaveCount(0)
  })

  test('a misspelt spell is put right in the preview', async ({ gm }) => {
    await gm.menu('Import or export', 'Import characters…')
    await gm.field('List of characters').fill('Name, Spells\nMira, Salt Lime')
    await gm.button('Use Salt Line').click()
    await expect(gm.dialog.getByRole('row', { name: /Mira/ })).toContainText('Salt Line')
    await expect(gm.dialog.getByRole('list', { name: 'Warnings' })).toHaveCount(0)
  })

  test('a spell book is searched and ticked, by mouse or by keyboard', async ({ gm, page }) => {
    await gm.menu('More for Dara', 'Spells and items…')
    const [search, count] = [gm.field('Search the spells'), gm.dialog.getByRole('status')]
    await gm.dialog.getByRole('checkbox', { name: /^Bind/ }).check()
    await search.fill('bone')
    await expect(gm.dialog.getByRole('list', { name: 'Spells' }).getByRole('listitem')).toHaveCount(1)
    await page.keyboard.press('Enter')
    await expect(count).toHaveText('2 spells')
    await search.fill('level 1')
    await gm.button(/^Tick these/).click()
    await expect(gm.dialog.getByRole('checkbox', { name: /level 1/, checked: false })).toHaveCount(0)
    await search.fill('Sea Glass')
    await page.keyboard.press('Enter')
    await expect(gm.field('Name')).toHaveValue('Sea Glass')
    await gm.submit()
    await expect(gm.dialog.getByRole('checkbox', { name: /^Sea Glass/ })).toBeChecked()
    await gm.dialog.getByRole('checkbox', { name: /^Bind/ }).uncheck()
    await page.keyboard.press('Escape')
    await page.keyboard.press('ControlOrMeta+z')
    await gm.menu('More for Dara', 'Spells and items…')
    await expect(gm.dialog.getByRole('checkbox', { name: /^Bind/ })).toBeChecked()
  })

  test('a class is in the GM’s words, and rows move by dragging, by key and by menu', async ({
    gm,
    page,
  }) => {
    await gm.menu('More for Ysolde', 'Edit sheet…')
    await gm.submit({ Class: 'Priestess of the Deep' })
    await expect(gm.nameOn('Ysolde')).toHaveAttribute('title', /Level 6 · Priestess of the Deep/)

    await gm
      .row('Dara')
      .getByTitle(/^Drag to reorder/)
      .dragTo(gm.row('Ysolde'))
    await gm.seesOrder('Dara', 'Ysolde', 'Corvin', 'Brann', 'Edda')
    await gm.button('Dara').focus()
    await page.keyboard.press('Alt+ArrowDown')
    await gm.seesOrder('Ysolde', 'Dara', 'Corvin', 'Brann', 'Edda')
    await expect(gm.button('Dara')).toBeFocused()
    await gm.menu('More for Edda', 'Move up')
    await gm.saved()
    await page.reload()
    await gm.seesOrder('Ysolde', 'Dara', 'Corvin', 'Edda', 'Brann')
  })

  test('the recovery rule is edited once, and each preview follows it', async ({ gm, page }) => {
    await gm.say('ysolde cast 1 80ppe')
    await gm.allHouseRules()
    await page.getByLabel('P.P.E. in an hour of rest').fill('3')
    await gm.tab('Party')
    await gm.menu('More for Ysolde', 'Rest…')
    await gm.field('Hours').fill('2')
    await expect(gm.dialog).toContainText('Ysolde: P.P.E. 10 → 16')
    await gm.submit()
    await gm.menu('Time', 'Night')
    await expect(gm.dialog).toContainText('A night’s sleep restores 24 P.P.E. and all drained HP.')
    await expect(gm.dialog).toContainText('Ysolde: P.P.E. 16 → 40')
    await gm.submit()
    await gm.menu('Time', 'Downtime…')
    await gm.field('Days').fill('2')
    await expect(gm.dialog).toContainText('Ysolde recovers: P.P.E. 40 → 88')
    await gm.button('Run the plan').click()
    await gm.button('Done').click()
    await gm.sees('Ysolde', { 'P.P.E.': '88/90' })
  })

  test('a campaign with no recovery rule is offered one at night', async ({ gm, page }) => {
    await gm.say('ysolde cast 1 80ppe')
    await gm.allHouseRules()
    await page.getByRole('combobox', { name: 'Recovery rule' }).selectOption('entered')
    await gm.menu('Time', 'Night')
    await gm.dialog.getByText('Let a rule do this').click()
    await expect(gm.dialog).not.toContainText('Ysolde: P.P.E.')
    await gm.button('Use this recovery rule').click()
    await expect(gm.dialog).toContainText('Ysolde: P.P.E. 10 → 50')
  })
})
