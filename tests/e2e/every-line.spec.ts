import { expect } from '@playwright/test'
import fc from 'fast-check'
import { Game } from '../support/game'
import { busyTables, LINES, read, works } from '../support/lines'
import { Gm, test } from './support/gm'
import { stored } from './support/store'

const FOCUSES = {
  nowhere: ({ page }: Gm) => page.evaluate(() => document.activeElement.blur()),
  line: (gm: Gm) => gm.line.focus(),
  button: (gm: Gm) => gm.button('Undo').focus(),
}

const MADE_ID = /\b[0-9a-f]{12}\b/g

/** One line of every kind, in any order, each with a focus to start from and a pause after its first key. */
const anyTour = fc
  .shuffledSubarray(Object.values(LINES), { minLength: Object.keys(LINES).length })
  .chain((kinds) =>
    fc.tuple(
      ...kinds.map((lines) =>
        fc.record({
          line: fc.constantFrom(...lines),
          focus: fc.constantFrom(...Object.keys(FOCUSES)),
          pause: fc.constantFrom(0, 40, 450),
        }),
      ),
    ),
  )

test('every kind of line, typed in either of two tabs, is stored once and only on Enter @table @seeded', async ({
  open,
  page,
}) => {
  test.slow()
  const [tour] = fc.sample(anyTour, { seed: Number(process.env.SEED ?? 1), numRuns: 1 })
  const [peace, fight] = busyTables()
  await page.clock.install()

  for (const campaign of [peace, fight]) {
    const game = new Game(campaign).do({ type: 'note', text: 'Start' })
    const tabs = [await open(game), new Gm(await page.context().newPage())]
    await tabs[1].page.goto('/')
    await tabs[1].saved()
    const before = await stored(page)
    const inForce = async () => {
      const { entries, cursor } = await stored(page)
      return entries.slice(1, cursor).map(({ command }) => JSON.stringify(command).replace(MADE_ID, 'new'))
    }
    const steps = tour.filter(({ line }) => campaign === (works(fight, line) ? fight : peace))

    for (const [at, { line, focus, pause }] of steps.entries()) {
      const [tab, other] = at % 2 ? tabs.toReversed() : tabs
      await FOCUSES[focus](tab)
      await tab.page.keyboard.type(line[0])
      await page.clock.fastForward(pause)
      // A digit picks a character until the third key shows that it began dice.
      await tab.page.keyboard.type(line.slice(1, 3))
      await expect(tab.line).toHaveValue(line.slice(0, 3))
      await tab.page.keyboard.insertText(line.slice(3))
      expect(await inForce(), line).toEqual([])
      await tab.page.keyboard.press('Enter')
      await expect
        .poll(inForce, { message: line, intervals: [20] })
        .toEqual([JSON.stringify(read(campaign, line))])
      await expect(tab.line).toHaveValue('')
      await expect(other.button('Redo')).toBeDisabled()
      // The dice are free, so each line starts from the same campaign.
      await tab.button('Undo').press('Enter')
      await expect(other.button('Redo')).toBeEnabled()
    }
    expect((await stored(page)).campaign).toEqual(before.campaign)
    await tabs[1].page.close()
  }
})
