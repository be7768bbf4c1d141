// Runs every property test on 20 seeds, counting up from the one given or from 2, as `npm test` uses 1.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { installPackages } from './lib/install.js'
import { fail, npm, ROOT, run } from './lib/programs.js'

const COUNT = 20
const first = Number(process.argv[2] ?? 2)
if (!Number.isInteger(first)) fail('The first seed must be a whole number.')

const files = readdirSync(join(ROOT, 'tests'), { recursive: true, encoding: 'utf8' })
  .map((name) => join('tests', name))
  .filter((path) => path.endsWith('.test.ts'))
  .filter((path) => readFileSync(join(ROOT, path), 'utf8').includes('fast-check'))

/** @param {number} seed */
function passes(seed) {
  console.log(`\nSEED=${seed}`)
  const options = { env: { ...process.env, SEED: String(seed) } }
  const inCore = run(
    npm('run', '-s', 'test:unit', '--', '--reporter=dot', '--silent=true', ...files),
    options,
  )
  const onScreen = run(npm('run', '-s', 'test:e2e', '--', '--reporter=dot', '--grep=@seeded'), options)
  return inCore && onScreen
}

installPackages()
const failed = Array.from({ length: COUNT }, (_, index) => first + index).filter((seed) => !passes(seed))
if (failed.length > 0) fail(`\nFailed with SEED=${failed.join(', ')}`)
console.log(`\nAll ${COUNT} seeds passed`)
