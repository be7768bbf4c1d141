import { expect, type Page } from '@playwright/test'
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs'
import { BUILT_IN_TABLES } from '@shared/rules/residue/tables'
import { connected } from './store'

const PIXELS_PER_MM = 5

export const SIZES = { A4: [210, 297], Letter: [216, 279] }

export function expectEveryResidueRow(text: string) {
  const { rows } = BUILT_IN_TABLES.residue
  expect(rows).toHaveLength(15)
  for (const { min, max, cells } of rows) expect(text).toContain(`${min}–${max} ${cells.join(' ')}`)
}

/** Each page's text, with its spacing evened out, and the size of the paper in millimetres. */
export async function readPdf(bytes: Uint8Array) {
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise
  const pages: string[] = []
  for (let number = 1; number <= pdf.numPages; number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent()
    const text = items.map((item) => item.str + (item.hasEOL ? ' ' : '')).join('')
    pages.push(text.replace(/\s+/g, ' '))
  }
  const { view } = await pdf.getPage(1)
  await pdf.destroy()
  return {
    pages,
    text: pages.join(' '),
    size: view.slice(2).map((points) => Math.round((points * 25.4) / 72)),
  }
}

/** Draws every page, and checks that its margins are bare paper on which the page number can be read. */
export async function expectWhiteMargins(bytes: Uint8Array) {
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number)
    const viewport = page.getViewport({ scale: (PIXELS_PER_MM * 25.4) / 72 })
    const { context } = pdf.canvasFactory.create(viewport.width, viewport.height)
    await page.render({ canvasContext: context, viewport }).promise
    const [width, height] = [viewport.width, viewport.height].map((size) => Math.floor(size / PIXELS_PER_MM))

    /** The share of the pixels, in a box given in millimetres, that are darker than `grey`. */
    function inked(grey: number, ...box: number[]) {
      const { data } = context.getImageData(...box.map((mm) => mm * PIXELS_PER_MM))
      return data.filter((value, at) => at % 4 === 0 && value < grey).length / (data.length / 4)
    }
    const margins = [
      [0, 0, width, 13],
      [0, 0, 14, height],
      [width - 14, 0, 14, height],
      [0, height - 6, width, 6],
    ]
    expect(
      margins.map((box) => inked(255, ...box)),
      `Ink in the margins of page ${number}`,
    ).toEqual([0, 0, 0, 0])
    const pageNumber = [width - 36, height - 13, 21, 7]
    expect(inked(150, ...pageNumber), `The number of page ${number}`).toBeGreaterThan(0.01)
    expect(inked(255, ...pageNumber), `The paper behind the number of page ${number}`).toBeLessThan(0.3)
  }
  await pdf.destroy()
}

/** Stores a campaign that a test has prepared, and opens it. */
export async function openPrepared(page: Page, campaign) {
  await connected(page)
  await page.evaluate((prepared) => window.bridge.createCampaign(prepared), campaign)
  // A tab would otherwise come back to the campaign that it had open.
  await page.evaluate(() => sessionStorage.clear())
  await page.reload()
  await expect(page.getByRole('heading', { name: campaign.name, exact: true })).toBeVisible()
}

export async function openPrintPack(page: Page, sheet: string) {
  await page.keyboard.press('ControlOrMeta+p')
  await page.getByRole('radio', { name: sheet }).check()
}
