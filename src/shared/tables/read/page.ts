import { escaped } from '../write/markdown'
import { walk } from './html'
import { tidy } from './offer'

interface Block {
  kind: 'heading' | 'item' | 'line'
  text: string
  /** An item's bullet or number. */
  mark?: string
  /** Which of the page's lists an item is in. */
  list?: number
}

/** A page's headings, lines and list items. A list inside an item is a part of that item. */
function blocksOf(html: string, withTables: boolean): Block[] {
  const blocks: Block[] = [{ kind: 'line', text: '' }]
  const start = (kind: Block['kind'], more?: Partial<Block>) => blocks.push({ kind, text: '', ...more })
  let [skipped, depth, list] = [0, 0, 0]
  let number: number | undefined
  const isSkipped = (tag: string) => tag === 'nav' || (tag === 'table' && !withTables)
  walk(html.replace(/\s+/g, ' '), {
    text(more) {
      const block = blocks.at(-1)
      if (block && skipped === 0) block.text += more
    },
    open(tag, { start: first = '1', value }) {
      if (isSkipped(tag)) skipped++
      if (skipped > 0) return
      if (/^[ou]l$/.test(tag) && depth++ === 0) {
        const last = blocks.findLastIndex(({ kind }) => kind !== 'line')
        const item = blocks[last]
        // A list that takes up the count again is the same list, and what stood between belongs to its last item.
        if (tag === 'ol' && item?.kind === 'item' && parseInt(first) === number)
          for (const { text } of blocks.splice(last + 1)) item.text += ` ${text}`
        else list++
        number = tag === 'ol' ? parseInt(first) || 1 : undefined
      } else if (tag === 'li' && depth <= 1) {
        if (number !== undefined) number = parseInt(value ?? '') || number
        start('item', { list, mark: number === undefined ? '-' : `${number++}.` })
      } else if (/^h[1-6]$/.test(tag) && depth === 0) start('heading')
    },
    close(tag) {
      if (isSkipped(tag)) skipped--
      else if (skipped > 0) return
      else if (/^[ou]l$/.test(tag) ? --depth === 0 : /^h[1-6]$/.test(tag) && depth === 0) start('line')
    },
  })
  return blocks.map((block) => ({ ...block, text: tidy(block.text) })).filter(({ text }) => text)
}

function asMarkdown(blocks: Block[]): string {
  const written = blocks.map(({ kind, text, mark, list }, index) => {
    const [before, after] = [blocks[index - 1], blocks[index + 1]]
    const line = escaped(text.replaceAll('\n', ' '))
    if (kind === 'heading') return `\n## ${line}\n`
    // Markdown would run two lists together unless something stood between them.
    if (kind === 'item')
      return `${before?.list === list ? '' : before?.mark ? '\n---\n\n' : '\n'}${mark} ${line}`
    const lines = text.split('\n').map(escaped)
    const isTitle = after?.mark && before?.kind !== 'heading' && /^.{1,60}(?<![.!?])$/.test(lines[0] ?? '')
    return `\n${isTitle && lines.length < 3 ? `## ${lines.join('\n')}` : lines.join('\n')}`
  })
  return written.join('\n').trim()
}

/** A page with no table of results, as text to read. With a list it is Markdown, which keeps numbers and titles. */
export function pageText(html: string): string {
  const blocks = blocksOf(html, true)
  if (blocks.some(({ kind }) => kind === 'item')) return asMarkdown(blocks)
  return blocks
    .map(({ kind, text }) => (kind === 'heading' ? `\n${text}` : text))
    .join('\n')
    .trim()
}

/** The numbered lists that stand beside a page's tables, as Markdown. */
export function listsBesideTables(html: string): string {
  if (!/<ol\b/i.test(html)) return ''
  const isNumbered = (block?: Block) => block?.mark !== undefined && block.mark !== '-'
  const leadsToList = (block?: Block, next?: Block) => block?.kind === 'line' && isNumbered(next)
  return asMarkdown(
    blocksOf(html, false).filter(
      (block, at, all) =>
        isNumbered(block) ||
        leadsToList(block, all[at + 1]) ||
        (block.kind === 'heading' && (isNumbered(all[at + 1]) || leadsToList(all[at + 1], all[at + 2]))),
    ),
  )
}
