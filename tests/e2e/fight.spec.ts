import { expect } from '@playwright/test'
import { test } from './support/gm'

test('four rounds in the Drowned Chapel, with real dice @table', async ({ gm, page }) => {
  const chip = (text: string, name: string) => gm.button(`${text}: ${name}`)
  async function pass(turns: number) {
    for (let turn = 0; turn < turns; turn++) await page.keyboard.press('Space')
  }

  await test.step('The scene comes on, and the order is rolled', async () => {
    await gm.button('Real dice').click()
    await gm.menu('Scenes and more', 'Bring on Chapel at low tide')
    await gm.say('ysolde init 15')
    await gm.say('dara init 4')
    await expect(gm.row('Ysolde')).toContainText('initiative 15')
    await gm.button('Fight').click()
    // Corvin, Brann, Edda, the Tidepriest with +2, and the Drowned once for all four.
    await gm.throwDice(12, 8, 2, 17, 10)
    await gm.seesOrder('The Tidepriest', 'Ysolde', 'Corvin', 'Drowned', 'Brann', 'Dara', 'Edda')
    await expect(gm.button('The Tidepriest’s initiative: 19')).toBeVisible()
    await gm.isUp('The Tidepriest', 1)
  })

  await test.step('Round 1, with a restart in the middle', async () => {
    // Against 12 + 2: Ysolde's 11 + 2 fails, and Corvin's 13 + 1 saves.
    await gm.say('tidepriest cast drowning air at ysolde corvin', 11, 13)
    await gm.sees('The Tidepriest', { 'P.P.E.': '100/120' })
    await expect(chip('choking 4r', 'Ysolde')).toBeVisible()
    await expect(gm.row('Corvin')).not.toContainText('choking')
    await expect(gm.due).toContainText(/4 rounds\s*Ysolde: choking ends/)

    await pass(1)
    await gm.isUp('Ysolde')
    // Against 14 again, for 10 damage. The second of the Drowned saves for half.
    await gm.say('ysolde cast undertow at drowned 1 drowned 2 tidepriest', 5, 14, 10, '4 3 3')
    await pass(1)
    await gm.isUp('Corvin')
    await gm.saved()

    await page.reload()
    await gm.isUp('Corvin', 1)
    for (const member of ['1: down', '2: 4', '3: 9'])
      await expect(gm.button(`Drowned ${member}`)).toBeVisible()
    await gm.sees('The Tidepriest', { HP: '28/38' })
    await gm.sees('Ysolde', { 'P.P.E.': '70/90', Load: '6/30' })
    await expect(chip('dragged down 2r', 'The Tidepriest')).toBeVisible()

    await pass(1)
    await gm.isUp('Drowned')
    await gm.typeOn(/^Dara’s HP/, '2d4')
    await gm.throwDice('3 4')
    await gm.sees('Dara', { HP: '11/18' })
    await gm.say('remind 2r the tide turns')
    await pass(4)
  })

  await test.step('Round 2, with an undo', async () => {
    await gm.isUp('The Tidepriest', 2)
    await expect(chip('choking 3r', 'Ysolde')).toBeVisible()
    await gm.say('tidepriest cast barnacle hide')
    await gm.sees('The Tidepriest', { Armour: '35/35', 'P.P.E.': '86/120' })
    await pass(2)
    await gm.isUp('Corvin')
    await gm.typeOn(/^The Tidepriest’s Armour/, '41')
    await gm.sees('The Tidepriest', { HP: '22/38' })
    await expect(gm.button(/^The Tidepriest’s Armour/)).toHaveCount(0)
    await gm.button('Undo').click()
    await gm.sees('The Tidepriest', { Armour: '35/35' })
    await gm.typeOn(/^The Tidepriest’s Armour/, '-14')
    await gm.sees('The Tidepriest', { Armour: '21/35', HP: '28/38' })
    await pass(5)
  })

  await test.step('Round 3, with an amendment', async () => {
    await gm.isUp('The Tidepriest', 3)
    await expect(gm.due).toContainText(/now\s*the tide turns/)
    await gm.button('Done', gm.due).click()
    await expect(chip('dragged down 1r', 'The Tidepriest')).toBeVisible()
    await pass(1)
    await gm.isUp('Ysolde')
    await expect(gm.row('The Tidepriest')).not.toContainText('dragged down')

    await gm.say('amend dara takes')
    await gm.dialog.getByLabel(/^Damage, 2d4/).fill('1 1')
    await gm.submit()
    await gm.sees('Dara', { HP: '16/18' })
    await gm.isUp('Ysolde', 3)

    await gm.say('drowned wound 9')
    await expect(gm.row('Drowned').getByText('down', { exact: true })).toBeVisible()
    await pass(2)
    await gm.isUp('Brann')
    await pass(3)
  })

  await test.step('Round 4, and after', async () => {
    await gm.isUp('The Tidepriest', 4)
    await expect(chip('choking 1r', 'Ysolde')).toBeVisible()
    await gm.button('End fight').click()
    await expect(gm.latest).toContainText('The fight ends, after 4 rounds')
    await expect(gm.latest).toContainText('Ysolde: choking ends.')
    await expect(page.getByRole('banner')).toContainText('22:01')
    await gm.menu('Scenes and more', 'Clear away Chapel at low tide')
    await gm.seesOrder('Ysolde', 'Corvin', 'Brann', 'Dara', 'Edda')
    await expect(gm.row('Ysolde')).not.toContainText('choking')
    await gm.saved()
  })
})
