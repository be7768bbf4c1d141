import { expect } from '@playwright/test'
import fc from 'fast-check'
import { anyHostilePlay, LONG } from '../support/hostile'
import { test, type Gm } from './support/gm'
import { stored } from './support/store'
import { openView, viewsOf } from './support/views'

const failed = ({ page }: Pick<Gm, 'page'>) => page.locator('[data-failed]')

test('every view and the player window draw a campaign of hostile text @table @seeded', async ({
  open,
  page,
}) => {
  const errors: string[] = []
  page.context().on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  page.context().on('weberror', (failure) => errors.push(failure.error().message))
  const [play] = fc.sample(anyHostilePlay, { numRuns: 1, seed: Number(process.env.SEED ?? 1) })
  const game = play()
  for (const [at, text] of LONG.entries())
    game
      .do({ type: 'addNoteCard', id: `long-${at}`, name: `Long ${at}`, text })
      .do({ type: 'pin', pin: { kind: 'note', id: `long-${at}` }, pinned: true })
  const gm = await open(game)
  await expect(page.getByRole('region', { name: 'Pinned' })).toContainText('***a***')

  for (const view of await viewsOf(gm)) {
    // The play may have renamed or deleted what leads further.
    await openView(gm, { ...view, through: view.tab === 'Tables' ? [] : view.through })
    await expect(failed(gm), view.name).toHaveCount(0)
  }
  for (const opener of [() => gm.button('Recap…').first().click(), () => gm.menu('Time', 'Downtime…')]) {
    await opener()
    await expect(gm.dialog).toBeVisible()
    await gm.button('Close', gm.dialog).first().click()
  }
  await page.keyboard.press('ControlOrMeta+p')
  await expect(gm.dialog.getByRole('radio').first()).toBeVisible()
  for (const sheet of await gm.dialog.getByRole('radio').all()) await sheet.check()

  const players = await page.context().newPage()
  await players.goto('/player.html')
  await expect(players.locator('main header').first()).toBeVisible()
  await expect(failed({ page: players })).toHaveCount(0)
  expect(errors).toEqual([])
})

test('a view that fails leaves the rest working, and comes back with an undo @table', async ({
  gm,
  page,
}) => {
  // No content is known to break a view, so something that the Notes tab relies on is broken for one text.
  await page.evaluate(() => {
    const { split } = String.prototype
    String.prototype.split = function (...how) {
      if (`${this}` === 'Cursed' && how[0] === '\n') throw new Error('It is cursed.')
      return split.apply(this, how)
    }
  })
  await gm.tab('Notes')
  await gm.button('New note card').click()
  await page.getByLabel('Text', { exact: true }).fill('Cursed')
  await expect(failed(gm)).toContainText('Notes cannot be shown. It is cursed.')
  await gm.say('+1h')
  await expect(page.locator('#clock')).toContainText('23:00')
  for (let undos = 0; undos < 2; undos++) await gm.button(/^Undo/, failed(gm)).click()
  await expect(page.getByLabel('Text', { exact: true })).toHaveValue('')
})

test('a change that the store will not take holds nothing up once it is undone @faults', async ({
  gm,
  page,
}) => {
  await page.evaluate(() => {
    const { add } = IDBObjectStore.prototype
    IDBObjectStore.prototype.add = function (row, key) {
      if (`${row}`.includes('unkeepable')) throw new RangeError('Invalid string length')
      return add.call(this, row, key)
    }
  })
  await gm.say('note before')
  await gm.say('note unkeepable')
  await gm.say('+1h')
  await expect(page.getByRole('alert')).toContainText('2 changes could not be saved')
  for (let undos = 0; undos < 2; undos++) await gm.button('Undo').click()
  await gm.say('note after')
  await gm.saved()
  await page.reload()
  await expect(page.locator('#clock')).toContainText('22:00')
  expect((await stored(page)).entries.map(({ title }) => title)).toEqual(['before', 'after'])
})

test('a browser that may erase its storage says so, and asks for an export when a night ends @backups', async ({
  gm,
  page,
}) => {
  const answering = async (persistent: boolean) => {
    await page.addInitScript((answer) => {
      navigator.storage.persist = navigator.storage.persisted = async () => answer
    }, persistent)
    await page.reload()
  }
  const reminder = page.getByRole('region', { name: 'Export reminder' })
  await page.clock.install()
  await answering(false)
  await expect(page.locator('#last-filed')).toHaveText('May be erased')
  await gm.say('+1h')
  await expect(reminder).toHaveCount(0)
  await gm.button('Recap…').click()
  await gm.button('Close', gm.dialog).click()
  await gm.button('Export now', reminder).click()
  await expect(page.locator('#last-filed')).toContainText('Download started')
  await expect(reminder).toHaveCount(0)

  await gm.say('+1h')
  await gm.saved()
  await page.clock.fastForward('31:00')
  await expect(reminder).toBeVisible()
  await answering(true)
  await expect(page.locator('#last-filed')).toContainText('Download started')
  await expect(reminder).toHaveCount(0)
})
