import { expect, type Locator } from '@playwright/test'
import { Game } from '../support/game'
import { riftsParty } from '../support/parties'
import { test, type Gm } from './support/gm'

const ANNABELLE = 'Sister Annabelle Grey of the Drowned Chapel'
const MAGIC = /cast|spell|P\.P\.E|\bload\b|\bAP\b|trance|study|research|meditate|residue/i

const onCard = (gm: Gm, name: string) => expect(gm.card.getByRole('heading')).toHaveText(name)
const labels = async (within: Locator) =>
  (await within.getByRole('button').allInnerTexts()).map((label) => label.trim())

/** What a menu opens on, and what is under its More. */
async function menuOf(gm: Gm, trigger: string) {
  await gm.button(trigger).click()
  await expect(gm.openMenu.getByRole('button').first()).toBeFocused()
  const first = await labels(gm.openMenu)
  const hasMore = first.includes('More')
  if (hasMore) await gm.button('More', gm.openMenu).click()
  await expect(gm.openMenu.locator(':focus')).toHaveCount(1)
  const rest = hasMore ? await labels(gm.openMenu) : []
  await gm.page.keyboard.press('Escape')
  await expect(gm.openMenu).toHaveCount(0)
  return { first, all: [...new Set([...first, ...rest])].filter((label) => label !== 'More') }
}

test.describe('the card @table', () => {
  test('follows the turn, a click, and a group down to one of its members', async ({ open, page }) => {
    const gm = await open(riftsParty(4).add('wolf', { name: 'Wolf', npc: true, notes: 'Flees <b>fire</b>.' }))
    await onCard(gm, ANNABELLE)
    for (const line of ['add @Merc x3 hp 50', 'vask init 99', 'rook init 98', 'fight']) await gm.say(line)
    await onCard(gm, 'Vask')
    await gm.showCard('Wolf')
    await expect(gm.card).toContainText('Flees <b>fire</b>.')
    await gm.button('Next turn').click()
    await onCard(gm, 'Rook')

    await gm.showCard('Merc')
    await gm.button('Show Merc 2', gm.card).click()
    await onCard(gm, 'Merc 2')
    await gm.typeOn(/^HP 50 ?\/50$/, '12')
    await expect(gm.button('Merc 2: 38')).toBeVisible()
    await page.keyboard.press('Escape')
    await gm.button('The whole group: Merc').click()
    await expect(gm.button('Show Merc 2', gm.card)).toContainText('38/50')
    await gm.menu('All actions: Merc', 'Delete')
    await onCard(gm, 'Rook')
  })

  test('has every pool and the common spells of a long book, in 110 elements', async ({ open }) => {
    const gm = await open(riftsParty(4))
    await expect(gm.card).toContainText(
      /M\.D\.C[^]*S\.D\.C[^]*HP[^]*P\.P\.E[^]*I\.S\.P[^]*Load[^]*Chi[^]*Dodge \+4/,
    )
    await expect(gm.card).not.toContainText('AP by day')
    await gm.button('Lesser Lance 13 P.P.E.', gm.card).click()
    await gm.submit()
    await gm.sees(ANNABELLE, { 'P.P.E.': '167/180' })

    const seldom = gm.button('Lesser Bolt 12 P.P.E.', gm.card)
    await expect(seldom).toHaveCount(0)
    await gm.card.getByText('Cast any of 40…').click()
    await gm.submit({ 'Find a spell': 'lesser bolt' })
    await expect(seldom).toBeVisible()

    await gm.say('sis cast 9 x5')
    await expect(gm.card.getByRole('img', { name: /AP by day/ })).toBeVisible()
    expect(await gm.card.locator('*').count()).toBeLessThanOrEqual(110)
  })

  test('has AP only once there are some, and then with their penalty', async ({ gm }) => {
    await gm.say('brann ap = 0')
    await gm.showCard('Brann')
    await expect(gm.button(/^AP /, gm.card)).toHaveCount(0)
    await gm.say('brann ap = 55')
    await expect(gm.button(/^AP /, gm.card)).toHaveText(/compelled\s+55 \(−55%, d20\s−11\)/)
  })

  test('gives way to a pin, and comes back with a click on a name', async ({ gm, page }) => {
    const pinned = page.getByRole('region', { name: 'Pinned' })
    await gm.tab('Places')
    await gm.button(/^Pin .* beside the party$/).click()
    await gm.tab('Party')
    await expect(pinned).toBeVisible()
    await expect(gm.card).toHaveCount(0)
    await gm.showCard('Brann')
    await expect(pinned).toHaveCount(0)
    await gm.button('Pins (1)').click()
    await gm.button(/^Pin .* beside the party$/, pinned).click()
    await onCard(gm, 'Brann')
  })

  test('shows no magic on a soldier, until he is made a caster', async ({ open }) => {
    const gm = await open(riftsParty(4))
    await gm.showCard('Rook')
    await expect(gm.card).toContainText('Grenades')
    await expect(gm.card).not.toContainText(MAGIC)
    const { first, all } = await menuOf(gm, 'More for Rook')
    expect(first.join()).not.toMatch(MAGIC)
    expect(all.filter((label) => MAGIC.test(label))).toEqual(['Spells and items…'])

    await gm.menu('All actions: Rook', 'Spells and items…')
    await gm.dialog.getByRole('checkbox', { name: /^Grey Bolt/ }).check()
    await gm.button('Close', gm.dialog).first().click()
    await expect(gm.button(/^Grey Bolt/, gm.card)).toBeVisible()
    await expect(gm.button('Cast: Rook')).toBeVisible()
  })
})

