import { expect } from '@playwright/test'
import { ghoulFight, riftsMelee } from '../support/melee'
import { test } from './support/gm'

test('Due asks for a concentration save and a death save', async ({ open }) => {
  const bless = { duration: '1 minute', condition: 'blessed', defence: 'none', concentration: true }
  const table = ghoulFight().spell('Bless', bless, 'elric')
  for (const line of ['ghoul init 20', 'elric init 15', 'dorn init 9', 'fight', 'elric cast bless at dorn'])
    table.say(line)
  const gm = await open(table)
  await gm.button('Real dice').click()

  await gm.say('elric wound 8 fire')
  await expect(gm.due).toContainText('Elric: concentration save against 10')
  await gm.button(/^Roll/, gm.due).click()
  await gm.throwDice(4)
  await expect(gm.row('Dorn')).not.toContainText('blessed')

  await gm.say('elric wound 30')
  await gm.say('next')
  await gm.isUp('Elric')
  await gm.button(/^Roll/, gm.due).click()
  await gm.throwDice(20)
  await gm.sees('Elric', { HP: '1/22' })
})

test('a row counts its actions, and the card spends one and delays', async ({ open }) => {
  const gm = await open(riftsMelee().say('fight'))
  await expect(gm.row('Jax')).toContainText('5 left')
  await gm.button('Spend an action', gm.card).click()
  await expect(gm.row('Jax')).toContainText('4 left')
  await gm.button('Delay', gm.card).click()
  await gm.isUp('Mira')
  await gm.showCard('Jax')
  await gm.button('Come back in', gm.card).click()
  await gm.isUp('Jax')
})

test('a condition is made to act from its chip, and a sheet takes resistances', async ({ open }) => {
  const gm = await open(riftsMelee().say('fight').say('mira is scalded'))
  await gm.menu('scalded: Mira', 'What it does…')
  await gm.dialog.getByLabel('Takes no turn').check()
  await gm.button('Help or hinder a roll').click()
  await gm.submit({ 'Damage each turn': '6 md fire' })

  await gm.menu('More for Mira', 'Edit sheet…')
  await gm.dialog.getByText('Resistances', { exact: true }).click()
  await gm.submit({ Resists: 'Fire, cold' })

  await gm.say('next')
  await gm.isUp('Merc')
  await gm.sees('Mira', { 'M.D.C.': '347/350' })
  await gm.allHouseRules()
  await expect(gm.page.getByRole('group', { name: 'Conditions that act' })).toContainText(
    'no turn; −2 on their attacks; 6 md fire each turn',
  )
})
