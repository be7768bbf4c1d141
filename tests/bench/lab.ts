import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { build } from 'vite'
import { installChromium } from '../../scripts/lib/install.js'
import { ROOT } from '../../scripts/lib/programs.js'
import { cachedScripts, compiledAtOnce } from '../../scripts/lib/start-up.js'
import { serve } from '../../scripts/serve.js'
import { connected } from '../e2e/support/store'
import { backupText } from '../support/campaigns'
import { once, timed } from './measure'
import { installStopwatch, NAME_HELPER } from './stopwatch'

/** One Chromium with a profile on disk, as a private window would keep IndexedDB in memory. */
export async function openLab() {
  const folder = mkdtempSync(join(tmpdir(), 'residuum-bench-'))
  const pages = join(import.meta.dirname, 'pages')
  // The bare pages get whatever help in starting the app's build gives, and so each is one script.
  for (const name of ['floor', 'mover', 'core'])
    await build({
      root: pages,
      configFile: false,
      logLevel: 'error',
      plugins: [cachedScripts(), compiledAtOnce(() => true)],
      resolve: { alias: { '@shared': join(ROOT, 'src/shared') } },
      build: {
        outDir: join(folder, 'pages'),
        modulePreload: { polyfill: false },
        rolldownOptions: { input: join(pages, `${name}.html`) },
      },
    })
  const browser = await chromium.launchPersistentContext(join(folder, 'profile'), {
    executablePath: await installChromium(),
    viewport: { width: 1366, height: 768 },
  })
  browser.setDefaultTimeout(60_000)
  await browser.addInitScript(NAME_HELPER)
  await browser.addInitScript(installStopwatch)
  const servers = []
  let files = 0

  /** Each page has a port, and so a store, of its own. */
  async function open(path, built) {
    const { url, server } = await serve(0, built)
    servers.push(server)
    const page = await browser.newPage()
    await page.goto(url + path)
    return page
  }

  function text(content, ending = 'residuum.json') {
    const path = join(folder, `${files++}.${ending}`)
    writeFileSync(path, content)
    return path
  }
  const file = once((archive) => text(backupText(archive)))
  const bare = (name) => open(`/${name}.html`, join(folder, 'pages'))

  return {
    folder,
    pages: join(folder, 'pages'),
    text,
    file,
    version: `Chromium ${browser.browser()?.version()}`,
    bare,
    /** Gives the address of the bare page, with its one row written. */
    floor: once(async () => {
      const page = await bare('floor')
      const address = page.url()
      await page.evaluate(() => window.stopwatch.opened)
      await page.keyboard.press('Enter')
      await page.getByText('Saved').waitFor()
      await page.close()
      return address
    }),
    app: () => open('/'),
    /** Gives the address of an app that holds this campaign, with no tab open on it. */
    async install(archive) {
      const page = await open('/')
      await settled(page, (await importFile(page, file(archive))).id)
      const address = page.url()
      await page.close()
      return address
    },
    /** A new tab, and the milliseconds that it took to show the campaign, and to be ready for keys. */
    async visit(address) {
      const page = await browser.newPage()
      await page.goto(address)
      return { page, ...(await page.evaluate(() => window.stopwatch.opened)) }
    },
    async close() {
      await browser.close()
      for (const server of servers) server.close()
      rmSync(folder, { recursive: true })
    },
  }
}

/** Imports a backup as the GM would. Gives the milliseconds from the file's choice to its being stored. */
export async function importFile(page, path) {
  await connected(page)
  await page.evaluate(() => window.bridge.listCampaigns())
  let chosenAt
  page.once('filechooser', (chooser) => {
    chosenAt = performance.now()
    return chooser.setFiles(path)
  })
  const [id] = await page.evaluate(() => window.bridge.importCampaigns())
  return { id, took: performance.now() - chosenAt }
}

/** The milliseconds from asking for an export to its finished download. */
export async function exportFile(page, id) {
  let download
  const took = await timed(async () => {
    const asked = page.evaluate((id) => window.bridge.exportCampaign(id), id)
    ;[download] = await Promise.all([page.waitForEvent('download'), asked])
    await download.path()
  })
  await download.delete()
  return took
}

/** Waits for the disk copy and the hourly backup that follow an import, which would disturb what comes next. */
export async function settled(page, id) {
  const isBackedUp = (id) =>
    window.bridge.listBackups().then((all) => all.some((one) => one.campaignId === id))
  while (!(await page.evaluate(isBackedUp, id))) await page.waitForTimeout(250)
}
