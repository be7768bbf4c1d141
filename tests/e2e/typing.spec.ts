import { expect } from '@playwright/test'
import fc from 'fast-check'
import { Gm, test } from './support/gm'
import { stored } from './support/store'

async function tableField(gm: Gm, label: string) {
  await gm.saved()
  await gm.say('bursts')
  await gm.button('Edit', gm.page.getByRole('main')).click()
  return gm.page.getByRole('main').getByLabel(label, { exact: true })
}

test.describe('a field that saves itself @table', () => {
  test('is saved as typing pauses, keeps the text as typed, and is one undo', async ({ gm, page }) => {
    const tags = await tableField(gm, 'Tags')
    const before = await stored(page)
    await tags.fill('sea, ')
    await gm.saved()
    expect((await stored(page)).campaign.tables.bursts.tags).toEqual(['sea'])
    await page.keyboard.type('night')
    await gm.saved()
    await expect(tags).toHaveValue('sea, night')
    expect((await stored(page)).cursor).toBe(before.cursor + 1)

    await page.keyboard.type(', fog')
    await gm.button('Undo').click()
    await expect(tags).toHaveValue(before.campaign.tables.bursts.tags.join(', '))
    await gm.saved()
    expect((await stored(page)).campaign).toEqual(before.campaign)
    await gm.button('Redo').click()
    await expect(tags).toHaveValue('sea, night, fog')
  })

  test('loses nothing to a reload or a closed tab that comes before the pause', async ({ gm, page }) => {
    await (await tableField(gm, 'Notes')).fill('Typed before a reload')
    await page.reload()
    const notes = await tableField(gm, 'Notes')
    await expect(notes).toHaveValue('Typed before a reload')

    const other = new Gm(await page.context().newPage())
    await other.page.goto('/')
    const there = await tableField(other, 'Notes')
    await there.fill('Typed before closing')
    await other.page.close({ runBeforeUnload: true })
    await expect(notes).toHaveValue('Typed before closing')
  })

  test('keeps nothing of a number that is refused in the end, and says so', async ({ gm, page }) => {
    await gm.tab('House rules')
    const number = page.locator('main input[inputmode=numeric]').first()
    const before = await stored(page)
    await number.fill('5')
    await gm.saved()
    await page.keyboard.type('0000000')
    await page.keyboard.press('Tab')
    await expect(page.locator('#save-status')).toHaveText('Not saved')
    await expect(number).toHaveValue('50000000')
    await expect.poll(async () => (await stored(page)).campaign).toEqual(before.campaign)
    await number.fill('7')
    await gm.saved()
    expect((await stored(page)).cursor).toBe(before.cursor + 1)
  })
})

test.describe('text that is not in the campaign yet @table', () => {
  const long = 'The seal is broken, and the sea comes in. '.repeat(60).trim()

  test('a long note is kept whole, through a change of tab and a reload', async ({ gm, page }) => {
    await gm.tab('Journal')
    const note = page.getByRole('textbox', { name: 'Note' })
    await note.focus()
    await page.keyboard.insertText(long)
    await gm.line.focus()
    await page.keyboard.insertText(`note ${long}!`)
    await gm.tab('Party')
    await page.reload()
    await gm.tab('Journal')
    await note.press('Enter')
    await gm.line.press('Enter')
    await gm.saved()
    expect((await stored(page)).entries.map(({ title }) => title)).toEqual([long, `${long}!`])
    await page.reload()
    await expect(note).toHaveValue('')
    await expect(gm.line).toHaveValue('')
  })

  test('too long a name is refused, not cut', async ({ gm, page }) => {
    await gm.button('Add a character').click()
    await gm.field('Name').focus()
    await page.keyboard.insertText('n'.repeat(283))
    await gm.submit()
    await expect(gm.dialog.getByRole('alert')).toHaveText('Use at most 200 characters. This has 283.')
    await expect(gm.field('Name')).toHaveValue('n'.repeat(283))
  })

  test('a dialog offers back what was left in it, until that is saved', async ({ gm, page }) => {
    const open = async () => {
      await gm.menu('More for Corvin', 'Spells and items…')
      await gm.button('New spell…').click()
    }
    await open()
    await gm.field('Name').fill('Sea Seal')
    await gm.field('Notes').fill(long)
    await page.keyboard.press('Escape')
    await expect(page.getByRole('alert')).toContainText('Open “New spell” again')
    await page.reload()
    await open()
    await gm.button('Put it back').click()
    await gm.submit()
    await gm.saved()
    expect(Object.values((await stored(page)).campaign.spells).at(-1)).toMatchObject({
      name: 'Sea Seal',
      notes: long,
    })
    await gm.button('New spell…').click()
    await expect(gm.field('Name')).toBeFocused()
    await expect(gm.button('Put it back')).toHaveCount(0)
  })
})

test('a line typed at any speed from any focus records nothing before Enter, and then what it previewed @table @seeded', async ({
  page,
}) => {
  await page.clock.install()
  const gm = new Gm(page)
  await gm.openSample()
  const starts = {
    nowhere: () => page.evaluate(() => document.activeElement.blur()),
    line: () => gm.line.focus(),
    button: () => gm.button('Real dice').focus(),
    menu: () => page.getByTitle('Campaign menu').click(),
    tick: () => page.getByRole('main').getByRole('checkbox').first().focus(),
    choice: () => page.locator('main select:visible').first().focus(),
  }
  // Each has the title of its entry, unless it is a slip that means nothing.
  const lines = [
    ['next', / is up|Round/],
    ['nnext'],
    ['dara wound 1', 'Dara takes 1 damage'],
    ['rrolf wound 3'],
    ['r', 'Corvin casts a level-1 spell'],
    ['.', 'A round passes'],
    ['...and *then* he runs'],
    ['huh'],
    ['under the sea'],
    ['2d6 + 1', '2d6 + 1'],
    ['note hush', 'hush'],
    ['n', 'Day 12 dawns'],
  ]
  const seed = Number(process.env.SEED ?? 1)
  const [[focuses, pauses]] = fc.sample(
    fc.tuple(
      fc.shuffledSubarray(Object.keys(starts), { minLength: 6 }),
      fc.infiniteStream(fc.noBias(fc.constantFrom(0, 0, 40, 450))),
    ),
    { seed, numRuns: 1 },
  )
  await gm.say('cor cast 1')
  await gm.say('fight')
  await gm.allHouseRules()
  for (const [index, [line, title]] of lines.entries()) {
    await gm.saved()
    const before = await stored(page)
    await starts[focuses[index % focuses.length]]()
    for (const [at, key] of [...line].entries()) {
      await page.keyboard.type(key)
      if (at < 2) await page.clock.fastForward(pauses.next().value)
    }
    await expect(gm.line).toHaveValue(line)
    if (title) await expect(gm.preview).toContainText(title)
    await gm.saved()
    expect(await stored(page)).toEqual(before)
    await page.keyboard.press('Enter')
    await gm.saved()
    const added = (await stored(page)).entries.slice(before.cursor)
    expect(added.map((entry) => entry.title)).toEqual(
      title ? [expect.stringMatching(title.source ?? title.replace('+', '\\+'))] : [],
    )
    await page.keyboard.press('Escape')
    await page.keyboard.press('Escape')
  }
  await expect(gm.button('Real dice')).toHaveAttribute('aria-pressed', 'false')
  await expect(page.getByRole('dialog')).toHaveCount(0)
})
