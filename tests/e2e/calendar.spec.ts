import { expect } from '@playwright/test'
import { expectAccessible } from './support/axe'
import { test, type Gm } from './support/gm'
import { play, stored } from './support/store'

const clock = ({ page }: Gm) => page.locator('#clock')
const openCalendar = ({ page }: Gm) => page.getByTitle('Set the date or the calendar').click()

test.describe('the calendar @table', () => {
  test('is set to day 214 in three inputs, and nothing else changes', async ({ gm, page }) => {
    await play(page, 'edda is stunned 2h', 'remind 3d the ship sails')
    const { campaign: before } = await stored(page)
    await openCalendar(gm)
    await expect(gm.field('Today is')).toBeFocused()
    await page.keyboard.type('214\n')
    await expect(clock(gm)).toHaveText('Day 214 · 22:00')
    await gm.saved()
    await page.reload()
    await expect(clock(gm)).toHaveText('Day 214 · 22:00')
    expect({ ...(await stored(page)).campaign, calendar: null }).toEqual({ ...before, calendar: null })
    await gm.button('Undo').click()
    await expect(clock(gm)).toHaveText('Day 11 · 22:00')
  })

  test('words the journal, the forecast, its charts and the player window', async ({ gm, page, context }) => {
    await play(page, 'today is 27 February 109 P.A.', 'night', 'remind every 1st rent')
    await expect(clock(gm)).toHaveText('28 February 109 P.A. · 06:00')
    await expect(gm.due).toContainText('1 March 109 P.A. · every month')
    await gm.tab('Journal')
    await expect(page.getByRole('region', { name: 'Entries' })).toContainText('28 February 109 P.A. dawns')

    await gm.menu('Time', 'Downtime…')
    await expect(gm.dialog).toContainText('The reminder “rent” is due on 1 March 109 P.A., 1 day from now.')
    await expect(gm.dialog.getByRole('img', { name: /^AP/ })).toContainText(/\d Mar/)
    await expect(gm.dialog).not.toContainText(/\bday \d/i)
    await page.keyboard.press('Escape')

    const opening = context.waitForEvent('page')
    await gm.say('player window')
    await expect((await opening).locator('body')).toContainText('Thursday, 28 February 109 P.A. · 06:00')
  })

  test('takes the GM’s own months, and keeps them for editing', async ({ gm, page }) => {
    await openCalendar(gm)
    await gm.field('Calendar').selectOption('My own months')
    await gm.field('Months, in order').fill('Thaw 30, Ebb 28')
    await expect(gm.dialog.getByRole('alert')).toContainText('one month on each line')
    await gm
      .field('Months, in order')
      .fill('Thaw 30\nLantern Night, outside the week\nEbb 28, 29 in leap years')
    await gm.field('Weekdays, in order').fill('Netday, Saltday, Oarday')
    await gm.field('Today is').fill('31 thaw 412 AF')
    await expect(gm.dialog.getByRole('alert')).toHaveText('Thaw has 30 days in 412 AF.')
    await gm.field('Today is').fill('28 thaw 412 AF')
    await gm.field('Today’s weekday').selectOption('Netday')
    await expectAccessible(page)
    await gm.button('Oarday, 30 Thaw 412 AF').click()
    await gm.submit()
    await expect(gm.latest).toContainText('Today is Oarday, 30 Thaw 412 AF')

    await gm.say('night')
    await expect(clock(gm)).toHaveText('Lantern Night 412 AF · 06:00')
    await gm.say('night')
    await openCalendar(gm)
    await expect(gm.field('Today is')).toHaveValue('1 Ebb 412')
    await gm.submit({
      Era: 'After the Flood',
      'Months, in order': 'Thaw 30\nLantern Night, outside the week\nLow Water 28, 29 in leap years',
    })
    await expect(gm.latest).toContainText('Today is Netday, 1 Low Water 412 After the Flood')
  })

  test('has reminders on a date, by mouse, which stop a downtime each time', async ({ gm, page }) => {
    await openCalendar(gm)
    await gm.submit({ 'Today is': 'March 3rd, 1888' })
    await gm.menu('Scenes and more', 'Add a reminder…')
    await gm.submit({
      'Remind me of': 'market',
      'It comes': 'On a date',
      On: 'monday',
      Repeats: 'Every week',
    })
    await expect(gm.due).toContainText('5 March 1888 · every Monday')
    await gm.menu('Time', 'Downtime…')
    await gm.submit()
    await expect(clock(gm)).toHaveText('5 March 1888 · 06:00')
    await page.keyboard.press('Escape')
    await gm.button('Done', gm.due).click()
    await expect(gm.due).toContainText('12 March 1888 · every Monday')
  })
})
