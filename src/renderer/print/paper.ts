import type { Paper } from '@shared/bridge'

/** In millimetres. */
export const PAPERS: Record<Paper, { width: number; height: number }> = {
  A4: { width: 210, height: 297 },
  Letter: { width: 215.9, height: 279.4 },
}
export const MARGIN = { top: 15, side: 16, bottom: 19 }

/** As Unicode's CLDR lists them. */
const LETTER_REGIONS = 'BZ CA CL CO CR GT MX NI PA PH PR SV US VE'.split(' ')

export const localPaper = (): Paper =>
  LETTER_REGIONS.includes(new Intl.Locale(window.bridge.locale).region ?? '') ? 'Letter' : 'A4'

/** What the pages of a job's sheet are called in CSS. */
export const pageName = (at: number) => `sheet${at}`

/** Sets the printed page's size, margins, and the foot of each sheet of a job. Gives the function that takes them away again. */
export function setUpPage(paper: Paper, feet: string[]): () => void {
  const type = `font: 8pt 'Source Sans 3 Latin', 'Source Sans 3 Variable', sans-serif; color: #444;`
  const rule = new CSSStyleSheet()
  rule.replaceSync(`@page {
    size: ${paper};
    margin: ${MARGIN.top}mm ${MARGIN.side}mm ${MARGIN.bottom}mm;
    @bottom-right { content: "Page " counter(page) " of " counter(pages); width: 30mm; ${type} }
  }
  ${feet.map((foot, at) => `@page ${pageName(at)} { @bottom-left { content: "${CSS.escape(foot)}"; ${type} } }`).join('\n')}`)
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, rule]
  return () => (document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== rule))
}
