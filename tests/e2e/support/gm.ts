import { expect, type Locator, type Page } from '@playwright/test'
import { Game } from '../../support/game'
import { openPlayed } from './store'
import { test as base } from './tab'

/** What a GM does and sees on the screen. */
export class Gm {
  constructor(readonly page: Page) {}

  get dialog() {
    return this.page.getByRole('dialog').last()
  }

  get due() {
    return this.page.getByRole('region', { name: 'Due' })
  }

  /** The newest entry in the side column. */
  get latest() {
    return this.page.getByRole('region', { name: 'Latest' }).getByRole('article').first()
  }

  get line() {
    return this.page.getByRole('combobox', { name: 'Quick entry' })
  }

  /** What stands beside the line of quick entry. */
  get preview() {
    return this.page.locator('#quick-preview')
  }

  button(name: string | RegExp, within: Page | Locator = this.page) {
    return within.getByRole('button', { name, exact: true })
  }

  field(label: string) {
    return this.dialog.getByLabel(label, { exact: true })
  }

  row(name: string) {
    return this.page.getByRole('listitem', { name, exact: true })
  }

  async openSample() {
    await this.page.goto('/')
    await this.button('Open the sample campaign').click()
    await expect(this.row('Ysolde')).toBeVisible()
  }

  /** Research has no tab until there is a project, and can always be reached from Spells. */
  async tab(name: string) {
    const tab = (name: string) => this.button(name, this.page.getByRole('navigation'))
    if (name !== 'Research') return tab(name).click()
    await tab('Spells').click()
    await this.button(name, this.page.getByRole('main')).click()
  }

  /** House rules, with the rare rulings in view. */
  async allHouseRules() {
    await this.tab('House rules')
    const more = this.button('More', this.page.getByRole('main'))
    if ((await more.getAttribute('aria-expanded')) === 'false') await more.click()
  }

  get openMenu() {
    return this.page.locator('[popover=auto]:popover-open')
  }

  /** Chooses from a menu, under its More if need be. */
  async menu(trigger: string | RegExp, item: string | RegExp) {
    await this.button(trigger).first().click()
    const [wanted, more] = [this.button(item, this.openMenu), this.button('More', this.openMenu)]
    await expect(wanted.or(more).first()).toBeVisible()
    if (!(await wanted.isVisible())) await more.click()
    await wanted.click()
  }

  get card() {
    return this.page.getByRole('region', { name: 'Card', exact: true })
  }

  /** Puts someone on the card by a click on their name. */
  async showCard(name: string) {
    await this.nameOn(name).click()
    await expect(this.button(`All actions: ${name}`, this.card)).toBeVisible()
  }

  /** Opens the cast from someone's card. */
  async cast(name: string, verb = 'Cast') {
    await this.showCard(name)
    await this.button(`${verb}: ${name}`).click()
  }

  /** Fills the open dialog's fields by label, and presses its main button. */
  async submit(fields: Record<string, string> = {}) {
    for (const [label, value] of Object.entries(fields)) {
      const field = this.field(label)
      if ((await field.evaluate(({ tagName }) => tagName)) === 'SELECT')
        await field.selectOption({ label: value })
      else await field.fill(value)
    }
    await this.dialog.locator('button[type=submit]').click()
  }

  /** Types a line of quick entry by keyboard, then the real dice that it asks for. */
  async say(line: string, ...faces: (number | string)[]) {
    // A dialog that is still closing would take the first keys.
    await expect(this.page.locator('dialog[open]')).toHaveCount(0)
    await expect(this.line).toBeVisible()
    await this.page.keyboard.press('ControlOrMeta+k')
    await this.write(line)
    await this.page.keyboard.press('Enter')
    await this.throwDice(...faces)
    await expect(this.line).toHaveValue('')
  }

  /** All at once, since each key would draw a preview of its own. */
  protected write(line: string) {
    return this.page.keyboard.insertText(line)
  }

