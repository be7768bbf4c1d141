import { expect, type Locator, type Page } from '@playwright/test'
import { seededRoller } from '../support/game'
import { addictedParty, d20Party, riftsParty } from '../support/parties'
import { expectAccessible } from './support/axe'
import { test, type Gm } from './support/gm'
import { crowdedFight } from './support/prepared'

/** Speed goes as elements come, so this stays just above what the page has. */
const MOST_ELEMENTS = 420

const rows = (page: Page) => page.locator('.board').getByRole('listitem')

async function expectWholeScreen(gm: Gm, up: string) {
  await gm.isUp(up)
  await expect(rows(gm.page)).toHaveCount(12)
  await expect(gm.card.getByRole('heading', { name: up })).toBeVisible()
  await expect(gm.due).toContainText('stunned')
  await expect(gm.latest).toBeVisible()
  await gm.page.evaluate(() => document.fonts.ready)
}

/** The different values of one edge or size among these boxes. */
const distinct = (boxes: Locator, measure: 'right' | 'height') =>
  boxes.evaluateAll(
    (all, measure) => [...new Set(all.map((one) => Math.round(one.getBoundingClientRect()[measure])))],
    measure,
  )

test.describe('a fight of twelve with five pools each and three packs @table', () => {
  test('has few elements, whoever is up', async ({ open, page }) => {
    const table = crowdedFight()
    const gm = await open(table)
    for (let turn = 0; turn < 10; turn++) {
      await expectWholeScreen(gm, table.up)
      const count = await page.locator('*').count()
      expect(count, table.up).toBeLessThanOrEqual(MOST_ELEMENTS)
      await page.keyboard.press('Space')
      table.say('next', seededRoller(1))
    }
  })

  test('fits 1366×768 with the card, Due and Latest, a line to each row', async ({ open, page }) => {
    const gm = await open(crowdedFight())
    await expectWholeScreen(gm, 'Vask')
    for (const part of [
      ...(await rows(page).all()),
      gm.button('Add a character'),
      gm.card,
      gm.due,
      gm.latest,
    ])
      await expect(part).toBeInViewport({ ratio: 1 })
    const overflowing = await page
      .locator('html, main, .board li, .board li .long')
      .evaluateAll((all) =>
        all.flatMap((one) =>
          one.scrollHeight > one.clientHeight + 1 || one.scrollWidth > one.clientWidth ? one.textContent : [],
        ),
      )
    expect(overflowing).toEqual([])
    expect(await distinct(rows(page), 'height')).toHaveLength(1)
    for (const role of ['health', 'magic', 'price'])
      expect(await distinct(page.locator(`.board .line > .${role}`), 'right'), role).toHaveLength(1)
    await expectAccessible(page)
  })

  test('keeps the conditions that a row has no room for one click away', async ({ open }) => {
    const gm = await open(crowdedFight())
    await gm.button(/^\d more on Rook$/).click()
    await gm.button('blinded 4r: Rook', gm.openMenu).click()
    await gm.button('End', gm.openMenu.last()).click()
    await expect(gm.latest).toContainText('no longer blinded')
  })
})

for (const [party, columns] of [
  [riftsParty, ['M.D.C.', 'P.P.E.', 'Load']],
  [d20Party, ['HP']],
  [addictedParty, ['HP', 'Load']],
] as const)
  test(`the board names only the columns ${columns.join(', ')} for ${party.name} @table`, async ({
    open,
    page,
  }) => {
    await open(party(12))
    await expect(rows(page)).toHaveCount(12)
    await expect(page.locator('.board .names > *')).toHaveText([...columns, 'Conditions'])
    await expectAccessible(page)
  })
