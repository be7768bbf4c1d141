import { expect, type Page } from '@playwright/test'
import { MARKER } from '../../support/secrets'

export const panel = (players: Page, name: string) =>
  players.getByRole('article').filter({ has: players.getByRole('heading', { name }) })

export const openControls = (page: Page) => page.getByRole('button', { name: 'Players', exact: true }).click()

/** Checks what is sent to the window as well as what it draws, while the GM changes what it may show. */
export async function expectNoSecrets(page: Page, players: Page) {
  await expect(players.getByRole('article')).toHaveCount(5)
  await players.evaluate(() => window.players.onView((view) => (window.received ??= []).push(view)))
  await expect(players.getByRole('status')).toContainText('Ysolde leads a level-6 ritual')
  await expect(players.getByText('Magical Haze')).toBeVisible()
  await expect(panel(players, 'Corvin')).toContainText('Hooked')
  await expect(players.locator('body')).not.toContainText(' AP')

  await page.getByLabel('Show exact AP').check()
  await expect(panel(players, 'Corvin')).toContainText('47 AP')
  await expect(panel(players, 'Dara')).toHaveText(
    /^Dara\s*Level 1 · Smuggler\s*HP\s*18\/18\s*Load\s*6\/5\s*Hooked · 1 AP\s*$/,
  )

  const received = JSON.stringify(await players.evaluate(() => window.received))
  expect(received).toContain('Ysolde')
  expect(received + (await players.content())).not.toMatch(new RegExp(`${MARKER}|Law Weakening`))
  expect(await players.evaluate(() => 'bridge' in window)).toBe(false)

  await page.getByRole('button', { name: 'Reveal Dara’s true numbers' }).click()
  await expect(panel(players, 'Dara')).toContainText('8 AP')
}
