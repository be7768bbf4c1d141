import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { Gm } from '../e2e/support/gm'
import { fromCampaignMenu, play } from '../e2e/support/store'
import { times } from '../support/campaigns'
import { campaigns } from './campaigns'
import { settled } from './lab'
import { packText, partyText, rowsText, spellsText, tablesText } from './lists'
import { each, rounded } from './measure'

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

/** Each kind of list at its stated limit, into the sample campaign and out again. A small one takes another path. */
const LISTS = {
  async smallParty({ gm, bringing }, lab) {
    await gm.menu('Import or export', 'Import characters…')
    await bringing('smallParty', 'Open files…', lab.text(partyText(6), 'csv'), submit('Import 6 characters'))
  },
  async smallTable({ gm, bringing }, lab) {
    await gm.tab('Tables')
    await gm.button('Import').click()
    const file = lab.text(rowsText(20, 60), 'csv')
    await bringing('smallTable', 'Open files…', file, ['dialog .fields-row', '20 rows'])
  },
  async party({ gm, bringing, exporting }, lab) {
    await gm.menu('Import or export', 'Import characters…')
    const file = lab.text(partyText(200, 100, 100), 'csv')
    await bringing('party', 'Open files…', file, submit('Import 200 characters'))
    await exporting('partyExport', 'Export the party as a workbook…', 'Import or export')
  },
  async spells({ gm, bringing, exporting }, lab) {
    await gm.tab('Spells')
    const file = lab.text(spellsText(50_000, 320), 'csv')
    await bringing('spells', 'Import spells…', file, submit('Import 50,000 spells'))
    await exporting('spellsExport', 'CSV…', 'Export spells')
  },
  async table({ gm, bringing, exporting }, lab) {
    await gm.tab('Tables')
    await gm.button('Import').click()
    const file = lab.text(rowsText(50_000, 400), 'csv')
    await bringing('table', 'Open files…', file, ['dialog .fields-row', '50,000 rows'])
    await exporting('tableExport', 'Foundry VTT…', 'Export')
  },
  async tables({ gm, bringing }, lab) {
    await gm.tab('Tables')
    await gm.button('Import').click()
    await bringing(
      'tables',
      'Open files…',
      lab.text(tablesText(1000, 50), 'md'),
      submit('Import 1,000 tables'),
    )
  },
  async pack({ gm, bringing, exporting }, lab) {
    await gm.tab('House rules')
    await gm.button('Import rules…').click()
    const file = lab.text(packText(100, 50, 100), 'json')
    await bringing('pack', 'Choose a file…', file, ['dialog [aria-label=Preview]', 'Omens in 100 rules'])
    await exporting('packExport', 'Export rules…')
  },
}

async function listFreezes(lab) {
  const longest = {}
  for (const job of Object.values(LISTS)) {
    const app = await watched(lab, longest)
    await app.gm.button('Open the sample campaign').click()
    await job(app, lab)
    await app.page.close()
  }
  return longest
}

/** Each long job as a GM does it, from the button to the result on the screen. */
export async function freezes(lab) {
  const longest = await listFreezes(lab)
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
  await importing('migration', lab.text(firstFormat()))
  await importing('import', lab.file(campaigns('largest')))

  await exporting('export', 'Export a backup…', page.getByTitle('Campaign menu'))
  await gm.tab('Journal')
  await exporting('journalExport', 'The GM’s journal as CSV', 'Export')
  await gm.tab('Party')

  await gm.button('Downtime…').click()
  await gm.field('Days').fill('1')
  await gm.field('Days').selectText()
  const typing = () => page.keyboard.insertText('3650')
  await watch('forecast', typing, ['dialog', 'Looking ahead…'], ['dialog figure'])
  await page.keyboard.press('Escape')

  // As far back as an amendment reaches, across ten years.
  const casts = ['ysolde cast 1', 'brann cast 1', 'guest0x cast spark', '+1r']
  await play(page, 'note the marker')
  await gm.line.fill('+3650d')
  const lastDay = campaigns('largest').campaign.day + 3650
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

  return { longestTaskMs: rounded(Math.max(...Object.values(longest))), freezeMs: each(longest, rounded) }
}
