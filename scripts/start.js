#!/usr/bin/env node
import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { installElectron, installPackages } from './lib/install.js'
import { fail, hasDisplay, npm, ROOT, run } from './lib/programs.js'
import { serveAndTell } from './serve.js'

/** An Electron that fails sooner than this never got as far as a window. */
const LAUNCH_MS = 10_000

/** Runs the desktop app until it is closed. Gives the reason if it cannot be run at all. */
async function openDesktop() {
  if (!hasDisplay()) return 'There is no display'
  const electron = await installElectron()
  if (!electron) return 'Electron could not be downloaded'
  // Editors built on Electron leave this in their terminals, and it would turn ours into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  const started = Date.now()
  if (run([electron, ROOT, ...process.argv.slice(2)], { env })) return null
  if (Date.now() - started >= LAUNCH_MS) fail('Residuum stopped unexpectedly.')
  if (process.platform === 'linux') console.log(sandboxAdvice(electron))
  return 'Electron could not start'
}

/**
 * Where user namespaces are restricted, Chromium's sandbox needs a helper that only root can set up.
 * @param {string} electron
 */
function sandboxAdvice(electron) {
  const helper = `'${join(dirname(electron), 'chrome-sandbox').replaceAll("'", "'\\''")}'`
  return `If the error above is about the sandbox, as on Ubuntu 24.04, run this and start again:
  sudo chown root ${helper} && sudo chmod 4755 ${helper}`
}

// An installed copy comes built, and without its sources.
if (existsSync(join(ROOT, 'electron.vite.config.ts'))) {
  installPackages()
  console.log('Building…')
  if (!run(npm('run', '-s', 'build', '--', '--logLevel', 'error'))) fail('The build failed.')
}

const obstacle = await openDesktop()
if (obstacle) {
  console.log(`${obstacle}, so this is the browser edition.`)
  await serveAndTell()
}
