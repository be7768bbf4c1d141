import { readFile, stat } from 'node:fs/promises'
import { basename, dirname, extname, join } from 'node:path'
import { dialog, shell, type BrowserWindow } from 'electron'
import filenamify from 'filenamify'
import { refuseOversized } from '@shared/backup/size'
import type { Bridge } from '@shared/bridge'
import { Refusal } from '@shared/refusal'
import type { Bytes } from '../storage/layout'
import { writeAtomically } from './disk'
import { saveSettings, settings } from './settings'
import { standardFolder } from './storage'

// Every path comes from a dialog that the GM answered. The screen only suggests a file's name.

/** Backups are exported and imported in one folder. Any other file's kind is its ending. */
const BACKUP = '.residuum.json'
const kindOf = (name: string) => (name.endsWith(BACKUP) ? BACKUP : extname(name))

/** The folder, unless it has been deleted or its drive has been pulled out. */
async function ifStillThere(folder?: string | null): Promise<string | undefined> {
  return folder && (await stat(folder).catch(() => null))?.isDirectory() ? folder : undefined
}

/** Electron starts a dialog in Downloads unless it is given a folder. */
const lastFolder = (kind: string) => ifStillThere(settings().dialogFolders[kind])

/** A data folder that cannot be written must not stop an export. */
const rememberFolder = (kind: string, file: string) =>
  saveSettings({ dialogFolders: { ...settings().dialogFolders, [kind]: dirname(file) } }).catch(console.error)

/** Gives the file's name, or null if cancelled. */
export async function saveFile(window: BrowserWindow, suggested: string, content: string | Uint8Array) {
  const name = filenamify(suggested, { replacement: '-' })
  const ending = extname(name).slice(1)
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join((await lastFolder(kindOf(name))) ?? '', name),
    filters: ending ? [{ name: `${ending.toUpperCase()} file`, extensions: [ending] }] : [],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  })
  if (canceled) return null
  await writeAtomically(filePath, content)
  await rememberFolder(kindOf(name), filePath)
  return basename(filePath)
}

export async function pickBackup(window: BrowserWindow): Promise<Bytes | null> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title: 'Import a backup',
    defaultPath: await lastFolder(BACKUP),
    filters: [{ name: 'Residuum backup', extensions: ['json'] }],
    properties: ['openFile'],
  })
  const [path] = filePaths
  if (!path) return null
  await rememberFolder(BACKUP, path)
  refuseOversized((await stat(path)).size)
  return readFile(path)
}

export async function backupFolder(window: BrowserWindow, action: Parameters<Bridge['backupFolder']>[0]) {
  if (action === 'useDefault') await saveSettings({ backupFolder: null })
  if (action === 'reveal') {
    const failure = await shell.openPath((await ifStillThere(settings().backupFolder)) ?? standardFolder())
    if (failure) throw new Refusal(`The folder could not be opened. ${failure}`)
  }
  if (action === 'choose') {
    const { filePaths } = await dialog.showOpenDialog(window, {
      title: 'Choose a folder for backups',
      defaultPath: await ifStillThere(settings().backupFolder),
      properties: ['openDirectory', 'createDirectory'],
    })
    if (filePaths[0]) await saveSettings({ backupFolder: filePaths[0] })
  }
}
