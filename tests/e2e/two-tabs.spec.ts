import { expect } from '@playwright/test'
import fc from 'fast-check'
import { Game } from '../support/game'
import { inAFight } from '../support/hostile'
import { Gm, test } from './support/gm'
import { stored } from './support/store'

async function secondTab({ page }: Gm) {
  const other = new Gm(await page.context().newPage())
  await other.page.goto('/')
  await other.saved()
  return other
}

const pinned = ({ page }: Gm) => page.getByRole('region', { name: 'Pinned' }).getByRole('heading')

const card = ({ page }: Gm) => page.getByLabel('Text', { exact: true })

/** Two tabs, each on the same note card. */
async function withCard(open: (game: Game) => Promise<Gm>) {
  const game = inAFight().do({ type: 'addNoteCard', id: 'card', name: 'Card', text: 'Start.' })
  const gm = await open(new Game(game.campaign))
  const tabs = [gm, await secondTab(gm)]
  for (const one of tabs) await one.tab('Notes')
  return tabs
}

const cardStored = async ({ page }: Gm) => (await stored(page)).campaign.notes.card.text

/** Where a GM writes: how to get there, and the field. */
const PLACES = {
  card: { open: (gm: Gm) => gm.tab('Notes'), field: card },
  recap: { open: (gm: Gm) => gm.button('Recap…').click(), field: (gm: Gm) => gm.field('Recap') },
  draft: {
    open: (gm: Gm) => gm.tab('Journal'),
    field: ({ page }: Gm) => page.getByRole('textbox', { name: 'Note' }),
  },
  sheet: {
    async open(gm: Gm) {
      await gm.tab('Party')
      await gm.menu('More for Edda', 'Edit sheet…')
      await gm.dialog.locator('details:has(textarea) summary').click()
    },
    field: (gm: Gm) => gm.field('GM’s notes'),
  },
}

/** Lines of quick entry, by the command that each makes. */
const LINES = { wait: '+10m', heal: 'edda heal 1', rollDice: '2d6', nextTurn: 'next' }

/** Each visit is to the other tab, after a gap in milliseconds. The gaps fall on both sides of a field's pause. */
const visits = fc.array(
  fc.record({ gap: fc.constantFrom(0, 0, 30, 100, 650), line: fc.constantFrom(...Object.keys(LINES)) }),
  {
    minLength: 4,
    maxLength: 5,
  },
)
const places = fc.shuffledSubarray([...Object.keys(PLACES), 'line'], { minLength: 5 })

