import MarkdownIt, { type Token } from 'markdown-it'
import { isSame } from '../engine/patches'

/** A part of a text. Its tag is one of markdown-it's own, and nothing that was typed is ever an attribute. */
export interface Part {
  tag: string
  children: (Part | string)[]
  /** The first number of a list. */
  start?: number
  align?: 'left' | 'center' | 'right'
}

// A line such as "[Mira]: a spy" must not vanish as a reference, nor an indented one turn into code.
const reader = new MarkdownIt({ html: false, breaks: true }).disable(['reference', 'code', 'autolink'])
// An address is only ever shown, so it stays as it was typed.
reader.normalizeLink = (address) => address

// The stars of "1d4*10 or 1d6*10" multiply.
reader.inline.ruler.before('emphasis', 'times', (state, silent) => {
  if (state.pos === 0 || !/^\d\*\d$/.test(state.src.slice(state.pos - 1, state.pos + 2))) return false
  if (!silent) state.pending += '*'
  state.pos += 1
  return true
})

/** Deeper than anyone writes, and far less than a browser can draw. */
const DEEPEST = 30
/** Short rows are filled out, so a page of text could make a table of a million cells. */
const MOST_TOKENS = 60_000

class TooIntricate extends Error {}

reader.block.State = class extends reader.block.State {
  override push(type: string, tag: string, nesting: Token['nesting']): Token {
    if (this.level > DEEPEST || this.tokens.length > MOST_TOKENS) throw new TooIntricate()
    return super.push(type, tag, nesting)
  }
}

const addressOf = (token: Token, name: string): Part => ({
  tag: 'small',
  children: [` (${token.attrGet(name)})`],
})

function opened(token: Token): Part {
  const start = token.attrGet('start')
  const align = (['left', 'center', 'right'] as const).find((side) =>
    String(token.attrGet('style')).endsWith(side),
  )
  return {
    tag: token.type === 'link_open' ? 'span' : token.tag,
    children: [],
    ...(start !== null && { start: Number(start) }),
    ...(align && { align }),
  }
}

function leafOf(token: Token): Part['children'] {
  const { type, tag, content, children } = token
  if (type === 'inline') return partsOf(children ?? [])
  if (type === 'image') return [...partsOf(children ?? []), addressOf(token, 'src')]
  if (type === 'fence') return [{ tag: 'pre', children: [content] }]
  if (type === 'code_inline') return [{ tag, children: [content] }]
  return tag ? [{ tag, children: [] }] : content ? [content] : []
}

function partsOf(tokens: Token[]): Part['children'] {
  const top: Part['children'] = []
  const open: { token: Token; part: Part }[] = []
  for (const token of tokens.filter(({ hidden }) => !hidden)) {
    const into = open.at(-1)?.part.children ?? top
    if (token.nesting === 0) into.push(...leafOf(token))
    else if (token.nesting > 0) {
      const part = opened(token)
      into.push(part)
      if (open.push({ token, part }) > DEEPEST) throw new TooIntricate()
    } else {
      const closed = open.pop()?.token
      if (closed?.type === 'link_open') into.push(addressOf(closed, 'href'))
    }
  }
  return top
}

/**
 * Markdown as a tree. HTML stays text, and a link or a picture becomes its words and its address. A text that is too
 * intricate to draw is given as it was typed.
 */
export function readMarkdown(text: string): Part['children'] {
  try {
    return partsOf(reader.parse(text, {}))
  } catch (error) {
    if (error instanceof TooIntricate) return [{ tag: 'pre', children: [text] }]
    throw error
  }
}

const textOf = (part: Part | string): string =>
  typeof part === 'string' ? part : part.children.map(textOf).join(' ')

const cellsOf = (part: Part | string): Part[][] =>
  typeof part === 'string'
    ? []
    : part.tag === 'tr'
      ? [part.children as Part[]]
      : part.children.flatMap(cellsOf)

/** About as many letters as a page takes across, in capitals and with a gap between columns. */
const PAGE_LETTERS = 70

/** Whether a table could be wider than a page unless its words are broken. */
export function isCrowded(table: Part): boolean {
  const widths: number[] = []
  for (const row of cellsOf(table))
    for (const [column, cell] of row.entries())
      for (const word of textOf(cell).split(' ')) widths[column] = Math.max(widths[column] ?? 0, word.length)
  return widths.reduce((sum, width) => sum + width + 2, 0) > PAGE_LETTERS
}

export interface Block {
  key: symbol
  part: Part | string
}

/** The text's blocks. Those that an edit left alone are the same as in `last`, so they need not be drawn again. */
export function blocksOf(text: string, last: Block[]): Block[] {
  const parts = readMarkdown(text)
  const most = Math.min(parts.length, last.length)
  let kept = 0
  while (kept < most && isSame(parts.at(-1 - kept), last.at(-1 - kept)?.part)) kept += 1
  const earlier = last.slice(0, last.length - kept)
  const edited = parts.slice(0, parts.length - kept).map((part, at) => {
    const was = earlier[at]
    return was && isSame(was.part, part) ? was : { key: was?.key ?? Symbol(), part }
  })
  return [...edited, ...last.slice(earlier.length)]
}

/** How many parts and runs of words there are, at any depth. */
export const sizeOf = (parts: Part['children']): number =>
  parts.reduce((sum, part) => sum + 1 + (typeof part === 'string' ? 0 : sizeOf(part.children)), 0)

/** The start of a text, up to this size. It may stop inside a list or table. What is whole is not copied. */
export function startOf(parts: Part['children'], size: number): Part['children'] {
  const start: Part['children'] = []
  let room = size
  for (const part of parts) {
    if (room <= 0) break
    const needs = sizeOf([part])
    const fits = needs <= room || typeof part === 'string'
    start.push(fits ? part : { ...part, children: startOf(part.children, room - 1) })
    room -= needs
  }
  return start
}
