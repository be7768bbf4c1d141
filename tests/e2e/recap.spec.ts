import { readFileSync } from 'node:fs'
import { expect } from '@playwright/test'
import { expectAccessible } from './support/axe'
import { Gm, test } from './support/gm'
import { readPdf } from './support/paper'

const HOUR_MS = 3_600_000
const leftOff = ({ page }: Gm) => page.getByRole('region', { name: 'Where we left off' })
const starOf = (gm: Gm, title: string) => gm.button(new RegExp(`^Star for the recap: ${title}`)).first()

async function play(gm: Gm) {
  await gm.say('star The seal breaks!')
  await gm.say('corvin cast bone spear')
  await gm.page.keyboard.type('*\n')
  await expect(starOf(gm, 'Corvin casts')).toHaveAttribute('aria-pressed', 'true')
  await gm.say('note Edda is the traitor')
  await starOf(gm, 'Edda is the traitor').click()
  await gm.say('brann wound 4')
  await gm.say('edda is poisoned')
  await gm.say('star takes 4')
  await expect(starOf(gm, 'Brann takes')).toHaveAttribute('aria-pressed', 'true')
}

test.describe('wrapping up @table', () => {
  test('the recap is drafted, edited, and then copied, saved and printed', async ({ gm, page, context }) => {
    await play(gm)
    await gm.say('recap')
    const text = gm.field('Recap')
    await expect(text).toHaveValue(
      /## Moments\n\n- The seal breaks!\n- Corvin casts Bone Spear.*\n[^#]*- Brann takes 4[^]*## Brann\n\n- HP 14 → 10 of 14[^]*## Still running[^]*- Edda: poisoned/,
    )
    await expect(text).not.toHaveValue(/traitor|Amulet|Tidepriest/)
    await expect(gm.dialog.getByRole('region', { name: 'Starred, but left out' })).toContainText(
      'Edda is the traitor A note is for the GM alone.',
    )
    await expectAccessible(page)

    const edit = `${await text.inputValue()}\nNext time: **the chapel**.`
    await text.fill(edit)
    await page.reload()
    await gm.button('Recap…').click()
    await expect(text).toHaveValue(edit)

    await context.grantPermissions(['clipboard-read'])
    await gm.button('Copy').click()
    const copied = await page.evaluate(() => navigator.clipboard.readText())
    expect(copied).toMatch(/^# Ashen Coast: Night 1 · .*\n\n/)
    expect(copied).toContain(edit)
    const download = page.waitForEvent('download')
    await gm.button('Save as Markdown…').click()
    expect(readFileSync(await (await download).path(), 'utf8')).toBe(copied)

    await gm.button('Print…').click()
    for (const paper of ['A4', 'Letter']) {
      await page.getByLabel('Paper').selectOption(paper)
      const pdf = await readPdf(
        await page.pdf({ path: test.info().outputPath(`${paper}.pdf`), preferCSSPageSize: true }),
      )
      expect(pdf.pages).toEqual([expect.stringMatching(/The seal breaks!.*Next time: the chapel\./)])
      expect(pdf.text).not.toMatch(/traitor|Starred|\*\*/)
    }
  })

  test('an edit that play has overtaken says so, and a fresh draft can be taken back', async ({
    gm,
    page,
  }) => {
    await play(gm)
    await gm.say('recap')
    const text = gm.field('Recap')
    await gm.button('Tell them anyway: Edda is the traitor').click()
    await expect(text).toHaveValue(/- Edda is the traitor\n\n## /)
    await page.keyboard.press('Escape')
    await gm.tab('Journal')
    await gm.button(/^Star for the recap: The seal/, page.getByRole('main')).click()
    await gm.say('recap')
    await expect(gm.dialog).toContainText('since you edited this')
    await gm.button('Draft afresh').click()
    await expect(text).not.toHaveValue(/seal|traitor/)
    await gm.button('Put my edit back').click()
    await expect(text).toHaveValue(/seal[^]*traitor/)
  })

  test('each game night has its own recap', async ({ gm, page }) => {
    await gm.say('brann wound 4')
    await page.clock.setSystemTime(Date.now() + 7 * 24 * HOUR_MS)
    await gm.say('brann wound 1')
    await gm.say('recap')
    await expect(gm.field('Recap')).toHaveValue(/HP 10 → 9 of 14/)
    await gm.field('Recap').fill('A quiet night.')
    await gm.field('Game night').selectOption({ index: 1 })
    await expect(gm.field('Recap')).toHaveValue(/HP 14 → 10 of 14/)
    await gm.field('Game night').selectOption({ index: 0 })
    await expect(gm.field('Recap')).toHaveValue('A quiet night.')
  })

  test('the morning after, a moment and its correction go to last night', async ({ gm, page }) => {
    await gm.say('brann wound 4')
    await page.clock.setSystemTime(Date.now() + 12 * HOUR_MS)
    await gm.say('remind day 20 rent')
    await gm.say('star The duek flees')
    await gm.say('amend duek')
    await gm.submit({ Moment: 'The duke flees' })
    await gm.say('recap')
    await expect(gm.field('Recap')).toHaveValue(/- The duke flees[^]*HP 14 → 10 of 14/)
    await expect(gm.field('Game night')).toHaveCount(0)

    await gm.field('Recap').fill('long '.repeat(4001))
    await page.keyboard.press('Escape')
    await expect(page.getByText('What you last typed was not saved.')).toContainText('20,000')
  })

  test('reopening tells where we left off, and a reload does not', async ({ gm, page, context }) => {
    await gm.say('remind 2h the tide turns')
    await gm.say('edda is poisoned')
    await gm.saved()
    await page.reload()
    await expect(gm.latest).toContainText('poisoned')
    await page.waitForLoadState('networkidle')
    await expect(leftOff(gm)).toHaveCount(0)
    await page.close()

    const again = new Gm(await context.newPage())
    await again.page.goto('/')
    await expect(leftOff(again).getByRole('list', { name: 'Due next' })).toContainText('the tide turns (2 h)')
    await expect(leftOff(again).getByRole('list', { name: 'Running' })).toContainText('Edda: poisoned')
    await expect(leftOff(again)).toContainText('Corvin: AP 47, 3 from compelled')
    await expect(again.page.locator('body')).toBeFocused()
    await expectAccessible(again.page)
    await again.page.keyboard.type('brann wound 1\n')
    await expect(again.latest).toContainText('Brann takes 1')
    await expect(leftOff(again)).toHaveCount(0)
    await again.saved()

    await again.page.clock.setSystemTime(Date.now() + 24 * HOUR_MS)
    await again.page.reload()
    await again.button('Put away where we left off').click()
    await expect(leftOff(again)).toHaveCount(0)
  })
})
