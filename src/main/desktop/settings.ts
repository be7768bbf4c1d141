import { existsSync, readFileSync } from 'node:fs'
import * as v from 'valibot'
import { inDataFolder } from './data-folder'
import { writeAtomically } from './disk'

const Bounds = v.object({ x: v.number(), y: v.number(), width: v.number(), height: v.number() })

const Settings = v.object({
  backupFolder: v.fallback(v.nullable(v.string()), null),
  bounds: v.fallback(v.nullable(Bounds), null),
  /** Where each kind of file dialog was last answered. */
  dialogFolders: v.fallback(v.record(v.string(), v.string()), {}),
  maximized: v.fallback(v.boolean(), false),
  zoom: v.fallback(v.number(), 0),
})
type Settings = v.InferOutput<typeof Settings>

const file = () => inDataFolder('settings.json')

let current: Settings | undefined
let unreadable = false
let writing: Promise<unknown> = Promise.resolve()

/** These live outside the store, because they say where to recover it from. */
export function settings(): Settings {
  try {
    current ??= v.parse(Settings, JSON.parse(new TextDecoder().decode(readFileSync(file()))))
  } catch {
    unreadable = existsSync(file())
    current = v.parse(Settings, {})
  }
  return current
}

export const settingsNotices = () =>
  settings() && unreadable
    ? [
        'settings.json in the data folder could not be read. If you had chosen a backup folder, choose it again.',
      ]
    : []

export function saveSettings(news: Partial<Settings>): Promise<void> {
  current = { ...settings(), ...news }
  // A file that could not be read may still name the backup folder, so only a new choice replaces it.
  unreadable &&= !('backupFolder' in news)
  if (unreadable) return Promise.resolve()
  const written = writing.then(() => writeAtomically(file(), JSON.stringify(current, null, 2)))
  writing = written.catch(console.error)
  return written
}
