import { expect } from '@playwright/test'
import { Game } from '../support/game'
import { expectAccessible } from './support/axe'
import { battle } from './support/battle'
import { testOn, type Gm } from './support/gm'
import { openPrintPack } from './support/paper'

const test = testOn(battle().campaign)

const box = (gm: Gm, name: string) => gm.dialog.getByRole('checkbox', { name, exact: true })
const preview = (gm: Gm) => gm.dialog.getByRole('group', { name: 'Preview' })

/** Each prompt must be for what is named. */
async function answer(gm: Gm, ...rolls: [asked: string, faces: string][]) {
  const prompt = gm.page.getByRole('dialog', { name: /^Roll / })
  for (const [asked, faces] of rolls) {
    await expect(prompt).toContainText(asked)
    await prompt.getByRole('textbox').fill(faces)
    await gm.page.keyboard.press('Enter')
  }
  await expect(prompt).toHaveCount(0)
}

async function findSpell(gm: Gm, typed: string) {
  await gm.cast('Mira')
  await expect(gm.field('Find a spell')).toBeFocused()
  await gm.page.keyboard.type(typed)
}

test.describe('with 40 spells and twelve rows', () => {
  test('a cast at three targets takes five clicks, and asks for saves in their order', async ({
    gm,
    page,
  }) => {
    await gm.button('Real dice').click()
    await findSpell(gm, 'hail')
    for (const name of ['Vask', 'Rook', 'Cultist 3']) await box(gm, name).click()
    await expect(gm.dialog).toContainText(/2d6 damage · 100 feet\s*Ice the size of fists/)
    await expect(preview(gm)).toContainText(/Vask 55% to fail[^]*Rook 45% to fail[^]*Cultist 3 55% to fail/)
    expect(await gm.dialog.locator('.body').evaluate((body) => body.scrollHeight - body.clientHeight)).toBe(0)
    await expectAccessible(page)
    await gm.submit()
    await answer(
      gm,
      ['Vask’s save', '3'],
      ['Rook’s save', '10'],
      ['Cultist 3’s save', '2'],
      ['damage', '4 5'],
    )
    await gm.sees('Vask', { HP: '31/40' })
    await gm.sees('Rook', { 'S.D.C.': '31/35' })
    await expect(gm.button('Roll saves…')).toHaveCount(0)
  })

  test('a caster with no book takes a listed spell, whose real dice are given as a total', async ({ gm }) => {
    await gm.say('add @Hag level 2')
    await gm.button('Real dice').click()
    await gm.menu('More for Hag', 'Cast…')
    await gm.field('Listed spell').selectOption({ label: 'Hailstorm' })
    await expect(gm.dialog).toContainText('Ice the size of fists')
    await box(gm, 'Vask').click()
    await expectAccessible(gm.page)
    await gm.submit()
    await answer(gm, ['Vask’s save', '1'], ['damage', '11'])
    await gm.sees('Vask', { HP: '29/40' })
  })

  test('a search that finds nothing casts nothing, and a group is one click', async ({ gm }) => {
    await findSpell(gm, 'zzz\n')
    await expect(gm.dialog.getByRole('alert')).toHaveText('No spell, item or scroll matches.')
    await gm.field('Find a spell').fill('tangle')
    await box(gm, 'Cultist ×6').click()
    await expect(preview(gm)).toContainText(/each Cultist 55% to fail[^]*tangled[^]*6 rounds/)
    await box(gm, 'Cultist 2').click()
    await expect(box(gm, 'Cultist ×6')).toBeChecked({ indeterminate: true })
  })

  test('a repeat drops the rulings, and targets who have left', async ({ gm, page }) => {
    await findSpell(gm, 'hail')
    for (const name of ['Vask', 'Hound']) await box(gm, name).click()
    await gm.dialog.getByText('Variable power and overrides').click()
    await box(gm, 'Only narrate its effect').check()
    await gm.submit()
    await expect(gm.latest).toContainText('narrated')
    await gm.sees('Vask', { HP: '40/40' })
    await gm.say('dismiss hound')
    await gm.button('Real dice').click()
    await page.keyboard.type('r\n')
    await answer(gm, ['Vask’s save', '1'], ['damage', '1 2'])
    await gm.sees('Vask', { HP: '37/40' })
  })

  test('a cast without targets offers its saves, if they would come to anything', async ({ gm, page }) => {
    for (const spell of ['glimmer', 'bark skin']) {
      await gm.say(`mira cast ${spell}`)
      await expect(gm.latest).toContainText(new RegExp(spell, 'i'))
      await expect(gm.button('Roll saves…')).toHaveCount(0)
    }
    await gm.say('mira cast hailstorm')
    await gm.say('mira cast tangle')
    await gm.button('Saves…').click()
    await expect(preview(gm)).toBeVisible()
    await expect(gm.button('Mira: Tangle')).toHaveAttribute('aria-pressed', 'true')
    await gm.button('Cancel').click()
    await gm.button('Real dice').click()
    await gm.button('Roll saves…').nth(1).click()
    await box(gm, 'Vask').click()
    await expectAccessible(page)
    await gm.submit()
    await answer(gm, ['Vask’s save', '2'], ['damage', '6 6'])
    await gm.sees('Vask', { HP: '28/40' })
  })

  test('a ritual and an NPC’s cast take targets', async ({ gm }) => {
    await gm.menu('Scenes and more', 'Ritual…')
    await gm.dialog.getByRole('checkbox', { name: /^Hailstorm/ }).check()
    await expect(gm.dialog).toContainText('Ice the size of fists')
    await gm.dialog.getByRole('group', { name: 'Targets' }).getByLabel('Vask').check()
    await gm.submit()
    await expect(gm.latest).toContainText(/Vask (saves|fails): \d+ against 16/)
    await gm.button('NPC casts…').click()
    await box(gm, 'Rook').check()
    await gm.field('Name').fill('Hag')
    await expect(preview(gm)).toContainText('Rook 45% to fail')
  })

  test('amending changes a cast’s targets and rulings, and a wound’s amount', async ({ gm, page }) => {
    await gm.button('Real dice').click()
    await gm.line.fill('mira cast hailstorm at vask')
    await page.keyboard.press('Enter')
    await answer(gm, ['Vask’s save', '1'], ['damage', '3 4'])
    await gm.say('amend hailstorm')
    await box(gm, 'Vask').uncheck()
    await box(gm, 'Hound').check()
    await gm.submit()
    await answer(gm, ['Hound’s save', '2'])
    await expectAccessible(page)
    await gm.submit()
    await gm.sees('Vask', { HP: '40/40' })
    await gm.sees('Hound', { HP: '33/40' })
    await gm.menu(/^Options for: Mira casts/, 'Amend or void…')
    await gm.dialog.getByText('More', { exact: true }).click()
    await box(gm, 'Only narrate its effect').check()
    await gm.submit()
    await gm.sees('Hound', { HP: '40/40' })

    await gm.say('kael wound 1d6', 4)
    await gm.menu(/^Options for: Kael takes/, 'Amend or void…')
    await gm.submit({ Damage: '9' })
    await gm.sees('Kael', { HP: '11/20' })
    await gm.menu(/^Options for: Kael takes/, 'Amend or void…')
    await gm.submit({ Damage: '1d4+1' })
    await answer(gm, ['Damage', '2'])
    await gm.submit()
    await gm.sees('Kael', { HP: '17/20' })
  })

  test('the sheet’s bonus to dodge counts against a spell that is dodged', async ({ gm }) => {
    await gm.menu('More for Rook', 'Edit sheet…')
    await gm.dialog.getByText('Saves and spell strength').click()
    await gm.submit({ 'Bonus to dodge': '5' })
    await findSpell(gm, 'dart')
    await box(gm, 'Rook').click()
    await expect(preview(gm)).toContainText(/dodge 18[^]*Rook 60% to be hit/)
  })

  test('the board shows a span of members, a place’s conditions and each pool that meditation restores', async ({
    gm,
    page,
  }) => {
    await gm.say('cultist 1-4 6 are slow')
    await expect(gm.row('Cultist')).toContainText(/1–4, 6:\s*slow/)

    await gm.say('mira wound 9')
    await gm.menu('More for Mira', 'Meditate…')
    await expect(gm.field('Pool').getByRole('option')).toHaveText(['P.P.E.', 'I.S.P.', 'HP'])
    await gm.submit({ Pool: 'HP', 'HP regained': '4' })
    await gm.sees('Mira', { HP: '25/30' })

    await gm.say('hall is smoky')
    await gm.tab('Places')
    await expect(page.getByRole('main').getByRole('button', { name: /^smoky/ })).toBeVisible()
    await gm.button(/^Pin Hall/).click()
    await gm.tab('Party')
    await expect(page.getByRole('article', { name: 'Hall' })).toContainText('smoky')
  })

  test('a list fills books, and text that it kept outlasts an edit', async ({ gm, page }) => {
    await gm.tab('Spells')
    await gm.button('Import spells…').click()
    const buffer = Buffer.from('Name,Level,Damage,Save,Known by\nAcid Rain,1,2-12,Dodge,Rook; Zed')
    await page.locator('input[type=file]').setInputFiles({ name: 'spells.csv', mimeType: '', buffer })
    await expect(gm.dialog).toContainText(/Acid Rain[^]*kept as text[^]*Zed[^]*1 spell for Rook/)
    await expectAccessible(page)
    await gm.submit()
    await gm.button(/Acid Rain.*Rook.*2-12 damage/).click()
    await gm.submit({ Duration: '4 fortnights' })
    await expect(gm.dialog.getByRole('alert')).toHaveText(/^Give rounds/)
    await expect(gm.field('Duration')).toBeFocused()
    await expectAccessible(page)
    await gm.submit({ Duration: '30 seconds' })
    await expect(gm.button(/Acid Rain.*2-12 damage · 30 seconds/)).toBeVisible()
    await gm.button('New spell').click()
    await expect(gm.field('Name')).toBeVisible()
    await expect(gm.field('Duration')).toBeHidden()
  })

  test('printed sheets show pools and effects, and nobody who is off stage', async ({ gm, page }) => {
    for (const sheet of ['Party sheet', 'Player cards']) {
      await openPrintPack(page, sheet)
      const paper = gm.dialog.getByRole('region', { name: 'Preview' })
      await expect(paper).toContainText(/Rook[^]*S\.D\.C\.\s*35[^]*Kael[^]*Hailstorm[^]*2d6 damage/)
      await expect(paper).not.toContainText('Lurker')
      await gm.button('Close').click()
    }
  })
})

