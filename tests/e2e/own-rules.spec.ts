import { readFileSync } from 'node:fs'
import { expect, type Page } from '@playwright/test'
import { SURGE } from '../support/surge'
import { expectAccessible } from './support/axe'
import { Gm, test } from './support/gm'
import { countInputs } from './support/inputs'
import { openPrintPack, readPdf } from './support/paper'
import { fromCampaignMenu, stored } from './support/store'

/** A new campaign with these packs and no built-in price of magic, and Mira in it. Dice are real. */
async function startWith(page: Page, ...packs: string[]) {
  const gm = new Gm(page)
  await page.goto('/')
  await gm.button('New campaign…').click()
  for (const name of ['Addiction', 'Fatigue casting', 'Residue']) await gm.field(name).uncheck()
  for (const name of packs) await gm.field(name).check()
  await gm.submit({ Name: 'Own' })
  await expect(page.getByText('Who is at the table?')).toBeVisible()
  await gm.say('add Mira level 6 ppe 120 hp 30')
  await gm.button('Real dice').click()
  return gm
}

async function importPack(gm: Gm, text: string) {
  await gm.tab('House rules')
  await gm.button('Import rules…').click()
  await gm.dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'pack.yaml', mimeType: 'text/yaml', buffer: Buffer.from(text) })
}

const group = (gm: Gm, name: string) => gm.dialog.getByRole('group', { name, exact: true })

