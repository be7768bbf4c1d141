import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { installChromium, installElectron, installPackages } from './lib/install.js'
import { displayPrefix, npm, run, runAlongside } from './lib/programs.js'

const reports = mkdtempSync(join(tmpdir(), 'residuum-reports-'))
const total = { passed: 0, failed: 0, skipped: 0 }
/** @type {string[]} */
const troubles = []

/**
 * Adds a step's tests to the total. A step that fails with no failing test to show counts as one failure.
 * @param {string} name
 * @param {boolean} succeeded
 */
function tally(name, succeeded, { passed = 0, failed = 0, skipped = 0 } = {}) {
  total.passed += passed
  total.failed += succeeded ? failed : Math.max(1, failed)
  total.skipped += skipped
  if (!succeeded) troubles.push(name)
}

/** @param {string} path */
const reportAt = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : null)

function unitTests() {
  const path = join(reports, 'unit.json')
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${path}`]
  const succeeded = run(npm('run', 'test:unit', '--', ...reporters))
  const report = reportAt(path)
  tally('unit tests', succeeded, {
    passed: report?.numPassedTests,
    failed: report?.numFailedTests,
    skipped: report ? report.numPendingTests + report.numTodoTests : 0,
  })
}

async function endToEndTests() {
  const chromium = await installChromium()
  if (!chromium) {
    console.error('No Chromium could be installed. Put one on PATH, or name it in CHROMIUM_PATH.')
    return tally('end-to-end tests', false)
  }
  const electron = await installElectron()
  const display = electron && displayPrefix()
  // The desktop tests then skip themselves, or fail if CI=true.
  if (!display)
    console.log(`There is no ${electron ? 'display' : 'Electron'}, so the desktop tests cannot run.`)
  const path = join(reports, 'e2e.json')
  const env = { ...process.env, CHROMIUM_PATH: chromium, PLAYWRIGHT_JSON_OUTPUT_FILE: path }
  const succeeded = run([...(display || []), ...npm('run', 'test:e2e', '--', '--reporter=list,json')], {
    env,
  })
  const stats = reportAt(path)?.stats
  tally('end-to-end tests', succeeded, {
    passed: stats?.expected,
    failed: stats?.unexpected,
    skipped: stats?.skipped,
  })
}

installPackages()
// Each of these keeps only one core busy.
await Promise.all(['lint', 'types'].map(async (name) => tally(name, await runAlongside(npm('run', name)))))
unitTests()
await endToEndTests()
rmSync(reports, { recursive: true })

if (troubles.length > 0) console.log(`\nFailed: ${troubles.join('; ')}`)
console.log(`\n${total.passed} passed, ${total.failed} failed, ${total.skipped} skipped`)
process.exitCode = total.failed > 0 ? 1 : 0
