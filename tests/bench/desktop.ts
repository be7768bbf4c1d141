import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { chromium } from '@playwright/test'
import { ROOT } from '../../scripts/lib/programs.js'
import { electronProgram, missingForDesktop } from '../support/electron'
import { killStragglers } from '../support/kill'
import { AGAIN, playOnce } from './action'
import { CAST, campaigns } from './campaigns'
import { watchCommits, watchPresses } from './commits'
import { each, median, rounded, SETTLE_MS, sideBySide } from './measure'
import { installStopwatch, NAME_HELPER } from './stopwatch'

const LAUNCHES = 3
const PRESSES = 5
const PATIENCE_MS = 60_000
/** Time for an action's painting and disk copy, even under an emulator. */
const PAUSE_MS = 1000

/** Nothing is attached to the app until its title says that it is up, as a debugger slows the start. */
async function launchOnce({ folder, data }, title) {
  const startedAt = Date.now()
  // Chromium's sandbox will not run as root.
  const flags = ['--remote-debugging-port=0', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])]
  const program = spawn(electronProgram(), [folder, ...flags], {
    env: { ...process.env, RESIDUUM_DATA: data },
    stdio: ['ignore', 'ignore', 'pipe'],
    detached: true,
  })
  const ended = once(program, 'exit')
  let said = ''
  program.stderr.on('data', (text) => (said += text))

  async function quit() {
    program.kill('SIGTERM')
    await Promise.race([ended, sleep(PATIENCE_MS / 2, null, { ref: false })])
    killStragglers(program)
  }

  for (; Date.now() - startedAt < PATIENCE_MS; await sleep(500)) {
    const [, host] = /DevTools listening on ws:\/\/([\d.:]+)/.exec(said) ?? []
    const listing = host && fetch(`http://${host}/json/list`, { signal: AbortSignal.timeout(10_000) })
    const targets = listing ? await listing.then((answer) => answer.json()).catch(() => []) : []
    if (!targets.some((target) => target.title === title && !target.url.includes('storage'))) continue
    await sleep(1000)
    const browser = await chromium.connectOverCDP(`http://${host}`)
    const pages = browser.contexts().flatMap((context) => context.pages())
    const page = pages.find((one) => !one.url().includes('storage'))
    page.setDefaultTimeout(PATIENCE_MS)
    const storePage = pages.find((one) => one.url().includes('storage')) ?? page
    return { page, storePage, startedAt, quit: () => browser.close().then(quit) }
  }
  killStragglers(program)
  throw new Error(`Electron did not start. ${said}`)
}

/** Under an emulator, Electron now and then hangs in starting a process. */
const launch = (app, title = app.title) => launchOnce(app, title).catch(() => launchOnce(app, title))

/** The app and the bare page each set this mark once they have painted. */
async function paintedAt(page) {
  const mark = () => performance.getEntriesByName('painted')[0]?.startTime + performance.timeOrigin
  return (await page.waitForFunction(mark)).jsonValue()
}

/** For each press, the milliseconds until its write was committed, and until "Saved" was painted. */
async function pressing({ page, storePage }) {
  await page.evaluate(() => (window.presses.length = window.paints.length = 0))
  await storePage.evaluate(() => (window.commits.length = 0))
  for (let press = 1; press <= PRESSES; press++) {
    await page.keyboard.type(AGAIN)
    // Asking the page is work for it, so that waits until it should long be done.
    await sleep(PAUSE_MS)
    await page.waitForFunction((count) => window.paints.length >= count, press, { polling: PAUSE_MS })
  }
  const { presses, paints } = await page.evaluate(() => ({ presses: window.presses, paints: window.paints }))
  const commits = await storePage.evaluate(() => window.commits)
  if ([presses, commits, paints].some(({ length }) => length !== PRESSES))
    throw new Error('A key did not give one commit and one "Saved".')
  return presses.map((at, press) => ({ committed: commits[press] - at, painted: paints[press] - at }))
}

async function acting(apps) {
  const running = {}
  try {
    for (const [name, app] of Object.entries(apps)) {
      const { page, storePage } = (running[name] = await launch(app))
      await page.evaluate(NAME_HELPER)
      await page.evaluate(installStopwatch)
      await page.evaluate(watchPresses)
      await storePage.evaluate(NAME_HELPER)
      await storePage.evaluate(watchCommits, app.table)
    }
    await playOnce(running.ours.page, CAST)
    await sleep(SETTLE_MS)
    const contenders = each(running, (app) => () => pressing(app))
    await sideBySide(1, contenders)
    return await sideBySide(3, contenders)
  } finally {
    for (const { quit } of Object.values(running)) await quit()
  }
}

export async function desktop(lab) {
  const missing = missingForDesktop()
  if (missing)
    return {
      desktopOpenOverFloor: null,
      desktopActionOverFloor: null,
      desktopSkipped: `It needs ${missing}.`,
    }

  const { campaign } = campaigns('new')
  const apps = {
    floor: { folder: lab.pages, data: join(lab.folder, 'floor data'), title: 'Floor is open', table: 'rows' },
    ours: {
      folder: ROOT,
      data: join(lab.folder, 'data'),
      title: `${campaign.name} · Residuum`,
      table: 'log',
    },
  }
  cpSync(join(import.meta.dirname, 'pages/floor-main.js'), join(lab.pages, 'main.js'))
  writeFileSync(join(lab.pages, 'package.json'), JSON.stringify({ type: 'module', main: 'main.js' }))

  const first = await launch(apps.ours, 'Residuum')
  await first.page.waitForFunction(() => window.bridge)
  await first.page.evaluate(
    (json) => void window.bridge.createCampaign(JSON.parse(json)),
    JSON.stringify(campaign),
  )
  await first.page.waitForTimeout(SETTLE_MS)
  await first.quit()

  // This comes first, as its launches fill each app's code cache.
  const actions = await acting(apps)
  const [actionMs, savedMs] = ['committed', 'painted'].map((until) =>
    each(actions, (laps) => median(laps.map((lap) => lap[until]))),
  )
  const opening = each(apps, (app) => async () => {
    const { page, startedAt, quit } = await launch(app)
    return paintedAt(page)
      .then((at) => at - startedAt)
      .finally(quit)
  })
  const openMs = each(await sideBySide(LAUNCHES, opening), median)
  return {
    desktopOpenOverFloor: rounded(openMs.ours / openMs.floor),
    desktopActionOverFloor: rounded(actionMs.ours / actionMs.floor),
    desktopSavedOverFloor: rounded(savedMs.ours / savedMs.floor),
    desktopOpenMs: each(openMs, rounded),
    desktopActionMs: each(actionMs, rounded),
    desktopSavedMs: each(savedMs, rounded),
  }
}
