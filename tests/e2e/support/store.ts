import { readFileSync } from 'node:fs'
import { expect, type Page } from '@playwright/test'
import type { Game } from '../../support/game'

/** The bridge comes after the page's first paint, which may be after its load. */
export const connected = (page: Page) => page.waitForFunction(() => 'bridge' in window)

/** The campaign that opens next, with its whole journal, as the store has it. */
export async function stored(page: Page, id?: string) {
  await connected(page)
  return page.evaluate(async (id) => {
    const { campaign, cursor, length } = (await window.bridge.openCampaign(id)).ledger
    return { campaign, cursor, entries: await window.bridge.readEntries(campaign.id, 0, length) }
  }, id)
}

export const expectSaved = (page: Page) => expect(page.locator('#save-status')).toHaveText('Saved')

export async function openSample(page: Page) {
  await page.getByRole('button', { name: 'Open the sample campaign' }).click()
  await expectSaved(page)
}

/** Stores a game that a test has played, with its journal, and opens it. */
export async function openPlayed(page: Page, { start, changes }: Game) {
  await connected(page)
  // As text, since that carries half a surrogate pair whole.
  await page.evaluate(
    async (json) => {
      const [start, changes] = JSON.parse(json)
      const { campaign, mark } = (await window.bridge.createCampaign(start)).ledger
      if (changes.length > 0) changes[0].after = mark
      for (const change of changes) await window.bridge.commit({ ...change, campaignId: campaign.id })
      // A tab would otherwise come back to the campaign that it had open.
      sessionStorage.clear()
    },
    JSON.stringify([start, changes]),
  )
  await page.reload()
  await expectSaved(page)
}

/** Types each line into quick entry, and waits until all are saved. */
export async function play(page: Page, ...lines: string[]) {
  const entry = page.getByRole('combobox', { name: 'Quick entry' })
  for (const line of lines) {
    await entry.fill(line)
    await entry.press('Enter')
    await expect(entry).toHaveValue('')
  }
  await expectSaved(page)
}

export async function fromCampaignMenu(page: Page, item: string) {
  await page.getByTitle('Campaign menu').click()
  await page.locator(':popover-open').getByRole('button', { name: item }).click()
}

/** The campaigns in the file that `ask` makes the browser download. */
export async function downloaded(page: Page, ask: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), ask()])
  return JSON.parse(readFileSync(await download.path(), 'utf8')).campaigns
}
