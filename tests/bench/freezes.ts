import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { Gm } from '../e2e/support/gm'
import { fromCampaignMenu, play } from '../e2e/support/store'
import { times } from '../support/campaigns'
import { campaigns } from './campaigns'
import { settled } from './lab'
import { packText, partyText, rowsText, spellsText, tablesText } from './lists'
import { each, rounded } from './measure'
import { SIZES } from './sizes'

/** The first release's fixture, with 100,000 notes after it. It goes through every migration. */
function firstFormat() {
  const backup = JSON.parse(
    readFileSync(new URL('../fixtures/format-1.residuum.json', import.meta.url), 'utf8'),
  )
  const [archive] = backup.campaigns
  const note = archive.entries.find(({ command }) => command.type === 'note')
  const kept = archive.entries.slice(0, archive.cursor)
  const entries = [...kept, ...times(100_000, (n) => ({ ...note, seq: kept.length + n }))]
  return JSON.stringify({ ...backup, campaigns: [{ ...archive, cursor: entries.length, entries }] })
}

/** Gives a function that presses it, so that the finding is not timed. */
async function pressable(button) {
  await button.focus()
  return () => button.page().keyboard.press('Enter')
}

/** A new app, and the ways to watch a job in it. Each puts its longest freeze in `longest`. */
async function watched(lab, longest) {
  const page = await lab.app()
  page.setDefaultTimeout(180_000)
  const gm = new Gm(page)

  /** A search for an element takes the page's own thread, so a job is left alone until it has shown its `signs`. */
  async function watch(name, start, ...signs) {
    await page.evaluate((signs) => window.stopwatch.watchUntil(signs), signs)
    await start()
    longest[name] = await page.evaluate(() => window.stopwatch.lap)
  }

  /** Finding one by its role would style every row that is out of view, which a GM never makes the page do. */
  const button = (words) => page.locator(`button:text-is("${words}"), button[aria-label="${words}"]`)

  async function exporting(name, item, menu) {
    await (typeof menu === 'string' ? button(menu) : menu)?.click()
    // A menu takes the focus a moment after it opens, and Enter would then press its first item.
    await page.evaluate(() => window.stopwatch.painted().then(window.stopwatch.painted))
    const [downloading, press] = [page.waitForEvent('download'), await pressable(button(item))]
    await watch(name, press, ['body', 'downloads.'])
    await (await downloading).delete()
    await button('Dismiss').click()
  }

  /** From the choice of a file to its preview, and from there to "Saved". */
  async function bringing(name, opener, path, previewed) {
    const choosing = page.waitForEvent('filechooser')
    await button(opener).click()
    const chooser = await choosing
    await watch(`${name}Read`, () => chooser.setFiles(path), previewed)
    const press = await pressable(page.locator('dialog button[type=submit]'))
    const status = (now) => [`#save-status[data-status=${now}]`]
    await watch(`${name}Added`, press, status('Saving'), status('Saved'))
  }

  return { page, gm, watch, exporting, bringing }
}

const submit = (words) => ['dialog button[type=submit]', words]

const counted = (number) => number.toLocaleString('en')

/** What is brought in and done, at ten times the usual size and at the stated limits. */
const SCALES = {
  tenfold: {
    party: [100, 12, 10],
    spells: 2000,
    rows: 1000,
    tables: [100, 20],
    pack: [100, 10, 20],
    campaign: 'tenfold',
    days: SIZES.forecast.tenfold,
  },
  limit: {
    party: [200, 100, 100],
    spells: 50_000,
    rows: 50_000,
    tables: [1000, 50],
    pack: [100, 50, 100],
    campaign: 'largest',
    days: 3650,
  },
}

