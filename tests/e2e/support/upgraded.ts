import { expect, type Page } from '@playwright/test'
import { titlesOf, woundTitle } from '../../support/captured'
import { Gm } from './gm'
import { stored } from './store'

/** Plays on from an earlier release's evening: across its undone entries, its amendments and its downtime. */
export async function expectPlayable(page: Page, format: number) {
  const gm = new Gm(page)
  async function press(name: string, times = 1) {
    for (let count = 0; count < times; count++) {
      await gm.button(name).click()
      await gm.saved()
    }
  }

  await gm.sees('Brann', { HP: '13/14' })
  await expect(page.locator('#clock')).toContainText('Day 36')
  await expect(gm.due).toContainText('Downtime: 35 days to go')
  expect((await stored(page)).entries.map(({ title }) => title)).toEqual(titlesOf(format))

  await press('Redo')
  await gm.sees('Brann', { HP: '12/14' })
  await press('Undo', 3)
  await expect(page.locator('#clock')).toContainText('Day 11')
  await gm.sees('Brann', { HP: '9/14' })
  await press('Undo')
  await gm.sees('Brann', { HP: '8/14' })

  await gm.menu(`Options for: ${woundTitle(format, 6)}`, 'Amend or void…')
  await gm.dialog.getByRole('checkbox', { name: 'Void it' }).check()
  await gm.submit()
  await gm.sees('Brann', { HP: '14/14' })
  await gm.saved()
}

export function expectOldBackup(old: number, [backup, ...others]: string[]) {
  expect(others).toEqual([])
  const { format, campaigns } = JSON.parse(backup)
  expect(format).toBe(old)
  expect(campaigns[0].entries.map(({ title }) => title)).toEqual(titlesOf(old))
}
