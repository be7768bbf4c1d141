import { readFile } from 'node:fs/promises'
import { expect } from '@playwright/test'
import { packText, partyText, rowsText, spellsText, tablesText } from '../bench/lists'
import { backupText, played, times } from '../support/campaigns'
import { expectAccessible } from './support/axe'
import { test, type Gm } from './support/gm'
import { crashOn, hold, workersOf } from './support/jobs'
import { fromCampaignMenu, play, stored } from './support/store'

// Each is just long enough for a worker to add it.
const PARTY = partyText(60, 2, 2)
const SPELLS = spellsText(600, 320)
const ROWS = rowsText(600, 400)
const PACK = packText(10, 20, 100)

async function choose(gm: Gm, press: () => Promise<unknown>, name: string, text: string) {
  const [chooser] = await Promise.all([gm.page.waitForEvent('filechooser'), press()])
  await chooser.setFiles({ name, mimeType: '', buffer: Buffer.from(text) })
}

const open = (gm: Gm, button: string, name: string, text: string) =>
  choose(gm, () => gm.button(button).click(), name, text)

const mainButton = (gm: Gm) => gm.dialog.locator('button[type=submit]')

async function exported(gm: Gm, ask: () => Promise<unknown>) {
  const [download] = await Promise.all([gm.page.waitForEvent('download'), ask()])
  return readFile(await download.path(), 'utf8')
}

async function openSpells(gm: Gm, text = SPELLS) {
  await gm.tab('Spells')
  await gm.button('Import spells…').click()
  await open(gm, 'Open files…', 'spells.csv', text)
}

async function importSpells(gm: Gm) {
  await openSpells(gm)
  await gm.button('Import 600 spells').click()
}

const DIALOGS = {
  'list of characters': {
    show: (gm: Gm) => gm.menu('Import or export', 'Import characters…'),
    open: (gm: Gm) => open(gm, 'Open files…', 'party.csv', PARTY),
    previewed: 'Import 60 characters',
    added: ({ characters }) => Object.values(characters).filter(({ name }) => name.startsWith('Z')).length,
    count: 60,
    async replace(gm: Gm) {
      await gm.dialog.getByRole('button', { name: /party\.csv/ }).click()
      await gm.field('List of characters').fill('Name, Level\nQuill, 3')
    },
  },
  table: {
    show: (gm: Gm) => gm.tab('Tables').then(() => gm.button('Import').click()),
    open: (gm: Gm) => open(gm, 'Open files…', 'Omens.csv', ROWS),
    previewed: '600 rows',
    added: ({ tables }) => Object.values(tables).find(({ name }) => name === 'Omens')?.rows.length ?? 0,
    count: 600,
    replace: (gm: Gm) => gm.field('Table text').fill('1 Quill\n2 Ink'),
  },
  pack: {
    show: (gm: Gm) => gm.tab('House rules').then(() => gm.button('Import rules…').click()),
    open: (gm: Gm) => open(gm, 'Choose a file…', 'omens.json', PACK),
    previewed: 'Omens in 10 rules',
    added: ({ packs }) => packs.find(({ name }) => name.startsWith('Omens'))?.rules.length ?? 0,
    count: 10,
    replace: (gm: Gm) => gm.field('The pack’s text').fill(packText(1).replace('Omens in 1 rules', 'Quill')),
  },
}

for (const [kind, dialog] of Object.entries(DIALOGS)) {
  test.describe(`a long ${kind}`, () => {
    test('can be cancelled as it is read and as it is added, and then comes in whole', async ({
      gm,
      page,
    }) => {
      const before = await stored(page)
      let letGo = await hold(page)
      await dialog.show(gm)
      await dialog.open(gm)
      await expect(gm.dialog.getByRole('progressbar')).toBeVisible()
      await expectAccessible(page)
      await expect(mainButton(gm)).toBeDisabled()
      await gm.button('Cancel reading').click()
      await expect(mainButton(gm)).toBeDisabled()
      await letGo()
      await gm.button('Read it again').click()
      await expect(gm.dialog).toContainText(dialog.previewed)
      await expect(mainButton(gm)).toBeFocused()

      letGo = await hold(page)
      await mainButton(gm).click()
      const adding = page.getByRole('dialog', { name: 'Adding it to the campaign' })
      await gm.button('Cancel', adding).click()
      await expect(adding).toHaveCount(0)
      await expect(gm.dialog).toContainText(dialog.previewed)
      expect(await stored(page)).toEqual(before)
      await letGo()

      // Enter in the blank box beside the file imports it.
      await gm.dialog.locator('textarea').first().press('Enter')
      await expect(gm.dialog).toHaveCount(0)
      await gm.saved()
      await page.reload()
      expect(dialog.added((await stored(page)).campaign)).toBe(dialog.count)
      await gm.button('Undo').click()
      await expect(gm.button('Redo')).toBeEnabled()
      await gm.saved()
      expect((await stored(page)).campaign).toEqual(before.campaign)
    })

    test('gives way to a short one, which needs no worker', async ({ gm, page }) => {
      await hold(page)
      await dialog.show(gm)
      await dialog.open(gm)
      await expect(gm.dialog.getByRole('progressbar')).toBeVisible()
      await dialog.replace(gm)
      await expect(gm.dialog).toContainText('Quill')
      await expect.poll(() => workersOf(page)).toEqual([])
      await mainButton(gm).click()
      await expect(gm.dialog).toHaveCount(0)
      await gm.saved()
      const { campaign } = await stored(page)
      expect(JSON.stringify(campaign)).toContain('Quill')
      expect(dialog.added(campaign)).toBe(0)
    })
  })
}