/** Each kind of list, into the sample campaign and out again. */
const LISTS = {
  async party({ gm, bringing, exporting }, lab, { party }) {
    await gm.menu('Import or export', 'Import characters…')
    const file = lab.text(partyText(...party), 'csv')
    await bringing('party', 'Open files…', file, submit(`Import ${party[0]} characters`))
    await exporting('partyExport', 'Export the party as a workbook…', 'Import or export')
  },
  async spells({ gm, bringing, exporting }, lab, { spells }) {
    await gm.tab('Spells')
    const file = lab.text(spellsText(spells, 320), 'csv')
    await gm.button('Import spells…').click()
    await bringing('spells', 'Open files…', file, submit(`Import ${counted(spells)} spells`))
    await exporting('spellsExport', 'CSV…', 'Export spells')
  },
  async table({ gm, bringing, exporting }, lab, { rows }) {
    await gm.tab('Tables')
    await gm.button('Import').click()
    const file = lab.text(rowsText(rows, 400), 'csv')
    await bringing('table', 'Open files…', file, ['dialog .fields-row', `${counted(rows)} rows`])
    await exporting('tableExport', 'Foundry VTT…', 'Export')
  },
  async tables({ gm, bringing }, lab, { tables }) {
    await gm.tab('Tables')
    await gm.button('Import').click()
    const file = lab.text(tablesText(...tables), 'md')
    await bringing('tables', 'Open files…', file, submit(`Import ${counted(tables[0])} tables`))
  },
  async pack({ gm, bringing, exporting }, lab, { pack }) {
    await gm.tab('House rules')
    await gm.button('Import rules…').click()
    const file = lab.text(packText(...pack), 'json')
    await bringing('pack', 'Choose a file…', file, [
      'dialog [aria-label=Preview]',
      `Omens in ${pack[0]} rules`,
    ])
    await exporting('packExport', 'Export rules…')
  },
}

/** A list of the usual size is added on the screen's own thread, so it is timed too. */
const USUAL = { party: [10, 12, 10], spells: 200, rows: 100, tables: [10, 20], pack: [10, 1, 20] }

async function listFreezes(lab, scale) {
  const longest = {}
  for (const job of Object.values(LISTS)) {
    const app = await watched(lab, longest)
    await app.gm.button('Open the sample campaign').click()
    await job(app, lab, scale)
    await app.page.close()
  }
  return longest
}

/** Each long job as a GM does it, from the button to the result on the screen. */
async function freezesAt(lab, scale) {
  const longest = await listFreezes(lab, scale)
  const archive = campaigns(scale.campaign)
  const { page, gm, watch, exporting } = await watched(lab, longest)

  async function importing(name, path) {
    const choosing = page.waitForEvent('filechooser')
    if (await page.getByTitle('Campaign menu').count()) await fromCampaignMenu(page, 'Import a backup…')
    else await gm.button('Import a backup…').click()
    const chooser = await choosing
    await page.locator('body', { hasNotText: 'Imported ' }).waitFor()
    await watch(name, () => chooser.setFiles(path), ['body', 'Imported '])
    await settled(page, await page.evaluate(() => sessionStorage.getItem('residuum.campaign')))
  }

  await gm.button('Import a backup…').waitFor()
  if (scale === SCALES.tenfold) await importing('migration', lab.text(firstFormat()))
  await importing('import', lab.file(archive))

  await exporting('export', 'Export a backup…', page.getByTitle('Campaign menu'))
  await gm.tab('Journal')
  await exporting('journalExport', 'The GM’s journal as CSV', 'Export')
  await gm.tab('Party')

  await gm.menu('Time', 'Downtime…')
  await gm.field('Days').fill('1')
  await gm.field('Days').selectText()
  const typing = () => page.keyboard.insertText(`${scale.days}`)
  await watch('forecast', typing, ['dialog', 'Looking ahead…'], ['dialog figure'])
  await page.keyboard.press('Escape')

  // As far back as an amendment reaches, across all those days.
  const casts = ['ysolde cast 1', 'brann cast 1', 'guest0x cast spark', '+1r']
  await play(page, 'note the marker')
  await gm.line.fill(`+${scale.days}d`)
  const lastDay = archive.campaign.day + scale.days
  await watch('years', () => page.keyboard.press('Enter'), ['#clock', `${lastDay}`])
  await play(page, ...times(198, (n) => casts[n % 4]))
  await gm.tab('Journal')
  await page.getByRole('textbox', { name: 'Search the journal' }).fill('the marker')
  await gm.button('Options for: the marker', page.getByRole('main')).click()
  await gm.button('Amend or void…').click()
  await gm.dialog.getByLabel('Void it').focus()
  await sleep(1000)
  await watch('amendment', () => page.keyboard.type(' \n'), ['#latest', 'Voided: the marker'])
  await page.close()
  return each(longest, rounded)
}

const worst = (...timed) => Math.max(...timed.flatMap(Object.values))

export async function freezes(lab) {
  const usualFreezeMs = each(await listFreezes(lab, USUAL), rounded)
  const freezeMs = await freezesAt(lab, SCALES.tenfold)
  return { longestTaskMs: worst(usualFreezeMs, freezeMs), usualFreezeMs, freezeMs }
}

export async function freezesAtLimits(lab) {
  const freezeAtLimitMs = await freezesAt(lab, SCALES.limit)
  return { longestTaskAtLimitMs: worst(freezeAtLimitMs), freezeAtLimitMs }
}
