import { expect, type Locator, type Page } from '@playwright/test'
import { Game, seededRoller } from '../support/game'
import { addictedParty, d20Party, riftsParty } from '../support/parties'
import { markedGame } from '../support/secrets'
import { expectAccessible } from './support/axe'
import { test } from './support/gm'
import { expectNoSecrets, openControls, panel } from './support/players'
import { connected, openPlayed, play } from './support/store'

async function openPlayerTab(page: Page, game: Game) {
  await page.goto('/')
  await openPlayed(page, new Game(game.campaign))
  await openControls(page)
  const opening = page.context().waitForEvent('page')
  await page.getByRole('button', { name: 'Open the player window' }).click()
  return opening
}

test('the players’ tab is sent no secret', { tag: '@table' }, async ({ page }) => {
  const players = await openPlayerTab(page, markedGame())
  await expectNoSecrets(page, players)
  for (const shown of [players, page]) await expectAccessible(shown)
})

test('the players’ tab follows the game through reloads', { tag: '@table' }, async ({ page }) => {
  const players = await openPlayerTab(page, Game.sample())
  await expect(players.getByText('Day 11 · 22:00')).toBeVisible()
  await players.reload()
  await expect(players.getByText('Day 11 · 22:00')).toBeVisible()
  await page.reload()
  await expect(page.getByTitle('The player window is open')).toBeVisible()
  await page.keyboard.type('.\n')
  await expect(players.getByText('22:00:15')).toBeVisible()

  await openControls(page)
  await page.getByRole('button', { name: /^Show “/ }).click()
  await expect(players.getByRole('status')).toBeEmpty()
  await page.getByRole('button', { name: 'Show it' }).click()
  await expect(players.getByRole('status')).toContainText('round')
  await openControls(page)
  await page.getByRole('button', { name: 'Take it off' }).click()
  await expect(players.getByRole('status')).toBeEmpty()
  await page.getByRole('button', { name: 'Close the player window' }).click()
  await expect.poll(() => players.isClosed()).toBe(true)
  await expect(page.getByTitle('The player window is closed')).toBeVisible()
})

test('closing one of two players’ tabs leaves the other in the game', { tag: '@table' }, async ({ page }) => {
  const first = await openPlayerTab(page, Game.sample())
  const second = await page.context().newPage()
  await second.goto(first.url())
  for (const tab of [first, second]) await expect(tab.getByText('Day 11 · 22:00')).toBeVisible()
  await page.evaluate(() => window.bridge.onPlayerWindow((open) => (window.heardOfClosing ||= !open)))
  await first.goto('about:blank')
  await page.waitForFunction(() => window.heardOfClosing)
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: '+10 min' }).click()
  await expect(second.getByText('Day 11 · 22:10')).toBeVisible()

  await openControls(page)
  await page.getByRole('button', { name: 'Close the player window' }).click()
  await expect(page.getByTitle('The player window is closed')).toBeVisible()
})

test('the players’ tab shows the fight, and no foe’s numbers', { tag: '@table' }, async ({ page }) => {
  const players = await openPlayerTab(page, Game.sample())
  await page.keyboard.press('Escape')
  await play(page, 'stage low tide', 'fight', 'drowned 1 wound 9', 'drowned 2 wound 3', 'dara is blinded 3r')
  const order = players.getByRole('region', { name: 'Turn order' })
  await expect(order.getByRole('heading')).toHaveText('Round 1')
  await expect(order.getByRole('listitem').filter({ hasText: 'Drowned' })).toContainText(
    '2 unhurt, 1 hurt, 1 down',
  )
  await expect(order.getByRole('listitem').filter({ hasText: 'Dara' })).toBeVisible()
  await expect(panel(players, 'Dara')).toContainText('blinded')
  await expect(order.locator('[aria-current]')).toHaveCount(1)
  await expect(order).not.toContainText('HP')
  await expect(panel(players, 'Edda')).toBeInViewport({ ratio: 1 })
  await expectAccessible(players)

  await play(page, 'end fight')
  await expect(order).toHaveCount(0)
})

