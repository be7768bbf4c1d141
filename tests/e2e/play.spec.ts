import { readFile } from 'node:fs/promises'
import { expect } from '@playwright/test'
import type { Table } from '../support/fight'
import { seededRoller } from '../support/game'
import { test } from './support/gm'
import { sample } from './support/prepared'
import { wheelTo } from './support/scrolling'
import { stored } from './support/store'

function afterRounds(game: Table, rounds: number) {
  for (let round = 0; round < rounds; round++) game.say('+r')
  return game
}

test('campaigns are created, renamed, switched and deleted', async ({ gm, page }) => {
  await gm.menu('Ashen Coast', 'New campaign…')
  await gm.submit({ Name: 'Salt Marsh' })
  await expect(page.getByRole('heading', { name: 'Who is at the table?' })).toBeVisible()
  await gm.menu('Salt Marsh', 'Rename…')
  await gm.submit({ Name: 'Fen' })
  await expect(page).toHaveTitle('Fen · Residuum')
  await gm.menu('Fen', 'Switch campaign…')
  await gm.button(/^Ashen Coast Day 11/).click()
  await expect(gm.row('Corvin')).toBeVisible()
  await gm.menu('Ashen Coast', 'Switch campaign…')
  await gm.button('Delete Ashen Coast').click()
  await gm.menu('Fen', 'Switch campaign…')
  await gm.button('Delete Fen').click()
  await expect(gm.button('Open the sample campaign')).toBeVisible()
})

test('a new character takes the source’s example to 21 SL and 6 AP, by mouse', async ({ gm, page }) => {
  await gm.button('Add a character').click()
  await gm.submit({ Name: 'Fenn', Level: '3' })
  await gm.menu('More for Fenn', 'Spells and items…')
  await gm.button('New item…').click()
  await gm.submit({ Name: 'Ring' })
  await gm.button('Close').click()
  await gm.menu('More for Fenn', 'Study…')
  await gm.submit({ Hours: '3' })
  await gm.cast('Fenn', 'Use')
  await gm.submit()
  await gm.cast('Fenn', 'Use')
  await gm.dialog.getByRole('radio', { name: 'A bare level' }).check()
  await gm.submit({ Level: '2', Times: '5' })
  await gm.menu('More for Fenn', 'Use a skill…')
  await gm.submit()
  await gm.sees('Fenn', { Load: '21/15', ap: 6 })

  await gm.button(/^Fenn’s AP 6/).click()
  await expect(page.locator(':popover-open')).toContainText(/−1 per AP[^]*Source[^]*On a d20[^]*Default/)
  await gm.menu('More for Fenn', 'Edit sheet…')
  await gm.submit({ Level: '5' })
  await gm.sees('Fenn', { Load: '21/25' })
  await gm.menu('More for Fenn', 'Retire')
  await expect(gm.row('Fenn')).toHaveCount(0)
  await gm.menu('Retired (1)', 'Bring back Fenn')
  await gm.sees('Fenn', { ap: 6 })
})

test('undo and redo reach far back after a restart, and never roll again', async ({ open, page }) => {
  const game = sample().do({ type: 'rollResidue', holderId: 'camp' }, seededRoller(1))
  const rolled = game.campaign
  const gm = await open(afterRounds(game, 48))
  await expect(page.locator('#clock')).toHaveText('Day 11 · 22:12')
  await gm.button('Undo').click()
  for (let step = 1; step < 49; step++) await page.keyboard.press('ControlOrMeta+z')
  await expect(gm.button('Undo')).toBeDisabled()
  await expect(page.locator('#clock')).toHaveText('Day 11 · 22:00')
  await gm.saved()
  await page.reload()
  await gm.button('Redo').click()
  await expect(gm.latest).toContainText(game.journal[0].title)
  await gm.saved()
  expect((await stored(page)).campaign).toEqual(rolled)
})

test('impossible values are refused beside the field, and stay as typed', async ({ gm, page }) => {
  await gm.button('Real dice').click()
  await gm.cast('Brann')
  await gm.dialog.getByRole('radio', { name: 'A bare level' }).check()
  for (const typed of ['-2', 'three', '']) {
    await gm.submit({ Level: typed })
    await expect(gm.field('Level')).toHaveValue(typed)
    await expect(gm.field('Level')).toHaveAccessibleDescription('Enter a whole number from 0 to 100.')
  }
  await gm.submit({ Level: '2' })
  await gm.submit({ 'Brann’s casting check (needs 5)': '21' })
  await expect(gm.dialog.getByRole('textbox')).toHaveValue('21')
  await expect(gm.dialog.getByRole('textbox')).toHaveAccessibleDescription('A d20 shows 1 to 20.')

  await page.keyboard.press('Escape')
  await expect(gm.field('Level')).toHaveValue('2')
  await expect(gm.button('Undo')).toBeDisabled()
  await gm.submit()
  await gm.submit({ 'Brann’s casting check (needs 5)': '20' })
  await gm.sees('Brann', { HP: '10/14' })
})

