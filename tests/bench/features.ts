import { setTimeout as sleep } from 'node:timers/promises'
import { Gm } from '../e2e/support/gm'
import { playOnce } from './action'
import { CAST } from './campaigns'
import { rounded, SETTLE_MS, timing } from './measure'
import { SIZES, tableText } from './sizes'
import { paste, untilShown } from './stopwatch'

const searchBox = (page) => page.getByRole('textbox', { name: 'Search the journal' })
const search = (page, text, sign) => untilShown(page, sign, () => searchBox(page).fill(text))

/** The slower of the two worst cases: no match anywhere, and a screenful scattered over the whole journal. */
async function searching(lab, address) {
  const { page } = await lab.visit(address)
  const gm = new Gm(page)
  await sleep(SETTLE_MS)
  await gm.tab('Journal')
  await page.locator('main article').first().waitFor()
  const { none, scattered } = await timing(
    { none: ['basilisk', ['main h2', 'Nothing matches']], scattered: ['00th crossing', ['main article']] },
    ([text, sign]) => search(page, text, sign),
  )
  await gm.tab('Party')
  await page.close()
  return Math.max(none, scattered)
}

async function closeDialog(gm) {
  await gm.button('Close', gm.dialog).click()
  await gm.dialog.waitFor({ state: 'detached' })
}

async function amending(gm) {
  const { page } = gm
  const { usual, tenfold } = SIZES.amend
  const casts = ['ysolde cast 1', 'brann cast 1', 'cor cast 1', '+1r']
  for (let back = tenfold; back > 0; back--) {
    await gm.line.fill(back === tenfold || back === usual ? `note marker-${back}-back` : casts[back % 4])
    await gm.line.press('Enter')
  }
  await gm.tab('Journal')
  return timing(SIZES.amend, async (back) => {
    await searchBox(page).fill(`marker-${back}-back`)
    await gm.button(`Options for: marker-${back}-back`, page.getByRole('main')).click()
    const took = await untilShown(page, ['dialog [aria-label="What will differ"][aria-busy=false]'], () =>
      gm.button('Amend or void…').click(),
    )
    await closeDialog(gm)
    return took
  })
}

async function forecasting(gm) {
  await gm.menu('Time', 'Downtime…')
  await gm.field('Days').fill('1')
  const today = Number(/\d+/.exec(await gm.page.locator('#clock').innerText()))
  // The charts go while a forecast is worked out, and come back with it.
  const ms = await timing(SIZES.forecast, (days) =>
    untilShown(gm.page, ['dialog:has(figure)', `dawn of day ${today + days}.`], () =>
      gm.field('Days').fill(`${days}`),
    ),
  )
  await closeDialog(gm)
  return ms
}

async function odds(gm) {
  await gm.tab('Tables')
  await gm.button('Dice tray').click()
  const highest = (formula) => `${6 * Number(formula.split('kh')[1])}`
  return timing(SIZES.odds, (formula) =>
    untilShown(gm.page, ['[aria-label=Odds] dl div:nth-child(3) dd', highest(formula)], () =>
      gm.page.getByLabel('Formula', { exact: true }).fill(formula),
    ),
  )
}

/** From the paste to the preview. */
async function importingTables(gm) {
  await gm.button('Import').click()
  const ms = await timing(SIZES.table, (rows) =>
    untilShown(gm.page, ['dialog .fields-row', `${rows.toLocaleString('en')} rows`], () =>
      paste(gm.field('Table text'), tableText(rows)),
    ),
  )
  await closeDialog(gm)
  return ms
}

async function previewing(gm) {
  await gm.page.keyboard.press('ControlOrMeta+p')
  await gm.dialog.getByRole('radio', { name: 'Any table' }).check()
  await gm.field('Table').selectOption({ index: 0 })
  const ms = await timing(SIZES.table, (rows) =>
    untilShown(gm.page, ['[aria-label=Preview] .foot', `Table rows-${rows}-long`], () =>
      gm.field('Table').selectOption({ label: `Table rows-${rows}-long` }),
    ),
  )
  await closeDialog(gm)
  return ms
}

/** Each from the input to its painted result. */
export async function features(lab, { middle, old }) {
  const search = { usual: await searching(lab, middle), tenfold: await searching(lab, old) }
  const { page } = await lab.visit(middle)
  const gm = new Gm(page)
  const screenMs = {
    search,
    forecast: await forecasting(gm),
    printPreview: await previewing(gm),
    odds: await odds(gm),
    tableImport: await importingTables(gm),
    amend: await amending(gm),
  }
  await gm.tab('Party')
  await page.close()
  return { screenMs }
}

export async function heap(lab, address) {
  const { page } = await lab.visit(address)
  await playOnce(page, CAST)
  const session = await page.context().newCDPSession(page)
  async function megabytesAfter(actions) {
    await page.evaluate(async (actions) => {
      const line = document.querySelector('#quick-entry')
      for (let action = 0; action < actions; action++) {
        const saved = window.stopwatch.saved()
        line.value = action % 5 === 4 ? '.' : 'r'
        line.dispatchEvent(new InputEvent('input', { bubbles: true }))
        line.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }))
        await saved
      }
    }, actions)
    await session.send('HeapProfiler.collectGarbage')
    return rounded((await session.send('Runtime.getHeapUsage')).usedSize / 1e6)
  }
  const heapMb = {
    opened: await megabytesAfter(0),
    after500Actions: await megabytesAfter(500),
    after5000Actions: await megabytesAfter(4500),
  }
  await page.close()
  return { heapMb }
}
