import { readFile } from 'node:fs/promises'
import { expect, type Locator, type Page } from '@playwright/test'
import { test, Typist } from './support/gm'

const FORTNIGHT_MS = 14 * 24 * 60 * 60 * 1000

test('an evening on the Ashen Coast, by keyboard alone and with real dice @evening @table', async ({
  page,
  context,
}) => {
  await page.goto('/')
  const gm = new Typist(page)
  const { keyboard } = page
  await gm.tabTo(gm.button('Open the sample campaign'))
  await keyboard.press('Enter')
  await expect(gm.row('Ysolde')).toBeVisible()
  await keyboard.type('d\n')
  await expect(gm.button('Real dice')).toHaveAttribute('aria-pressed', 'true')

  await test.step('1. The day starts', async () => {
    await keyboard.press('n')
    await expect(gm.preview).toContainText('Dara: load 7/5 with Amulet, AP 0 → 2')
    await keyboard.press('Enter')
    await gm.sees('Dara', { Load: '7/5', ap: 2 })
    await keyboard.type('u\n')
    await expect(gm.button('Same as yesterday')).toBeFocused()
    await keyboard.press('Enter')
    await expect(gm.latest).toContainText('Tinder Snap, Gull Step and Cinder Hail')
  })

  await test.step('2. Corvin studies', async () => {
    await gm.say('cor study 3h')
    await gm.sees('Corvin', { Load: '3/20', ap: 47 })
  })

  await test.step('3. Four enter the crypt', async () => {
    await gm.say('ys cor brann dara go crypt')
    await expect(page.getByRole('region', { name: 'The Crypt' })).toContainText(/Spell Echo\s*Mystic Drain/)
    await expect(page.getByRole('region', { name: 'The Camp' }).getByRole('listitem')).toHaveText([/Edda/])
  })

  await test.step('4. Corvin casts', async () => {
    await gm.say('cor cast marrow x2', 1, 4, 2, 9)
    await gm.say('cor skill')
    await gm.say('cor pall', 3, 15)
    await gm.sees('Corvin', { Load: '18/20', ap: 47, 'P.P.E.': '22/70' })
    await expect(gm.due).toContainText(
      /4 min\s*Echo: Marrow Frost\s*9 min\s*Echo: Marrow Frost\s*15 min\s*Echo: Pallbearers/,
    )
  })

  await test.step('5. Brann burns out', async () => {
    await gm.say('brann cast cinder', 12, 20)
    await gm.sees('Brann', { HP: '8/14' })
    await gm.say('brann cast gull', 4)
    await expect(gm.latest).toContainText('it misses')
    await gm.say('brann wound 4')
    await gm.say('brann cast gull', 5, 1, 19)
    await gm.sees('Brann', { HP: '0/14', Load: '5/15' })
    await expect(gm.row('Brann')).toContainText('fainted, 1 round')
    await expect(gm.row('Brann')).not.toContainText('sanity')
  })

  await test.step('6. A bent spell', async () => {
    await gm.say('crypt unstable 35')
    await keyboard.press('Escape')
    await keyboard.type('.\n')
    await gm.throwDice(2)
    await gm.sees('Brann', { HP: '2/14' })
    await expect(gm.button('unstable 25%: The Crypt')).toBeVisible()
    await keyboard.type('13\n')
    await gm.throwDice(25, 2, 7, 18)
    await expect(gm.latest).toContainText(/Ysolde casts Bind: it bursts[^]*Burst: Trade/)
  })

  await test.step('7. The ritual', async () => {
    await gm.say('all ritual 6 16ppe', 90, 1, 17)
    await gm.sees('Ysolde', { Load: '9/30', 'P.P.E.': '63/90' })
    await gm.sees('Corvin', { Load: '24/20', ap: 51 })
    await gm.sees('Brann', { Load: '11/15', ap: 4 })
    await gm.sees('Dara', { Load: '13/5', ap: 8 })
    await gm.sees('Edda', { Load: '6/10', ap: 0, 'P.P.E.': '24/24' })
    await gm.say('cor resist', 40)
    await expect(gm.latest).toContainText('99 against 100: Corvin can do nothing but magic')
  })

  await test.step('8. That second spell was level 3', async () => {
    const echoes = await gm.due.getByRole('listitem').filter({ hasText: 'Echo' }).allTextContents()
    await gm.say('amend marrow')
    await gm.tabTo(gm.field('Level of cast 2'))
    await keyboard.type('3')
    await expect(gm.dialog).toContainText('Corvin: load 24 → 22, AP 51 → 49')
    await expect(gm.dialog).toContainText('“Corvin tries to resist”. No longer applies')
    await keyboard.press('Enter')
    await gm.sees('Corvin', { Load: '22/20', ap: 49, 'P.P.E.': '22/70' })
    await gm.sees('Brann', { HP: '2/14' })
    await gm.sees('Ysolde', { 'P.P.E.': '63/90' })
    expect(echoes).toHaveLength(7)
    await expect(gm.due.getByRole('listitem').filter({ hasText: 'Echo' })).toHaveText(echoes)
    await expect(gm.latest).toContainText('Amended: Corvin casts Marrow Frost ×2')

    await keyboard.press('ControlOrMeta+z')
    await gm.sees('Corvin', { ap: 51 })
    await keyboard.press('ControlOrMeta+Shift+z')
    await gm.sees('Corvin', { ap: 49 })
  })

  await test.step('9. Residue, paper, sleep and a backup', async () => {
    await gm.say('roll residue', 87)
    await expect(gm.latest).toContainText('The Crypt: Law Breaking')
    await gm.latest.getByText('Working and dice').press('Enter')
    await expect(gm.latest).toContainText(/The Crypt: Law Breaking[^]*87 \+ 13 = 100/)

    await keyboard.press('ControlOrMeta+p')
    await page.evaluate(() =>
      addEventListener(
        'beforeprint',
        () => (window.printed = document.querySelector('.printout').textContent),
      ),
    )
    await gm.tabTo(gm.button('Print…', gm.dialog))
    await keyboard.press('Enter')
    await expect
      .poll(() => page.evaluate(() => window.printed))
      .toMatch(/No effect[^]*Law Breaking[^]*Mystic Afterimage/)
    await keyboard.press('Escape')

    await gm.say('night but corvin')
    await gm.sees('Corvin', { Load: '22/20', ap: 49 })
    await gm.sees('Ysolde', { Load: '0/30' })
    await gm.sees('Dara', { Load: '7/5', ap: 10 })

    const downloading = page.waitForEvent('download')
    await gm.say('export')
    expect(await readFile(await (await downloading).path(), 'utf8')).toContain(
      'Day 13 dawns, with no sleep for Corvin',
    )
    await gm.saved()
  })

  await page.close()
  const later = new Typist(await context.newPage())
  await later.page.clock.setSystemTime(Date.now() + FORTNIGHT_MS)
  await later.page.goto('/')

  await test.step('10. Two weeks later', async () => {
    await expect(later.page.locator('#clock')).toHaveText('Day 13 · 06:00')

    await later.say('downtime')
    await later.tabTo(later.field('Days'))
    await later.page.keyboard.type('90')
    await later.tabTo(later.field('Corvin’s activity'))
    await later.page.keyboard.type('Stud')
    const forecast = later.page.getByRole('region', { name: 'Forecast' })
    await expect(forecast).toContainText(/Amulet will kill Dara: 100 AP on day 58/)
    await expect(forecast).toContainText('Corvin cannot recover while studying')
    await later.page.keyboard.press('Escape')
    await expect(later.page.locator('#clock')).toHaveText('Day 13 · 06:00')
    await later.sees('Dara', { ap: 10 })
  })

  await test.step('11. Ysolde researches a spell through a month of downtime', async () => {
    const { page } = later
    const press = async (name: string, within: Page | Locator = page) => {
      await later.tabTo(later.button(name, within))
      await page.keyboard.press('Enter')
    }
    const type = async (field: Locator, text: string) => {
      await later.tabTo(field)
      await page.keyboard.type(text)
    }
    await later.say('research')
    await type(page.getByLabel('Spell name', { exact: true }), 'Sea Fret')
    await type(page.getByLabel('Spell level', { exact: true }), '4')
    await press('Start project')
    await expect(page.getByRole('article', { name: 'Sea Fret' })).toContainText('studying, roll in 28 days')

    await later.say('downtime')
    await type(later.field('Days'), '30')
    // One letter, since on a slow machine the list would take the “s” of “Rest” for “Study”.
    await type(later.field('Corvin’s activity'), 'R')
    await later.tabTo(later.field('Amulet'))
    await page.keyboard.press('Space')
    await press('Run the plan')
    await expect(later.dialog).toContainText('The plan has stopped. Ysolde’s roll for Sea Fret is due.')
    await press('Roll', later.dialog)
    await later.throwDice(38)
    await press('Resume', later.dialog)
    await expect(later.dialog.getByRole('article', { name: 'Ysolde' })).toContainText(
      /Studied for 196 hours\.\s*Sea Fret: learned on day 41/,
    )
    await page.keyboard.press('Escape')
    await expect(page.locator('#clock')).toHaveText('Day 43 · 06:00')
    await later.say('ys go camp')
    await later.say('ys cast sea fret')
    await expect(later.latest).toContainText('Ysolde casts Sea Fret')
    await later.saved()
  })
})