test('a worker that does not load is reported', async ({ gm, page }) => {
  await page.route('**/job-worker-*.js', (route) => route.abort())
  await DIALOGS.table.show(gm)
  await DIALOGS.table.open(gm)
  await expect(gm.dialog.getByRole('alert')).toContainText('Part of Residuum did not load')
})

test('a short file needs no worker once it is read, so Enter straight after a choice imports it', async ({
  gm,
  page,
}) => {
  await DIALOGS['list of characters'].show(gm)
  await open(gm, 'Open files…', 'party.csv', 'Name,Level\nInk,3\nQuill,4\nRené,5')
  await expect(mainButton(gm)).toHaveText('Import 3 characters')
  await hold(page)
  await gm.button('Leave out Quill').evaluate((button: HTMLButtonElement) => {
    button.click()
    button.form.requestSubmit()
  })
  await expect(gm.dialog).toHaveCount(0)
  await gm.saved()
  const names = Object.values((await stored(page)).campaign.characters).map(({ name }) => name)
  expect(names).toEqual(expect.arrayContaining(['Ink', 'René']))
  expect(names).not.toContain('Quill')
})

test('the main button keeps its size while a long list is read again', async ({ gm, page }) => {
  await DIALOGS['list of characters'].show(gm)
  await DIALOGS['list of characters'].open(gm)
  await expect(mainButton(gm)).toHaveText('Import 60 characters')
  await hold(page)
  await gm.dialog.getByLabel(/unknown spells/).click()
  await expect(mainButton(gm)).toBeDisabled()
  await expect(mainButton(gm)).toHaveText('Import 60 characters')
})

test('a pack’s file with a mistake can be mended in the box, and an empty one is named', async ({ gm }) => {
  await DIALOGS.pack.show(gm)
  await open(gm, 'Choose a file…', 'empty.json', ' ')
  await expect(gm.dialog.getByRole('alert')).toHaveText('This file is empty.')
  const broken = packText(1).replace('"cast"', '"teatime"')
  await open(gm, 'Choose a file…', 'omens.json', broken)
  await expect(gm.field('The pack’s text')).toHaveValue(broken)
  await expect(gm.dialog.getByRole('alert')).toContainText('teatime')
  await gm.field('The pack’s text').fill(packText(1))
  await expect(gm.dialog.getByLabel('Preview')).toContainText('Omens in 1 rules')
})

test('a list is imported as it was last typed, however soon Enter follows', async ({ gm, page }) => {
  await DIALOGS['list of characters'].show(gm)
  await gm.field('List of characters').fill('Name, Level\nInk, 3')
  await expect(mainButton(gm)).toHaveText('Import 1 character')
  await gm.field('List of characters').evaluate((box: HTMLTextAreaElement) => {
    box.value = 'Name, Level\nQuill, 3'
    box.dispatchEvent(new InputEvent('input', { bubbles: true }))
    box.form.requestSubmit()
  })
  await expect(gm.row('Quill')).toBeVisible()
  await expect(page.getByText('Ink')).toHaveCount(0)
})

test('of many tables, the last can be reached and left out', async ({ gm, page }) => {
  const before = Object.keys((await stored(page)).campaign.tables).length
  await DIALOGS.table.show(gm)
  await open(gm, 'Open files…', 'omens.md', tablesText(200, 2))
  const found = gm.dialog.getByRole('list', { name: 'Tables found' })
  await found.hover()
  await page.mouse.wheel(0, 20_000)
  await found.locator('[aria-posinset="200"]').getByRole('checkbox').uncheck()
  await expectAccessible(page)
  await gm.button('Import 199 tables').click()
  await expect(gm.dialog).toHaveCount(0)
  await gm.saved()
  expect(Object.keys((await stored(page)).campaign.tables)).toHaveLength(before + 199)
})

