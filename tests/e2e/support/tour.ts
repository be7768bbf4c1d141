import { expect } from '@playwright/test'
import type { Gm } from './gm'

/** Leaves the sample with something in every corner of the screen. */
export async function playAWhile(gm: Gm) {
  const lines = [
    'night',
    'ys cor brann dara go crypt',
    'cor cast 24 30ppe',
    'brann wound 4',
    '+20m',
    'crypt unstable 35',
    '@李小龙 Þórdís Abernathy-Featherstonehaugh of the Nine Wells cast 2',
  ]
  for (const line of lines) await gm.say(line)
  await gm.tab('Places')
  for (const row of ['Magical Haze', 'Law Weakening']) {
    await gm.menu(row, 'Choose it without rolling')
    await gm.page.keyboard.press('Escape')
  }
  await gm.button('Pin The Crypt beside the party').click()
  await gm.tab('Party')
}

/**
 * Opens every tab, and every dialog and menu of play, and calls `look` with each in view.
 * Tables, research, printing and backups have dialogs of their own, which their own tests visit.
 */
export async function tour(gm: Gm, look: (name: string) => Promise<void>) {
  const { page } = gm
  const visit = async (name: string, open: () => Promise<unknown>, inside?: () => Promise<void>) => {
    const before = await page.locator('dialog[open], :popover-open').count()
    await open()
    await expect(page.locator('dialog[open], :popover-open'), name).toHaveCount(before + 1)
    for (const folded of await page.locator('dialog[open] details').all())
      await folded.evaluate((details) => (details.open = true))
    await look(name)
    await inside?.()
    await page.keyboard.press('Escape')
  }
  const press = (name: string | RegExp, inside?: () => Promise<void>) =>
    visit(String(name), () => gm.button(name).last().click(), inside)

  const tabs = await page.getByRole('navigation').getByRole('button').allInnerTexts()
  for (const name of new Set([...tabs, 'Research'])) {
    await (name === 'House rules' ? gm.allHouseRules() : gm.tab(name))
    await expect(page.locator('main :is(button, input)').first()).toBeVisible()
    await look(name)
  }

  await gm.tab('Party')
  for (const name of ['Corvin', 'Brann']) await visit(`Cast: ${name}`, () => gm.cast(name))
  await look('The card')
  for (const name of ['Saves…', 'NPC casts…', 'Add a character']) await press(name)
  for (const item of ['Ritual…', 'Move…']) await visit(item, () => gm.menu('Scenes and more', item))
  for (const item of ['Night', 'Pass time…', 'Downtime…']) await visit(item, () => gm.menu('Time', item))
  for (const name of [
    'More for Brann',
    'Ashen Coast',
    /^Corvin’s (AP|Load)/,
    'Spell Echo: The Crypt',
    'Choose…',
    'Name…',
  ])
    await press(name)
  await visit(
    'Spells and items',
    () => gm.menu('More for Corvin', 'Spells and items…'),
    async () => {
      for (const name of ['New spell…', 'New item…', 'New scroll…']) await press(name)
    },
  )
  for (const item of ['Edit sheet…', 'Use a skill…', 'Study…', 'Trance…', 'Adjust numbers…'])
    await visit(item, () => gm.menu('More for Corvin', item))
  for (const item of [
    'Switch campaign…',
    'Rename…',
    'Backups…',
    /^Print…/,
    /^Keys/,
    'About Residuum',
    /^Hide/,
  ])
    await visit(String(item), () => gm.menu('Ashen Coast', item))
  await visit(
    'Amend',
    () => gm.say('amend nine wells'),
    async () => {
      await gm.dialog.getByRole('checkbox', { name: 'Void it' }).check()
      await look('Amend, with its differences')
    },
  )

  await gm.button('Real dice').click()
  await visit('A roll', () => gm.button('Roll to resist: Corvin').click())
  await gm.button('Real dice').click()
  await page.keyboard.press('2')
  await look('Quick entry’s completions')
  await page.keyboard.press('2')
  await look('Quick entry’s preview')
  await page.keyboard.press('Escape')

  await gm.tab('Places')
  for (const name of ['New place', 'Adjust…', 'Cleanse…', 'Destabilize…']) await press(name)
}
