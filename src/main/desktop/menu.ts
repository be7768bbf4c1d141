import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron'
import type { MenuAction } from '@shared/bridge'
import type { Screen } from './screen'

const isMac = process.platform === 'darwin'
const line: Item = { type: 'separator' }
const onlyIf = (condition: boolean, ...items: Item[]) => (condition ? items : [])

export function setMenu(screen: Screen): void {
  /** An item whose key, if it has one, belongs to the menu. */
  const item = (label: string, id: MenuAction, accelerator?: string): Item => ({
    id,
    label,
    accelerator,
    click: () => screen.send('menu', id),
  })

  /**
   * An item whose key the screen handles itself, so the menu only shows it. macOS cannot show a key
   * without taking it: a plain one goes in the label, and any other is ignored if it gets this far.
   */
  function shown(label: string, id: MenuAction, key: string, inTextField?: () => void): Item {
    if (isMac && !key.includes('Ctrl')) return item(`${label}  (${key})`, id)
    return {
      ...item(label, id, key),
      registerAccelerator: false,
      click: (_item, _window, event) => (isMac && event?.metaKey ? inTextField?.() : screen.send('menu', id)),
    }
  }

  const page = screen.window.webContents
  const file = [
    item('New Campaign…', 'newCampaign', 'CmdOrCtrl+N'),
    item('Campaigns…', 'campaigns', 'CmdOrCtrl+O'),
    line,
    item('Import…', 'import'),
    item('Export Campaign…', 'export', 'CmdOrCtrl+E'),
    item('Backups…', 'backups'),
    line,
    shown('Print…', 'print', 'CmdOrCtrl+P'),
    line,
    { role: isMac ? 'close' : 'quit' },
  ] satisfies Item[]
  const edit = [
    shown('Undo', 'undo', 'CmdOrCtrl+Z', () => page.undo()),
    shown('Redo', 'redo', 'CmdOrCtrl+Shift+Z', () => page.redo()),
    line,
    { role: 'cut' },
    { role: 'copy' },
    { role: 'paste' },
    { role: 'selectAll' },
  ] satisfies Item[]
  const play = [
    shown('Quick Entry', 'quickEntry', 'CmdOrCtrl+K'),
    item('Repeat Last Cast or Attack  (r, Enter)', 'repeat'),
    line,
    shown('Next Turn', 'nextTurn', 'Space'),
    item('Next Round  (., Enter)', 'round'),
    item('Night  (n, Enter)', 'night'),
    item('Downtime…', 'downtime'),
  ]
  const view = [
    shown('Hide Screen', 'hideScreen', 'CmdOrCtrl+B'),
    item('Player Window', 'playerWindow'),
    item('Switch Theme', 'theme'),
    line,
    { role: 'zoomIn' },
    // The role's own key is Plus, which takes Shift on most keyboards.
    { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
    { role: 'zoomIn', accelerator: 'CmdOrCtrl+numadd', visible: false },
    { role: 'zoomOut' },
    { role: 'zoomOut', accelerator: 'CmdOrCtrl+numsub', visible: false },
    { role: 'resetZoom' },
    { role: 'togglefullscreen' },
    ...onlyIf(import.meta.env.DEV, line, { role: 'reload' }, { role: 'toggleDevTools' }),
  ] satisfies Item[]

  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...onlyIf(isMac, { role: 'appMenu' }),
      { label: '&File', submenu: file },
      { label: '&Edit', submenu: edit },
      { label: '&Play', submenu: play },
      { label: '&View', submenu: view },
      ...onlyIf(isMac, { role: 'windowMenu' }),
      { role: 'help', submenu: [shown('Keys', 'keys', '?'), item(`About ${app.name}`, 'about')] },
    ]),
  )
}
