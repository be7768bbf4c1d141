import { expect, type Locator } from '@playwright/test'
import { GAME } from '@shared/game'
import { Table } from '../support/fight'
import { seededRoller } from '../support/game'
import { test, type Gm } from './support/gm'
import { crowdedFight } from './support/prepared'

const controls = (within: Locator) => within.locator(':is(button, input, select, textarea, summary):visible')
const tabs = ({ page }: Gm) => page.getByRole('navigation').getByRole('button')
const LAYERS = 'dialog[open], [popover=auto]:popover-open'

test.describe('less to learn @table', () => {
  test('the top bar is short, and as tall as the room that is kept for it', async ({ gm, page }) => {
    const header = page.locator('header').first()
    expect(await controls(header).count()).toBeLessThanOrEqual(9)
    const [real, kept] = await header.evaluate((bar) => {
      const kept = parseFloat(getComputedStyle(bar).minHeight)
      bar.style.minHeight = '0'
      return [bar.getBoundingClientRect().height, kept]
    })
    expect(real).toBe(kept)

    for (const name of ['Time', 'Ashen Coast']) {
      await gm.button(name).click()
      await expect(controls(page.locator(LAYERS)).first()).toBeFocused()
      expect(await controls(page.locator(LAYERS)).count()).toBeLessThanOrEqual(8)
    }
    await gm.button('More', page.locator(LAYERS)).press('Enter')
    await expect(gm.button('Rename…')).toBeFocused()
  })

  test('Research has a tab once it is opened, and while there is a project', async ({ gm, page }) => {
    await expect(tabs(gm)).toHaveCount(8)
    await gm.say('research')
    await page.getByLabel('Spell name', { exact: true }).fill('Salt Ward')
    await gm.button('Start project').click()
    await expect(page.getByRole('article', { name: 'Salt Ward' }).first()).toBeVisible()
    await gm.tab('Party')
    await gm.saved()
    await page.reload()
    await expect(tabs(gm).filter({ hasText: 'Research' })).toBeVisible()
  })

  test('House rules opens on the common choices, and has the rest under More and the search', async ({
    gm,
    page,
  }) => {
    const main = page.getByRole('main')
    const relapse = main.getByRole('group', { name: 'A relapse' })
    await gm.tab('House rules')
    await expect(gm.button('Write a rule…')).toBeVisible()
    expect(await controls(main).count()).toBeLessThanOrEqual(12)
    await page.getByLabel('Search the house rules').fill('relapse')
    await expect(relapse).toBeVisible()
    await page.getByLabel('Search the house rules').fill('')
    await expect(relapse).toHaveCount(0)
    await gm.button('More', main).click()
    const waiting = ['hitMelee', 'hitRanged', 'deathSaveTarget', 'concentrationTarget']
    const setting = (key) => main.getByRole('group', { name: GAME.settings[key].title, exact: true })
    for (const key of Object.keys(GAME.settings))
      await expect(setting(key)).toBeVisible({ visible: !waiting.includes(key) })
    await gm.say('game is palladium')
    await expect(setting('hitMelee')).toBeVisible()
    await expect(setting('hitRanged')).toBeVisible()
    await gm.say('game is d20')
    await expect(setting('deathSaveTarget')).toBeVisible()
  })

  test('Due and Latest are small, a bare turn leaves them alone, and an action adds one entry', async ({
    open,
    page,
  }) => {
    const gm = await open(crowdedFight())
    const column = page.getByRole('complementary')
    await gm.say('note hold the door')
    await expect(gm.latest).toContainText('hold the door')
    expect(await column.locator('*').count()).toBeLessThanOrEqual(140)
    await expect(column.locator('svg')).toHaveCount(0)

    await column.evaluate((aside) => {
      window.changes = []
      const tell = ({ type, addedNodes }) =>
        type === 'childList'
          ? [...addedNodes].filter(({ tagName }) => tagName).map(({ tagName }) => tagName)
          : type
      new MutationObserver((all) => window.changes.push(...all.flatMap(tell))).observe(aside, {
        subtree: true,
        childList: true,
        attributes: true,
        characterData: true,
      })
    })
    await gm.say('next')
    await expect(gm.button('Undo')).toHaveAttribute('title', / is up/)
    await gm.button('Undo').click()
    await expect(page.getByText(/^Undone: .* is up/)).toBeVisible()
    await gm.say('note it gives')
    await expect(gm.latest).toContainText('it gives')
    expect(await page.evaluate(() => window.changes)).toEqual(['LI'])
  })

  test('the focus stays in an import when the button that had it goes', async ({ gm, page }) => {
    await gm.say('import characters')
    await gm.dialog.locator('input[type=file]').setInputFiles({
      name: 'party.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from('Name,Level,HP\nMira,6,30\nRook,4,22'),
    })
    for (const name of ['Leave out Rook', 'Leave out party.csv']) {
      await gm.button(name).press('Enter')
      await expect(gm.button(name)).toHaveCount(0)
      await expect(page.locator('dialog :focus')).toHaveCount(1)
    }
  })
})

