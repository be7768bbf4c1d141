import { expect, type Page } from '@playwright/test'
import { expectAccessible } from './support/axe'
import { test } from './support/gm'
import { playAWhile, tour } from './support/tour'

/** Whatever scrolls sideways, or holds text or a control that runs out of the window. */
const clipped = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('html, body *')]
      .filter((element) => {
        if (!element.checkVisibility() || element.closest('.unseen, svg, iframe')) return false
        const { overflowX, textOverflow } = getComputedStyle(element)
        const { left, right, top, bottom, width } = element.getBoundingClientRect()
        const cuts =
          (overflowX !== 'visible' || element.matches('html')) &&
          textOverflow !== 'ellipsis' &&
          !element.matches('input')
        if (cuts && width > 1 && element.scrollWidth > element.clientWidth + 1) return true
        if (element.matches('dialog, :popover-open') && (top < 0 || bottom > innerHeight)) return true
        return element.matches('button, input, select, p, h1, h2, h3') && (left < 0 || right > innerWidth)
      })
      .map((element) => element.outerHTML.slice(0, 140)),
  )

test.describe('finish @table', () => {
  test('no view or dialog is clipped at 1024x640, or has an axe violation in either theme', async ({
    gm,
    page,
  }) => {
    test.slow()
    await page.setViewportSize({ width: 1024, height: 640 })
    await playAWhile(gm)
    await tour(gm, async (view) => {
      expect.soft(await clipped(page), view).toEqual([])
      await expectAccessible(page, view)
    })

    await gm.menu('Ashen Coast', 'New campaign…')
    await gm.submit({ Name: 'Blank' })
    for (const name of ['Places', 'Spells', 'Research', 'Journal', 'Party']) {
      await gm.tab(name)
      await expectAccessible(page, `${name}, empty`)
    }
    for (const name of ['Blank', 'Ashen Coast']) {
      await gm.menu(name, 'Switch campaign…')
      await gm.button(`Delete ${name}`).click()
    }
    await expect(gm.button('Open the sample campaign')).toBeVisible()
    await expectAccessible(page, 'Welcome')
  })

  test('nothing is clipped at 200% zoom', async ({ gm, page }) => {
    await page.setViewportSize({ width: 683, height: 384 })
    await playAWhile(gm)
    await tour(gm, async (view) => expect.soft(await clipped(page), view).toEqual([]))
  })

  test('six characters fit at 1366x768 with no scrolling, and twenty are all in reach', async ({
    gm,
    page,
  }) => {
    await playAWhile(gm)
    await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(6)
    const overflow = () =>
      page.evaluate(() =>
        [document.documentElement, document.querySelector('main')].map(
          (box) => box.scrollHeight - box.clientHeight,
        ),
      )
    expect(await overflow(), 'beside a pin').toEqual([0, 0])
    await gm.button('Pin The Crypt beside the party').click()
    expect(await overflow()).toEqual([0, 0])

    for (let guard = 7; guard <= 20; guard++) await gm.say(`@Guard ${guard} cast 1`)
    await gm.say('#20 study 1')
    await expect(gm.latest).toContainText('Guard 20 studies')
    await gm.button('More for Guard 20').scrollIntoViewIfNeeded()
    await expect(gm.line).toBeInViewport()
    expect(await clipped(page)).toEqual([])
  })
})
