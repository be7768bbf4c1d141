import { readFile } from 'node:fs/promises'
import { expect } from '@playwright/test'
import Papa from 'papaparse'
import { backupText, played } from '../support/campaigns'
import { expectAccessible } from './support/axe'
import { test, type Gm } from './support/gm'
import { wheelTo } from './support/scrolling'
import { fromCampaignMenu, play } from './support/store'

const list = ({ page }: Gm) => page.getByRole('region', { name: 'Entries' })
const titles = (gm: Gm) => list(gm).locator('article .title')

async function exported(gm: Gm, item: string) {
  const downloading = gm.page.waitForEvent('download')
  await gm.menu('Export', item)
  return readFile(await (await downloading).path(), 'utf8')
}

/** The screen lists these, newest first, and the export holds the same and no more. */
async function expectListed(gm: Gm, expected: string[]) {
  await expect(titles(gm)).toHaveText(expected)
  const { data } = Papa.parse(await exported(gm, 'The GM’s journal as CSV'), {
    header: true,
    skipEmptyLines: true,
  })
  expect(data.map((row) => row['What happened']).reverse()).toEqual(expected)
}

test.describe('the journal by night and day @table', () => {
  test('finds game nights by itself, across midnight and without the week’s preparation', async ({
    gm,
    page,
  }) => {
    const at = (time: string) => page.clock.setSystemTime(new Date(time))
    await at('2031-05-02T23:30')
    await play(page, '+1h')
    await at('2031-05-03T01:30')
    await play(page, 'add Mira', 'note they took the bell')
    await at('2031-05-06T19:00')
    await play(page, 'note prepare the abbey')
    await gm.tab('Journal')
    await at('2031-05-09T19:00')
    await play(page, '+10m')

    const night = page.getByRole('combobox', { name: 'Game night' })
    await expect(night.getByRole('option')).toHaveText([
      'Every game night',
      'Night 2 · May 9, 2031',
      'Night 1 · May 2, 2031',
    ])
    await expectAccessible(page)
    expect(await exported(gm, 'The GM’s journal as Markdown')).toMatch(
      /## Night 1 · May 2, 2031[^]*the bell[^]*## Outside any game night[^]*abbey[^]*## Night 2/,
    )
    expect(await exported(gm, 'The players’ journal as Markdown')).toMatch(
      /## Night 1 · May 2, 2031[^]*1 hour later[^#]*## Night 2/,
    )
    await night.selectOption({ index: 2 })
    await expectListed(gm, ['they took the bell', '1 hour later'])
    await page.getByLabel('Show set-up').check()
    await expect(titles(gm)).toHaveText([/the bell/, /Mira/, /1 hour/])

    await night.selectOption({ index: 1 })
    await play(page, '+5m')
    await expectListed(gm, ['5 minutes later', '10 minutes later'])
    expect(await exported(gm, 'The players’ journal as Markdown')).not.toContain('1 hour')
    await gm.button('Undo').dblclick()
    await expect(night.locator(':checked')).toHaveText('Every game night')
  })

  test('is filtered by dates as they are typed', async ({ gm, page }) => {
    await play(page, 'today is 28 Feb 1888', 'note one', 'night', 'note two', 'night', 'note three')
    await gm.tab('Journal')
    await page.getByLabel('Kind').selectOption('Notes')
    await page.getByLabel('From date').fill('feb 29')
    await page.getByLabel('To date').fill('31 March')
    await expectListed(gm, ['three', 'two'])
    await page.getByLabel('To date').fill('February')
    await expectListed(gm, ['two'])
    await page.getByLabel('From date').fill('soon')
    await expect(page.getByRole('main').getByRole('alert')).toHaveText('Give a date such as 1 March 1888.')
    await expectListed(gm, ['two', 'one'])
  })

  test('jumps to a day of a long journal, and reads on from there both ways', async ({ gm, page }) => {
    const buffer = Buffer.from(backupText(...played(1500)))
    const choosing = page.waitForEvent('filechooser')
    await fromCampaignMenu(page, 'Import a backup…')
    await (await choosing).setFiles({ name: 'long.json', mimeType: 'application/json', buffer })
    await expect(page.locator('#clock')).not.toContainText('Day 11 ')
    await gm.tab('Journal')
    await page.getByLabel('Jump to a day').fill('day 40')
    await page.keyboard.press('Enter')
    const dawn = (day: number) => titles(gm).filter({ hasText: `Day ${day} dawns` })
    await expect(list(gm).getByText('on the 29th crossing')).toBeInViewport()
    await expect(dawn(41)).not.toBeInViewport()

    await play(page, 'note meanwhile')
    await expect(list(gm).getByText('on the 29th crossing')).toBeInViewport()
    await wheelTo(list(gm), dawn(47), -450)
    await wheelTo(list(gm), dawn(33), 450)
    await gm.button('Return to the newest').click()
    await expect(titles(gm).first()).toHaveText('meanwhile')
  })
})
