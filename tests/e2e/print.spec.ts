import { expect, type Page } from '@playwright/test'
import { GAME } from '@shared/game'
import { BUILT_IN_TABLES } from '@shared/rules/residue/tables'
import { Game, seededRoller } from '../support/game'
import { addictedParty, d20Party, riftsParty } from '../support/parties'
import { markedGame, MARKER } from '../support/secrets'
import { expectAccessible } from './support/axe'
import { fullCampaign } from './support/full-campaign'
import { test } from './support/gm'
import {
  expectEveryResidueRow,
  SIZES,
  expectWhiteMargins,
  openPrepared,
  openPrintPack,
  readPdf,
} from './support/paper'
import { withPrep } from './support/prepared'

async function start(page: Page, game: Game, sheet: string) {
  await page.goto('/')
  await openPrepared(page, game.campaign)
  await openPrintPack(page, sheet)
}

const choose = (page: Page, sheet: string) => page.getByRole('radio', { name: sheet }).check()

/** What the browser's print engine makes of the open sheet. It must agree with the preview, and be numbered. */
async function printed(page: Page, paper: string) {
  await page.getByLabel('Paper').selectOption(paper)
  await page.evaluate(() => document.fonts.ready)
  const path = test.info().outputPath('sheet.pdf')
  const pdf = await readPdf(await page.pdf({ path, preferCSSPageSize: true }))
  expect(pdf.size).toEqual(SIZES[paper])
  await expect(page.locator('dialog output')).toHaveText(`Page 1 of ${pdf.pages.length}`)
  pdf.pages.forEach((text, at) => expect(text).toContain(`Page ${at + 1} of ${pdf.pages.length}`))
  expect(pdf.text).not.toContain('Save as PDF')
  return pdf
}

/** Gives the open sheet as it is printed on each size of paper. */
async function* onEachPaper(page: Page) {
  for (const paper of Object.keys(SIZES)) yield await printed(page, paper)
}

/** On either paper the open sheet is one page, which has all these words. */
async function expectOnePage(page: Page, ...facts: (string | RegExp)[]) {
  const texts: string[] = []
  for await (const { pages } of onEachPaper(page)) {
    expect(pages).toHaveLength(1)
    for (const fact of facts) expect(pages[0]).toMatch(fact)
    texts.push(pages[0])
  }
  return texts
}

function researched() {
  const projectId = 'tide'
  const goal = { name: 'Turning Tide', level: 4, cost: 14, discipline: '', kind: '' }
  const approach = { method: 'existing', libraryRate: 1, tutor: 15 }
  return Game.sample()
    .do({ type: 'startProject', id: projectId, characterId: 'ysolde', goal, approach })
    .do({ type: 'addExpense', projectId, what: 'Squid ink', money: 120 })
    .do({ type: 'annotateProject', projectId, answer: { index: 1, checked: true, note: 'Only at sea.' } })
    .do({ type: 'downtime', days: 9 }, seededRoller(1))
}

