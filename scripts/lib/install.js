import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { download } from './download.js'
import { aptInstall, fail, npm, onPath, ROOT, run } from './programs.js'

const require = createRequire(import.meta.url)

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockfile) {
  const path = join(ROOT, lockfile)
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {}
}

/** Brings node_modules in line with the lockfile, unless it already is. */
export function installPackages() {
  const installed = packagesIn('node_modules/.package-lock.json')
  const complete = Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  )
  if (complete) return
  console.log('Installing packages…')
  if (!run(npm('ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error')))
    fail('The packages could not be installed. Check the network connection and try again.')
}

/** The path of Electron's program, downloaded if need be; null if it cannot be had. */
export async function installElectron() {
  const { ELECTRON_OVERRIDE_DIST_PATH: own } = process.env
  let folder
  try {
    folder = dirname(require.resolve('electron'))
  } catch {
    return null
  }
  if (!own && !existsSync(join(folder, 'path.txt'))) {
    console.log('Downloading Electron…')
    if (!(await download([join(folder, 'install.js')], join(folder, 'dist')))) return null
  }
  // In Node, the package's one export is that path.
  const program = String(require('electron'))
  return existsSync(program) ? program : null
}

export const systemChromium = () =>
  process.env.CHROMIUM_PATH || onPath('chromium', 'chromium-browser', 'google-chrome')

/** The path of a Chromium: the system's, else Playwright's, else Debian's. Undefined if none can be had. */
export async function installChromium() {
  const system = systemChromium()
  if (system) return system
  const { chromium } = await import('@playwright/test')
  const own = chromium.executablePath()
  if (!existsSync(own)) {
    console.log('Downloading Chromium…')
    const cli = require.resolve('@playwright/test/cli')
    await download([cli, 'install', '--no-shell', 'chromium'], dirname(own))
  }
  // A bare Linux lacks the libraries that Playwright's build needs.
  const runs =
    existsSync(own) && (process.platform !== 'linux' || run([own, '--version'], { stdio: 'ignore' }))
  if (runs) return own
  aptInstall('chromium', 'chromium-headless-shell')
  return systemChromium()
}
