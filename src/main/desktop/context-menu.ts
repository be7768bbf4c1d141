import {
  Menu,
  type BrowserWindow,
  type ContextMenuParams,
  type MenuItemConstructorOptions as Item,
} from 'electron'

/** Electron shows nothing on a right-click by itself. */
export function offerMenu(window: BrowserWindow, itemsFor: (clicked: ContextMenuParams) => Item[]): void {
  window.webContents.on('context-menu', (_event, clicked) => {
    const items = itemsFor(clicked)
    if (items.length > 0) Menu.buildFromTemplate(items).popup({ window, frame: clicked.frame ?? undefined })
  })
}

export function textItems({ isEditable, editFlags }: ContextMenuParams): Item[] {
  if (!isEditable) return editFlags.canCopy ? [{ role: 'copy' }] : []
  return [
    { role: 'cut', enabled: editFlags.canCut },
    { role: 'copy', enabled: editFlags.canCopy },
    { role: 'paste', enabled: editFlags.canPaste },
    { type: 'separator' },
    { role: 'selectAll' },
  ]
}
