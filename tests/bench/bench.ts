// Usage: npm run -s bench -- [--json] [part…]. The method is in docs/performance.md.
import { cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { acting, keyToPaint } from './action'
import { campaigns } from './campaigns'
import { desktop } from './desktop'
import { features, heap } from './features'
import { freezes, freezesAtLimits } from './freezes'
import { growth } from './growth'
import { openLab } from './lab'
import { once } from './measure'
import { opening } from './open'
import { preparing } from './preparing'
import { SIZES } from './sizes'
import { transfer } from './transfer'
import { trying } from './trials'

const GOALS = {
  openOverFloor: ['at most', 2.2],
  openLargestOverFloor: ['at most', 2.8],
  keyToPaintOverFloor: ['at most', 2.4],
  actionWorkOverFloor: ['at most', 3.5],
  actionOldOverNew: ['at most', 1.2],
  volleyGrowth: ['at most', 12],
  openOldOverNew: ['at most', 1.2],
  desktopOpenOverFloor: ['at most', 1.35],
  desktopActionOverFloor: ['at most', 3],
  exportOverFloor: ['at most', 1.5],
  importOverFloor: ['at most', 2],
  worstGrowth: ['at most', 12],
  longestTaskMs: ['at most', 100],
  longestTaskAtLimitMs: ['at most', 1000],
  rollSpeedup: ['at least', 5],
  tryItMs: ['at most', 3000],
  tryItLongestTaskMs: ['at most', 50],
}

const { values, positionals } = parseArgs({ options: { json: { type: 'boolean' } }, allowPositionals: true })

const lab = await openLab()

/** The address of an app that holds one of `campaigns`. */
const installed = once((name) => lab.install(campaigns(name)))

async function inPage(name, given) {
  const page = await lab.bare('core')
  const result = await page.evaluate(
    ([name, json]) => window[name](JSON.parse(json)),
    [name, JSON.stringify(given ?? null)],
  )
  await page.close()
  return result
}

/** Each gives its keys, and the times that they come from. */
const PARTS = {
  roll: () => inPage('rolling'),
  growth,
  open: () => opening(lab, installed),
  paint: () => keyToPaint(lab),
  action: () => acting(lab, installed),
  transfer: () => transfer(lab, lab.file(campaigns('old'))),
  freezes: () => freezes(lab),
  limits: () => freezesAtLimits(lab),
  tryIt: () => trying(lab),
  desktop: () => desktop(lab),
}

/** These have no goal, and run only when they are named. */
const EXTRAS = {
  core() {
    const { campaign, entries } = campaigns('middle')
    return inPage('core', { campaign, entries: entries.slice(-SIZES.amend.tenfold) })
  },
  features: async () => features(lab, { middle: await installed('middle'), old: await installed('old') }),
  preparing: async () => ({ preparingMs: await preparing(lab) }),
  heap: async () => heap(lab, await installed('largest')),
}

const all = { ...PARTS, ...EXTRAS }
const seconds = () => Math.round(process.uptime())
const results = {}
console.error(`${cpus().length} cores, ${process.arch}, Node ${process.versions.node}, ${lab.version}`)
try {
  const names = positionals.length > 0 ? positionals : Object.keys(PARTS)
  if (!names.every((name) => Object.hasOwn(all, name)))
    throw new Error(`The parts are ${Object.keys(all).join(', ')}.`)
  for (const name of names) {
    const result = await all[name]()
    console.error(`${seconds()} s, ${name}: ${JSON.stringify(result)}`)
    Object.assign(results, result)
  }
} finally {
  await lab.close()
}

const keys = Object.keys(GOALS).filter((key) => key in results)
if (values.json) {
  // `desktopSkipped` is there only to say why the desktop's keys are null.
  console.log(JSON.stringify(results, [...keys, 'desktopSkipped']))
} else {
  for (const key of keys) {
    const [[side, goal], figure] = [GOALS[key], results[key]]
    const met = side === 'at most' ? figure <= goal : figure >= goal
    const verdict = figure === null ? `, not timed. ${results.desktopSkipped}` : met ? '' : ', MISSED'
    console.log(`${key.padEnd(24)}${`${figure}`.padEnd(8)}${side} ${goal}${verdict}`)
  }
}
