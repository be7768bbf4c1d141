import { expect } from '@playwright/test'
import { expectAccessible } from './support/axe'
import { readFile } from 'node:fs/promises'
import { workbook } from '../support/workbook'
import { test } from './support/gm'

const WEATHER = 'Weather\n01-40 Fog for [[1d4]] hours\n41-90 Rain\n91-00 Hail'

const rowsOf = (within) =>
  within
    .getByRole('table')
    .getByRole('row')
    .filter({ hasNotText: /^Roll .*Chance$/ })
const rows = (gm) => rowsOf(gm.page.getByRole('main'))
const result = (gm) => gm.page.getByRole('group', { name: 'Last result' })
const warnings = (within) => within.getByRole('list', { name: 'Warnings' })
const listed = (gm) => gm.page.getByRole('list', { name: 'Tables', exact: true }).getByRole('button')
const label = (gm, name) => gm.page.getByRole('main').getByLabel(name, { exact: true })

/** Pastes text onto the tab, or drops it there as a file with this name. */
async function hand(gm, text, fileName) {
  await gm.page.evaluate(
    ([content, name]) => {
      const data = new DataTransfer()
      if (name) data.items.add(new File([content], name))
      else data.setData('text/plain', content)
      const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data }
      document.body.dispatchEvent(
        name ? new DragEvent('drop', options) : new ClipboardEvent('paste', options),
      )
    },
    [text, fileName],
  )
}

async function bring(gm, text, fileName) {
  await hand(gm, text, fileName)
  await expect(rowsOf(gm.dialog).first()).toBeVisible()
  await gm.submit()
  await expect(gm.dialog).toHaveCount(0)
}

async function enter(gm, name, text) {
  await label(gm, name).fill(text)
  await gm.page.keyboard.press('Enter')
}

async function exported(gm, trigger, format) {
  const download = gm.page.waitForEvent('download')
  await gm.menu(trigger, format)
  const file = await download
  return { name: file.suggestedFilename(), mimeType: '', buffer: await readFile(await file.path()) }
}

