import { expect } from '@playwright/test'
import { GAME } from '@shared/game'
import { Game } from '../support/game'
import { test } from './support/gm'

/** A party in which everyone wears an always-on ring. */
function crowd(size: number) {
  const game = new Game()
  for (let at = 1; at <= size; at++) {
    game.add(`c${at}`, { name: `Adept ${at}` })
    const item = { ...GAME.blank<object>('items'), name: 'Ring', ownerId: `c${at}`, alwaysOn: true }
    game.do({ type: 'saveItem', id: `i${at}`, item: { ...item, ownRating: 6 }, switchOn: true })
  }
  return game.campaign
}

test('the GM sees what the players believe of a secret item’s bearer, and reveals the truth', async ({
  open,
  page,
}) => {
  const game = new Game().add('ann', { name: 'Ann' })
  const item = { ...GAME.blank<object>('items'), name: 'Ring', ownerId: 'ann', ownRating: 8 }
  game.do({ type: 'saveItem', id: 'ring', item: { ...item, alwaysOn: true, secret: true }, switchOn: true })
  const gm = await open(game)
  await gm.sees('Ann', { Load: '8/5', ap: 3 })
  await gm.button('Secret numbers: Ann').click()
  await expect(page.getByRole('row', { name: 'Load 0 8' })).toBeVisible()
  await expect(page.getByRole('row', { name: 'AP 0, clean 3, hooked' })).toBeVisible()
  await gm.button('Reveal the truth').click()
  await expect(gm.button('Secret numbers: Ann')).toHaveCount(0)
  await expect(gm.latest).toContainText('The players learn Ann’s true numbers')
})

test('one dialog adjusts a character and a place', async ({ gm, page }) => {
  await gm.menu('More for Brann', 'Adjust numbers…')
  await gm.submit({ Load: '20', AP: '9' })
  await gm.sees('Brann', { Load: '20/15', ap: 9 })
  await gm.tab('Places')
  await gm.button('Adjust…').click()
  await gm.submit({ 'P.P.E. spent here': '0', 'Weeks of haze': '0', 'Standing modifier': '-7' })
  await expect(page.getByRole('main').getByRole('group', { name: 'Residue' })).toContainText('−7')
})

test('a large party is listed on request, and years are foreseen in the background', async ({
  open,
  page,
}) => {
  const gm = await open(new Game(crowd(30)))
  await page.keyboard.press('ControlOrMeta+k')
  await gm.line.fill('+365d')
  await expect(page.getByRole('group', { name: 'Preview' })).toContainText('365 days later')
  await gm.line.fill('downtime')
  await page.keyboard.press('Enter')
  await gm.button('More characters').click()
  await gm.button('Year').click()
  await expect(gm.dialog.getByRole('row', { name: /^Adept 30 / })).toContainText('1 → 366')
  await expect(gm.dialog.getByRole('rowheader')).toHaveCount(30)
})
