import { contextBridge, ipcRenderer } from 'electron'
import type { MenuAction } from '@shared/bridge'
import {
  CALLS,
  STORE_PORT,
  type Announcements,
  type Answer,
  type Calls,
  type Shell,
} from './desktop/contract'
import { LOCALE_ARGUMENT } from './desktop/locale'

function caller<Name extends keyof Calls>(name: Name) {
  return (async (...args: unknown[]) => {
    const answer: Answer = await ipcRenderer.invoke(name, ...args)
    if ('failure' in answer) throw new Error(answer.failure)
    return answer.value
  }) as Calls[Name]
}

function listen<Name extends keyof Announcements>(
  name: Name,
  listener: (payload: Announcements[Name]) => void,
) {
  ipcRenderer.on(name, (_event, payload) => listener(payload))
}

function screenShell(): Shell {
  const calls = Object.fromEntries(CALLS.map((name) => [name, caller(name)])) as unknown as Calls

  // The screen listens only after its first paint. Until then it has nothing to save, and menu actions wait.
  let finish = async () => true
  listen('closing', async () => ipcRenderer.send('settled', await finish()))
  const early: MenuAction[] = []
  let act = (action: MenuAction) => void early.push(action)
  listen('menu', (action) => act(action))

  return {
    ...calls,
    edition: 'desktop',
    locale:
      process.argv.findLast((one) => one.startsWith(LOCALE_ARGUMENT))?.slice(LOCALE_ARGUMENT.length) ?? 'en',
    canChooseFolder: true,
    onPlayerWindow: (listener) => listen('playerWindow', listener),
    onMenu(listener) {
      act = (action) => void listener(action)
      early.splice(0).forEach(act)
    },
    onChangedElsewhere: (listener) => listen('changed', listener),
    beforeClosing: (given) => void (finish = given),
    onBackupStatus(listener) {
      caller('backupStatus')().then(listener, console.error)
      listen('backupStatus', listener)
    },
  }
}

// A port cannot cross the context bridge.
ipcRenderer.on(STORE_PORT, ({ ports }) => postMessage(STORE_PORT, '/', ports))

// Each page gets only what it needs.
if (location.pathname === '/index.html') contextBridge.exposeInMainWorld('shell', screenShell())

if (location.pathname === '/storage.html') {
  contextBridge.exposeInMainWorld('toMain', {
    post: (message: unknown) => ipcRenderer.send('link', message),
    on: (receive: (message: unknown) => void) =>
      void ipcRenderer.on('link', (_event, message) => receive(message)),
  })
}