test.describe('tables', { tag: '@tables' }, () => {
  test.beforeEach(async ({ gm }) => {
    await gm.tab('Tables')
    await expect(gm.button('Dice tray')).toBeVisible()
  })

  test('a pasted table is previewed, rolled with real dice, and keeps its result', async ({ gm, page }) => {
    await hand(gm, WEATHER)
    await expect(gm.field('Die (a guess)')).toHaveValue('1d100')
    await gm.submit()
    await expect(rows(gm)).toHaveText([/1–40.*40%/, /41–90.*50%/, /91–100.*10%/])
    await label(gm, 'Modifier').fill('20')
    await expect(rows(gm)).toHaveText([/20%/, /50%/, /30%/])

    await page.getByRole('button', { name: 'Real dice' }).click()
    await gm.button('Roll 1d100').click()
    await gm.throwDice(15, 3)
    await expect(result(gm)).toContainText('Fog for 3 hours')
    await expect(result(gm)).toContainText('15 + 20 = 35')
    await expect(rows(gm).first()).toHaveAttribute('aria-current', 'true')

    await page.getByRole('button', { name: /^Pin Weather/ }).click()
    // More entries than the screen keeps to hand, so the result has to come from the journal.
    for (let round = 0; round < 25; round++) await page.keyboard.type('.\n')
    await gm.saved()
    await page.reload()
    await gm.tab('Party')
    await expect(result(gm)).toContainText('Fog for 3 hours')
  })

  test('a dropped file is mended in the preview, and its import is one undo', async ({ gm, page }) => {
    const gems = { name: 'Gems', formula: '1d3', results: ['Opal', '<img src=x onerror="alert(1)">Jet'] }
    await hand(
      gm,
      JSON.stringify([gems, { name: 'Hoard', results: ['@RollTable[Gems]', 'Dust'] }]),
      'loot.json',
    )
    await expect(warnings(gm.dialog)).toContainText('3 has no row')
    await gm.button('Use 1d2').click()
    await expect(rowsOf(gm.dialog)).toHaveText([/Opal\s*50%/, /^2\s*Jet\s*50%/])
    await gm.submit()
    await expect(listed(gm)).toHaveCount(4)
    await page.keyboard.press('ControlOrMeta+z')
    await expect(listed(gm)).toHaveCount(2)

    await hand(gm, '%PDF-1.7', 'book.pdf')
    await expect(warnings(gm.dialog)).toContainText('book.pdf: Copy the table')
  })

  test('a new table is written by ranges and by weights, and drawn to its end', async ({ gm }) => {
    await gm.button('New').click()
    await enter(gm, 'Name', 'Omens')
    for (const row of ['6', '5', '4', '3']) await gm.button(`Delete row ${row}`).click()
    await enter(gm, 'Result of row 1', 'Crow')
    await expect(label(gm, 'Result of row 2')).toBeFocused()
    await gm.page.keyboard.type('Comet\n')
    await enter(gm, 'Range of row 2', 'soon')
    await expect(gm.page.getByText('“soon” is not one range')).toBeVisible()
    await enter(gm, 'Range of row 2', '4-6')
    await expect(warnings(gm.page)).toContainText('2–3 have no row')
    await gm.button('Stretch rows to fill').click()
    await label(gm, 'Enter by weights').check()
    await enter(gm, 'Weight of row 4–6', '1')
    await expect(label(gm, 'Formula')).toHaveValue('1d4')
    await label(gm, 'Draw without replacement').check()
    await gm.button('Edit').click()
    await expect(rows(gm)).toHaveText([/Crow\s*75%/, /Comet\s*25%/])

    await gm.button('Roll 1d4').click()
    await expect(rows(gm).filter({ hasText: '100%' })).toHaveCount(1)
    await gm.button('Roll 1d4').click()
    await gm.button('Put back 2 rows').click()
    await expect(rows(gm)).toHaveText([/75%/, /25%/])
  })

  test('rows stay put while they are typed in, and are saved without leaving the field', async ({
    gm,
    page,
  }) => {
    const ranges = page.getByLabel(/^Range of row/)
    const results = page.getByLabel(/^Result of row/)
    const typed = (fields) => fields.evaluateAll((all) => all.map(({ value }) => value))
    await gm.button('New').click()
    const place = await ranges.nth(1).boundingBox()
    for (const [index, range] of ['01-40', '41-99', '00'].entries()) {
      await ranges.nth(index).fill(range)
      await gm.saved()
      await expect(ranges.nth(index)).toBeFocused()
      await page.keyboard.press('Tab')
      await page.keyboard.type(`Find ${index + 1}`)
    }
    await gm.saved()
    expect(await typed(ranges)).toEqual(['1–40', '41–99', '100', '4', '5', '6'])
    expect(await ranges.nth(1).boundingBox()).toEqual(place)

    await page.keyboard.type(' and more')
    await gm.saved()
    await gm.button('Undo').click()
    await expect(results.nth(2)).toHaveValue('')
    await results.nth(2).fill('Typed before a reload')
    await page.reload()
    await gm.tab('Tables')
    await listed(gm).filter({ hasText: 'New table' }).click()
    await expect(rows(gm).last()).toContainText(/100\s*Typed before a reload/)
  })

  test('deleting a row under weights closes the gap', async ({ gm }) => {
    await bring(gm, 'd6,Sky\n1-3,Fog\n4-5,Rain\n6,Hail')
    await gm.button('Edit').click()
    await label(gm, 'Enter by weights').check()
    await gm.button('Delete row 4–5').click()
    await expect(label(gm, 'Formula')).toHaveValue('1d4')
    await expect(label(gm, 'Sky of row 4')).toHaveValue('Hail')
    await expect(warnings(gm.page)).toHaveCount(0)
  })

  test('a table copied from a web page comes in by its cells', async ({ gm, page }) => {
    const web = await page.context().newPage()
    await web.setContent(`<h2>At sea</h2><table><tr><th>d4<th>Kind<th>Sight
      <tr><td><p>1<td rowspan=2><p>Beast<td><p>2 whales<tr><td><p>2<td><p>3 eels
      <tr><td><p>3-4<td><p>Ship<td><p>A cog.<br>4 hands aboard.</table><p>Roll at dawn.`)
    await web.keyboard.press('ControlOrMeta+a')
    await web.keyboard.press('ControlOrMeta+c')
    await web.close()
    const expected = [
      /^1\s*Beast\s*2 whales/,
      /^2\s*Beast\s*3 eels/,
      /^3–4\s*Ship\s*A cog.\s4 hands aboard.\s*50%/,
    ]

    await gm.button('Dice tray').focus()
    await page.keyboard.press('ControlOrMeta+v')
    await expect(rowsOf(gm.dialog)).toHaveText(expected)
    await expect(gm.field('Name')).toHaveValue('At sea')
    await gm.field('Table text').clear()
    await expect(rowsOf(gm.dialog)).toHaveCount(0)
    await page.keyboard.press('ControlOrMeta+v')
    await expect(rowsOf(gm.dialog)).toHaveText(expected)
  })

  test('an overlong paste is refused without being laid out', async ({ gm }) => {
    await hand(gm, '1 Fog\n'.repeat(199_000))
    await expect(warnings(gm.dialog)).toContainText('at most 50,000 rows')
    await expect(gm.field('Table text')).toHaveValue('')
  })

  test('an export that Foundry will roll differently says so', async ({ gm, page }) => {
    await bring(gm, 'd100 + ap,Mood\n1-99,Calm\n100+,Frantic')
    await exported(gm, 'Export', 'Foundry VTT…')
    await expect(page.getByText('Foundry will roll 1d100 + ap with other odds')).toBeVisible()
    await expect(page.getByText('to the browser’s downloads')).toBeVisible()
  })

  test('a tracker feeds the odds, and a built-in table can be reset', async ({ gm }) => {
    await bring(gm, 'd100 + ap,Mood\n1-99,Calm\n100+,Frantic')
    await label(gm, 'For').selectOption({ label: 'Corvin' })
    await expect(rows(gm).last()).toContainText('48%')

    await label(gm, 'Search tables').fill('rift')
    await expect(listed(gm)).toHaveText([/Bursts/])
    await listed(gm).click()
    await gm.button('Edit').click()
    await enter(gm, 'Name of row 6', 'Rift, small')
    await expect(gm.latest).toContainText('Table edited')
    await gm.menu('More for Bursts', 'Reset to the original')
    await expect(label(gm, 'Name of row 6')).toHaveValue('Rift')
  })

  test('each export comes back as the same rows', async ({ gm }) => {
    await bring(gm, WEATHER)
    const before = await rows(gm).allTextContents()
    for (const format of ['Markdown…', 'CSV…', 'Foundry VTT…']) {
      const file = await exported(gm, 'Export', format)
      await gm.button('Import').click()
      await gm.dialog.locator('input[type=file]').setInputFiles(file)
      await expect(gm.field('Name')).toHaveValue('Weather')
      await expect(rowsOf(gm.dialog)).toHaveText(before)
      await gm.button('Cancel').click()
    }
  })

  test('a workbook of 10,000 rows imports, rolls and edits with few rows in the page', async ({ gm }) => {
    const data = [
      ['d10000', 'Find'],
      ...Array.from({ length: 10_000 }, (_, row) => [row + 1, `Find ${row + 1}`]),
    ]
    await gm.button('Import').click()
    const buffer = await workbook({ Sheet1: data })
    await gm.dialog.locator('input[type=file]').setInputFiles({ name: 'Finds.xlsx', mimeType: '', buffer })
    await expect(gm.dialog).toContainText('10,000 rows')
    await gm.submit()
    await gm.page.getByRole('button', { name: 'Real dice' }).click()
    await gm.button('Roll 1d10000').click()
    await gm.throwDice(9876)
    await expect(rows(gm).filter({ hasText: 'Find 9876' })).toBeInViewport()
    expect(await rows(gm).count()).toBeLessThan(60)

    await gm.button('Edit').click()
    await gm.button('Add row').click()
    await expect(label(gm, 'Find of row 10001')).toBeFocused()
  })

  test('the dice tray points at mistakes, shows exact odds and keeps a history', async ({ gm, page }) => {
    await gm.button('Dice tray').click()
    await label(gm, 'Formula').fill('2d6 + * 3')
    await expect(page.locator('mark')).toHaveText('*')
    await enter(gm, 'Formula', '4d6kh3')
    await label(gm, 'At least').fill('18')
    await expect(page.getByRole('definition')).toHaveText(['3', '12.24', '18', '1.62%'])
    await gm.button('d66').click()
    const history = page.getByRole('region', { name: 'History' }).getByRole('button')
    await expect(history).toHaveText([/^d66 = [1-6]{2}/, /^4d6kh3 = \d+/])
    await page.keyboard.press('ControlOrMeta+z')
    await expect(history).toHaveText([/^4d6kh3/])
  })

  test('a long spell list goes in as CSV and comes out as a workbook', async ({ gm, page }) => {
    await gm.tab('Spells')
    const lines = Array.from({ length: 2000 }, (_, index) => `Charm ${index};2;5`)
    const buffer = Buffer.from(['Spell;Level;P.P.E.', ...lines].join('\n'))
    await gm.button('Import spells…').click()
    await page.locator('input[type=file]').setInputFiles({ name: 'spells.csv', mimeType: '', buffer })
    await gm.button('Show more').click()
    await expect(gm.dialog).toContainText('And 1,800 more rows')
    await gm.button('Import 2,000 spells').click()
    await expect(gm.latest).toContainText('2,000 spells imported')
    const file = await exported(gm, 'Export spells', 'Excel workbook…')
    await page.keyboard.press('ControlOrMeta+z')
    await gm.button('Import spells…').click()
    await page.locator('input[type=file]').setInputFiles(file)
    await expect(gm.button('Import 2,000 spells')).toBeVisible()
  })

  test('every view passes axe', async ({ gm, page }) => {
    const check = () => expectAccessible(page)
    const long = Array.from({ length: 200 }, (_, row) => `${row + 1},Find ${row + 1}`).join('\n')
    await hand(gm, `d300,Find\n${long}\n\nd2,Sky\n1,[[Fog]]\n2,Rain`)
    await expect(warnings(gm.dialog)).toBeVisible()
    await check()
    await gm.submit()
    await gm.button('Roll 1d300').click()
    await check()
    await gm.button('Edit').click()
    await check()
    await gm.button('Dice tray').click()
    await gm.button('3d6').click()
    await check()
  })
})