test('a cast that goes wild offers its saves, though it named targets', async ({ open }) => {
  const campaign = structuredClone(
    battle().do({ type: 'cast', characterId: 'Mira', level: 1, cost: 1 }).campaign,
  )
  campaign.characters.Mira.principles = 50
  campaign.residues.hall.effects.lawBreaking = { since: 0, revealed: false, detail: '', amount: 10 }
  const gm = await open(new Game(campaign))
  await gm.button('Real dice').click()
  await gm.say('mira cast hailstorm at vask', 99)
  await gm.button('Roll saves…', gm.latest).click()
  await box(gm, 'Hound').click()
  await gm.submit()
  await answer(gm, ['Hound’s save', '2'], ['damage', '1 1'])
  await gm.sees('Hound', { HP: '38/40' })
  await gm.sees('Vask', { HP: '40/40' })
})

test('the GM aims an echo, the random spell and a burst', async ({ open, page }) => {
  const game = battle()
  const spellId = Object.values(game.campaign.spells).find(({ name }) => name === 'Hailstorm').id
  const campaign = structuredClone(game.do({ type: 'cast', characterId: 'Mira', spellId }).campaign)
  const [releaseId] = Object.keys(campaign.releases)
  campaign.echoes.echo = {
    id: 'echo',
    at: campaign.time,
    spell: 'Hailstorm',
    spellId,
    placeId: 'hall',
    casterId: 'Mira',
  }
  campaign.bursts.burst = { id: 'burst', level: 4, spellId, casterId: 'Mira', releaseId }
  campaign.residues.hall.effects.randomSpell = { since: 0, revealed: false, detail: 'Hailstorm', amount: 0 }
  const gm = await open(new Game(campaign))
  await gm.button('Real dice').click()

  await gm.button('Aim…', gm.due).click()
  await expect(gm.field('It strikes')).toBeVisible()
  await expectAccessible(page)
  await gm.submit({ 'It strikes': 'Vask' })
  await answer(gm, ['Vask’s save', '1'], ['damage', '2 3'])
  await gm.sees('Vask', { HP: '35/40' })

  await gm.button('Pick…', gm.due).click()
  await gm.field('Kind of burst').selectOption('trade')
  await gm.submit({ 'It strikes': 'Hound' })
  await answer(gm, ['Hound’s save', '1'], ['damage', '2 3'])
  await gm.sees('Hound', { HP: '30/40' })

  await gm.tab('Places')
  await gm.button('Aim…').click()
  await box(gm, 'Only narrate its effect').check()
  await gm.submit({ 'It strikes': 'Rook' })
  await expect(gm.latest).toContainText(/it strikes Rook[^]*narrated/)
})
