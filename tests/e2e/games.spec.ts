import { expect } from '@playwright/test'
import { withPacks } from '../support/packs'
import { expectAccessible } from './support/axe'
import { Gm, test } from './support/gm'

test.describe('games and stats', { tag: '@table' }, () => {
  test('a new campaign asks for its game, whose stats are on the sheet and the card', async ({ page }) => {
    const gm = new Gm(page)
    await page.goto('/')
    await gm.button('New campaign…').click()
    await gm.dialog.getByRole('radio', { name: 'd20' }).check()
    await gm.submit({ Name: 'Delve' })
    await expect(page.getByText('Who is at the table?')).toBeVisible()
    await gm.say('add Dorn hp 30 ac 16')
    await gm.button('Real dice').click()

    await gm.showCard('Dorn')
    await gm.menu('All actions: Dorn', 'Edit sheet…')
    await expect(gm.field('I.Q.')).toBeHidden()
    await gm.field('CON').fill('15')
    await gm.button('Another stat').click()
    await gm.field('Name of the stat').fill('Luck')
    await page.keyboard.press('Enter')
    await gm.field('Luck').fill('3')
    await expectAccessible(page)
    await gm.submit()
    await expect(gm.card).toContainText(/AC 16.*Luck 3.*CON 15 \(\+2\)/)

    await gm.button('Save or check…', gm.card).click()
    await gm.field('Stat').selectOption('CON')
    await gm.field('Against').fill('13')
    await expect(gm.dialog).toContainText('Dorn 50% to save')
    await gm.button('Roll', gm.dialog).click()
    await gm.throwDice(11)
    await expect(gm.latest).toContainText('Dorn saves: 11+2 against 13')
  })

  test('a running campaign shows none of it until its game is chosen', async ({ gm, page }) => {
    const more = /Save or check|Another stat|Parry|Attack|Temporary|Death save|Concentrat/
    await gm.showCard('Brann')
    await expect(page.getByRole('main')).not.toContainText(more)
    await gm.menu('All actions: Brann', 'Edit sheet…')
    await expect(gm.button('Add another pool')).toBeVisible()
    await expect(gm.button('Add an attack')).toBeHidden()
    await gm.dialog.getByText('Initiative and actions').click()
    await expect(gm.button('Add an attack')).toBeVisible()
    await gm.button('Cancel').click()

    await gm.tab('House rules')
    await gm.button('Choose a game…').click()
    await gm.dialog.getByRole('radio', { name: 'Palladium' }).check()
    await expect(gm.dialog).toContainText('Actions in a round: 1 → 4')
    await expectAccessible(page)
    await gm.submit()
    await expect(page.getByText('You are playing Palladium.')).toBeVisible()

    await gm.tab('Party')
    await gm.menu('All actions: Brann', 'Edit sheet…')
    await gm.submit({ Parry: '2', Dodge: '3' })
    await expect(gm.card).toContainText('Dodge +3')
    await expect(gm.card).toContainText('Parry +2')
  })

  test('“on a natural 1, roll Mishaps and lose that spell” is written in the editor', async ({
    open,
    page,
  }) => {
    const game = withPacks().do({ type: 'setRuleSet', ruleSet: 'fatigue', on: true })
    const gm = await open(game.say('add Elric int 14 hp 40').spell('Glow', {}, 'elric').say('elric memorize'))
    const rule = gm.dialog.getByRole('group', { name: 'Rule 1', exact: true })
    const part = (label: string) => rule.getByLabel(label, { exact: true })
    await gm.tab('House rules')
    await gm.button('Write a rule…').click()
    await gm.button('only if').click()
    await part('What is compared').fill('natural')
    await part('Comparison').selectOption('=')
    await part('Compared with').fill('1')
    await gm.button('Make it “a cast misses”').click()
    await part('What happens').selectOption('roll')
    await part('Table').fill('Mishaps')
    await gm.button('and', rule).click()
    await part('What happens').last().selectOption('lose')
    await gm.field('Results of Mishaps').fill('Sparks.\nSmoke.')
    await gm.button('Save', gm.dialog).click()
    await expect(gm.dialog).toHaveCount(0)

    await gm.tab('Party')
    await gm.button('Real dice').click()
    await gm.say('elric cast glow', 1, 2)
    await expect(gm.latest).toContainText('Smoke.')
    await expect(page.getByText('Glow lost').first()).toBeVisible()
  })
})