test('a place takes residue by a typed roll with a modifier, shifts its odds, and is cleansed', async ({
  gm,
  page,
}) => {
  await gm.button('Real dice').click()
  await gm.tab('Places')
  await gm.button('New place').click()
  await gm.submit({ Name: 'The Well' })
  const afterimage = page.getByRole('row', { name: /Mystic Afterimage/ })
  await expect(afterimage).not.toContainText('%')
  await page.getByRole('slider').fill('200')
  await expect(afterimage).toContainText('50%')

  await page.getByLabel('Modifier', { exact: true }).fill('-10')
  await gm.button('Roll residue').click()
  await gm.throwDice(55)
  await gm.button('Name…', gm.due).click()
  await gm.submit({ 'Kind of magic': 'barriers' })
  await gm.button('Move people here…').click()
  await gm.submit()
  await gm.line.fill('ysolde cast bind')
  await expect(page.getByRole('group', { name: 'Preview' })).toContainText('save 11')
  await gm.button('Cleanse…').click()
  await gm.submit()
  await expect(page.getByRole('group', { name: 'Preview' })).toContainText('save 14')
})

test('rituals, saves, NPCs, swaps and the trance work from their dialogs', async ({ gm }) => {
  await gm.menu('Scenes and more', 'Ritual…')
  await gm.dialog.getByRole('checkbox', { name: 'Undertow' }).check()
  await gm.dialog.getByText('Share out the cost').click()
  await gm.submit({ 'Edda pays': '5' })
  await gm.sees('Ysolde', { 'P.P.E.': '75/90' })
  await gm.sees('Edda', { 'P.P.E.': '19/24', Load: '6/10' })
  await gm.button('Trance', gm.due).click()
  await gm.sees('Dara', { ap: 0, Load: '6/5' })

  await gm.menu('More for Brann', 'Memorize or swap…')
  await gm.dialog.getByRole('checkbox', { name: 'Salt Line' }).check()
  await gm.submit()
  await expect(gm.due).toContainText(/2 rounds\s*Brann finishes swapping/)

  await gm.button('NPC casts…').click()
  await gm.submit({ Name: 'Hag', Level: '4' })
  await gm.sees('Hag', { Load: '4/5' })

  await gm.button('Real dice').click()
  await gm.button('Saves…').click()
  await gm.button('Other magic').click()
  await gm.dialog.getByRole('checkbox', { name: 'Ysolde' }).check()
  await gm.submit({ Against: 'Glyph', 'Other victims': '1' })
  await gm.throwDice(14, 15)
  await expect(gm.latest).toContainText(/Target 1 fails[^]*Ysolde saves: 14\+2 against 16/)
})

test('a house rule shows in the numbers and the reference, and can be reset', async ({ gm, page }) => {
  await gm.allHouseRules()
  const factor = page.getByRole('group', { name: 'Addiction Factor' })
  await factor.getByRole('textbox').fill('12')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('alert')).toContainText('normally 3 to 10')
  await expect(factor).toContainText('GM’s own')
  await page.getByRole('textbox', { name: 'Roll to resist' }).fill('1d100 + luck')
  await expect(page.getByRole('group', { name: 'Roll to resist' })).toContainText('not “luck”')
  await page.getByRole('checkbox', { name: 'Fatigue casting' }).uncheck()

  await gm.tab('Party')
  await gm.sees('Brann', { Load: '0/36' })
  // Anyone has HP, but only a magician memorizes.
  await gm.sees('Brann', { HP: '14/14' })
  await gm.button('More for Brann').click()
  await expect(gm.button('Wound…', gm.openMenu)).toBeVisible()
  await expect(gm.button('Memorize or swap…')).toHaveCount(0)
  await gm.button('More', gm.openMenu).click()
  await expect(gm.button('Retire')).toBeVisible()
  await expect(gm.button('Memorize or swap…')).toHaveCount(0)
  await page.keyboard.press('Escape')
  await gm.tab('Reference')
  await page.getByLabel('Search the reference').fill('spell levels')
  await expect(page.getByRole('article', { name: 'Daily load' })).toContainText('level × 12')
  await page.getByLabel('Search the reference').fill('jumble')
  await expect(page.getByRole('main').getByRole('row')).toHaveText([/Term/, /To miscast/])

  await gm.tab('House rules')
  await gm.button('Reset', factor).click()
  await expect(factor.getByRole('textbox')).toHaveValue('5')
  await gm.button('Undo').click()
  await gm.button('Undo').click()
  await expect(page.getByRole('checkbox', { name: 'Fatigue casting' })).toBeChecked()
  await expect(factor.getByRole('textbox')).toHaveValue('12')
})