test.describe('on A4 and on Letter', { tag: '@table' }, () => {
  test('the residual-effect table fits one page, and a place’s has its modifier, odds and effects', async ({
    page,
  }) => {
    await start(page, Game.sample(), 'Residual effects')
    for (const text of await expectOnePage(page)) expectEveryResidueRow(text)

    await page.getByRole('dialog').getByLabel('Place').selectOption('The Crypt')
    const facts = ['The Crypt: +6 to the roll', 'to do anything. 14%', 'P.P.E. and I.S.P. 6%']
    for (const text of await expectOnePage(page, ...facts))
      expect(text.match(/\w+ \w+(?= IN FORCE)/g)).toEqual(['Spell Echo', 'Mystic Drain'])
  })

  test('a long table repeats its header and splits no row', async ({ page }) => {
    const rows = Array.from({ length: 300 }, (_, at) => ({
      id: `r${at}`,
      min: at + 1,
      max: at + 1,
      cells: [
        `Omen ${at + 1}`,
        `Begins${at + 1}. ${'The sea gives something back. '.repeat(at % 11)}Ends${at + 1}.`,
      ],
    }))
    const name = 'Omens "}<b>\\'
    const table = { ...BUILT_IN_TABLES.bursts, name, formula: '1d300', columns: ['Sign', 'Meaning'], rows }
    await start(
      page,
      Game.sample().do({ type: 'addTables', tables: [{ ...table, id: 'omens', notes: '' }] }),
      'Any table',
    )
    for await (const { pages, text } of onEachPaper(page)) {
      expect(pages.length).toBeGreaterThan(10)
      expect(text.match(/(?<=Begins)\d+/g).map(Number)).toEqual(rows.map(({ min }) => min))
      for (const one of pages) {
        expect(one).toContain('ROLL SIGN MEANING')
        expect(one).toContain(`Ashen Coast · ${name}`)
        expect(one.match(/(?<=Ends)\d+/g)).toEqual(one.match(/(?<=Begins)\d+/g))
      }
      await page.getByRole('button', { name: 'Next page' }).click()
      await expect(
        page.getByLabel('Preview').getByText(pages[1].match(/Omen \d+/)[0], { exact: true }),
      ).toBeInViewport()
      await page.getByRole('button', { name: 'Previous page' }).click()
    }
  })

  test('the GM sheet is one page, with every ruling in use', async ({ page }) => {
    await start(page, Game.sample().rule('addictionFactor', 7), 'GM sheet')
    const ofAGame =
      /attack|parry|to hit|dodge in|death save|concentration|last point|worn|0 HP|scores|spell’s save/i
    const titles = Object.values(GAME.settings).flatMap(({ title }) => (ofAGame.test(title) ? [] : title))
    const texts = await expectOnePage(
      page,
      'Ritual 16 adds',
      '50+ Compelled',
      '6 Rift.',
      'Addiction Factor 7 *',
      'level × 7',
      ...titles,
    )
    for (const text of texts) expect(text).not.toMatch(/attack|parry|death save|concentration/i)
  })

  for (const [game, ...rulings] of [
    ['palladium', 'The set number to hit at range 8', 'Costs an action *'],
    ['d20', 'A death save passes on 10', 'On the target’s AC or more *'],
  ])
    test(`the GM sheet is still one page in ${game}, with that game’s rulings`, async ({ page }) => {
      await start(page, Game.sample().do({ type: 'chooseGame', game }), 'GM sheet')
      await expectOnePage(page, ...rulings)
    })

  test('the party sheet has every tracker, and with no project the worksheet is a blank form', async ({
    page,
  }) => {
    await start(
      page,
      Game.sample().do({ type: 'cast', characterId: 'ysolde', spellId: 'bind' }),
      'Party sheet',
    )
    await expectOnePage(
      page,
      'LOAD 3/30',
      'P.P.E. 82/90',
      'AP 47 hooked',
      'HP 14/14',
      'Amulet (7 SL a day, on, secret)',
    )
    await choose(page, 'Research worksheet')
    await expectOnePage(page, 'Base, by method')
  })

  test('player cards hold no secret', async ({ page }) => {
    await start(page, markedGame(), 'Player cards')
    for await (const { pages, text } of onEachPaper(page)) {
      expect(pages).toHaveLength(2)
      for (const fact of [
        'Bone Spear 3 10 P.P.E.',
        'Tide Ring',
        'Magical Haze',
        'Dara Level 1 · Smuggler HP 18/18 LOAD 6/5',
      ])
        expect(text).toContain(fact)
      expect(text).not.toMatch(new RegExp(`${MARKER}|Law Weakening|\\d AP|AP \\d`, 'i'))
    }

    // The GM's own sheet shows that the markers were there to be found.
    await choose(page, 'Party sheet')
    expect((await readPdf(await page.pdf())).text).toContain(`${MARKER} amulet`)
  })

  test('twenty characters with long names keep their cards whole', async ({ page }) => {
    const game = Game.sample()
    for (let seat = 6; seat <= 20; seat++) {
      const name = `Seat${seat} Александра ${'Featherstonehaugh'.repeat(seat % 4)}`
      game.add(`c${seat}`, { name, level: seat * 2, casting: 'ppe', maxPpe: seat * 30 })
    }
    await start(page, game, 'Player cards')
    for await (const { pages, text } of onEachPaper(page)) {
      expect(text.match(/Александра/g)).toHaveLength(15)
      for (const one of pages) expect(one.match(/Day 11/g)).toHaveLength(one.match(/Level \d/g).length)
    }
  })

  test('a full campaign’s cards are whole, with 40 spells and the penalty', async ({ page }) => {
    await start(page, fullCampaign(), 'Player cards')
    for await (const { pages, text } of onEachPaper(page)) {
      for (const one of pages) expect(one.match(/· Day \d+/g)).toHaveLength(one.match(/Level \d/g).length)
      expect(text.match(/Level \d/g)).toHaveLength(12)
      const card = pages.find((one) => one.includes('Sister Annabelle Grey'))
      expect(card.match(/\d+ \d+ P\.P\.E\./g).length).toBeGreaterThanOrEqual(40)
      expect(card).toContain('AP 52 STAGE AP: compelled. Penalty −52%')
      expect(text).toMatch(
        /AP 78 STAGE AP: restraint\. Penalty −78%[^.]*\. −1 per AP[^.]*\. Doing anything[^.]*\. Can abstain/,
      )
    }
  })

  test('a card of six pools and 40 spells is one page, with its figures worked out', async ({ page }) => {
    const goal = { name: 'Turning Tide', level: 4, cost: 14, discipline: '', kind: '' }
    const project = { id: 'tide', characterId: 'c0', goal, approach: { method: 'existing' } }
    await start(page, riftsParty(4).do({ type: 'startProject', ...project }), 'Player cards')
    for await (const { pages, text } of onEachPaper(page)) {
      expect(pages[0]).toMatch(/Sister Annabelle.*Rifts · Day 1 /)
      expect(pages[0].match(/\d \d+ P\.P\.E\./g)).toHaveLength(40)
      for (const fact of [
        'M.D.C. 50/50 S.D.C. 30/30 HP 31/31 P.P.E. 180/180 I.S.P. 64/64 LOAD 0/30 CHI 12/12',
        'SAVES +3 against magic · +4 to dodge',
        'PROJECT Turning Tide (level 4)',
        'Grey Bolt 1 4 P.P.E. 6d6 damage · 600 feet',
      ])
        expect(pages[0]).toContain(fact)
      expect(text).not.toContain('per level')
    }
  })

  test('a pool of 30 is squares and one of 31 a box, and a soldier has no magic', async ({ page }) => {
    await start(page, riftsParty(4).say('add @Merc x6 hp 12 mdc 50'), 'Player cards')
    const block = (name: string) => page.locator('.printout article', { hasText: name })
    for (const sheet of ['Player cards', 'Party sheet']) {
      await choose(page, sheet)
      const pool = (label: string) => block('Vask').locator(`[aria-label="${label}"]`)
      await expect(pool('S.D.C.').locator('rect')).toHaveCount(30)
      await expect(pool('HP').locator('rect')).toHaveCount(0)
      await expect(pool('HP').locator('.write-in')).toHaveCount(1)
      await expect(block('Rook')).toContainText('770/770')
      await expect(block('Rook')).not.toContainText(/P\.P\.E\.|Load|AP|Casting|Spell/)
    }
    await expect(block('Merc')).toContainText('Merc ×6')
    await expect(block('Merc').locator('[aria-label="HP"] rect')).toHaveCount(6 * 12)
  })

  for (const [kind, party, off] of [
    ['fatigue casting', d20Party, /P\.P\.E\.|\bload\b|\bAP\b|addiction|burst/i],
    ['addiction', addictedParty, /\d P\.P\.E\.|P\.P\.E\. \d|fatigue|burst/i],
  ] as const)
    test(`with only ${kind} on, no sheet has anything of the other rule sets`, async ({ page }) => {
      await start(page, party(4), 'GM sheet')
      await expect(page.getByRole('radio', { name: 'Residual effects' })).toHaveCount(0)
      for (const sheet of ['GM sheet', 'Party sheet', 'Player cards']) {
        await choose(page, sheet)
        expect((await printed(page, 'Letter')).text).not.toMatch(off)
      }
    })

  test('the research worksheet shows its working, and the downtime report what became of everyone', async ({
    page,
  }) => {
    await start(page, researched(), 'Research worksheet')
    await expectOnePage(
      page,
      'Turning Tide',
      'Chance on d100 59%',
      'roll 28 days',
      'Squid ink 120',
      'Only at sea.',
    )
    await choose(page, 'Downtime report')
    await expectOnePage(
      page,
      'Day 11 to day 20',
      'Turning Tide: studying',
      'Corvin 47 → 44',
      'Dara 0 → 18',
      'Secret: the players know of 0 AP.',
    )
  })

  test('a note card is printed as it reads, and its scene with its place, NPCs and tables', async ({
    page,
  }) => {
    await start(page, withPrep(), 'Note card')
    await expectOnePage(page, /Behind the door.*If they force it.*1d4\+1 drowned.*Altar 2d6\*10 silver/)
    await choose(page, 'Prepared scene')
    const scene = /Behind the door.*The bell.*Who is there.*The Tidepriest.*Drowned ×\d.*Bursts Roll/
    for (const text of await expectOnePage(page, scene)) expect(text).not.toContain('Ysolde')
  })

  test('a wide table in a card does not shrink the pages', async ({ page }) => {
    const row = (cell: string) => `|${`${cell}|`.repeat(12)}\n`
    const text = `${row('a')}${row('-')}${row('Incomprehensible')}\n${'A line.\n\n'.repeat(55)}`
    await start(page, withPrep().do({ type: 'editNoteCard', noteId: 'door', text }), 'Note card')
    for await (const { pages } of onEachPaper(page)) {
      expect(pages.length).toBeGreaterThan(1)
      await expect(page.locator('.pager output')).toHaveText(`Page 1 of ${pages.length}`)
    }
  })

  test('one job takes several sheets, each on its own pages under its own foot', async ({ page }) => {
    await start(page, withPrep(), 'Player cards')
    for (const sheet of ['Party sheet', 'Any table', 'Note card', 'Any table']) {
      await page.getByRole('button', { name: 'Add another sheet' }).click()
      await choose(page, sheet)
    }
    await page.getByRole('combobox', { name: 'Table' }).selectOption('Residual effects')
    await page.getByRole('button', { name: 'Take Party sheet out' }).click()
    await page.getByRole('button', { name: 'Move Behind the door up' }).click()
    await expect(page.getByLabel('Preview').getByText('The door gives')).toBeInViewport()
    await expect(page.getByText('Print on one side only')).toBeVisible()
    await expectAccessible(page)

    await page.getByRole('button', { name: 'Player cards', exact: true }).click()
    for await (const { pages } of onEachPaper(page)) {
      const feet = ['Player cards', 'Player cards', 'Behind the door', 'Bursts', 'Residual effects']
      expect(pages).toEqual(feet.map((foot) => expect.stringContaining(`Ashen Coast · ${foot}`)))
      expect(pages.map((text) => text.includes('The door gives'))).toEqual([false, false, true, false, false])
      expectEveryResidueRow(pages[4])
    }
  })
})

