// Starts Residuum as `npm start` does where there is no Electron, and fetches the screen from it.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { ROOT } from './lib/programs.js'

/** The types of the files that the screen cannot start without, by their endings. */
const TYPES = { js: 'text/javascript', css: 'text/css' }

/** @param {import('node:stream').Readable} output */
async function addressIn(output) {
  for await (const line of createInterface(output)) {
    console.log(line)
    const [, url] = /^Residuum is at (\S+)/.exec(line) ?? []
    if (url) return url
  }
  return assert.fail('It ended without serving the screen.')
}

/** @param {URL} url @param {string} type */
async function fetched(url, type) {
  const response = await fetch(url)
  assert.equal(response.status, 200, url.pathname)
  assert.equal(response.headers.get('content-type')?.split(';')[0], type, url.pathname)
  const text = await response.text()
  console.log(`✓ ${url.pathname}: ${text.length} characters of ${type}`)
  return text
}

// A folder with no Electron in it stops the download, and port 0 is any free port.
const env = { ...process.env, ELECTRON_OVERRIDE_DIST_PATH: join(ROOT, 'scripts'), RESIDUUM_PORT: '0' }
const start = spawn(process.execPath, [join(ROOT, 'scripts/start.js')], {
  env,
  stdio: ['ignore', 'pipe', 'inherit'],
})
try {
  const address = new URL(await addressIn(start.stdout))
  const page = await fetched(address, 'text/html')
  for (const [ending, type] of Object.entries(TYPES)) {
    const [, path] = new RegExp(`(?:src|href)="([^"]+\\.${ending})"`).exec(page) ?? []
    await fetched(new URL(path ?? assert.fail(`The page names no .${ending} file.`), address), type)
  }
} finally {
  start.kill()
}
