import { expect } from '@playwright/test'
import { tourButtons } from './support/button-tour'
import { tourFields } from './support/field-tour'
import { test } from './support/gm'
import { playAWhile } from './support/tour'
import { startProject } from './support/views'

const STEPPERS = ['Party > +10 min']

test.describe('tours @table', () => {
  test.slow()

  test('every field of every view keeps its text through a reload', async ({ gm, page }) => {
    await startProject(gm)
    const labels = await tourFields(gm, () => page.reload().then(() => gm))
    expect(labels).toEqual(expect.arrayContaining(['Tables: Notes', 'Research: Notes', 'Journal: Note']))
  })

  test('a double click on any button makes one entry, or opens one dialog', async ({ gm }) => {
    await playAWhile(gm)
    await startProject(gm)
    const pressed = await tourButtons(gm)
    expect(pressed.filter(({ entries }) => entries > 1).map(({ path }) => path)).toEqual(STEPPERS)
    expect(pressed.filter(({ dialogs }) => dialogs > 1)).toEqual([])
    const acted = pressed.filter(({ entries }) => entries > 0).map(({ path }) => path)
    for (const name of [/Trance/, /Set the date/, /Abandon/, /Run the plan/, /Roll residue/, /Roll to learn/])
      expect.soft(acted).toContainEqual(expect.stringMatching(name))
  })
})