  async throwDice(...faces: (number | string)[]) {
    const prompt = this.page.getByRole('dialog', { name: /^Roll / })
    for (const face of faces) {
      await expect(prompt.getByRole('textbox')).toBeFocused()
      await expect(prompt.getByRole('textbox')).toHaveValue('')
      await this.page.keyboard.type(`${face}\n`)
    }
    await expect(prompt).toHaveCount(0)
  }

  /** Presses Tab until `target` has the focus, which fails if the keyboard cannot reach it. */
  async tabTo(target: Locator) {
    await expect(target).toBeVisible()
    for (let presses = 0; presses < 80; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return
      await this.page.keyboard.press('Tab')
    }
    await expect(target).toBeFocused()
  }

  /** The name on a row, which puts them on the card. A group's is followed by its size. */
  nameOn(name: string) {
    return this.row(name).locator('button[aria-pressed]')
  }

  /**
   * `gauges` are patterns by their labels, and `ap` is the AP. Each is read from the tip on the row's name, which
   * lists them all, and must agree with its figure if the row has one.
   */
  async sees(name: string, { ap, ...gauges }: Record<string, string | number>) {
    const told = async () => (await this.nameOn(name).getAttribute('title'))?.replaceAll(',', '')
    // Someone without magic has no AP until they have gained some.
    if (ap === 0) await expect.poll(told).not.toMatch(/^AP [1-9]/m)
    const wanted = ap ? { ...gauges, AP: `${ap}(/\\d+)?( .+)?` } : gauges
    for (const [label, value] of Object.entries(wanted)) {
      await expect.poll(told).toMatch(new RegExp(`^${label} ${value}$`, 'm'))
      const figure = this.row(name).locator(`[data-label="${label}"]`)
      for (const text of await figure.allTextContents())
        expect(await told()).toContain(`${label} ${text.trim()}`)
    }
  }

  /** One click on a pool or on a group's member, then the number. */
  async typeOn(button: RegExp, text: string) {
    await this.button(button).first().click()
    await this.page.keyboard.type(`${text}\n`)
  }

  /** The same for any gauge of someone's card. */
  async typeOnCard(name: string, label: string, text: string) {
    await this.showCard(name)
    await this.card
      .getByRole('button', { name: new RegExp(`^${label} `) })
      .first()
      .click()
    await this.page.keyboard.type(`${text}\n`)
  }

  async isUp(name: string, round?: number) {
    await expect(this.page.locator('main li[aria-current]')).toHaveAccessibleName(name)
    if (round) await expect(this.page.getByRole('heading', { name: `Round ${round}` })).toBeVisible()
  }

  async seesOrder(...names: string[]) {
    const rows = this.page.getByRole('main').getByRole('list').first().getByRole('listitem')
    await expect.poll(() => rows.evaluateAll((all) => all.map((row) => row.ariaLabel))).toEqual(names)
  }

  async saved() {
    await expect(this.page.locator('#save-status')).toHaveText('Saved')
  }
}

/** A GM who types each line of quick entry key by key. */
export class Typist extends Gm {
  protected override write(line: string) {
    return this.page.keyboard.type(line)
  }
}

/**
 * `gm` has the sample campaign open. `open` starts with a prepared game instead, which is quicker than playing up
 * to it. Any error on the page fails the test.
 */
export const test = base.extend<{ gm: Gm; open: (game: Game) => Promise<Gm> }>({
  gm: async ({ page }, use) => {
    const gm = new Gm(page)
    await gm.openSample()
    await use(gm)
  },
  open: ({ page }, use) =>
    use(async (game) => {
      await page.goto('/')
      await openPlayed(page, game)
      return new Gm(page)
    }),
})

/** Tests whose `gm` has this campaign open, with an empty journal. */
export const testOn = (campaign: Game['campaign']) =>
  test.extend({ gm: async ({ open }, use) => use(await open(new Game(campaign))) })