test('twenty characters fit the players’ screen', { tag: '@table' }, async ({ page }) => {
  const game = markedGame()
  for (let seat = 6; seat <= 20; seat++)
    game.add(`c${seat}`, { name: `Александра ${seat}`, casting: 'fatigue' })
  const players = await openPlayerTab(page, game)
  await expect(panel(players, 'Александра 20')).toBeInViewport({ ratio: 1 })
})

const figures = (row: Locator) =>
  row
    .getByRole('group')
    .evaluateAll((all) => all.map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim()))

test(
  'a row has the layer that a hit meets, magic and its price, and nothing that is at rest',
  { tag: '@table' },
  async ({ page }) => {
    const players = await openPlayerTab(page, riftsParty(4))
    const [vask, rook] = [panel(players, 'Vask'), panel(players, 'Rook')]
    await expect.poll(() => figures(vask)).toEqual(['M.D.C. 50/50', 'P.P.E. 180/180', 'Load 0/30'])
    expect(await figures(rook)).toEqual(['M.D.C. 770/770'])
    await expect(vask).not.toContainText(/S\.D\.C\.|HP|I\.S\.P\.|Chi/)
    const weight = () =>
      vask
        .locator('b')
        .first()
        .evaluate((one) => Number(getComputedStyle(one).fontWeight))
    const whenFull = await weight()

    await page.keyboard.press('Escape')
    await play(page, 'vask wound 50 md', 'vask wound 4', 'vask isp -10')
    await expect(vask).toContainText('I.S.P. 54/64')
    expect(await figures(vask)).toEqual(['S.D.C. 26/30', 'P.P.E. 180/180', 'Load 0/30'])
    expect(await weight()).toBeGreaterThan(whenFull)
    await expectAccessible(players)
  },
)

for (const [kind, party, labels] of [
  ['Rifts', riftsParty, ['M.D.C.', 'P.P.E.', 'Load']],
  ['d20', d20Party, ['HP']],
  ['one rule set', addictedParty, ['HP', 'Load']],
] as const)
  test(`a fight of twelve can be read across a table: ${kind}`, { tag: '@table' }, async ({ page }) => {
    const players = await openPlayerTab(page, party(12).say('fight', seededRoller(1)))
    await expect(players.getByRole('article')).toHaveCount(12)
    const shown = await players.getByRole('group').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel))
    expect([...new Set(shown)]).toEqual(labels)
    for (const size of [
      { width: 1366, height: 768 },
      { width: 1920, height: 1080 },
    ]) {
      await players.setViewportSize(size)
      const type = () => players.getByRole('main').evaluate(({ style }) => parseFloat(style.fontSize))
      await expect.poll(type).toBeGreaterThan(size.height / 38)
      await expect(panel(players, 'Pip')).toBeInViewport({ ratio: 1 })
      await expect(players.getByRole('listitem').last()).toBeInViewport({ ratio: 1 })
    }
  })

test(
  'the players’ view is worked out only while their window is open',
  { tag: '@table' },
  async ({ page }) => {
    await page.goto('/')
    await openPlayed(page, Game.sample())
    await connected(page)
    await page.evaluate(() => {
      const { showPlayers } = window.bridge
      window.sent = []
      window.bridge.showPlayers = (view) => (window.sent.push(view.time), showPlayers(view))
    })
    await play(page, '.', '.')
    await openControls(page)
    const opening = page.context().waitForEvent('page')
    await page.getByRole('button', { name: 'Open the player window' }).click()
    const players = await opening
    await expect(players.getByText('22:00:30')).toBeVisible()

    await page.getByRole('button', { name: 'Close the player window' }).click()
    await expect(page.getByTitle('The player window is closed')).toBeVisible()
    await page.keyboard.press('Escape')
    await play(page, '.', '.')
    expect(await page.evaluate(() => new Set(window.sent).size)).toBe(1)
  },
)
