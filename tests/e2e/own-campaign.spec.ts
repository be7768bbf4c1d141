import { expect } from '@playwright/test'
import { SURGE } from '../support/surge'
import { Gm, test } from './support/gm'

const choose = (gm: Gm, name: string, text: string) =>
  gm.dialog.locator('input[type=file]').setInputFiles({ name, mimeType: '', buffer: Buffer.from(text) })

test(
  'a party and a pack come in from files, and are played by a calendar after a restart',
  { tag: '@table' },
  async ({ page }) => {
    await page.goto('/')
    const gm = new Gm(page)
    await gm.button('New campaign…').click()
    await gm.field('Addiction').uncheck()
    await gm.submit({ Name: 'Own' })

    await gm.button('Import characters…').click()
    await choose(gm, 'party.csv', 'Name;Level;P.P.E.;HP\r\nMira;6;120;30\r\nRook;3;40;22\r\n')
    await gm.button('Import 2 characters').click()
    await gm.seesOrder('Mira', 'Rook')

    await gm.tab('House rules')
    await gm.button('Import rules…').click()
    await choose(gm, 'surge.yaml', SURGE)
    await expect(gm.dialog).toContainText('if 1d20 is at most Chaos')
    await gm.submit()
    await gm.tab('Party')
    await gm.say('today is 28 February 1888')
    await gm.saved()

    await page.reload()
    await gm.button('Real dice').click()
    await gm.say('mira cast 3', 9)
    await gm.sees('Mira', { Chaos: '4/20\\s*calm' })
    await gm.say('night')
    await expect(gm.page.locator('#clock')).toContainText('29 February 1888')
  },
)
