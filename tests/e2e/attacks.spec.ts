import { expect } from '@playwright/test'
import { seededRoller } from '../support/game'
import { riftsMelee } from '../support/melee'
import { expectAccessible } from './support/axe'
import { test } from './support/gm'
import { stored } from './support/store'

test('a Rifts melee by line, by two clicks and with real dice @table', async ({ open, page }) => {
  const gm = await open(riftsMelee().say('fight'))
  await gm.isUp('Jax')
  await gm.button('Real dice').click()

  await gm.line.fill('jax vibro merc 1')
  await expect(gm.preview).toContainText('to hit Merc 1')
  await gm.line.fill('')
  await gm.say('jax vibro merc 1', 10, 12, 7)
  await expect(gm.latest).toContainText('Jax hits Merc 1: 10+6 = 16 against a parry of 12+3 = 15')
  await expect(gm.latest).toContainText('300 → 293')

  await gm.button(/^Rifle/, gm.card).click()
  await expect(gm.dialog).toContainText('85% to hit Merc 1')
  await expectAccessible(page)
  await gm.button('Merc 3', gm.dialog).click()
  await gm.throwDice(20, 11)
  await expect(gm.latest).toContainText(/Jax hits Merc 3 critically[^]*300 → 278/)

  await gm.say('merc attack jax', 1, 9, 5, 2, 3, 4, 9, 6)
  await expect(gm.latest).toContainText(/2 of 6 hit[^]*450 → 439/)
  await gm.sees('Jax', { 'M.D.C.': '439/450' })
  await gm.button('Undo').click()
  await gm.sees('Jax', { 'M.D.C.': '450/450' })

  await gm.showCard('Merc')
  await gm.button(/^Carbine/, gm.card).click()
  await gm.dialog.getByRole('checkbox', { name: 'Merc ×6' }).uncheck()
  await expect(gm.button(/^Jax/, gm.dialog)).toBeDisabled()
  for (const name of ['Merc 2', 'Merc 5']) await gm.dialog.getByRole('checkbox', { name }).check()
  await expectAccessible(page)
  await gm.button(/^Jax/, gm.dialog).click()
  await gm.throwDice(1, 1)
  await expect(gm.latest).toContainText('Merc 2 and Merc 5 attack Jax')

  await gm.showCard('Jax')
  await gm.menu('All actions: Jax', 'Edit sheet…')
  await gm.button('Add an attack').click()
  await gm.field('Attack 3').fill('Boot')
  await gm.dialog.getByRole('group', { name: 'Boot' }).getByLabel('Damage', { exact: true }).fill('1d4')
  await expectAccessible(page)
  await gm.submit()
  await expect(gm.button(/^Boot/, gm.card)).toBeVisible()
})

test('r repeats the last attack, without what was given for that once @table', async ({ open, page }) => {
  const gm = await open(riftsMelee().say('fight').say('jax vibro merc 1 undefended +2', seededRoller(1)))
  await gm.say('note between the blows')
  await gm.line.press('r')
  await expect(gm.preview).toContainText('to hit Merc 1')
  await gm.line.press('Enter')
  await expect
    .poll(async () => (await stored(page)).entries.at(-1).command)
    .toEqual({
      type: 'attack',
      characterIds: [expect.any(String)],
      name: expect.stringMatching(/^Vibro/),
      targetIds: [expect.any(String)],
    })
})