test.describe('the menus @table', () => {
  test('open on at most eight things, in a fight and out of one', async ({ gm }) => {
    for (const line of ['add @Thug x9 hp 5', 'thug is webbed 3r', 'fight']) {
      await gm.say(line)
      if (line.startsWith('add')) continue
      const rows = ['Corvin', 'Brann', 'Dara', 'Thug'].map((name) => `More for ${name}`)
      for (const trigger of [...rows, 'webbed 3r: Thug', 'Scenes and more', 'Ashen Coast', 'Time'])
        expect((await menuOf(gm, trigger)).first.length, trigger).toBeLessThanOrEqual(8)
    }
  })

  for (const [trigger, start] of [
    ['More for Corvin', 'Corvin '],
    ['More for Brann', 'Brann '],
    ['More for Thug', 'Thug '],
    ['Scenes and more', ''],
    ['Import or export', ''],
  ])
    test(`quick entry finds all of “${trigger}”`, async ({ gm, page }) => {
      for (const line of ['add @Thug x2 hp 5', 'fight']) await gm.say(line)
      const { all } = await menuOf(gm, trigger)
      expect(all.length).toBeGreaterThan(2)
      for (const label of all) {
        const line = start + label.replace(/^Add an |…$/g, '')
        await gm.line.fill(line)
        // A line such as “Corvin trance” is a command already, and shows its consequences.
        const [found, consequences] = [
          page.getByRole('option', { name: line }),
          gm.preview.locator('> :not(p)'),
        ]
        await expect(found.or(consequences).first(), line).toBeVisible()
      }
    })

  test('a found action shows what it will do, and half a word does not do it', async ({ gm, page }) => {
    await gm.showCard('Edda')
    await gm.line.fill('retir')
    await page.keyboard.press('Enter')
    await page.keyboard.press('ArrowDown')
    await expect(gm.preview).toContainText(/Edda (is )?retire/)
    await expect(gm.row('Edda')).toBeVisible()
    await page.keyboard.press('Enter')
    await expect(gm.row('Edda')).toHaveCount(0)
    await gm.say('corvin edit sheet')
    await expect(gm.field('Name')).toHaveValue('Corvin')
  })

  test('a line with no name acts on the card only while the card is in sight', async ({ gm, page }) => {
    await gm.showCard('Edda')
    await gm.tab('Places')
    await gm.line.fill('retire')
    await expect(page.getByRole('option', { name: 'Edda' })).toHaveCount(0)
    await gm.tab('Party')
    await gm.line.focus()
    await expect(page.getByRole('option', { name: 'Edda' })).toBeVisible()
  })

  test('a chip that takes the place of another does not open that one’s menu', async ({ gm, page }) => {
    for (const line of ['add Mira hp 9', 'mira is dazed']) await gm.say(line)
    await gm.button('dazed: Mira').click()
    await expect(gm.openMenu.getByRole('button').first()).toBeFocused()
    await page.keyboard.press('Escape')
    await gm.say('mira ap = 60')
    await gm.button('Roll to resist: Mira').click()
    await expect(gm.latest).toContainText('resist')
    await expect(gm.openMenu).toHaveCount(0)
  })

  for (const trigger of ['More for Mira', 'All actions: Mira'])
    test(`“${trigger}” goes when an undo takes her away`, async ({ open, page }) => {
      const gm = await open(new Game())
      await gm.say('add Mira hp 9')
      await gm.button(trigger).click()
      await expect(gm.openMenu.getByRole('button').first()).toBeFocused()
      await page.keyboard.press('ControlOrMeta+z')
      await expect(page.getByText('Who is at the table?')).toBeVisible()
      await expect(gm.openMenu).toHaveCount(0)
    })

  test('a chip’s menu goes when an undo takes the chip off the card', async ({ gm, page }) => {
    for (const line of ['add Mira hp 9', 'mira is dazed', 'mira is webbed']) await gm.say(line)
    await gm.showCard('Mira')
    await gm.button('webbed', gm.card).click()
    await expect(gm.openMenu.getByRole('button').first()).toBeFocused()
    await page.keyboard.press('ControlOrMeta+z')
    await expect(gm.button('webbed', gm.card)).toHaveCount(0)
    await expect(gm.openMenu).toHaveCount(0)
  })
})
