import { expect, type Page } from '@playwright/test'
import type { Gm } from './gm'
import { stored } from './store'
import { openView, viewsOf, type View } from './views'

/** These leave the page or the campaign, or move through the journal without adding to it. */
const PASSED_OVER =
  /^(Ashen Coast|Print|Export|Open files|Open the player|Real dice|Undo|Redo|No file|May be erased|Backups|Close$|Cancel$)/
/** These read the journal before they open their dialog. */
const OPENS_LATE = /^Recap…$/
const LAYERS = 'dialog[open], [popover=auto]:popover-open'
const DEEPEST = 3

/** What a double click did. `path` names the view, and the buttons that led to this one. */
export interface Pressed {
  path: string
  entries: number
  dialogs: number
}

interface Button {
  name: string
  /** Buttons of one kind differ only in the record that they act on. */
  kind: string
  index: number
}

/** The buttons of the top dialog or menu, or else of the screen, once all is done and saved. Runs in the page. */
async function look([layers, names]: [string, string[]]) {
  const isWorking = () =>
    [...document.querySelectorAll('dialog[open] h2')].some(({ textContent }) =>
      /Working it out/.test(textContent),
    )
  do await new Promise(requestAnimationFrame)
  while (isWorking() || document.querySelector('#save-status').dataset.status === 'Saving')
  const { cursor } = (await window.bridge.openCampaign()).ledger
  await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 200 }))
  const top = [...document.querySelectorAll(layers)].at(-1)
  const general = (text: string) =>
    names.reduce((rest, name) => rest.replaceAll(name, '*'), text).replace(/[:*].*|[−+]?\d+/g, '')
  window.toured = [...(top ?? document).querySelectorAll('button:enabled')].filter(
    (button) => button.checkVisibility() && !button.closest('nav, [popover=manual]'),
  )
  return {
    cursor,
    isWorking: isWorking(),
    dialogs: document.querySelectorAll('dialog[open]').length,
    top: top ? (top.touredAs ??= crypto.randomUUID()) : '',
    buttons: window.toured.map((button, index) => {
      const name = (button.ariaLabel ?? button.textContent).trim().replace(/\s+/g, ' ')
      // Svelte leaves a class of each component's own on what it draws.
      const home = button.matches('dialog [type=submit]')
        ? general(top.querySelector('h2').textContent)
        : button.parentElement.closest('[class*=svelte-]')?.className.match(/svelte-\w+/)[0]
      return { name, index, kind: `${home} ${general(name)}` }
    }),
  }
}

/** Readies a button that `look` found, and gives a point at which it takes the pointer. Runs in the page. */
async function aim(index: number) {
  const button = window.toured[index]
  for (const blank of button.form?.querySelectorAll('input[type=text]:invalid') ?? []) {
    blank.value = 'Toured'
    blank.dispatchEvent(new Event('input', { bubbles: true }))
  }
  document.querySelector('[popover=manual] [aria-label=Dismiss]')?.click()
  button.scrollIntoView({ block: 'center' })
  // A long list ignores the pointer until it has stopped scrolling.
  let cover
  for (let frame = 0; frame < 120; frame++) {
    await new Promise(requestAnimationFrame)
    const { x, y, width, height } = button.getClientRects()[0]
    const point = [x + width / 2, y + height / 2]
    cover = document.elementFromPoint(...point)
    if (button.contains(cover)) return point
  }
  throw new Error(`${button.ariaLabel ?? button.textContent} is covered by ${cover?.outerHTML.slice(0, 200)}`)
}

function closeAll(layers: string) {
  for (const layer of [...document.querySelectorAll(layers)].reverse()) {
    if (layer instanceof HTMLDialogElement) layer.close()
    else layer.hidePopover()
  }
}

/** Gives a function that says whether the page is still fetching a view or a dialog. */
function watchLoading(page: Page) {
  const loading = new Set()
  page.on('request', (request) => loading.add(request))
  for (const end of ['requestfinished', 'requestfailed']) page.on(end, (request) => loading.delete(request))
  return () => loading.size > 0
}

/** Double-clicks every kind of button in every view, and in the menus and dialogs that they open, undoing each. */
export async function tourButtons(gm: Gm): Promise<Pressed[]> {
  const { page } = gm
  const isLoading = watchLoading(page)
  await gm.saved()
  const { campaign, cursor } = await stored(page)
  const names = [campaign.characters, campaign.places, campaign.spells, campaign.items, campaign.tables]
    .flatMap(Object.values)
    .flatMap(({ name, rows = [] }) => [name, ...rows.map(({ cells }) => cells[0])])
    .sort((one, other) => other.length - one.length)
  const seen = new Set<string>()
  const pressed: Pressed[] = []
  let now: Awaited<ReturnType<typeof look>>

  async function see() {
    for (let again = true; again;) {
      again = isLoading()
      now = await page.evaluate(look, [LAYERS, names])
      again ||= isLoading() || now.isWorking
    }
  }

  const find = ({ kind }: Button) => now.buttons.find((button) => button.kind === kind)

  async function press(button: Button, clickCount: number) {
    expect(find(button), `“${button.name}” is still there`).toBeDefined()
    const before = now
    await page.mouse.click(...(await page.evaluate(aim, find(button).index)), { clickCount })
    await see()
    if (OPENS_LATE.test(button.name)) while (now.top === before.top) await see()
  }

  /** Takes back what was done, and opens the way to `button` again. */
  async function goBack(view: View, path: Button[], button?: Button) {
    if (now.top) await page.evaluate(closeAll, LAYERS)
    for (let entry = now.cursor; entry > cursor; entry--)
      await page.locator('header [aria-label=Undo]').dispatchEvent('click')
    do await see()
    while (now.top || now.cursor > cursor)
    const first = path[0] ?? button
    if (!first || !find(first)) await openView(gm, view).then(see)
    for (const step of path) await press(step, 1)
  }

  async function explore(view: View, path: Button[]) {
    let { top } = now
    for (const button of now.buttons) {
      if (PASSED_OVER.test(button.name) || seen.has(button.kind)) continue
      seen.add(button.kind)
      if (now.top !== top || now.cursor !== cursor || !find(button)) await goBack(view, path, button)
      // An editor that keeps its draft may have lost this button to an earlier press.
      if (path.length > 0 && !find(button) && seen.delete(button.kind)) continue
      top = now.top
      const { dialogs } = now
      await press(button, 2)
      const way = [view, ...path, button].map(({ name }) => name).join(' > ')
      pressed.push({ path: way, entries: now.cursor - cursor, dialogs: now.dialogs - dialogs })
      const opened = now.top !== '' && now.top !== top && now.dialogs >= dialogs
      if (opened && now.cursor === cursor && path.length < DEEPEST) await explore(view, [...path, button])
    }
  }

  await see()
  for (const view of await viewsOf(gm)) {
    await goBack(view, [])
    await explore(view, [])
  }
  return pressed
}
