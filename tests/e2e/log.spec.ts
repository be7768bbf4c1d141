import { expect } from '@playwright/test'
import { test, type Gm } from './support/gm'
import { play } from './support/store'

const column = ({ page }: Gm) => page.getByRole('region', { name: 'Latest' })
const items = (gm: Gm) => column(gm).getByRole('listitem')

test.describe('the log @table', () => {
  test('leads with the consequence, and folds the dice away', async ({ gm, page }) => {
    await gm.button('Real dice').click()
    await gm.say('cor cast marrow x5')
    await expect(gm.latest.getByRole('paragraph').nth(1)).toHaveText('Corvin is now compelled.')

    await gm.say('brann cast cinder', 12)
    const die = gm.latest.getByText('d20: 12')
    await expect(die).toBeHidden()
    await gm.latest.getByText(/dice$/i).first().click()
    await expect(die).toBeVisible()

    await gm.tab('Journal')
    const entries = page.getByRole('region', { name: 'Entries' })
    await expect(entries.getByText('Corvin is now compelled.')).toBeVisible()
    await expect(entries.getByText('d20: 12')).toBeHidden()
  })

  test('opens a fold in the journal that holds the words searched for', async ({ gm, page }) => {
    await gm.say('roll bursts')
    await gm.tab('Journal')
    const working = page.getByRole('region', { name: 'Entries' }).getByText(/^Rolled /)
    await expect(working).toBeHidden()
    await page.getByLabel('Search the journal').fill('rolled')
    await expect(working).toBeVisible()
  })

  test('sums up five repeats, each of which can still be amended', async ({ gm, page }) => {
    await play(page, ...Array(5).fill('ysolde cast lantern'))
    await expect(items(gm)).toHaveText([/Ysolde casts Lantern Moth\s*5 times[^]*load 0 → 5, P.P.E. 90 → 80/])
    await gm.latest.getByText('Each of the 5').click()
    await expect(gm.latest.getByRole('article')).toHaveCount(5)
    await gm.menu(/^Options for: Ysolde casts/, 'Amend or void…')
    await gm.dialog.getByRole('checkbox', { name: 'Void it' }).check()
    await gm.submit()
    await expect(items(gm)).toHaveText([/Voided:/, /Voided by the GM/, /4 times[^]*load 0 → 4/])
  })

  test('counts a long run of repeats in full, through an undo and a restart', async ({ gm, page }) => {
    await gm.say('note the fight begins')
    await page.keyboard.press('Escape')
    for (let round = 0; round < 33; round++) await page.keyboard.type('.\n')
    await expect(items(gm)).toHaveText([/33 times/, /the fight begins/])
    await gm.button('Undo').click()
    await expect(items(gm)).toHaveText([/32 times/, /the fight begins/])
    await gm.saved()
    await page.reload()
    await expect(items(gm)).toHaveText([/32 times/, /the fight begins/])
  })

  test('shows set-up only until the next entry, and keeps play in sight behind it', async ({ gm, page }) => {
    await gm.say('cor bone')
    await gm.button('Players').click()
    for (let count = 0; count < 25; count++) await page.getByLabel('Show exact AP').click()
    await expect(column(gm).getByRole('article')).toHaveText([/exact AP/, /Corvin casts Bone Spear/])
    await gm.saved()
    await page.reload()
    await expect(items(gm)).toHaveText([/Corvin casts Bone Spear/])
    await gm.say('note onward')
    await expect(column(gm).getByRole('article')).toHaveText([/onward/, /Corvin casts Bone Spear/])
  })
})
