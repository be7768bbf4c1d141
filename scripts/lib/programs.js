import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, realpathSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

/**
 * Whether Node was started on this module. Node follows links to find a module, but not in its arguments.
 * @param {string} moduleUrl
 */
export function isMain(moduleUrl) {
  const [, script = ''] = process.argv
  return existsSync(script) && realpathSync(script) === fileURLToPath(moduleUrl)
}

/**
 * Runs a program in the project's folder, and says whether it succeeded.
 * @param {string[]} command
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run([program = '', ...args], options) {
  return spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options }).status === 0
}

/**
 * As `run`, but other work goes on meanwhile.
 * @param {string[]} command
 */
export async function runAlongside([program = '', ...args]) {
  const [status] = await once(spawn(program, args, { cwd: ROOT, stdio: 'inherit' }), 'exit')
  return status === 0
}

/**
 * The command line for npm, which on Windows is a batch file.
 * @param {string[]} args
 */
export function npm(...args) {
  return [...(process.platform === 'win32' ? ['cmd.exe', '/d', '/c'] : []), 'npm', ...args]
}

/** @param {string[]} names */
export function onPath(...names) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path))
}

/**
 * Installs Debian packages. Only root can, so for anyone else it does nothing.
 * @param {string[]} packages
 */
export function aptInstall(...packages) {
  if (process.getuid?.() !== 0 || !onPath('apt-get')) return false
  console.log(`Installing ${packages.join(' and ')} with apt-get…`)
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } }
  run(['apt-get', 'update', '-qq'], options)
  return run(['apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...packages], {
    ...options,
    stdio: ['ignore', 'ignore', 'inherit'],
  })
}

export const hasDisplay = () =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)

/**
 * What to put before a command that opens windows; null if there is no display and none can be made.
 * @returns {string[] | null}
 */
export function displayPrefix() {
  if (hasDisplay()) return []
  const virtual = (onPath('xvfb-run') && onPath('xauth')) || aptInstall('xvfb', 'xauth')
  return virtual ? ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1920x1080x24'] : null
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message)
  process.exit(1)
}
