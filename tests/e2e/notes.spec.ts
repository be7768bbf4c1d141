import { expect } from '@playwright/test'
import { seededRoller } from '../support/game'
import { expectAccessible } from './support/axe'
import { test, type Gm } from './support/gm'
import { PREP, sample, withPrep } from './support/prepared'

const pinned = ({ page }: Gm) => page.getByRole('region', { name: 'Pinned' })
const reading = ({ page }: Gm) => page.getByRole('region', { name: 'As it reads' })

async function write(gm: Gm, title: string, text: string) {
  await gm.tab('Notes')
  await gm.button('New note card').click()
  await expect(gm.page.getByLabel('Title')).toBeFocused()
  await gm.page.keyboard.type(title)
  await gm.page.getByLabel('Text', { exact: true }).fill(text)
}

test.describe('note cards @table', () => {
  test('a card saves itself as one undo, and is found by its words', async ({ gm, page }) => {
    await write(gm, 'Rumours', 'The ferryman lies.')
    await write(gm, 'Behind the door', PREP)
    await page.reload()
    await page.getByLabel('Search the note cards').fill('SALT-eaten')
    await expect(page.getByRole('list', { name: 'Note cards' }).getByRole('button')).toHaveText([
      /Behind the door/,
    ])
    await expect(page.getByLabel('Text', { exact: true })).toHaveValue(PREP)
    await expect(reading(gm).getByRole('heading')).toHaveText([
      'Behind the door',
      'If they force it',
      'The bell',
    ])
    await expectAccessible(page)
    await gm.button('Undo').click()
    await page.getByLabel('Search the note cards').fill('door')
    await expect(page.getByLabel('Text', { exact: true })).toHaveValue('')

    await gm.tab('Party')
    await gm.say('ferryman lies')
    await expect(page.getByLabel('Title')).toHaveValue('Rumours')
    await gm.button('Delete').click()
    await expect(page.getByLabel('Title')).toHaveValue('Behind the door')
  })

  test('a long card is drawn to its end, beside its text and when pinned', async ({ gm }) => {
    const rows = Array.from({ length: 250 }, (_, at) => `| ${at + 1} | 1d6 |`)
    await write(gm, 'Hoard', ['| Chest | Gems |', '| - | - |', ...rows, '', 'The lid shuts.'].join('\n'))
    await expect(reading(gm).getByText('The lid shuts.')).toBeAttached()
    await gm.button('Pin Hoard beside the party').click()
    await gm.tab('Party')
    await expect(pinned(gm).getByText('The lid shuts.')).toBeAttached()
    await expect(pinned(gm).locator('tbody tr')).toHaveCount(250)
  })

  test('too long a text is refused beside the field, and stays there', async ({ gm, page }) => {
    await write(gm, 'Long', 'word '.repeat(4001))
    await expect(page.getByRole('main').getByRole('alert')).toHaveText('Use at most 20,000 characters.')
    await expect(page.getByLabel('Text', { exact: true })).toHaveValue('word '.repeat(4001))
  })

  test('its text stays text, and nothing is fetched for it', async ({ gm, page, baseURL }) => {
    const fetched: string[] = []
    page.on('request', (request) => fetched.push(request.url()))
    const html = [
      `<img src="${baseURL}/outside.png">`,
      '<script>document.title = "ran"</script>',
      '<b>bold</b>',
    ]
    await write(
      gm,
      '<i>Odd</i>',
      [...html, `![map](${baseURL}/outside.jpg) [wiki](${baseURL}/outside)`].join('\n\n'),
    )
    await gm.button('Pin <i>Odd</i> beside the party').click()
    await gm.button('Print…').click()
    const printed = page.getByLabel('Preview').locator('.reading')
    for (const shown of [printed, reading(gm), pinned(gm)]) {
      for (const text of [...html, `map (${baseURL}/outside.jpg) wiki (${baseURL}/outside)`])
        await expect(shown).toContainText(text)
      await expect(shown.locator('img, script, a, b, i, [src], [href]')).toHaveCount(0)
      await (shown === printed ? page.keyboard.press('Escape') : gm.tab('Party'))
    }
    await expect(page).toHaveTitle('Ashen Coast · Residuum')
    expect(fetched.filter((url) => url.includes('outside'))).toEqual([])
  })

  test('a scene brings its card on, where dice, tables and names can be clicked', async ({ open, page }) => {
    const gm = await open(withPrep())
    await gm.say('stage chapel')
    const card = pinned(gm).getByRole('article', { name: 'Behind the door' })
    await gm.button('Real dice').click()
    await gm.button('1d4+1', card).click()
    await gm.throwDice(3)
    await expect(gm.latest).toContainText('1d4+1 = 4')
    await gm.button('Bursts', card).click()
    await gm.throwDice(6)
    await expect(gm.latest).toContainText('Rift')
    await gm.button('The Tidepriest', card).click()
    await expect(gm.button('All actions: The Tidepriest', gm.card)).toBeVisible()
    await gm.button(/^Pins/).click()
    await expectAccessible(page)

    await gm.button('Edit Behind the door').click()
    await gm.field('Text').fill('They fled to the Crypt.')
    await page.keyboard.press('Escape')
    await gm.button('Crypt', card).click()
    await expect(
      page.getByRole('main', { name: 'Places' }).getByRole('heading', { name: 'The Crypt' }),
    ).toBeVisible()
    await expect(page.getByText('is not saved')).toHaveCount(0)
    await gm.tab('Party')
    await gm.say('dismiss chapel')
    await expect(pinned(gm)).toHaveCount(0)
  })

  test('a card is written while its scene is being prepared', async ({ gm, page }) => {
    await gm.menu('Scenes and more', 'Scenes and NPCs off stage…')
    await gm.button('Prepare a scene…').click()
    await gm.field('Name').fill('Ambush')
    await gm.button('New note card…').click()
    await gm.field('Text').fill('They wait in the reeds.')
    await page.keyboard.press('Escape')
    await expect(gm.button('Unpin Ambush (note)')).toBeVisible()
    await gm.submit()
    await gm.button('Bring on Ambush').click()
    await expect(pinned(gm).getByRole('article', { name: 'Ambush' })).toContainText('They wait in the reeds.')
  })

  test('pins of every kind are put in order, by keyboard too', async ({ gm, page }) => {
    await write(gm, 'Plan', 'Stall them.')
    await gm.button('Pin Plan beside the party').click()
    for (const name of ['The Crypt', 'Saves against magic', 'Bursts']) {
      await gm.say(name)
      await gm.button(`Pin ${name} beside the party`).click()
    }
    await gm.tab('Party')
    const headings = pinned(gm).getByRole('heading')
    await gm.button('Move Bursts up').click()
    await gm.button('Move Plan down').press('Enter')
    await expect(headings).toHaveText(['The Crypt', 'Plan', 'Bursts', 'Saves against magic'])
    await expect(gm.button('Move Plan down')).toBeFocused()
    await page.keyboard.press('Enter')
    await expect(headings.nth(2)).toHaveText('Plan')
    await gm.saved()
    await page.reload()
    await expect(headings).toHaveText(['The Crypt', 'Bursts', 'Plan', 'Saves against magic'])
    for (const heading of await headings.all()) await expect(heading).toBeInViewport({ ratio: 1 })
  })

  test('a card stays in sight through a fight, and twelve rows still fit', async ({ open, page }) => {
    const game = withPrep(sample()).do({ type: 'pin', pin: { kind: 'table', id: 'residue' }, pinned: true })
    for (const line of [
      'stage chapel',
      'add Mira level 6 ppe 120 hp 30 sdc 20 isp 40',
      'add Sister Annabelle Grey hp 9',
      'add @Archmagister Maximilian von Hohenzollern hp 48 ppe 220',
      'add @Cultist x6 hp 12',
      'add @Wolf',
      'corvin cast 3',
      'fight',
      'mira corvin are in agony 3r',
      'corvin is stunned 3r',
      'cultist 1 cultist 3 are webbed 3r',
    ])
      game.say(line, seededRoller(1))
    const gm = await open(game)
    const main = page.getByRole('main')
    const opening = pinned(gm).getByText('The door gives')
    await expect(page.getByRole('region', { name: 'Fight' }).getByRole('listitem')).toHaveCount(12)
    for (let turn = 0; turn < 12; turn++) {
      await page.keyboard.press('Space')
      await expect(opening).toBeInViewport({ ratio: 1 })
    }
    await expect(page.getByRole('heading', { name: 'Round 2' })).toBeVisible()
    expect(
      await main.evaluate((one) => [one.scrollHeight - one.clientHeight, one.scrollWidth - one.clientWidth]),
    ).toEqual([0, 0])

    // A longer board scrolls past it.
    for (const name of ['Ash', 'Birch', 'Cedar', 'Damson', 'Elm', 'Fir', 'Gorse', 'Hazel'])
      await gm.say(`add @${name} hp 5`)
    await gm.button('Add a character').scrollIntoViewIfNeeded()
    expect(await main.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(100)
    await expect(pinned(gm).getByRole('heading').first()).toBeInViewport({ ratio: 1 })
    await expect(opening).toBeInViewport({ ratio: 1 })
  })
})