test('a long table is checked in a worker, in its preview and once it has come in', async ({ gm, page }) => {
  const rows = times(600, (n) => `${n + 1},Roll on [[Omen ${n}]]`).filter((_, n) => n !== 300)
  await DIALOGS.table.show(gm)
  await open(gm, 'Open files…', 'Signs.csv', ['d600,Sign', ...rows].join('\n'))
  const warnings = (within) => within.getByRole('list', { name: 'Warnings' })
  await expect(warnings(gm.dialog)).toContainText(/301 has no row[^]*Linked tables are missing/)
  await mainButton(gm).click()
  await expect(gm.dialog).toHaveCount(0)
  await gm.button('Stretch rows to fill').click()
  await expect(warnings(page.getByRole('main'))).toHaveText(/^\s*(Warning:)?\s*Linked tables are missing/)
})

test('a long table whose check fails does not look sound', async ({ gm, page }) => {
  await DIALOGS.table.show(gm)
  await open(gm, 'Open files…', 'Signs.csv', times(600, (n) => `${n + 1},Roll [[1d4]]`).join('\n'))
  await expect(gm.dialog).toContainText('600 rows')
  await crashOn(page, 'checkTables')
  await mainButton(gm).click()
  await expect(page.getByRole('main').getByRole('list', { name: 'Warnings' })).toContainText('not checked')
})

test('of a few rows that hold a great deal, the last can be reached', async ({ gm, page }) => {
  const rows = times(40, (n) => `${n + 1},${'Fog for [[1d4]] hours. '.repeat(60)}End of ${n + 1}.`)
  await DIALOGS.table.show(gm)
  await open(gm, 'Open files…', 'Fog.csv', rows.join('\n'))
  await expect(gm.dialog).toContainText('End of 1.')
  await gm.dialog.getByRole('region', { name: 'Rows of Fog' }).hover()
  // Rows are measured as they come into view, so the end moves away at first.
  await expect
    .poll(() => page.mouse.wheel(0, 20_000).then(() => gm.dialog.getByText('End of 40.').count()))
    .toBe(1)
})

test.describe('a long spell list', () => {
  test('can be cancelled as it is read, and as it is added', async ({ gm, page }) => {
    const before = await stored(page)
    const letGo = await hold(page)
    await openSpells(gm)
    await gm.button('Cancel reading').click()
    await letGo()
    await gm.button('Read it again').click()
    await expect(mainButton(gm)).toHaveText('Import 600 spells')
    await hold(page)
    await mainButton(gm).click()
    await gm.button('Cancel', page.getByRole('dialog', { name: 'Adding it to the campaign' })).click()
    await expect(mainButton(gm)).toHaveText('Import 600 spells')
    expect(await stored(page)).toEqual(before)
  })

  test('is listed by level and name', async ({ gm, page }) => {
    const rows = times(700, (n) => `Aa ${700 - n},${n % 2 ? 1 : 9}`)
    await openSpells(gm, ['Name,Level', ...rows].join('\n'))
    await gm.button('Import 700 spells').click()
    await expect(page.locator('main .list')).toContainText(/^[^A]*Aa 1 [^A]*Aa 3 [^A]*Aa 5 /)
  })

  test('is saved in its turn, reaches another tab, and goes out whole', async ({ gm, page, context }) => {
    const other = await context.newPage()
    await other.goto('/')
    await importSpells(gm)
    await expect(gm.dialog).toHaveCount(0)
    await play(page, 'note straight after')
    await expect(other.locator('#latest')).toContainText('straight after')
    const { campaign, entries } = await stored(other)
    expect(entries.slice(-2).map(({ command }) => command.type)).toEqual(['importSpells', 'note'])
    expect(Object.values(campaign.spells).filter(({ name }) => name.startsWith('Charm of Z'))).toHaveLength(
      600,
    )

    const letGo = await hold(page)
    const downloads: unknown[] = []
    page.on('download', (download) => downloads.push(download))
    await gm.menu('Export spells', 'CSV…')
    await gm.button('Cancel', page.getByRole('dialog', { name: /^Exporting / })).click()
    await letGo()
    const csv = await exported(gm, () => gm.menu('Export spells', 'CSV…'))
    expect(csv.match(/^Charm of Z/gm)).toHaveLength(600)
    expect(downloads).toHaveLength(1)
  })
})

test('a long journal goes out whole, and with no secret for the players', async ({ gm, page }) => {
  await choose(gm, () => fromCampaignMenu(page, 'Import a backup…'), 'long.json', backupText(...played(1500)))
  await expect(page.locator('#clock')).not.toContainText('Day 11 ')
  await play(page, 'note the abbot is the traitor', '+17m')
  await gm.tab('Journal')
  const worker = page.waitForEvent('worker', (one) => one.url().includes('job-worker'))
  const whole = await exported(gm, () => gm.menu('Export', 'The GM’s journal as Markdown'))
  await worker
  expect(whole).toMatch(/on the 1\w+ crossing[^]*the traitor[^]*17 minutes later/)
  const told = await exported(gm, () => gm.menu('Export', 'The players’ journal as Markdown'))
  expect(told).toContain('17 minutes later')
  expect(told).not.toContain('traitor')
})