test('the journal takes notes, filters, searches and exports', async ({ gm, page }) => {
  for (const line of ['cor bone', 'ysolde go crypt', 'ysolde bind', '+10m']) await gm.say(line)
  await gm.tab('Journal')
  await gm.button('Mark a game night').click()
  await page.getByRole('textbox', { name: 'Note' }).fill('=1+1 <b>the seal</b>')
  await gm.button('Add note').click()
  const entries = page.getByRole('region', { name: 'Entries' }).getByRole('article')
  await expect(entries).toHaveText([
    /=1\+1 <b>the seal<\/b>/,
    /Game night/,
    /10 minutes/,
    /casts Bind/,
    /enters/,
    /Bone Spear/,
  ])

  const downloading = page.waitForEvent('download')
  await gm.menu('Export', 'The GM’s journal as CSV')
  const csv = await readFile(await (await downloading).path(), 'utf8')
  expect(csv).toMatch(/Corvin casts Bone Spear[^]*the seal/)
  expect(csv).not.toMatch(/,"?=1\+1/)

  await page.getByLabel('Place', { exact: true }).selectOption('The Crypt')
  await expect(entries).toHaveCount(2)
  await page.getByLabel('Kind', { exact: true }).selectOption('Casts')
  await expect(entries).toHaveText([/casts Bind/])
  await page.getByLabel('Place', { exact: true }).selectOption('Anywhere')
  await page.getByLabel('Character', { exact: true }).selectOption('Corvin')
  await expect(entries).toHaveText([/Bone Spear/])
  await page.getByLabel('Search the journal').fill('SPEAR nothing')
  await expect(page.getByText('Nothing matches')).toBeVisible()
})

test('an amendment asks for a roll that is now needed, and a void strikes the entry out', async ({
  gm,
  page,
}) => {
  await gm.button('Real dice').click()
  await gm.say('brann cast 7', 2)
  await gm.menu(/^Options for: Brann casts/, 'Amend or void…')
  await gm.submit({ 'Brann’s casting check (needs 5), d20': '12' })
  await gm.throwDice(3)
  await expect(gm.dialog).toContainText('Brann faints for 3 rounds')
  await gm.sees('Brann', { HP: '14/14' })
  await gm.submit()
  await gm.sees('Brann', { HP: '0/14' })

  await gm.menu(/^Options for: Brann casts/, 'Amend or void…')
  await gm.dialog.getByRole('checkbox', { name: 'Void it' }).check()
  await gm.submit()
  await gm.sees('Brann', { HP: '14/14' })
  await gm.saved()
  await page.reload()
  await gm.tab('Journal')
  await expect(page.getByRole('region', { name: 'Entries' }).getByRole('article')).toHaveText([
    /Voided:/,
    /Amended:/,
    /Voided by the GM/,
  ])
})

test('an entry too old to amend takes a linked adjustment', async ({ open, page }) => {
  const gm = await open(afterRounds(sample().say('cor bone'), 200))
  await gm.tab('Journal')
  const old = gm.button('Options for: Corvin casts Bone Spear')
  await wheelTo(page.getByRole('region', { name: 'Entries' }), old, 5000)
  await old.click()
  await expect(gm.button('Adjust today for this…')).toBeVisible()
  await expect(gm.button('Amend or void…')).toHaveCount(0)
  await gm.button('Adjust today for this…').click()
  await gm.submit({ AP: '45', Reason: 'wrong caster' })
  await expect(gm.latest).toContainText('AP 47 → 45')
  await gm.button('Show that entry', gm.latest).click()
  await expect(page.getByRole('region', { name: 'Entries' }).getByRole('article')).toHaveText([/Bone Spear/])
})
