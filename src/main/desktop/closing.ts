import { setTimeout as sleep } from 'node:timers/promises'
import { dialog, powerMonitor, type BrowserWindow, type Event, type IpcMainEvent } from 'electron'
import type { Announcements } from './contract'
import { isFrom } from './security'

/** How long closing waits for a page that has hung, and then for a backup folder that has. */
const PATIENCE_MS = 15_000

const WARNINGS = {
  failed: {
    message: 'Your latest changes could not be saved.',
    detail: 'Stay to try again, or to export the campaign with those changes in it.',
  },
  late: {
    message: 'Your latest changes may not be saved yet.',
    detail: 'Residuum is busy or has stopped answering. Stay to give it more time.',
  },
}
type Outcome = 'saved' | keyof typeof WARNINGS

function mayDropUnsaved(window: BrowserWindow, why: keyof typeof WARNINGS): boolean {
  const choice = dialog.showMessageBoxSync(window, {
    type: 'warning',
    ...WARNINGS[why],
    buttons: ['Stay', 'Close and lose them'],
    defaultId: 0,
    cancelId: 0,
  })
  return choice === 1
}

/** Has the screen save what is being typed, and waits until the store has every change. */
async function askToFinish({ webContents: page }: BrowserWindow): Promise<Outcome> {
  if (page.isCrashed() || page.isLoadingMainFrame()) return 'saved'
  return new Promise((resolve) => {
    const bound = setTimeout(() => end('late'), PATIENCE_MS)
    function hear(event: IpcMainEvent, isSaved: unknown) {
      if (isFrom(event, page, 'index')) end(isSaved === true ? 'saved' : 'failed')
    }
    function end(outcome: Outcome) {
      clearTimeout(bound)
      page.ipc.off('settled', hear)
      resolve(outcome)
    }
    page.ipc.on('settled', hear)
    page.send('closing' satisfies keyof Announcements, null)
  })
}

/**
 * macOS needs no listener, as it ends a session by quitting each app, which closes the window. Holding up its
 * `shutdown` event would make Electron ignore every later Quit, even if the GM chose to stay.
 */
function onSessionEnd(window: BrowserWindow, listener: (event?: Event) => void) {
  window.on('query-session-end', listener)
  if (process.platform !== 'linux') return
  // Electron asks the system to wait only for a `shutdown` listener that is not the monitor's first listener.
  powerMonitor.on('resume', () => {})
  powerMonitor.on('shutdown', listener)
}

/**
 * Closing the window, quitting and ending the system's session all wait for the screen to save, and then
 * for `tidyUp`. Work that is not saved goes only if the GM says so.
 */
export function saveBeforeClosing(window: BrowserWindow, tidyUp: () => Promise<unknown>): void {
  let stage: 'open' | 'finishing' | 'finished' = 'open'

  async function finish() {
    stage = 'finishing'
    const outcome = await askToFinish(window)
    if (outcome !== 'saved' && !mayDropUnsaved(window, outcome)) return void (stage = 'open')
    await Promise.race([tidyUp().catch(console.error), sleep(PATIENCE_MS)])
    stage = 'finished'
    // A page whose work was given up is not asked again, and one that has hung could not answer.
    if (outcome === 'saved') window.close()
    else window.destroy()
  }

  function hold(event?: Event) {
    if (stage === 'finished') return
    event?.preventDefault()
    if (stage === 'open') void finish()
  }

  window.on('close', hold)
  onSessionEnd(window, hold)

  // The page has the last word, as the GM may have gone on playing meanwhile.
  window.webContents.on('will-prevent-unload', (event) => {
    if (mayDropUnsaved(window, 'failed')) event.preventDefault()
    else stage = 'open'
  })
}
