import { expect, test, type Page } from '@playwright/test'
import { openPrepared } from '../e2e/support/paper'
import { expectNoSecrets, openControls } from '../e2e/support/players'
import { markedGame, MARKER } from '../support/secrets'
import { pageOf, pressNatively, type Desktop } from './app'

export function playerWindowTests(running: () => Desktop) {
  let players: Page
  const windowOf = (page: Page) => running().app.browserWindow(page)

  async function expectFull(full: boolean) {
    const window = await windowOf(players)
    await expect
      .poll(() => window.evaluate((one) => one.isFullScreen() || one.isSimpleFullScreen()))
      .toBe(full)
  }

  /** macOS gives the menu bar and the Dock back only if it does. */
  async function expectToLeaveFullScreenAndClose(end: () => Promise<unknown>) {
    await expectFull(true)
    const events = await (
      await windowOf(players)
    ).evaluateHandle((one) => {
      const heard: string[] = []
      for (const name of ['leave-full-screen', 'closed']) one.on(name, () => heard.push(name))
      return heard
    })
    await end()
    await expect.poll(() => events.jsonValue()).toEqual(['leave-full-screen', 'closed'])
    await expect.poll(() => players.isClosed()).toBe(true)
  }

  test('the player window is sent no secret, and can reach nothing', { tag: '@table' }, async () => {
    const { app, page, menu } = running()
    await openPrepared(page, markedGame().campaign)
    await menu('playerWindow')
    players = await pageOf(app, 'player')
    await openControls(page)
    await expectNoSecrets(page, players)

    const reach = await players.evaluate(async () => ({
      offered: Object.keys(window.players),
      databases: await indexedDB.databases(),
      stored: localStorage.length,
    }))
    expect(reach).toEqual({ offered: ['onView'], databases: [], stored: 0 })

    const received = () => players.evaluate(() => window.received)
    const padded = { ...(await received()).at(-1), notes: MARKER }
    await expect(page.evaluate((view) => window.bridge.showPlayers(view), padded)).rejects.toThrow(
      'malformed',
    )
    expect(JSON.stringify(await received())).not.toContain(MARKER)
  })

  test('F11, Esc and the right-click menu switch the player window’s full screen', async () => {
    const { app, rightClick } = running()
    for (const [key, full] of [
      ['F11', true],
      ['Escape', false],
      ['F11', true],
      ['F11', false],
    ]) {
      await pressNatively(app, players, key)
      await expectFull(full)
    }
    expect(await rightClick(players.getByRole('heading', { level: 1 }), 'Full Screen')).toEqual([
      'Full Screen',
    ])
    await expectFull(true)
  })

  test('the player window uncovers the GM’s screen when a projector is pulled out', async () => {
    const { app, page } = running()
    await expectToLeaveFullScreenAndClose(() => app.evaluate(({ screen }) => screen.emit('display-removed')))
    players = await pageOf(app, 'player')
    await expect(players.getByRole('article')).toHaveCount(5)
    await expectFull(false)
    await expect(page.getByTitle('The player window is open')).toBeVisible()
  })

  test('the player window stays put on Wayland', async () => {
    const isReplaced = await running().app.evaluate(
      ({ app, screen }, window) => {
        const before = app.commandLine.getSwitchValue('ozone-platform')
        let isClosing = false
        window.once('close', () => (isClosing = true))
        app.commandLine.appendSwitch('ozone-platform', 'wayland')
        screen.emit('display-added')
        app.commandLine.appendSwitch('ozone-platform', before)
        return isClosing
      },
      await windowOf(players),
    )
    expect(isReplaced).toBe(false)
  })

  test('the player window leaves full screen before it closes', async () => {
    const { app, page, menu } = running()
    await pressNatively(app, players, 'F11')
    await expectToLeaveFullScreenAndClose(() => menu('playerWindow'))
    await expect(page.getByTitle('The player window is closed')).toBeVisible()
  })
}
