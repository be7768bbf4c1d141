// Plays part of an evening with fixed dice, and saves the manual's pictures.
import { chromium } from '@playwright/test'
import { systemChromium } from '../scripts/lib/install.js'
import { serve } from '../scripts/serve.js'
import { Gm } from './e2e/support/gm'

const { url, server } = await serve(0)
const browser = await chromium.launch({ executablePath: systemChromium() })

async function open() {
  const page = await browser.newPage({ baseURL: url, viewport: { width: 1366, height: 768 } })
  // A new profile's storage is never persistent, and most GMs will not see the warning about that.
  await page.addInitScript('navigator.storage.persist = navigator.storage.persisted = async () => true')
  return page
}
let page = await open()
let gm = new Gm(page)

async function shoot(name: string) {
  await gm.saved()
  await page.mouse.move(0, 767)
  await page.evaluate(() => document.fonts.ready)
  await page.screenshot({ path: `docs/images/${name}.png` })
}

await gm.openSample()
await page.keyboard.type('d\n')
for (const line of ['night', 'brann memorize', 'cor study 3h', 'ys cor brann dara go crypt'])
  await gm.say(line)
await gm.say('cor cast marrow x2', 1, 4, 2, 9)
await gm.say('cor skill')
await gm.say('cor pall', 3, 5)
await gm.say('brann cinder', 12, 8)
await gm.say('brann wound 4')
await gm.say('+10m')
await gm.button('Waive').click()
await gm.say('crypt unstable 35')
await gm.say('+r')
await gm.say('all ritual 6 16ppe', 90, 2, 4)
await gm.button('Real dice').click()
await gm.line.fill('Corvin cast Bone Spear')
await shoot('party')
await page.keyboard.press('Escape')

await gm.cast('Brann')
await gm.dialog.getByText('Gull Step').click()
await shoot('cast')
await page.keyboard.press('Escape')

await gm.say('amend marrow')
await gm.field('Level of cast 2').fill('3')
await shoot('amend')
await page.keyboard.press('Escape')

await gm.say('theme')
await gm.button('The Crypt').click()
await gm.button('Roll residue').waitFor()
await shoot('places')

await gm.menu('Time', 'Downtime…')
await gm.field('Days').fill('90')
await gm.field('Corvin’s activity').selectOption('Study')
await gm.dialog.locator('[aria-busy=true]').waitFor({ state: 'detached' })
await shoot('downtime')

// The fight starts from a fresh sample, in a page with storage of its own.
page = await open()
gm = new Gm(page)
await gm.openSample()
await page.keyboard.type('d\n')
for (const line of ['stage chapel', 'add @Cultist x6 hp 12']) await gm.say(line)
await gm.say('fight', 15, 12, 8, 4, 2, 17, 10, 6)
await gm.say('tidepriest cast drowning air at ysolde corvin dara', 11, 13, 6)
await gm.say('next')
await gm.say('ysolde cast undertow at drowned 1 drowned 2 tidepriest', 5, 14, 10, '4 3 3')
for (const line of ['remind 3r the tide turns', 'edda wound 7', 'cultist 3 wound 9', 'next tidepriest'])
  await gm.say(line)
await gm.say('tidepriest cast barnacle hide')
await gm.say('next corvin')
await gm.say('corvin cast marrow frost at cultist 1 tidepriest', 4, 16, '6 3 4 1')
await gm.say('next brann')
await gm.button('Real dice').click()
await gm.line.fill('Brann cast Cinder Hail at Drowned 3 Drowned 4')
await shoot('fight')

page = await open()
gm = new Gm(page)
await gm.openSample()
await gm.say('theme')
await gm.tab('House rules')
await gm.button('Write a rule…').click()
const inRule = (number: number, label: string) =>
  gm.dialog.getByRole('group', { name: `Rule ${number}`, exact: true }).getByLabel(label, { exact: true })
await gm.button('only if').click()
await page.keyboard.type('3')
await inRule(1, 'Track').fill('Corruption')
await gm.button('Add a rule').click()
await inRule(2, 'When').selectOption({ label: 'a track reaches a number' })
await inRule(2, 'Reaches').fill('10')
await inRule(2, 'Table').fill('Mutations')
await gm.field('Results of Mutations').fill('Horns. [[do is horned]]\nThe skin cracks. [[do wound 1d4]]')
await gm.dialog.getByRole('group', { name: 'Preview' }).getByText('Mutations: 1d2').waitFor()
await shoot('own-rules')
await gm.button('Save').click()

await gm.button('Try it…').first().click()
await gm.field('Character').selectOption('Brann')
await gm.dialog.getByText('1,000 runs.').waitFor()
await shoot('try-it')

await browser.close()
server.close()
