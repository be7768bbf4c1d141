import { expect } from '@playwright/test'
import type { Gm } from './gm'

export interface View {
  name: string
  tab: string
  /** The buttons that lead from the tab to the view. */
  through: (string | RegExp)[]
  /** Its one-line fields only ask a question, such as a chance or a roll, so nothing of them is kept. */
  asksOnly?: boolean
}

/** The pages of tabs that have several, or that only ask. The tabs themselves are read from the screen. */
const FURTHER: Omit<View, 'name'>[] = [
  { tab: 'Places', through: [], asksOnly: true },
  { tab: 'Tables', through: [/^Bursts/], asksOnly: true },
  { tab: 'Tables', through: [/^Bursts/, 'Edit'] },
  { tab: 'Tables', through: ['Dice tray'], asksOnly: true },
  { tab: 'Research', through: [/^Projects/] },
  { tab: 'Research', through: ['Calculator'], asksOnly: true },
  { tab: 'Research', through: ['Fatigue learning'], asksOnly: true },
]

export async function viewsOf({ page }: Gm): Promise<View[]> {
  const tabs = await page.getByRole('navigation').getByRole('button').allInnerTexts()
  return tabs
    .flatMap((tab) => {
      const further = FURTHER.filter((view) => view.tab === tab)
      return further.length > 0 ? further : [{ tab, through: [] }]
    })
    .map((view) => ({ ...view, name: [view.tab, ...view.through].join(' > ') }))
}

/** Opens a view afresh, by way of another tab. */
export async function openView(gm: Gm, { tab, through }: View) {
  const main = gm.page.getByRole('main', { name: tab })
  if (await main.isVisible()) await gm.tab(tab === 'Reference' ? 'Party' : 'Reference')
  await gm.tab(tab)
  await expect(main.locator('button, input').first()).toBeVisible()
  if (tab === 'House rules') await gm.allHouseRules()
  for (const name of through) await gm.button(name, main).first().click()
}

/** Gives the sample a research project, whose page has fields and buttons of its own. */
export async function startProject(gm: Gm) {
  await openView(gm, { name: '', tab: 'Research', through: ['Calculator'] })
  const main = gm.page.getByRole('main')
  await main.getByLabel('Spell name', { exact: true }).fill('Salt Ward')
  await gm.button('Start project', main).click()
  await expect(main.getByRole('article', { name: 'Salt Ward' })).toBeVisible()
}
