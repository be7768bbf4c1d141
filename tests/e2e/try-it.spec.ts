import { expect } from '@playwright/test'
import { expectAccessible } from './support/axe'
import { test, type Gm } from './support/gm'
import { workersOf } from './support/jobs'

const region = (gm: Gm, name: string) => gm.dialog.getByRole('region', { name, exact: true })
const stage = (gm: Gm, track: string, name: string) =>
  region(gm, track)
    .getByRole('row', { name: new RegExp(`^${name}`) })
    .getByRole('cell')
    .last()

async function openTryIt(gm: Gm) {
  await gm.tab('House rules')
  await gm.button('Try it…').click()
}

test.describe('Try it', { tag: '@research' }, () => {
  test('shows each track’s course and stages, and saves nothing', async ({ gm, page }) => {
    const clock = await page.locator('#clock').innerText()
    await openTryIt(gm)
    const status = region(gm, 'Results').getByRole('status')
    await expect(status).toHaveText('No dice are rolled, so this is certain.')

    await gm.field('Character').selectOption('Dara')
    // Her amulet and nine Spell Levels are 11 over her allowance, and 4 on the first day.
    await expect(region(gm, 'AP')).toContainText('323 on day 30')
    await gm.field('Day shown').fill('9')
    await expect(stage(gm, 'AP', 'restraint')).toHaveText('100%')
    await expect(stage(gm, 'AP', 'dying')).toHaveText('0%')

    await gm.field('Character').selectOption('Brann')
    await expect(status).toContainText('1,000 runs. Each chance is within 3.1 points')
    await expect(region(gm, 'HP')).toContainText('in 9 runs of 10')
    await expectAccessible(page)

    await page.keyboard.press('Escape')
    await expect(page.locator('#clock')).toHaveText(clock, { useInnerText: true })
    await expect(gm.latest).toHaveCount(0)
  })

  test('a long trial fills in, ends with its dialog, and gives way to the next question', async ({
    gm,
    page,
  }) => {
    await openTryIt(gm)
    await gm.field('Character').selectOption('Brann')
    await gm.field('Level').fill('1')
    await gm.field('Times a day').fill('50')
    await gm.field('Days').fill('365')
    await expect(region(gm, 'Results')).toContainText(/runs? so far.*day 365/s)
    const ended = Promise.any(workersOf(page).map((worker) => worker.waitForEvent('close')))
    await page.keyboard.press('Escape')
    await ended

    await gm.button('Try it…').click()
    await expect(gm.field('Days')).toHaveValue('365')
    await gm.button('Remove step 1').click()
    await expect(region(gm, 'Results')).toContainText('this is certain')
    await expect(stage(gm, 'AP', 'down to clean')).toHaveText('100%')

    await gm.field('Days').fill('366')
    await expect(page.getByRole('alert')).toHaveText('Enter a whole number from 1 to 365.')
    await expect(region(gm, 'Results')).toBeHidden()
  })

  test('the downtime forecast gives the chances of what waits for a roll', async ({ gm, page }) => {
    await gm.menu('Time', 'Downtime…')
    await expect(region(gm, 'Forecast')).toBeVisible()
    await expect(region(gm, 'Chances')).toHaveCount(0)
    await page.keyboard.press('Escape')

    await gm.tab('Research')
    await page.getByLabel('Spell name', { exact: true }).fill('Sea Fret')
    await page.getByLabel('Spell level', { exact: true }).fill('4')
    await gm.button('Start project').click()
    await gm.menu('Time', 'Downtime…')
    await gm.field('Days').fill('45')
    const chances = region(gm, 'Chances')
    await expect(chances).toContainText('1,000 runs. Each chance is within 3.1 points')
    await expect(chances.getByRole('group', { name: 'Ysolde' })).toContainText(
      '38%: learns Sea Fret by day 40',
    )
    // The dice have no part in Dara’s fate, so the forecast alone tells it.
    await expect(chances).not.toContainText('Dara')
    await expectAccessible(page)
  })
})
