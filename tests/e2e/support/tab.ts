import { test as base, expect, type BrowserContext, type Page } from '@playwright/test'

interface Tab {
  page: Page
  /** Whether a test has changed the browser in a way that outlasts a navigation. */
  isRigged: () => boolean
}

const listenersOf = (page: Page) =>
  [page, page.context()].map((one) => one.eventNames().map((name) => [name, one.listenerCount(name)])).join()

async function openTab(context: BrowserContext): Promise<Tab> {
  const page = await context.newPage()
  const listeners = listenersOf(page)
  let rigged = false
  function watch(owner: object, ...methods: string[]) {
    for (const name of methods) {
      const method = owner[name].bind(owner)
      owner[name] = (...given: unknown[]) => {
        rigged = true
        return method(...given)
      }
    }
  }
  const common = ['addInitScript', 'exposeBinding', 'exposeFunction', 'route', 'setDefaultTimeout']
  watch(page, ...common, 'emulateMedia')
  watch(context, ...common, 'grantPermissions', 'newCDPSession', 'setOffline')
  watch(context.clock, 'install', 'setFixedTime', 'setSystemTime', 'fastForward', 'pauseAt', 'runFor')
  return { page, isRigged: () => rigged || page.isClosed() || listenersOf(page) !== listeners }
}

/** Leaves the app, and erases all that it stored. */
async function wipe(page: Page, origin: string) {
  const context = page.context()
  for (const other of context.pages()) if (other !== page) await other.close()
  await page.mouse.move(0, 0)
  await page.goto('/nothing')
  // The keeper may still be writing a disk copy.
  await expect.poll(() => page.evaluate(async () => (await navigator.locks.query()).held)).toEqual([])
  await page.evaluate(() => sessionStorage.clear())
  // By way of the prototype, so that it does not count as rigging.
  const session = await Object.getPrototypeOf(context).newCDPSession.call(context, page)
  await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' })
  await session.detach()
}

/**
 * A worker's tests take turns in one tab, since starting a browser process and compiling the app cost as much as a
 * short test does. Each finds the storage empty. A tab that a test has rigged, or has failed in, is not used again.
 */
export const test = base.extend<object, { spare: Tab[] }>({
  // eslint-disable-next-line no-empty-pattern
  spare: [({}, use) => use([]), { scope: 'worker' }],
  page: async ({ browser, spare, baseURL, viewport }, use, { errors }) => {
    const tab = spare.pop() ?? (await openTab(await browser.newContext()))
    const thrown: string[] = []
    const note = ({ message }: Error) => thrown.push(message)
    tab.page.on('pageerror', note)
    await use(tab.page)
    tab.page.off('pageerror', note)
    expect.soft(thrown, 'errors on the page').toEqual([])
    if (tab.isRigged() || errors.length > 0) return tab.page.context().close()
    await wipe(tab.page, baseURL)
    await tab.page.setViewportSize(viewport)
    spare.push(tab)
  },
  context: ({ page }, use) => use(page.context()),
})
