import { expect } from '@playwright/test'
import { expectAccessible } from './support/axe'
import { test, type Gm } from './support/gm'

const MORE = 'Scenes and more'
const PARTY = ['Ysolde', 'Corvin', 'Brann', 'Dara', 'Edda']

/** Starts a fight in the order of the board. */
async function fightInOrder(gm: Gm, rows = PARTY.length) {
  for (let row = 1; row <= rows; row++) await gm.say(`#${row} init ${21 - row}`)
  await gm.say('fight')
  await gm.isUp('Ysolde', 1)
}

test.describe('the fight on the board @table', () => {
  test('each common job takes one key, one line, or two clicks', async ({ gm, page }) => {
    await gm.say('add @Cultist x6 hp 12')
    await expect(gm.button(/^Cultist \d: 12$/)).toHaveCount(6)
    await gm.typeOn(/^Cultist 3:/, '9')
    await expect(gm.button('Cultist 3: 3')).toBeFocused()

    await fightInOrder(gm, 6)
    await page.keyboard.press('Space')
    await gm.isUp('Corvin')
    await expect(gm.line).toHaveValue('')

    await gm.say('dismiss cultist')
    await expect(gm.row('Cultist')).toHaveCount(0)
    await gm.menu(MORE, 'Bring on Chapel at low tide')
    await expect(gm.row('Drowned')).toBeVisible()
    await gm.isUp('Corvin')
    await gm.button('Undo').click()
    await expect(gm.row('Drowned')).toHaveCount(0)
    await gm.say('stage chapel')
    await expect(gm.row('Drowned')).toBeVisible()
  })

  test('Space is the next turn in a fight, and presses no button there', async ({ gm, page }) => {
    await fightInOrder(gm)
    await gm.button('End fight').focus()
    for (let press = 0; press < 7; press++) await page.keyboard.press('Space')
    await gm.isUp('Brann', 2)
    await gm.say('note a line keeps its spaces')
    await gm.isUp('Brann', 2)
    await gm.button('Next turn').dblclick()
    await gm.isUp('Edda', 2)
    await page.keyboard.press('?')
    await expect(gm.dialog.getByRole('row', { name: /^Space Next turn/ })).toBeVisible()
    await page.keyboard.press('Escape')

    await gm.button('End fight').press('Enter')
    await gm.button('Fight').press('Space')
    await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible()
  })

  test('twelve rows fit with whole names, and every part is accessible', async ({ gm, page }) => {
    for (const line of [
      'stage chapel',
      'add Mira level 6 ppe 120 hp 30 sdc 20 isp 40',
      'add Sister Annabelle Grey hp 9',
      'add @Archmagister Maximilian von Hohenzollern hp 48 ppe 220',
      'add @Cultist x6 hp 12',
      'add @Wolf',
      'mira corvin are in agony 3r',
      'corvin is stunned 2r',
      'cultist 1 cultist 3 are webbed 2r',
      'drowned 2 edda wolf wound 12',
    ])
      await gm.say(line)
    await expectAccessible(page, 'four pools')
    await fightInOrder(gm, 12)
    const main = page.getByRole('main')
    await expect(main.getByRole('listitem')).toHaveCount(12)
    const clipped = await page
      .locator('main, main li, main li .name')
      .evaluateAll((all) =>
        all.flatMap((one) =>
          one.scrollWidth > one.clientWidth || (one.tagName === 'MAIN' && one.scrollHeight > one.clientHeight)
            ? one.textContent
            : [],
        ),
      )
    expect(clipped).toEqual([])
    await expect(gm.row('Cultist')).toContainText('1, 3: webbed 2r')
    await expect(gm.row('Cultist').getByRole('img', { name: 'Hidden from the players' })).toBeVisible()
    await expect(gm.row('The Tidepriest').getByRole('img', { name: /as A figure in weed$/ })).toBeVisible()
    await expect(gm.row('Ysolde').getByRole('img')).toHaveCount(0)
    await expect(gm.row('Ysolde')).not.toContainText('AP')
    await expect(gm.row('Edda')).toContainText('down')
    await expectAccessible(page, 'the fight')

    for (const button of [/^Cultist 2:/, 'More for Corvin', 'in agony 3r: Mira']) {
      await gm.button(button).first().click()
      await expectAccessible(page, String(button))
      await page.keyboard.press('Escape')
    }
  })

  test('the dialogs are accessible', async ({ gm, page }) => {
    for (const item of ['Add a condition…', 'Add a reminder…', 'Wound…', 'Scenes and NPCs off stage…']) {
      await page.keyboard.press('Escape')
      await gm.menu(MORE, item)
      await expect(gm.dialog).toBeVisible()
      await expectAccessible(page, item)
    }
    for (const button of ['Edit Chapel at low tide', 'New NPC or group…', 'Add S.D.C.']) {
      await gm.button(button).click()
      await expectAccessible(page, button)
    }
  })

  test('pools are put on the sheet, and take a number where they are clicked', async ({ gm, page }) => {
    await gm.menu('More for Dara', 'Edit sheet…')
    await gm.button('Add S.D.C.').click()
    await expect(gm.field('Full S.D.C.')).toBeFocused()
    await page.keyboard.type('20')
    await gm.button('Add another pool').click()
    await gm.submit({ 'Pool 2': 'Luck', 'Full Luck': '5' })

    await gm.typeOnCard('Dara', 'HP', '24')
    await gm.sees('Dara', { 'S.D.C.': '0/20', HP: '14/18' })
    await gm.typeOnCard('Dara', 'S.D.C.', '+7')
    await gm.typeOnCard('Dara', 'Luck', '-2')
    await gm.typeOn(/^Ysolde’s P.P.E./, '15')
    await gm.sees('Dara', { 'S.D.C.': '7/20', HP: '14/18', Luck: '3/5' })
    await gm.sees('Ysolde', { 'P.P.E.': '75/90' })
    await gm.typeOn(/^Dara’s HP/, 'lots')
    await expect(gm.openMenu.getByRole('alert')).toContainText('Give a number or dice')
    await page.keyboard.press('Escape')
    await gm.menu(MORE, 'Heal…')
    await gm.submit({ Healing: '5' })
    await gm.sees('Dara', { 'S.D.C.': '8/20', HP: '18/18' })

    await gm.say('add @Golem mdc 30')
    await gm.typeOn(/^Golem’s M.D.C./, '12 MD')
    await gm.sees('Golem', { 'M.D.C.': '18/30' })

    await gm.menu('More for Edda', 'Edit sheet…')
    await gm.submit({ 'Full HP': '' })
    await expect(gm.button(/^Edda’s HP/)).toHaveCount(0)
    await gm.menu('More for Edda', 'Wound…')
    await gm.submit({ Damage: '6' })
    await expect(gm.button('Edda’s Damage: 6')).toBeVisible()
  })

  test('the order is changed from the rows, and the turn stays where it is', async ({ gm, page }) => {
    await gm.menu('More for Ysolde', 'Edit sheet…')
    await gm.dialog.getByText('Initiative and actions').click()
    await gm.submit({ 'Actions in a round': '2' })
    await gm.menu('More for Edda', 'Set initiative…')
    await gm.submit({ Initiative: '-3' })
    await fightInOrder(gm, 4)
    await expect(page.getByText('Ysolde: action 1 of 2')).toBeVisible()

    await gm.menu('More for Brann', 'Go earlier')
    await gm.menu('More for Corvin', 'Go later')
    await gm.typeOn(/^Edda’s initiative: −3/, '25')
    await gm.seesOrder('Edda', 'Ysolde', 'Brann', 'Dara', 'Corvin')
    await gm.menu('More for Brann', 'Sit out')
    await expect(page.getByRole('region', { name: 'Sitting out' })).toContainText('Brann')
    await gm.isUp('Ysolde')
    await gm.menu('More for Corvin', 'Jump to this turn')
    await gm.isUp('Corvin')
    await page.keyboard.press('Space')
    await expect(page.getByText('Ysolde: action 2 of 2')).toBeVisible()
    await gm.menu('More for Brann', 'Join the fight')
    await expect(gm.button(/^Brann’s initiative/)).toBeVisible()
  })

  test('conditions and reminders, by mouse', async ({ gm, page }) => {
    await gm.menu('More for Dara', 'Add a condition…')
    await gm.submit({ Condition: 'stunned', Lasts: 'a while' })
    await expect(gm.dialog.getByRole('alert')).toContainText('Give a length')
    await gm.submit({ Lasts: '2r' })
    await gm.menu('stunned 2r: Dara', 'Lengthen by a round')
    await gm.menu('stunned 3r: Dara', 'Lengthen…')
    await gm.submit({ 'Longer by': '2' })
    await gm.menu('stunned 5r: Dara', 'Hide from the players')
    await gm.menu('stunned 5r (secret): Dara', 'End')
    await expect(gm.row('Dara')).not.toContainText('stunned')

    await gm.menu(MORE, 'Add a condition…')
    await gm.submit({ Condition: 'dark', 'On a place': 'The Camp' })
    await gm.menu(MORE, 'Add a reminder…')
    await gm.submit({ 'Remind me of': 'torch', After: '10 min' })
    await expect(gm.due).toContainText(/10 min\s*torch/)
    await expect(gm.button('dark: The Camp')).toBeVisible()
    await gm.tab('Places')
    await gm.button(/^The Camp/, page.getByRole('main')).click()
    await gm.menu('dark: The Camp', 'End')
    await expect(gm.latest).toContainText('The Camp: no longer dark')
  })

  test('a group has one number and one menu, and each member their own', async ({ gm, page }) => {
    await gm.menu(MORE, 'Add an NPC or a group…')
    await gm.submit({ Name: 'Cultist', 'Full HP': '12', 'How many': '3' })
    await gm.say('add @Wolf')
    await page.keyboard.press('7')
    await expect(gm.line).toHaveValue('Wolf ')
    await page.keyboard.press('Escape')
    await page.keyboard.press('6')
    await page.keyboard.type('is webbed\n')
    await gm.menu('webbed: Cultist', 'End for Cultist 2')
    await expect(gm.row('Cultist')).toContainText(/1, 3:\s*webbed/)

    await gm.menu('More for Cultist', 'Edit the group…')
    await gm.submit({ Name: 'Zealot', 'Full HP': '15', 'Known to the players as': 'Robed man' })
    await expect(gm.button(/^Zealot \d: 15$/)).toHaveCount(3)
    await expect(gm.row('Zealot').getByRole('img', { name: /as Robed man$/ })).toBeVisible()
    await gm.button(/^Zealot 2:/).click()
    await page.keyboard.press('Escape')
    await gm.menu('All actions: Zealot 2', 'Delete')
    await expect(gm.button(/^Zealot \d/)).toHaveCount(2)
    await gm.menu('More for Zealot', 'Delete')
    await expect(gm.row('Zealot')).toHaveCount(0)
    await gm.button('Undo').click()
    await gm.menu('More for Zealot', 'Dismiss')
    await expect(gm.latest).toContainText('Zealot ×2 are cleared away')
  })

  test('a scene is prepared with new NPCs, brought on, cleared away and deleted', async ({ gm, page }) => {
    await gm.menu(MORE, 'Scenes and NPCs off stage…')
    await gm.button('Prepare a scene…').click()
    await gm.button('New NPC or group…').click()
    await gm.submit({ Name: 'Ghoul', 'Full HP': '7', 'How many': '2' })
    await expect(gm.dialog.getByRole('checkbox', { name: 'Ghoul ×2' })).toBeChecked()
    await gm.submit({ Name: 'Ambush', Place: 'The Crypt', 'Pin beside the party': 'The Crypt (place)' })
    await expect(gm.dialog).toContainText('The Crypt · Ghoul ×2 · 1 pin')
    await gm.button('Edit Ambush').click()
    await gm.submit({ Name: 'Night ambush' })
    await gm.button('Bring on Night ambush').click()
    await expect(page.getByRole('region', { name: 'The Crypt' }).first().getByRole('listitem')).toHaveCount(6)
    await expect(page.getByRole('region', { name: 'Pinned' })).toContainText('The Crypt')

    await gm.menu(MORE, 'Clear away Night ambush')
    await gm.menu('Scenes and more', 'Move…')
    await expect(gm.dialog.getByRole('checkbox')).toHaveCount(PARTY.length)
    await page.keyboard.press('Escape')
    await gm.menu(MORE, 'Scenes and NPCs off stage…')
    await gm.button('Delete Night ambush').click()
    await expect(gm.dialog).not.toContainText('Night ambush')
    await gm.button('Bring on Ghoul').click()
    await expect(gm.button(/^Ghoul \d: 7$/)).toHaveCount(2)
  })

  test('a campaign that uses none of it gains one button and one menu', async ({ gm, page }) => {
    await gm.menu('Ashen Coast', 'New campaign…')
    await gm.submit({ Name: 'Quiet' })
    await expect(page.getByRole('main').getByRole('button')).toHaveText([
      'Add a character',
      'Import characters…',
    ])
    await gm.button('Add a character').click()
    await gm.submit({ Name: 'Ann' })
    await expect(page.locator('.board')).toHaveText(
      /^\s*Conditions\s*1\s*Ann\s*…\s*Fight\s*Saves…\s*NPC casts…\s*Scenes and more\s*Add a character\s*$/,
    )
  })
})
