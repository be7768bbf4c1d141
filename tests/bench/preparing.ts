// Setting up a campaign and wrapping up a night, each through the screen at a usual size and ten times it.
import { Gm } from '../e2e/support/gm'
import { play } from '../e2e/support/store'
import { times } from '../support/campaigns'
import { nameOf, packText, partyText } from './lists'
import { timing } from './measure'
import { tableText } from './sizes'
import { paste, untilShown } from './stopwatch'

const sizes = (usual) => ({ usual, tenfold: 10 * usual })

const noteText = (parts) =>
  times(
    parts,
    (n) =>
      `## Door ${n + 1} of ${parts}\n\n**${nameOf(n)}** waits here, and rolls 2d6+1.\n\n- a key\n- a lie\n`,
  ).join('\n')

const monthsText = (months) => times(months, (n) => `${nameOf(n + months)} ${20 + n}`).join('\n')

/** Each gives the milliseconds of both sizes, on the sample campaign. */
const JOBS = {
  async partyImport(gm) {
    await gm.menu('Import or export', 'Import characters…')
    return timing(sizes(10), (count) =>
      untilShown(gm.page, ['dialog button[type=submit]', `Import ${count} characters`], () =>
        paste(gm.field('List of characters'), partyText(count)),
      ),
    )
  },
  async spellBook(gm) {
    const found = {}
    for (const [size, count] of Object.entries(sizes(20))) {
      await gm.menu('Import or export', 'Import characters…')
      await paste(gm.field('List of characters'), partyText(count))
      await gm.dialog.getByRole('button', { name: /^Import \d+ char/ }).click()
      await gm.menu(`More for ${nameOf(0)}`, 'Spells and items…')
      const names = { first: nameOf(17), second: nameOf(128) }
      const laps = await timing(names, (name) =>
        untilShown(gm.page, ['dialog [aria-label=Spells] li:only-child', name], () =>
          gm.field('Search the spells').fill(name),
        ),
      )
      found[size] = Math.max(...Object.values(laps))
      await gm.button('Close', gm.dialog).first().click()
    }
    return found
  },
  async tableFile(gm, lab) {
    await gm.tab('Tables')
    await gm.button('Import').click()
    return timing(sizes(5000), (rows) =>
      untilShown(gm.page, ['dialog .fields-row', `${rows.toLocaleString('en')} rows`], () =>
        gm.dialog.locator('input[type=file]').setInputFiles(lab.text(tableText(rows), 'csv')),
      ),
    )
  },
  async packImport(gm) {
    await gm.tab('House rules')
    await gm.button('Import rules…').click()
    return timing(sizes(10), (rules) =>
      untilShown(gm.page, ['dialog [aria-label=Preview]', `Omens in ${rules} rules`], () =>
        paste(gm.field('The pack’s text'), packText(rules)),
      ),
    )
  },
  async packEditor(gm) {
    await gm.tab('House rules')
    for (const rules of Object.values(sizes(10))) {
      await gm.button('Import rules…').click()
      await gm.field('The pack’s text').fill(packText(rules).replaceAll(/omen(?!s)/gi, `omen${rules}x`))
      await gm.submit()
    }
    return timing(sizes(10), async (rules) => {
      const pack = gm.page.getByRole('article', { name: `Omens in ${rules} rules` })
      const took = await untilShown(gm.page, [`dialog [aria-label="Rule ${rules}"]`], () =>
        gm.button('Edit…', pack).click(),
      )
      await gm.button('Close', gm.dialog).first().click()
      return took
    })
  },
  async noteCard(gm) {
    await gm.tab('Notes')
    await gm.button('New note card').click()
    return timing(sizes(20), (parts) =>
      untilShown(gm.page, ['[aria-label="As it reads"]', `Door ${parts} of ${parts}`], () =>
        paste(gm.page.getByLabel('Text', { exact: true }), noteText(parts)),
      ),
    )
  },
  async calendar(gm) {
    await gm.page.getByTitle('Set the date or the calendar').click()
    await gm.field('Calendar').selectOption('My own months')
    return timing(sizes(4), (months) =>
      untilShown(gm.page, ['dialog [aria-label="The month"]', nameOf(months)], () =>
        paste(gm.field('Months, in order'), monthsText(months)),
      ),
    )
  },
  async recap(gm) {
    const found = {}
    const lines = ['ysolde cast 1', 'brann wound 1', '+1r', 'star The bell rings']
    let played = 0
    for (const [size, entries] of Object.entries(sizes(30))) {
      await play(gm.page, ...times(entries - played, (n) => lines[n % 4]))
      played = entries
      const { open } = await timing({ open: null }, async () => {
        const took = await untilShown(gm.page, ['dialog textarea'], () => gm.button('Recap…').click())
        await gm.button('Close', gm.dialog).first().click()
        return took
      })
      found[size] = open
    }
    return found
  },
}

export async function preparing(lab) {
  const found = {}
  for (const [name, job] of Object.entries(JOBS)) {
    const page = await lab.app()
    const gm = new Gm(page)
    await gm.button('Open the sample campaign').click()
    found[name] = await job(gm, lab)
    await page.close()
  }
  return found
}
