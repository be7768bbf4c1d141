import { expect } from '@playwright/test'
import { test } from './support/gm'
import { stored } from './support/store'

test.describe('at the table @table', () => {
  test('a known spell takes three clicks or three keys, and two repeat it', async ({ gm, page }) => {
    await gm.showCard('Corvin')
    await gm.button(/^Bone Spear/, gm.card).click()
    await gm.button('Cast', gm.dialog).click()
    await gm.sees('Corvin', { 'P.P.E.': '60/70' })
    await page.keyboard.type('22\n')
    await gm.sees('Corvin', { 'P.P.E.': '50/70' })
    await page.keyboard.press('r')
    await expect(gm.preview).toContainText(/Corvin casts Bone Spear\s*10 P.P.E., leaves 40/)
    await page.keyboard.press('Enter')
    await gm.sees('Corvin', { 'P.P.E.': '40/70' })
    await expect(page.getByRole('status').filter({ hasText: 'Corvin casts Bone Spear' })).toContainText(
      '50 → 40',
    )
  })

  test('a second Enter does not reopen the dialog that the first one closed', async ({ gm, page }) => {
    await gm.cast('Corvin')
    await gm.dialog.getByText('Bone Spear').click()
    // The presses carry their own times, so a slow machine does not part them.
    const keys = await page.context().newCDPSession(page)
    const start = Date.now() / 1000
    const enter = (after: number) =>
      keys.send('Input.dispatchKeyEvent', {
        type: 'keyDown',
        key: 'Enter',
        text: '\r',
        timestamp: start + after,
      })
    await enter(0)
    await expect(gm.button('Cast: Corvin')).toBeFocused()
    await enter(0.15)
    await gm.saved()
    await gm.sees('Corvin', { 'P.P.E.': '60/70' })
    await expect(gm.dialog).toHaveCount(0)
    await enter(1)
    await expect(gm.dialog).toBeVisible()
  })

  test('a sentence goes to quick entry, whatever letter it starts with', async ({ gm, page }) => {
    await page.keyboard.type('22\n')
    await page.keyboard.type('corvin wound 4\n')
    await page.keyboard.type('undo\n')
    await expect(page.getByRole('alert')).toContainText('Undone')
    for (const line of ['dara wound 1', 'round', 'note hidden', 'd20', '+10m']) {
      await page.keyboard.type(`${line}\n`)
      await page.keyboard.press('Escape')
    }
    await gm.saved()
    expect((await stored(page)).entries.map(({ command }) => command.type)).toEqual([
      'cast',
      'wound',
      'rounds',
      'note',
      'rollDice',
      'wait',
    ])
    await expect(page.getByRole('dialog')).toHaveCount(0)
    await expect(gm.button('Real dice')).toHaveAttribute('aria-pressed', 'false')
  })

  test('the hint’s keys work after a typed line, and dice still start with a digit', async ({ gm, page }) => {
    await gm.say('brann wound 1')
    await expect(gm.preview).toContainText('Esc')
    await page.keyboard.type('/')
    await expect(gm.line).toHaveValue('')
    await page.keyboard.type('22\n')
    await gm.sees('Corvin', { 'P.P.E.': '60/70' })
    await expect(gm.preview).toContainText('type here')
    for (const dice of ['2d6+1', '12d6', '10d100', '8d4']) {
      await page.keyboard.type(`${dice}\n`)
      await expect(gm.latest).toContainText(dice)
    }
    await page.keyboard.type('?')
    await expect(gm.dialog).toContainText('Repeat the last cast')
  })

  test('showing an entry takes the whole word and a look at the words', async ({ gm, page }) => {
    await gm.say('note the duke is the lich')
    await page.keyboard.type('sh')
    await expect(page.getByRole('option', { name: /show the players/ })).toHaveCount(0)
    await page.keyboard.type('ow\n')
    await expect(gm.dialog).toContainText('the duke is the lich')
    await expect(gm.dialog).toContainText('for the GM alone')
    expect((await stored(page)).campaign.shown).toBeNull()
    await gm.button('Add: the duke is the lich').click()
    await gm.submit()
    await expect(gm.latest).toContainText('Shown to the players')
  })

  test('quick entry completes, previews, remembers and finds', async ({ gm, page }) => {
    await page.keyboard.type('/cor cast bone sp')
    await expect(page.getByRole('group', { name: 'Preview' })).toHaveText(
      /Corvin casts Bone Spear\s*10 P.P.E., leaves 60\s*\+3 SL\s*dodge 18\s*4d6 damage/,
    )
    await page.keyboard.press('Tab')
    await expect(gm.line).toHaveValue('Corvin cast Bone Spear ')
    await page.keyboard.type('x2\n2d6+1\n')
    await gm.sees('Corvin', { Load: '6/20' })
    await expect(gm.latest).toContainText('2d6')
    await page.keyboard.press('ArrowUp')
    await page.keyboard.press('ArrowUp')
    await expect(gm.line).toHaveValue('Corvin cast Bone Spear x2')

    await gm.line.fill('cor cast 101')
    await page.keyboard.press('Enter')
    await expect(page.getByRole('alert')).toContainText('whole number from 0 to 100')
    await expect(gm.line).toHaveValue('cor cast 101')

    for (const [line, view, found] of [
      ['undertow', 'Spells', 'Undertow'],
      ['slang', 'Reference', 'Light show'],
      ['bursts', 'Tables', 'Surge'],
      ['relapse', 'House rules', 'A relapse'],
    ]) {
      await gm.line.fill(line)
      await page.keyboard.press('Enter')
      await expect(page.getByRole('main', { name: view })).toContainText(found)
    }
  })

  test('undo is the campaign’s outside text fields, and the text’s inside them', async ({ gm, page }) => {
    await gm.say('cor bone')
    await page.keyboard.type('ysolde')
    await page.keyboard.press('ControlOrMeta+z')
    await gm.sees('Corvin', { Load: '3/20' })
    await page.keyboard.press('Escape')
    await page.keyboard.press('ControlOrMeta+z')
    await gm.sees('Corvin', { Load: '0/20' })
  })

  test('one chord hides everything, and no other key acts meanwhile', async ({ gm, page }) => {
    await page.keyboard.press('?')
    await expect(gm.dialog).toContainText('Repeat the last cast')
    await page.keyboard.press('ControlOrMeta+b')
    await page.keyboard.type('h.')
    expect(await page.getByRole('dialog', { name: 'The screen is hidden' }).boundingBox()).toEqual({
      x: 0,
      y: 0,
      width: 1366,
      height: 768,
    })
    // The same key on a Russian keyboard.
    await page.locator('body').dispatchEvent('keydown', { key: 'и', code: 'KeyB', ctrlKey: true })
    await expect(gm.dialog).toContainText('Repeat the last cast')
    await expect(page.locator('#clock')).toHaveText('Day 11 · 22:00')
  })

  test('Enter picks nobody from a name that fits two, and leaves no line that lacks something', async ({
    gm,
    page,
  }) => {
    await gm.say('add Corin hp 9')
    await page.keyboard.type('cor wound 1\n\n')
    await expect(gm.line).toHaveValue('cor wound 1')
    await expect(gm.preview).toHaveText('Which character?')
    await page.keyboard.press('ArrowDown')
    await page.keyboard.press('ArrowDown')
    await page.keyboard.type('\n\n')
    await gm.sees('Corin', { HP: '8/9' })
    await page.keyboard.type('all save 14\n')
    await expect(page.getByRole('main', { name: 'Party' })).toBeVisible()
  })

  test('pins, tab and theme are remembered', async ({ gm, page }) => {
    for (const [line, name] of [
      ['the crypt', 'The Crypt'],
      ['saves against', 'Saves against magic'],
      ['bursts', 'Bursts'],
    ]) {
      await gm.say(line)
      await gm.button(`Pin ${name} beside the party`).click()
    }
    await gm.say('theme')
    await gm.saved()
    await page.reload()
    await expect(page.getByRole('main', { name: 'Tables' })).toBeVisible()
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'light')
    await gm.tab('Party')
    await expect(page.getByRole('region', { name: 'Pinned' }).getByRole('heading')).toHaveText([
      'The Crypt',
      'Saves against magic',
      'Bursts',
    ])

    await gm.say('the crypt')
    await gm.button('Edit The Crypt').click()
    await expect(gm.dialog).toContainText('The residue on The Crypt goes too')
    await gm.button('Delete').click()
    await gm.tab('Party')
    await expect(page.getByRole('region', { name: 'Pinned' }).getByRole('heading')).toHaveCount(2)
  })
})