const WORDS = {
  addiction: /addict|\btrance|abstin|\bAP\b|daily load|\bload in\b|restrain|self-discipline/i,
  fatigue: /fatigue|memoriz|\bINT\b|off the (caster’s )?list|drained/i,
  residue: /residue|residual|burst|instabil|unstable|P\.P\.E|\bhaze\b|build-up|glyph|calligraphy/i,
}

/** A small campaign that has never had this rule set on, and has a caster for each that it has. */
function without(ruleSet: string) {
  const table = new Table(GAME.newCampaign('plain', 'Plain'))
  table.do({ type: 'setRuleSet', ruleSet, on: false })
  table.do({ type: 'savePlace', id: 'hall', place: { ...GAME.blank('places'), name: 'Hall' } })
  table.say(`add Mira level 6 hp 30 ${ruleSet === 'residue' ? 'int 16' : 'ppe 60'}`)
  table.say('add @Rook hp 22').say('mira rook go hall').spell('Bolt', { level: 1, cost: 4 }, 'mira')
  table.say('mira cast bolt', seededRoller(1))
  return new Table(table.campaign)
}

/** All the words on the page, folded ones too, but for the switches themselves. Runs in the page. */
function wordsShown() {
  const roots = [document, ...[...document.querySelectorAll('iframe')].map((frame) => frame.contentDocument)]
  return roots.flatMap((root) =>
    [...(root?.querySelectorAll('body *:not(script, style)') ?? [])]
      .filter((element) => !element.closest('[aria-label="Rule sets"]'))
      .flatMap((element) => [
        ...[...element.childNodes].filter(({ nodeType }) => nodeType === 3).map(({ data }) => data),
        ...['title', 'placeholder', 'aria-label'].map((name) => element.getAttribute(name) ?? ''),
      ]),
  )
}

for (const [ruleSet, words] of Object.entries(WORDS))
  test(`nothing speaks of ${ruleSet} while it is off @table`, async ({ open, page }) => {
    test.slow()
    const gm = await open(without(ruleSet))
    const main = page.getByRole('main')
    const found = new Map<string, string>()
    const loading = new Set()
    page.on('request', (request) => loading.add(request))
    for (const end of ['requestfinished', 'requestfailed']) page.on(end, (request) => loading.delete(request))

    async function look(where: string) {
      do await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))))
      while (loading.size > 0)
      for (const text of await page.evaluate(wordsShown))
        if (words.test(text) && !found.has(text)) found.set(text, where)
    }
    async function visit(where: string, show: () => Promise<unknown>, inside?: () => Promise<unknown>) {
      await show()
      await expect(page.locator(LAYERS), where).toHaveCount(1)
      await look(where)
      const more = gm.button('More', page.locator(LAYERS))
      if (await more.isVisible()) await more.click().then(() => look(where))
      await inside?.()
      await page.keyboard.press('Escape')
      await expect(page.locator(LAYERS), where).toHaveCount(0)
    }

    for (const name of ['Places', 'Spells', 'Tables', 'Notes', 'Journal', 'Reference', 'Research']) {
      await gm.tab(name)
      await expect(controls(page.getByRole('main', { name })).first()).toBeVisible()
      await look(name)
    }
    await gm.allHouseRules()
    await look('House rules')
    await visit('Try it', () => gm.button('Try it…').click())
    await gm.tab('Places')
    await visit('A place', () => gm.button('New place').click())
    await gm.tab('Spells')
    for (const name of ['New spell', 'Import spells…', 'New item…', 'New scroll…'])
      await visit(name, () => gm.button(name, main).click())

    await gm.tab('Party')
    await visit('A row’s menu', () => gm.button('More for Mira').first().click())
    for (const item of ['Edit sheet…', 'Adjust numbers…', 'Spells and items…', 'Rest…', 'Use a skill…'])
      await visit(item, () => gm.menu('More for Mira', item))
    for (const item of ['Night', 'Pass time…', 'Downtime…']) await visit(item, () => gm.menu('Time', item))
    for (const line of ['add a character', 'import characters', 'keys and help'])
      await visit(line, () => gm.say(line))
    for (const name of ['Saves…', 'NPC casts…']) await visit(name, () => gm.button(name).click())
    await visit('Ritual', () => gm.menu('Scenes and more', 'Ritual…'))
    await visit('Cast', () => gm.cast('Mira'))
    await visit(
      'Print',
      () => gm.say('print'),
      async () => {
        for (const sheet of await gm.dialog.getByRole('radio').all()) {
          await sheet.check()
          await look('Print')
        }
      },
    )

    for (const line of ['mira ', 'mira rook ', 'mira save ', 'roll ', 'hall ', ...'abcdefghimprstu']) {
      await gm.line.fill(line)
      await look(`Quick entry “${line}”`)
    }
    expect([...found].map(([text, where]) => `${where}: ${text.trim()}`)).toEqual([])
  })
