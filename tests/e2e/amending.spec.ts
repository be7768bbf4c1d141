import { expect } from '@playwright/test'
import { expectAccessible } from './support/axe'
import { test, type Gm } from './support/gm'
import { stored } from './support/store'

const overrule = (gm: Gm, roll: RegExp, outcome: string) =>
  gm.button(outcome, gm.dialog.getByRole('group', { name: roll })).click()

test.describe('overruling @table', () => {
  test('a roll to resist, as it is asked for and afterwards', async ({ gm, page }) => {
    await gm.say('cor cast marrow x5')
    await gm.button('Real dice').click()
    await gm.button('Roll to resist: Corvin').click()
    await gm.dialog.getByRole('textbox').fill('101')
    await overrule(gm, /roll to resist/, 'Success')
    await expect(gm.dialog.getByRole('alert')).toHaveText('A d100 shows 1 to 100.')
    await gm.dialog.getByRole('textbox').fill('6')
    await overrule(gm, /roll to resist/, 'Success')
    await expect(gm.latest).toContainText('whatever the dice say')
    await gm.latest.getByText(/dice$/i).first().click()
    await expect(gm.latest).toContainText(/whatever the dice say[^]*Corvin resists the craving[^]*d100: 6/)

    // Pressing the ruling again hands the roll back to the dice.
    await gm.menu(/^Options for: Corvin tries to resist/, 'Overrule a roll…')
    await overrule(gm, /roll to resist/, 'Success')
    await expect(gm.dialog.getByRole('table')).toContainText('Corvin can do nothing but magic')
    await expectAccessible(page)
    await gm.submit()
    const resisting = page.getByRole('region', { name: 'Latest' }).getByRole('article').nth(1)
    await expect(resisting).toContainText('Corvin can do nothing but magic')
    await expect(resisting).not.toContainText('GM’s ruling')
  })

  test('one save among several, which outlasts a later amendment', async ({ gm, page }) => {
    const saves = page.getByRole('article').filter({ has: gm.button(/^Options for: Save against/) })
    await gm.say('cor bone')
    await gm.button('Real dice').click()
    await gm.say('brann dara save spell', 3, 4)
    await gm.menu(/^Options for: Save against/, 'Overrule a roll…')
    await overrule(gm, /Dara’s save/, 'Success')
    await gm.submit()
    await expect(saves).toContainText(/Brann fails: 3[^]*Dara saves: 4/)

    await gm.say('amend bone')
    await gm.submit({ Level: '4' })
    await expect(gm.latest).toContainText('Amended: Corvin')
    await expect(saves).toContainText(/Brann fails: 3[^]*Dara saves: 4/)

    await gm.menu(/^Options for: Save against/, 'Amend or void…')
    await overrule(gm, /Brann’s save/, 'Success')
    await gm.submit()
    await expect(saves).toContainText(/Brann saves: 3[^]*Dara saves: 4/)
  })

  test('is not offered for a roll that is neither passed nor failed', async ({ gm }) => {
    await gm.say('2d6')
    await gm.button(/^Options for: 2d6/).click()
    await expect(gm.button('Amend or void…')).toBeVisible()
    await expect(gm.button('Overrule a roll…')).toHaveCount(0)
  })
})

test.describe('amending any number @table', () => {
  test('how many strangers saved, and their bonus', async ({ gm, page }) => {
    await gm.button('Real dice').click()
    await gm.say('dara save', 15)
    await gm.say('amend save')
    await gm.submit({ 'Other victims': '1', 'Their bonus': '3' })
    await gm.throwDice(9)
    await expect(gm.dialog.getByRole('table')).toContainText('Target 1 saves: 9+3 against 12')
    await gm.submit()
    await expect(page.getByRole('region', { name: 'Latest' })).toContainText('Target 1 saves')
  })

  test('a number on a sheet, within its own limits', async ({ gm }) => {
    await gm.menu('More for Edda', 'Edit sheet…')
    await gm.submit({ Level: '3' })
    await gm.sees('Edda', { Load: '0/15' })
    await gm.menu(/^Options for: Edda/, 'Amend or void…')
    await gm.submit({ Level: '101' })
    await expect(gm.dialog.getByRole('alert')).toHaveText('Enter a whole number from 1 to 100.')
    await gm.submit({ Level: '4' })
    await gm.sees('Edda', { Load: '0/20' })
  })
})

test('who has a condition, its words, its time and its secrecy can all be amended @table', async ({
  gm,
  page,
}) => {
  await gm.say('dara is stunned 1r')
  await gm.say('amend stunned')
  for (const box of ['Dara', 'Edda', 'Hidden from the players'])
    await gm.dialog.getByRole('checkbox', { name: box }).click()
  await gm.field('How long').fill('soon')
  await expect(gm.dialog.getByRole('alert')).toContainText('Give a length')
  await gm.submit({ Condition: 'slowed', 'How long': '3r' })
  await expect(gm.row('Edda')).toContainText('slowed 3r')
  await expect(gm.row('Dara')).not.toContainText('stunned')
  await gm.saved()
  expect(Object.values((await stored(page)).campaign.conditions)).toMatchObject([{ hidden: true }])
})

test('a downtime is taken back from its entry, after play has moved on @table', async ({ gm, page }) => {
  await gm.menu('Time', 'Downtime…')
  await gm.submit({ Days: '3' })
  await gm.button('Done').click()
  await gm.say('+1d')
  await gm.menu('Options for: 3 days of downtime', 'Take it all back')
  await expect(gm.latest).toContainText('Taken back: 3 days of downtime')
  await expect(page.locator('#clock')).toContainText('Day 12')
})
