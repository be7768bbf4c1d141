import { expect } from '@playwright/test'
import { test, type Gm } from './support/gm'
import { sample } from './support/prepared'
import { wheelTo } from './support/scrolling'
import { stored } from './support/store'

const entries = ({ page }: Gm) => page.getByRole('region', { name: 'Entries' }).getByRole('article')

test.describe('the journal @table', () => {
  test('stays where it was scrolled to, has an old entry amended by its words, and is searched without accents', async ({
    open,
    page,
  }) => {
    const game = sample().say('note the first of all').say('note Éowyn rides')
    for (let count = 0; count < 70; count++) game.say(`note number ${count}.`)
    const gm = await open(game)
    await gm.tab('Journal')
    const first = entries(gm).filter({ hasText: 'the first of all' })
    await wheelTo(page.getByRole('region', { name: 'Entries' }), first, 3000)
    await gm.say('note one more')
    await gm.say('amend first of all')
    await gm.dialog.getByRole('checkbox', { name: 'Void it' }).check()
    await gm.submit()
    await expect(first.filter({ hasText: 'Voided by the GM' })).toBeInViewport()
    await entries(gm).last().hover()
    await page.mouse.wheel(0, -10_000)
    await expect(entries(gm).filter({ hasText: 'one more' })).toBeInViewport()

    await page.getByLabel('Search the journal').fill('eowyn')
    await expect(entries(gm)).toHaveText([/Éowyn rides/])
  })

  test('reopens a voided entry as voided, and can bring it back', async ({ gm, page }) => {
    const voided = gm.dialog.getByRole('checkbox', { name: 'Void it' })
    await gm.say('cor bone')
    await gm.say('amend bone')
    await voided.check()
    await gm.submit()
    await gm.say('amend bone')
    await expect(voided).toBeChecked()
    await gm.submit()
    await expect(gm.dialog.getByRole('alert')).toHaveText('Change something first.')
    await voided.uncheck()
    await gm.button('Bring it back').click()
    await gm.sees('Corvin', { 'P.P.E.': '60/70' })
    await gm.saved()
    expect((await stored(page)).entries[0].voided).toBeUndefined()
  })
})
