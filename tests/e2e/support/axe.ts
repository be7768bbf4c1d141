import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { expect, type Page } from '@playwright/test'

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js')

const WCAG_22_AA = { type: 'tag', values: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] }
/** A theme changes only colours, so the second theme needs only the rules that look at them. */
const COLOUR = { type: 'rule', values: ['color-contrast', 'link-in-text-block'] }

/** Runs in the page. */
async function violationsIn(checks: Record<string, object>) {
  const found: string[] = []
  const layers = [...document.querySelectorAll('dialog:modal, [popover=auto]:popover-open')]
  for (const [theme, runOnly] of Object.entries(checks)) {
    document.documentElement.dataset.theme = theme
    const options = { runOnly, resultTypes: ['violations'], selectors: false, preload: false }
    for (const { id, nodes } of (await window.axe.run(layers.length > 0 ? layers : document, options))
      .violations)
      found.push(...nodes.map(({ html }) => `${theme}, ${id}: ${html.slice(0, 160)}`))
  }
  return found
}

/** Runs axe in both themes, on the open dialogs and menus or else on the whole screen. */
export async function expectAccessible(page: Page, view = 'this view') {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(readFileSync(AXE, 'utf8'))
  expect.soft(await page.evaluate(violationsIn, { light: COLOUR, dark: WCAG_22_AA }), view).toEqual([])
}