test.describe('two tabs @table', () => {
  test('every word and action that either accepted is there after a reload @seeded', async ({
    open,
    page,
  }) => {
    await page.clock.install()
    const tabs = await withCard(open)
    const [gm] = tabs
    const seed = Number(process.env.SEED ?? 1)
    const [[order, ...rounds]] = fc.sample(fc.tuple(places, ...Array(5).fill(visits)), { seed, numRuns: 1 })
    const words = { card: [], recap: [], draft: [], sheet: [], line: [] }

    for (const [round, name] of order.entries()) {
      const place = PLACES[name]
      for (const tab of place ? tabs : []) {
        await place.open(tab)
        await place.field(tab).press('ControlOrMeta+End')
      }
      for (const [at, { gap, line }] of rounds[round].entries()) {
        const tab = tabs[at % 2]
        const word = place ? `<${name}${at}>` : line
        words[name].push(word)
        if (place) await tab.page.keyboard.type(` ${word}`)
        else await tab.say(LINES[line])
        await page.clock.fastForward(gap)
      }
      for (const tab of tabs) {
        if (name === 'sheet') await tab.submit()
        if (name === 'recap') await tab.button('Close', tab.dialog).click()
      }
    }

    for (const tab of tabs) await tab.saved()
    for (const tab of tabs) await expect(tab.page.getByRole('alert')).toHaveCount(0)
    for (const tab of tabs) await tab.page.reload()
    await gm.tab('Journal')
    const { campaign, entries } = await stored(gm.page)
    const found = (text: string) => text.match(/<\w+>/g)?.sort()
    expect({
      card: found(campaign.notes.card.text),
      recap: found(Object.values(campaign.recaps).join()),
      draft: found(await PLACES.draft.field(gm).inputValue()),
      sheet: found(campaign.characters.edda.notes),
      // An action that waits for the other tab comes after all that was done there meanwhile.
      line: entries.flatMap(({ command }) => (command.type in LINES ? command.type : [])).sort(),
    }).toEqual({ ...words, line: words.line.sort() })
  })

  test('a tab that stops answering loses the campaign, but not its typing', async ({ open, page }) => {
    const [gm, other] = await withCard(open)
    const debug = await page.context().newCDPSession(page)
    await debug.send('Debugger.enable')
    await gm.say('note first')
    await gm.saved()
    // It stops with its typing unsaved, and with no transaction open, for which any tab would have to wait.
    const paused = new Promise((resolve) => debug.once('Debugger.paused', resolve))
    const typing = card(gm).evaluate(async (box: HTMLTextAreaElement) => {
      await window.bridge.openCampaign()
      // A write to every table ends only after all the transactions before it.
      await new Promise((resolve) => {
        indexedDB.open('residuum').onsuccess = ({ target: { result: db } }) => {
          db.transaction(db.objectStoreNames, 'readwrite').oncomplete = resolve
        }
      })
      box.value = 'First. Start.'
      box.dispatchEvent(new Event('input', { bubbles: true }))
      // eslint-disable-next-line no-debugger
      debugger
    })
    await paused
    await card(other).press('ControlOrMeta+End')
    await other.page.keyboard.type(' Last.')
    await other.say('note meanwhile')
    await expect(other.page.getByRole('alert')).toContainText('Waiting for another tab')
    await expect(other.latest).toContainText('meanwhile')
    await other.saved()
    await debug.send('Debugger.resume')
    await typing
    for (const tab of [gm, other]) await expect(card(tab)).toHaveValue('First. Start. Last.')
    expect(await cardStored(gm)).toBe('First. Start. Last.')
  })

  test('each has its own line, and one that crashes keeps no other waiting', async ({ gm, page }) => {
    const other = await secondTab(gm)
    await other.say('note first')
    await other.line.fill('half a line')
    await other.saved()
    await gm.menu('Time', '+1 h')
    await expect(gm.button('Undo')).toHaveAttribute('title', /hour/)
    await expect(gm.line).toHaveValue('')
    await other.button('Undo').click()
    await expect(other.latest).toContainText('first')
    await other.saved()
    void (await page.context().newCDPSession(other.page)).send('Page.crash').catch(() => {})
    await other.page.waitForEvent('crash')
    await gm.say('note second')
    await gm.saved()
    expect((await stored(page)).entries.map(({ title }) => title)).toEqual(['first', 'second'])
  })

  test('an action waits for the other tab’s long command, and comes after it', async ({ gm, page }) => {
    const other = await secondTab(gm)
    await gm.say('add @Cultist x50 hp 12')
    await page.evaluate(() => {
      const asked = new Promise((resolve) => (window.goOn = resolve))
      const { postMessage } = Worker.prototype
      Worker.prototype.postMessage = function (...message) {
        void asked.then(() => postMessage.apply(this, message))
      }
    })
    await gm.say('+200d')
    await expect(page.getByRole('dialog', { name: 'Working it out' })).toBeVisible()
    await other.say('note afterwards')
    await expect(other.page.getByRole('alert')).toContainText('Waiting for another tab')
    await page.evaluate(() => window.goOn())
    await expect(gm.latest).toContainText('afterwards')
    const { entries } = await stored(page)
    expect(entries.map(({ command }) => command.type)).toEqual(['addCharacter', 'days', 'note'])
  })

  test('a tab that cannot save keeps the campaign until it can', async ({ gm, page }) => {
    const other = await secondTab(gm)
    await page.evaluate(() => {
      const { add } = IDBObjectStore.prototype
      IDBObjectStore.prototype.add = () => {
        throw new DOMException('No room.', 'QuotaExceededError')
      }
      window.makeRoom = () => (IDBObjectStore.prototype.add = add)
    })
    await gm.say('note first')
    await other.line.fill('note second')
    await other.line.press('Enter')
    await expect(other.page.getByRole('alert')).toContainText('Another tab has changes')
    await page.evaluate(() => void window.makeRoom())
    await gm.button('Retry').click()
    await other.line.press('Enter')
    await expect(gm.latest).toContainText('second')
    expect((await stored(page)).entries.map(({ title }) => title)).toEqual(['first', 'second'])
  })

  test('an action that waits for dice runs on what the other tab did meanwhile', async ({ gm, page }) => {
    const other = await secondTab(gm)
    await other.button('Real dice').click()
    await other.line.fill('1d20+1d6')
    await other.line.press('Enter')
    await other.dialog.getByRole('textbox').fill('17')
    await other.submit()
    await gm.say('note meanwhile')
    await gm.saved()
    await other.throwDice(4)
    await expect(gm.latest).toContainText('21')
    await other.saved()
    const { entries } = await stored(page)
    expect(entries.map(({ command }) => command.type)).toEqual(['note', 'rollDice'])
    expect(entries[1].rolls).toMatchObject([
      { faces: [17], typed: true },
      { faces: [4], typed: true },
    ])
    await expect(other.page.getByRole('alert')).toHaveCount(0)
  })

  test('each keeps its campaign and view, and neither loses the other’s pin or theme', async ({
    gm,
    page,
  }) => {
    const other = await secondTab(gm)
    await gm.say('the crypt')
    await gm.button('Pin The Crypt beside the party').click()
    await gm.say('theme')
    await gm.tab('Party')
    await expect(pinned(other)).toHaveText(['The Crypt'])
    await other.tab('Journal')
    await other.menu('Ashen Coast', 'New campaign…')
    await other.dialog.getByRole('textbox').fill('Second')
    await other.submit()
    await expect(other.page).toHaveTitle(/^Second/)

    await page.reload()
    await expect(pinned(gm)).toHaveText(['The Crypt'])
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'light')
    await other.page.reload()
    await expect(other.page).toHaveTitle(/^Second/)
  })

  test('pins that were kept with the preferences stay, and join the campaign', async ({ gm, page }) => {
    const { id } = (await stored(page)).campaign
    await page.evaluate((id) => {
      const pins = { [id]: [{ kind: 'table', id: 'bursts' }] }
      localStorage.setItem('residuum.preferences', JSON.stringify({ pins }))
    }, id)
    await page.reload()
    await expect(pinned(gm)).toHaveText(['Bursts'])
    await gm.say('the crypt')
    await gm.button('Pin The Crypt beside the party').click()
    await gm.tab('Party')
    await gm.saved()
    await page.evaluate(() => localStorage.clear())
    await page.reload()
    await expect(pinned(gm)).toHaveText(['Bursts', 'The Crypt'])
  })
})

test('a hidden screen stays hidden when another tab deletes its campaign', async ({ gm, page }) => {
  const { campaign } = await stored(page)
  const other = await secondTab(gm)
  const curtain = page.getByRole('dialog', { name: 'The screen is hidden' })
  await page.keyboard.press('Control+b')
  await expect(curtain).toBeVisible()
  await other.page.evaluate((id) => window.bridge.deleteCampaign(id), campaign.id)
  await expect(page).toHaveTitle('Residuum')
  await expect(curtain).toHaveAttribute('open', '')
})