test.describe('a GM’s own rules', { tag: '@table' }, () => {
  test('corruption is written in under 20 inputs, and is then a rule like any other', async ({ page }) => {
    const inputs = await countInputs(page)
    const gm = await startWith(page)
    const before = inputs()
    const inRule = (number: number, label: string) =>
      group(gm, `Rule ${number}`).getByLabel(label, { exact: true })
    await gm.tab('House rules')
    await gm.button('Write a rule…').click()
    await expect(group(gm, 'Rule 1')).toBeVisible()
    await gm.button('only if').click()
    await page.keyboard.type('3')
    await inRule(1, 'Track').click()
    await page.keyboard.type('Corruption')
    await expect(group(gm, 'Preview')).toContainText('Corruption 0 → 1')
    await gm.button('Add a rule').click()
    await expect(inRule(2, 'When')).toBeFocused()
    await page.keyboard.type('a t')
    await inRule(2, 'Reaches').click()
    await page.keyboard.type('10')
    await inRule(2, 'Table').click()
    await page.keyboard.type('Mutations')
    await gm.field('Results of Mutations').click()
    await page.keyboard.insertText('Horns. [[do is horned]]\nScales\nA third eye\nClaws')
    await expect(group(gm, 'Preview')).toContainText('Mutations: 1d4')
    await gm.button('Save').click()
    await expect(page.getByRole('article', { name: 'Corruption' })).toBeVisible()
    expect(inputs() - before).toBeGreaterThan(10)
    expect(inputs() - before).toBeLessThan(20)

    await gm.tab('Party')
    await gm.say('mira cast 2')
    await gm.say('mira cast 3 x9')
    await expect(gm.latest).toContainText('corruption 0 → 9')
    await gm.line.fill('mira cast 3')
    await expect(page.getByRole('group', { name: 'Preview' })).toContainText(
      /Corruption 9 → 10.*Roll Mutations/s,
    )
    await gm.line.fill('')
    await gm.say('mira cast 3', 1)
    await expect(gm.latest).toContainText('Mutations for Mira: Horns.')
    await expect(gm.row('Mira')).toContainText('horned')
    await page.keyboard.press('ControlOrMeta+z')
    await expect(gm.row('Mira')).not.toContainText('horned')
  })

  test('the editor says what the players are told, keeps a track through a blank name, and catches slips', async ({
    page,
  }) => {
    const gm = await startWith(page, 'Corruption')
    const [rule, track] = [group(gm, 'Rule 1'), group(gm, 'Track 1')]
    await gm.tab('House rules')
    await gm.button('Write a rule…').click()
    await gm.button('Add a track').click()
    await track.getByLabel('Name').fill('Dread')
    await track.getByLabel('Name').blur()
    await rule.getByLabel('When').selectOption({ label: 'a track reaches a number' })
    await rule.getByLabel('Reaches').fill('6')
    await rule.getByLabel('Table').fill('Mutatons')
    await expect(rule).toContainText('Did you mean “Mutations”?')
    await rule.getByRole('button', { name: 'Make Mutatons a table' }).click()
    await expect(gm.field('Results of Mutatons')).toBeVisible()
    await rule.getByLabel('Table').fill('Mutations')
    for (const name of ['', 'Fear']) {
      await track.getByLabel('Name').fill(name)
      await track.getByLabel('Name').blur()
    }
    await expect(rule).toContainText('The players are told nothing, since they see nothing of Fear.')
    await rule.getByLabel('Tell them anyway').check()
    await expect(rule).toContainText('The players are told its result.')
    await gm.button('Save').click()

    await gm.tab('Tables')
    await page
      .getByRole('button', { name: /^Mutations/ })
      .first()
      .click()
    await gm.button('Edit').click()
    await page.getByLabel('Result of row 1–2').fill('Shivers. [[do Feer + 1]]')
    await expect(page.getByRole('list', { name: 'Warnings' })).toContainText('Did you mean “Fear”?')
  })

  test('the worked example comes in from a file, is played with real dice, and goes out again', async ({
    page,
  }) => {
    const gm = await startWith(page)
    await importPack(gm, SURGE)
    await expect(gm.dialog.getByRole('region', { name: 'Preview' })).toContainText(
      'When a caster casts, if 1d20 is at most Chaos',
    )
    await expectAccessible(page)
    await gm.submit()
    await gm.tab('Party')
    await gm.say('mira cast 3', 9)
    await gm.sees('Mira', { Chaos: '4/20\\s*calm' })
    await gm.say('mira cast 3', 4, 4, 5)
    await gm.sees('Mira', { Chaos: '1/20\\s*calm', HP: '25/30' })
    await gm.typeOn(/^Mira’s Chaos/, '11')
    await expect(gm.row('Mira')).toContainText('glowing')

    await gm.tab('House rules')
    const [download] = await Promise.all([page.waitForEvent('download'), gm.button('Export rules…').click()])
    expect(download.suggestedFilename()).toBe('Rising surge.yaml')
    await importPack(gm, readFileSync(await download.path(), 'utf8').replace('max: 20', 'max: 30'))
    await gm.button('Replace').click()
    await gm.saved()
    await page.reload()
    await gm.tab('Party')
    await gm.sees('Mira', { Chaos: '12/30\\s*wild' })
  })

  test('a broken pack is refused whole, with its line and the nearest word', async ({ page }) => {
    const gm = await startWith(page)
    await importPack(gm, SURGE.replace('chaos + spell', 'choas + spell'))
    await expect(gm.dialog.getByRole('alert')).toHaveText(
      /^Line 17\. Rule 1, “else”: “choas” is not .* Did you mean “Chaos”\?$/,
    )
    await gm.submit()
    await expect(gm.dialog).toContainText('Nothing was imported.')
    await page.keyboard.press('Escape')
    await expect(page.getByRole('article', { name: 'Rising surge' })).toHaveCount(0)
  })

  test('the editor carries a new name along, shows a mistake in its place, and keeps what was not saved', async ({
    page,
  }) => {
    const gm = await startWith(page, 'Rising surge')
    await gm.say('mira chaos = 7')
    await gm.tab('House rules')
    await gm.button('Edit…').click()
    await group(gm, 'Track 1').getByLabel('Name', { exact: true }).fill('Wild magic')
    await page.keyboard.press('Tab')
    await expect(group(gm, 'Rule 1').getByLabel('Compared with')).toHaveValue('Wild magic')
    await expect(group(gm, 'Preview')).toContainText('35%: roll Surges, Wild magic = 1')
    await expectAccessible(page)
    await group(gm, 'Rule 2').getByLabel('Amount').fill('levle')
    await expect(group(gm, 'Rule 2').getByRole('alert')).toContainText('Did you mean “level”?')
    await page.reload()
    await gm.tab('House rules')
    await gm.button('Edit…').click()
    await expect(gm.dialog).toContainText('You left this unsaved.')
    await group(gm, 'Rule 2').getByLabel('Amount').fill('level')
    await gm.button('Try it…', gm.dialog).click()
    await expect(gm.dialog.getByRole('region', { name: 'Wild magic' })).toContainText('seething')
    await page.keyboard.press('Escape')
    await gm.button('Save').click()
    await gm.tab('Party')
    await gm.sees('Mira', { 'Wild magic': '7/20\\s*sparking' })
    await gm.say('night')
    await gm.sees('Mira', { 'Wild magic': '1/20\\s*steady' })
  })

  test('the editor takes everyday words, and leads to what is still blank', async ({ page }) => {
    const gm = await startWith(page)
    const field = (label: string) => group(gm, 'Rule 1').getByLabel(label, { exact: true })
    await gm.tab('House rules')
    await gm.button('Write a rule…').click()
    await gm.button('only if').click()
    await field('What is compared').fill('a d20')
    await field('Comparison').selectOption('is')
    await gm.button('Save').click()
    await expect(group(gm, 'Preview')).toHaveText('Rule 1 needs a number to compare with.')
    await expect(field('Compared with')).toBeFocused()
    await page.keyboard.type('1 or 2')
    await field('Track').fill('Lead')
    await gm.button('Make Lead a track').click()
    await expect(group(gm, 'Track 1').getByLabel('Name', { exact: true })).toHaveValue('Lead')
    await gm.button('and', group(gm, 'Rule 1')).click()
    await field('What happens').last().selectOption('put a condition on')
    await field('Whom').selectOption('everyone there')
    await field('Condition').fill('dazed for spell level rounds')
    await expect(group(gm, 'Preview')).toContainText('10%: Lead + 1, here is dazed for 3 rounds')
    await expectAccessible(page)
    await gm.button('Save').click()
    await expect(page.getByRole('article', { name: 'Lead' })).toContainText(
      'if d20 is 1 or 2, add 1 to Lead, and everyone there is dazed for (spell level) rounds.',
    )

    await gm.button('Edit…').click()
    await group(gm, 'Track 1').getByLabel('Kept for').selectOption('the party as a whole')
    await expect(group(gm, 'Preview')).toContainText('The numbers for Lead are dropped.')
    await page.keyboard.press('Escape')
    await gm.tab('Party')
    await gm.button('Add a character').click()
    await gm.submit({ Name: 'Odile', 'Casts with': 'Your own rules' })
    await gm.showCard('Odile')
    await expect(gm.button('Cast: Odile')).toBeVisible()
    await gm.say('odile cast 2', 2)
    await expect(gm.row('Mira')).toContainText('dazed')
  })

  test('a hidden pack is amended, printed and backed up, and the players get none of it', async ({
    page,
  }) => {
    const gm = await startWith(page)
    await importPack(
      gm,
      `residuum: rules
name: Pact
tracks: [{ name: Debt, max: 9, stages: { 3: owing } }, { name: Dread, on: party }]
rules:
  - { when: cast, do: [Debt + spell, Dread + 1] }
  - { when: Debt reaches 3, do: secretly roll Omens }
tables: [{ name: Omens, rows: ['Betrayal. [[do is doomed]]', Frost] }]`,
    )
    await gm.submit()
    await gm.tab('Party')
    await gm.say('mira cast 4', 1)
    await gm.menu(/^Options for: Mira casts/, /^(Amend|Change|Correct)/)
    await gm.submit({ Level: '5' })
    await gm.sees('Mira', { Debt: '5/9\\s*owing' })
    await expect(gm.row('Mira')).toContainText('doomed')

    const hidden = /pact|debt|owing|dread|omens|betrayal|doomed/i
    async function printed(sheet: string) {
      await openPrintPack(page, sheet)
      await expect(page.locator('dialog output')).toHaveText(/^Page 1/)
      const { text } = await readPdf(await page.pdf({ preferCSSPageSize: true }))
      await page.keyboard.press('Escape')
      return text
    }
    expect(await printed('GM sheet')).toContain('When Debt reaches 3, secretly roll on Omens.')
    expect(await printed('Party sheet')).toMatch(/The party: Dread 1 .*DEBT \S+ owing/)
    const cards = await printed('Player cards')
    expect(cards).toContain('Mira')
    expect(cards).not.toMatch(hidden)

    await gm.button('Recap…').click()
    await expect(gm.dialog).toContainText('Day 1')
    await expect(gm.dialog).not.toContainText(hidden)
    await page.keyboard.press('Escape')

    const saved = async (ask: Promise<unknown>) =>
      (await Promise.all([page.waitForEvent('download'), ask]))[0].path()
    await gm.tab('Journal')
    await gm.button('Export').click()
    const theirs = readFileSync(await saved(gm.button(/^The players’ journal as Markdown/).click()), 'utf8')
    expect(theirs).toContain('Mira casts a level-5 spell')
    expect(theirs).not.toMatch(hidden)

    await gm.saved()
    const { campaign } = await stored(page)
    const backup = await saved(fromCampaignMenu(page, 'Export a backup…'))
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      fromCampaignMenu(page, 'Import a backup…'),
    ])
    await chooser.setFiles(backup)
    await expect.poll(async () => (await stored(page)).campaign.id).not.toBe(campaign.id)
    const { packs, characters } = (await stored(page)).campaign
    expect({ packs, characters }).toEqual({ packs: campaign.packs, characters: campaign.characters })
    await gm.tab('Party')
    await gm.say('mira cast 1')
    await gm.sees('Mira', { Debt: '6/9\\s*owing' })
  })

  test('a pack that ships is added, and its action and its track on a place are worked by mouse', async ({
    page,
  }) => {
    const gm = await startWith(page, 'Burning vigour')
    await gm.menu('More for Mira', 'Burn…')
    await gm.submit({ Amount: '7' })
    await gm.sees('Mira', { Vigour: '5/12\\s*withered' })

    await gm.tab('House rules')
    await gm.button('Add a pack…').click()
    await gm.button('Defiling').click()
    await expect(gm.dialog.getByRole('region', { name: 'Preview' })).toContainText('Blight')
    await expectAccessible(page)
    await gm.submit()
    await gm.tab('Places')
    await gm
      .button(/Add a place/)
      .first()
      .click()
    await gm.submit({ Name: 'Grove' })
    await gm.tab('Party')
    await gm.say('mira go grove')
    await gm.say('mira cast 9')
    await gm.typeOn(/^Grove’s Blight 9\/40, wilting/, '+2d6')
    await gm.throwDice('6 5')
    await expect(page.getByRole('region', { name: 'Grove' })).toContainText(
      /choked with ash.*Blight 20\/40, barren/s,
    )
    await expect(gm.due).toContainText('Defiling')
  })
})
