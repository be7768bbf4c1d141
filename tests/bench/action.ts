import { setTimeout as sleep } from 'node:timers/promises'
import { play } from '../e2e/support/store'
import { ATTACK, CAST, CAST_AT_THREE, campaigns, VOLLEY_OF_5, VOLLEY_OF_50 } from './campaigns'
import { each, median, rounded, SETTLE_MS, sideBySide } from './measure'

const PRESSES = 15
const ROUNDS = 7
/** Time for an action to be saved and painted before the next. */
const PAUSE_MS = 80

/** The line that casts or attacks again. Enter follows at once, before the pause that its preview waits for. */
export const AGAIN = 'r\n'
const NEXT_TURN = ' '

/** Leaves the page ready for `AGAIN`. */
export async function playOnce(page, line) {
  await play(page, line)
  await page.keyboard.press('Escape')
}

/** Presses these keys some times, and gives the main thread's milliseconds for each, and those until it was saved. */
async function pressing(page, keys) {
  await page.bringToFront()
  await page.evaluate(() => window.stopwatch.countSaves())
  // Nothing is asked of the page between the two readings, as that would be work too.
  const session = await page.context().newCDPSession(page)
  await session.send('Performance.enable', { timeDomain: 'threadTicks' })
  const busy = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value
  const before = await busy()
  for (let press = 0; press < PRESSES; press++) {
    await page.keyboard.type(keys)
    // At any point of a frame, as a hand would.
    await sleep(PAUSE_MS + Math.random() * 17)
  }
  // Its disk copy must not be written during the next contender's turn.
  await sleep(500)
  const work = (1000 * ((await busy()) - before)) / PRESSES
  await session.detach()
  const saves = await page.evaluate(() => window.stopwatch.saves)
  if (saves.length === 0) throw new Error(`The keys ${JSON.stringify(keys)} saved nothing.`)
  return { work, saved: median(saves) }
}

/** Presses Space some times, and gives the milliseconds from each key to the first frame that shows what it did. */
async function turning(page) {
  await page.bringToFront()
  for (let press = 0; press < PRESSES; press++) {
    await page.keyboard.type(NEXT_TURN)
    await sleep(PAUSE_MS + Math.random() * 17)
  }
  await sleep(500)
  const frames = await page.evaluate(() => window.stopwatch.frames.splice(0))
  if (frames.length === 0) throw new Error('A next turn changed nothing on the screen.')
  return median(frames)
}

/** Apart from the work, since watching for frames is work too. */
export async function keyToPaint(lab) {
  const pages = {
    floor: (await lab.visit(await lab.floor())).page,
    nextTurn: (await lab.visit(await lab.install(campaigns('fight')))).page,
  }
  await pages.floor.evaluate(() => window.stopwatch.countFrames('data-status'))
  await pages.nextTurn.evaluate(() => window.stopwatch.countFrames('aria-current'))
  await sleep(SETTLE_MS)
  const samples = await sideBySide(
    1 + ROUNDS,
    each(pages, (page) => () => turning(page)),
  )
  for (const page of Object.values(pages)) await page.close()
  const ms = each(samples, ([, ...warm]) => median(warm))
  return { keyToPaintOverFloor: rounded(ms.nextTurn / ms.floor), keyToPaintMs: each(ms, rounded) }
}

export async function acting(lab, installed) {
  async function ready(address, line) {
    const { page } = await lab.visit(address)
    if (line) await playOnce(page, line)
    return page
  }
  const attacking = async (line) => [await ready(await lab.install(campaigns('melee')), line), AGAIN]
  const floor = await ready(await lab.floor())
  const tries = {
    floor: [floor, AGAIN],
    floorOneKey: [floor, NEXT_TURN],
    cast: [await ready(await lab.install(campaigns('new')), CAST), AGAIN],
    castAtThree: [await ready(await lab.install(campaigns('fight')), CAST_AT_THREE), AGAIN],
    nextTurn: [await ready(await lab.install(campaigns('fight'))), NEXT_TURN],
    attack: await attacking(ATTACK),
    volleyOf5: await attacking(VOLLEY_OF_5),
    volleyOf50: await attacking(VOLLEY_OF_50),
    oldCast: [await ready(await installed('old'), CAST), AGAIN],
  }
  await sleep(SETTLE_MS)
  const samples = await sideBySide(
    1 + ROUNDS,
    each(tries, (given) => () => pressing(...given)),
  )
  for (const [page] of Object.values(tries)) await page.close()

  const [work, saved] = ['work', 'saved'].map((key) =>
    each(samples, ([, ...warm]) => median(warm.map((round) => round[key]))),
  )
  const worst = Math.max(
    work.cast / work.floor,
    work.castAtThree / work.floor,
    work.attack / work.floor,
    work.nextTurn / work.floorOneKey,
  )
  return {
    actionWorkOverFloor: rounded(worst),
    actionOldOverNew: rounded(Math.max(work.oldCast / work.cast, saved.oldCast / saved.cast)),
    volleyOverFloor: rounded(work.volleyOf50 / work.floor),
    volleyGrowth: rounded(work.volleyOf50 / work.volleyOf5),
    actionWorkMs: each(work, rounded),
    actionSavedMs: each(saved, rounded),
  }
}
