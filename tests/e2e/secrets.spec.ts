import { readFileSync } from 'node:fs'
import { expect, type Page } from '@playwright/test'
import { GAME } from '@shared/game'
import { Game } from '../support/game'
import { expectAccessible } from './support/axe'
import { test, type Gm } from './support/gm'
import { play } from './support/store'

async function playersOf(gm: Gm): Promise<Page> {
  await gm.button('Players').click()
  const opening = gm.page.context().waitForEvent('page')
  await gm.button('Open the player window').click()
  await gm.page.keyboard.press('Escape')
  return opening
}

const words = (gm: Gm) => gm.field('What the players will see')

/** Shows the entry with these words in its title, and checks that the players get just what the dialog held. */
async function show(gm: Gm, players: Page, title: string): Promise<string> {
  await gm.say(`show ${title}`)
  const offered = await words(gm).inputValue()
  await gm.submit()
  await expect(players.getByRole('status').locator('h2, p')).toHaveText(offered.split('\n'))
  return offered
}

const npc = { npc: true, casting: 'ppe', maxPpe: 80, level: 5 }

test.describe('secrets @table', () => {
  test('a caster who bears a secret item looks as she would without it', async ({ open, page }) => {
    const item = { ...GAME.blank('items'), name: 'Leech', ownerId: 'ysolde', secret: true }
    const game = Game.sample()
      .do({ type: 'saveItem', id: 'leech', item })
      .do({ type: 'rollResidue', holderId: 'leech', rowId: 'drain' })
    const gm = await open(new Game(game.campaign))
    const players = await playersOf(gm)
    const ysolde = players.getByRole('article').filter({ hasText: 'Ysolde' })
    await play(page, 'ysolde use leech', 'ysolde cast bind')
    await gm.sees('Ysolde', { Load: '10/30' })
    await expect(ysolde).toHaveText(/HP\s*22\/22\s*P\.P\.E\.\s*\d+\/90\s*Load\s*3\/30\s*Bind\s*$/)

    await gm.button('Players').click()
    await gm.button('Reveal Ysolde’s true numbers').click()
    await expect(ysolde).toContainText('10/30')
  })

  test('renaming an NPC or deleting a secret item does not bring them out', async ({ open, page }) => {
    const item = { ...GAME.blank('items'), name: 'Leech', ownerId: 'edda', secret: true }
    const game = Game.sample()
      .add('Vex', npc, { placeId: 'camp' })
      .do({ type: 'saveItem', id: 'leech', item })
    const gm = await open(new Game(game.campaign))
    const players = await playersOf(gm)
    await play(page, 'ysolde vex ritual 6 16ppe', 'edda use leech')
    await gm.menu('More for Vex', 'Edit sheet…')
    await gm.submit({ Name: 'Morgath' })
    await gm.menu('More for Edda', 'Spells and items…')
    await gm.button(/^Leech/, gm.dialog).click()
    await gm.button(/^Delete/, gm.dialog).click()
    await expect(gm.latest).toContainText('Leech is gone')
    await page.keyboard.press('Escape')

    const ritual = await show(gm, players, 'ritual')
    expect(ritual).toContain('Ysolde leads a level-6 ritual')
    expect(ritual).not.toMatch(/Vex|Morgath|another/)
    await gm.say('show edda uses leech')
    await expect(words(gm)).toHaveValue('')
  })

  test('NPCs leave no trace in the words, whatever they are called', async ({ open, page }) => {
    const game = Game.sample()
      .add('vex', { ...npc, name: 'Vex' }, { placeId: 'camp' })
      .add('lich', { ...npc, name: 'Vex the Lich' }, { placeId: 'camp' })
    const gm = await open(new Game(game.campaign))
    const players = await playersOf(gm)
    await play(page, 'dara vex the lich go crypt')
    await expect(gm.latest).toContainText('Vex the Lich')
    expect(await show(gm, players, 'crypt')).toBe('Dara enters The Crypt')
    expect(await show(gm, players, 'crypt'), 'found again once it is shown').toBe('Dara enters The Crypt')

    await gm.say('vex the lich skill')
    await gm.say('show skill')
    await expect(gm.dialog).toContainText('Vex the Lich is an NPC')
    await expect(words(gm)).toHaveValue('')
  })

  test('a secret roll starts blank, and shows only what the GM adds', async ({ gm, page }) => {
    const players = await playersOf(gm)
    await gm.say('bursts')
    await page.getByRole('checkbox', { name: 'Secret' }).first().check()
    await gm.button(/^Roll/, page.getByRole('main')).first().click()
    await gm.button('Players').click()
    await gm.button(/^Show “/).click()
    await expect(gm.dialog).toContainText('A secret roll is for the GM alone')
    await expect(words(gm)).toHaveValue('')
    await expectAccessible(page)
    await gm.submit()
    await expect(gm.dialog.getByRole('alert')).toHaveText('There are no words to show.')

    const result = gm.button(/^Add: /).nth(1)
    const text = (await result.innerText()).trim()
    await words(gm).fill('The air shivers')
    await result.click()
    await gm.submit()
    await expect(players.getByRole('status').locator('h2, p')).toHaveText(['The air shivers', text])
  })

  test('the players’ export holds none of what the GM’s does', async ({ gm, page }) => {
    await play(page, 'cor bone', 'note the duke is the lich', '@Vex cast 7', 'night', 'dara save')
    await gm.tab('Journal')
    async function exported(reader: string, format: string) {
      await gm.button('Export').click()
      const saving = page.waitForEvent('download')
      await gm.button(new RegExp(`^The ${reader}’s? journal as ${format}`)).click()
      const file = await saving
      expect(file.suggestedFilename()).toContain(`for the ${reader}`)
      return readFileSync(await file.path(), 'utf8')
    }
    for (const format of ['Markdown', 'CSV']) {
      const [whole, theirs] = [await exported('GM', format), await exported('players', format)]
      expect(theirs).toContain('Corvin casts Bone Spear')
      expect(theirs).toMatch(/Dara (saves|fails)/)
      for (const secret of ['the duke', 'Vex', 'Amulet', 'd20', 'against 12']) {
        expect(whole).toContain(secret)
        expect(theirs).not.toContain(secret)
      }
    }
  })
})
