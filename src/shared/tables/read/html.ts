import { Parser } from 'htmlparser2'
import { MAX_COLUMNS } from '../schema'
import { raised } from './figures'
import type { Grid } from './grid'
import { isTitle, tidy } from './offer'
import { filledAcross, type Spanned } from './spans'

const BLOCKS =
  'p|div|br|hr|li|ul|ol|dl|dt|dd|tr|table|caption|h[1-6]|blockquote|section|article|details|summary|pre'
const HIDDEN = 'script|style|title|template|iframe|object|svg'
const OTHERS =
  'a|b|i|u|s|em|strong|span|font|img|code|sup|sub|small|big|mark|del|ins|abbr|cite|q|kbd|center|td|th|thead|tbody|tfoot|col|colgroup|html|head|body|meta|link|main|nav|header|footer|aside|figure|figcaption|label|input|button|form|video|audio|source|embed|wbr|path|google-sheets-html-origin|\\w+:\\w+'

const WIDEST_SPAN = 20
const BLOCK = new RegExp(`^(?:${BLOCKS})$`)
const HIDES = new RegExp(`^(?:${HIDDEN})$`)
/** Angle brackets around anything else, as in "<name of villain>", are the author's own text. */
const NOT_A_TAG = new RegExp(String.raw`<(?!!|\?|/?(?:${BLOCKS}|${HIDDEN}|${OTHERS})[\s/>])`, 'gi')

interface Listener {
  open?(tag: string, attributes: Record<string, string>): void
  close?(tag: string): void
  text(text: string): void
}

const isUnseen = (tag: string, { hidden, style = '' }: Record<string, string>) =>
  HIDES.test(tag) || (tag === 'span' && (hidden !== undefined || /display: ?none/i.test(style)))

/** A link to a footnote is often raised only by a style sheet, which a paste does not bring. */
const raises = (tag: string, { href = '', style = '' }: Record<string, string>) =>
  tag === 'sup' ||
  /vertical-align: ?super/i.test(style) ||
  /#_?(?:fn|ftn|(?:foot|end|cite_)?note)/i.test(href)

/** Walks the visible text, with a line break at each block. */
export function walk(html: string, listener: Listener): void {
  const around: { unseen: boolean; isRaised: boolean }[] = []
  const gap = (tag: string) => listener.text(BLOCK.test(tag) ? '\n' : /^t[dh]$/.test(tag) ? ' ' : '')
  new Parser({
    onopentag(tag, attributes) {
      const { unseen = false, isRaised = false } = around.at(-1) ?? {}
      around.push({
        unseen: unseen || isUnseen(tag, attributes),
        isRaised: isRaised || raises(tag, attributes),
      })
      gap(tag)
      listener.open?.(tag, attributes)
    },
    onclosetag(tag) {
      around.pop()
      listener.close?.(tag)
      if (tag !== 'br') gap(tag)
    },
    ontext(text) {
      const { unseen, isRaised } = around.at(-1) ?? {}
      if (!unseen) listener.text(isRaised ? raised(text) : text)
    },
  }).end(html.replace(NOT_A_TAG, '&lt;'))
}

/** The text with its spaces and line breaks as they stand. */
export function visibleText(html: string): string {
  if (!/[<&]/.test(html)) return html.trim()
  let text = ''
  walk(html, { text: (more) => (text += more) })
  return text.trim()
}

export const htmlText = (html: string) => tidy(visibleText(html))

/** Lays out a table's cells. One that spans rows is repeated in each. */
class Cells {
  readonly rows: Spanned[] = []
  private readonly spanning: ({ text: string | null; lastRow: number } | undefined)[] = []

  startRow(): void {
    this.rows.push([])
    this.repeatSpanning()
  }

  add(text: string, { colspan, rowspan }: Record<string, string>): void {
    const row = this.rows.at(-1)
    if (!row) return
    const lastRow = rowspan === '0' ? Infinity : this.rows.length + (Number(rowspan) || 1) - 1
    for (let step = 0; step < Math.min(Number(colspan) || 1, WIDEST_SPAN); step++) {
      const cell = { text: step === 0 ? text : null, lastRow }
      if (row.length <= MAX_COLUMNS) this.spanning[row.length] = cell
      row.push(cell.text)
    }
    this.repeatSpanning()
  }

  private repeatSpanning(): void {
    const row = this.rows.at(-1) ?? []
    for (let cell; (cell = this.spanning[row.length]) && cell.lastRow >= this.rows.length;)
      row.push(cell.text)
  }
}

/** Every outermost table, named by its caption or the heading above it. */
export function htmlGrids(html: string, name: string): Grid[] {
  const grids: { name: string; rows: Spanned[] }[] = []
  let title = ''
  /** A paragraph of a few words, which names the table under it if no heading does. */
  let lone = ''
  let text = ''
  let depth = 0
  let cells = new Cells()
  let spans: Record<string, string> = {}
  walk(html.replace(/\s+/g, ' '), {
    text: (more) => (text += more),
    open(tag, attributes) {
      if (tag === 'table' && depth++ === 0)
        grids.push({ name: title || lone || name, rows: (cells = new Cells()).rows })
      if (depth > 1) return
      if (tag === 'tr') cells.startRow()
      if (/^(?:t[dh]|caption)$/.test(tag) || (depth === 0 && /^(?:h[1-6]|p)$/.test(tag))) {
        text = ''
        spans = attributes
      }
    },
    close(tag) {
      const grid = grids.at(-1)
      if (tag === 'table') [depth, lone] = [depth - 1, '']
      else if (depth === 0 && tag === 'p' && tidy(text))
        lone = isTitle(tidy(text)) ? tidy(text).replace(/:$/, '') : ''
      else if (depth === 0 && /^h[1-6]$/.test(tag)) title = tidy(text) || title
      else if (depth === 1 && grid && tag === 'caption') grid.name = tidy(text)
      else if (depth === 1 && /^t[dh]$/.test(tag)) cells.add(tidy(text), spans)
    },
  })
  return grids.map(({ name, rows }) => ({ name, rows: filledAcross(rows) }))
}