test('a wide table stays on the page, and a wider one is refused', { tag: '@table' }, async ({ page }) => {
  const tableOf = (width: number) => {
    const columns = Array.from({ length: width }, (_, at) => `Circumstances${at}`)
    const rows = [{ id: 'only', min: 1, max: 10, cells: columns.map((_, at) => `Indescribable ${at}#`) }]
    return { ...BUILT_IN_TABLES.bursts, id: `wide${width}`, name: `Wide ${width}`, columns, rows }
  }
  await start(page, Game.sample().do({ type: 'addTables', tables: [12, 13].map(tableOf) }), 'Any table')
  await expect(page.getByText('up to 5,000 rows and 12 columns')).toBeVisible()
  await page.getByRole('combobox', { name: 'Table' }).selectOption('Wide 12')
  const { pages, text } = await printed(page, 'A4')
  expect(pages).toHaveLength(1)
  expect(text.match(/#/g)).toHaveLength(12)
})

test('the print dialog passes axe, and hands the browser its sheet', { tag: '@table' }, async ({ page }) => {
  await start(page, Game.sample(), 'Downtime report')
  await expect(page.getByText('There is no report yet.')).toBeVisible()
  await expect(page.getByRole('button', { name: 'Print…' })).toBeDisabled()
  for (const sheet of ['Residual effects', 'GM sheet', 'Party sheet', 'Player cards', 'Research worksheet']) {
    await choose(page, sheet)
    await expectAccessible(page, sheet)
  }
  await page.evaluate(() => addEventListener('beforeprint', () => (window.printedAs = document.title)))
  await page.getByRole('button', { name: 'Print…' }).click()
  await expect.poll(() => page.evaluate(() => window.printedAs)).toBe('Ashen Coast - Research worksheet')
})

test('the browser’s “Background graphics” leaves the margins white', { tag: '@table' }, async ({ page }) => {
  await start(page, Game.sample(), 'Residual effects')
  await page.evaluate(() => document.fonts.ready)
  await expectWhiteMargins(await page.pdf({ preferCSSPageSize: true, printBackground: true }))
})
