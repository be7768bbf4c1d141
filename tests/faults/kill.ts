// Kills the browser edition at random moments of play, and cuts its disk copies at random bytes.
// Usage: npm run test:kill -- [kills] [seed]
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { chromium } from '@playwright/test'
import { applyPatches } from '@shared/engine/patches'
import { sampleCampaign } from '@shared/sample'
import { installChromium } from '../../scripts/lib/install.js'
import { serve } from '../../scripts/serve.js'
import { connected, stored } from '../e2e/support/store'
import { seededRoller } from '../support/game'
import { killAll } from '../support/kill'

const [kills = 100, seed = 1] = process.argv.slice(2).map(Number)
const roller = seededRoller(seed)
const random = () => (roller({ count: 1, sides: 1e6 }).faces[0] - 1) / 1e6

const start = sampleCampaign('killed')
const profile = mkdtempSync(join(tmpdir(), 'residuum-kill-'))
const program = await installChromium()
const { url, server } = await serve(0)
const tally = { kills: 0, acknowledged: 0, lost: 0, cuts: 0, recoveries: 0 }
/** What the screen has been told is saved: each entry's JSON by its place. */
const acknowledged = new Map()

async function launch() {
  const flags = [
    '--headless',
    '--remote-debugging-port=0',
    '--no-first-run',
    '--disable-background-networking',
  ]
  if (process.getuid?.() === 0) flags.push('--no-sandbox')
  const child = spawn(
    program,
    [...flags, '--disable-component-update', '--disable-sync', `--user-data-dir=${profile}`],
    {
      detached: true,
      stdio: ['ignore', 'ignore', 'pipe'],
    },
  )
  const lines = createInterface(child.stderr)
  const address = await new Promise((found) =>
    lines.on('line', (line) => /ws:\S+/.test(line) && found(/ws:\S+/.exec(line)[0])),
  )
  const page = await (await chromium.connectOverCDP(address)).contexts()[0].newPage()
  await page.addInitScript('globalThis.__name = (named) => named')
  await page.route('**/closed', (route) => route.fulfill({ contentType: 'text/html', body: '' }))
  await page.goto(`${url}/closed`)
  return { child, page }
}

/** In the page: cuts one file of the disk copy short. */
async function cutCopy([which, where]) {
  const home = await (await navigator.storage.getDirectory()).getDirectoryHandle('campaign-killed')
  const files = await Array.fromAsync((await home.getDirectoryHandle('current')).values())
  const whole = files.filter(({ name }) => name.endsWith('.json'))
  // The index half the time, as it is the file that is always being written.
  const file =
    which < 0.5
      ? whole.find(({ name }) => name === 'index.json')
      : whole[Math.floor((which - 0.5) * 2 * whole.length)]
  const { size } = await file.getFile()
  const stream = await file.createWritable({ keepExistingData: true })
  await stream.truncate(Math.floor(size * where))
  await stream.close()
}

/** In the page: passes time as fast as the screen saves, and reports each change that the store acknowledges. */
function playOn() {
  const { commit } = window.bridge
  const button = [...document.querySelectorAll('button')].find((one) => one.textContent.trim() === '+10 min')
  const press = () => button.click()
  window.bridge.commit = async (change) => {
    const outcome = await commit(change)
    window.acknowledge(outcome, change.entries[0].seq, JSON.stringify(change.entries[0]))
    setTimeout(press)
    return outcome
  }
  press()
}

async function check(page) {
  await page.locator('#save-status').waitFor()
  // Also waits for the comparison of store and disk.
  await page.evaluate(() => window.bridge.listCampaigns())
  const { campaign, entries } = await stored(page)
  for (const [seq, json] of acknowledged) {
    if (JSON.stringify(entries[seq]) !== json && acknowledged.delete(seq)) tally.lost++
  }
  assert.deepEqual(
    campaign,
    applyPatches(
      start,
      entries.flatMap(({ patches }) => patches),
    ),
  )
}

for (let round = 0; round <= kills; round++) {
  const { child, page } = await launch()
  try {
    if (round > 0) {
      await page.evaluate(cutCopy, [random(), random()])
      tally.cuts++
    }
    await page.goto(url)
    if (round === 0) {
      await connected(page)
      await page.evaluate((campaign) => window.bridge.createCampaign(campaign), start)
      await page.reload()
    }
    await check(page)
    // Waits for the copy to be mended.
    await page.evaluate(() => window.bridge.backupFolder('useDefault'))

    if (round % 5 === 0) {
      // The mended copy must now be able to stand in for the whole store.
      await page.goto(`${url}/closed`)
      await page.evaluate(
        () => new Promise((done) => (indexedDB.deleteDatabase('residuum').onsuccess = () => done(0))),
      )
      await page.goto(url)
      await page.getByText('recovered from its disk copy').waitFor()
      await check(page)
      await page.evaluate(() => window.bridge.backupFolder('useDefault'))
      tally.recoveries++
    }
    if (round === kills) break

    let stale = false
    await page.exposeFunction('acknowledge', (outcome, seq, json) => {
      stale ||= outcome !== 'saved'
      acknowledged.set(seq, json)
      tally.acknowledged++
    })
    await page.evaluate(playOn)
    await sleep(50 + random() * 1500)
    assert(!stale, 'The store refused a change.')
    tally.kills++
  } finally {
    const gone = once(child, 'exit')
    killAll(child)
    await gone
  }
  if (tally.kills % 10 === 0) console.error(`${tally.kills} kills so far`)
}

server.close()
rmSync(profile, { recursive: true, maxRetries: 5 })
console.log(
  `${tally.kills} kills and ${tally.cuts} cut disk copies: ${tally.lost} of ${tally.acknowledged} acknowledged ` +
    `actions lost. The store was also deleted ${tally.recoveries} times, and came back from the disk copy.`,
)
process.exitCode = tally.lost === 0 && tally.acknowledged > 0 ? 0 : 1
