import MarkdownIt from 'markdown-it'
import { dieIn } from './die'
import { readGrid } from './grid'
import { htmlGrids } from './html'
import { readItems } from './list'
import { bodyCells, headingText, pipeCells, plain, rendered } from './markdown-text'
import { namedApart, withBlockLinks, type NoteTable } from './note-links'
import { readNumbered } from './numbered'
import { isTitle, type TableReading } from './offer'
import { checkTables } from './source'

// GFM drops the cells beyond a table's heading and gives up on a miscounted rule, so pipe rows are split here.
const blocks = new MarkdownIt({ html: true }).disable(['table', 'inline', 'reference'])

const FRONT_MATTER = /^\s*---[ \t]*\n(?=[\w-]+:)[^]*?\n(?:---|\.\.\.)[ \t]*(?:\n|$)/
const RULE = /^(?=.*\|)(?=.*-)[-\s|:+]+$/
const CAPTION = /^(?:\*\*[^*]+\*\*:?|__[^_]+__:?|Table\b.{1,100})$/

const BLOCK_LINE = /^\^([\w-]+)$/

/** "Table 3: Weather" above one table of a book is Weather. */
const unnumbered = (caption: string) => caption.replace(/^Table ?\d* ?[-–—:.] ?|:$/g, '')

export const hasPipeTable = (text: string) =>
  text.split('\n').some((line) => RULE.test(line.replace(/^[> ]+/, '')))

class Note {
  readonly found: NoteTable[] = []
  /** Bulleted lists, which count only if the note has nothing better. */
  readonly bulleted: TableReading[] = []
  private preamble: string[] = []
  private caption: string | undefined
  private rows: string[][] = []
  private ruled = false
  private isHeaded = false
  /** The table that an `^id` on the next line would belong to. */
  private latest: NoteTable | undefined

  constructor(private heading: string) {}

  private get name(): string {
    return this.caption ?? this.heading
  }

  private add(readings: TableReading[]): void {
    for (const reading of readings) this.found.push(reading)
    if (readings.length === 0) return
    this.latest = readings[0]
    this.preamble = []
    this.caption = undefined
  }

  endTable(): void {
    const { name, preamble, rows, ruled } = this
    if (rows.length === 0) return
    const cells = rows.map((row, index) => (index === 0 && ruled ? row.map(headingText) : bodyCells(row)))
    // Under an empty heading, the first row may be the real one.
    this.add(readGrid({ name, preamble, rows: cells, headed: ruled && cells[0]?.some(Boolean) }))
    this.rows = []
    this.ruled = false
  }

  startSection(heading: string, isTop: boolean, underTitle: boolean): void {
    this.endTable()
    const text = isTop ? rendered(heading) : unnumbered(plain(heading))
    // "Category: Moves" straight under a title describes it.
    if (underTitle && /^\w+: /.test(text) && !dieIn(text)) return void this.preamble.push(text)
    this.heading = text || this.heading
    this.isHeaded = true
    this.caption = undefined
    this.preamble = []
  }

  html(html: string): void {
    this.endTable()
    this.add(htmlGrids(html, this.name).flatMap(readGrid))
  }

  list(items: string[], numbers: number[]): void {
    this.endTable()
    const { name, preamble } = this
    const [, block] = /\s\^([\w-]+)$/.exec(items.at(-1) ?? '') ?? []
    const texts = items.map((item) => plain(item.replace(/\s\^[\w-]+$/, '')))
    const withBlock = (readings: TableReading[]) =>
      readings.map((reading) => ({ ...reading, block: block?.toLowerCase() }))
    const numbered = numbers.length === 0 ? readNumbered(texts, name, preamble) : []
    if (numbered.length > 0) return this.add(withBlock(numbered))
    const readings = withBlock(readItems(texts, { name, preamble, warnings: [] }, numbers))
    const hasDie = [name, preamble.at(-1) ?? ''].some(dieIn)
    if (numbers.length > 0 || hasDie || block) this.add(readings)
    else this.bulleted.push(...readings)
  }

  paragraph(content: string): void {
    const lines = content.split('\n').map((line) => line.trim())
    let words: string[] = []
    const endWords = () => {
      if (words.length > 0) this.prose(words)
      words = []
    }
    let inTable = false
    lines.forEach((line, index) => {
      const overRule = RULE.test(lines[index + 1] ?? '')
      inTable = line.includes('|') && (inTable || overRule || line.startsWith('|'))
      if (!inTable) return void words.push(line)
      endWords()
      if (overRule && index === 0) this.endTable()
      if (RULE.test(line)) this.ruled ||= this.rows.length === 1
      else this.rows.push(pipeCells(line))
    })
    endWords()
  }

  private prose(lines: string[]): void {
    this.endTable()
    const [, block] = BLOCK_LINE.exec(lines[0] ?? '') ?? []
    if (block && this.latest) this.latest.block = block.toLowerCase()
    this.latest = undefined
    const mayBeRows = lines.length > 2 || lines.every((line) => /^\d/.test(line))
    const numbered = mayBeRows ? readNumbered(lines.map(plain), this.name, this.preamble) : []
    if (numbered.length > 0) return this.add(numbered)
    const [last = ''] = lines.slice(-1)
    // Where nothing else names a table, a lone title above it does.
    const isLone = !this.isHeaded && !this.caption && this.preamble.length + lines.length === 1
    const isCaption = (CAPTION.test(last) && last.length < 200) || (isLone && isTitle(last))
    const text = rendered(
      (isCaption ? lines.slice(0, -1) : lines)
        .filter((line) => !/^(?:\^[\w-]+|`dice:.*`|\{[:.].*\})$/.test(line))
        .join(' '),
    )
    if (text) this.preamble.push(text)
    if (isCaption) this.caption = unnumbered(plain(last))
  }
}

export function readMarkdown(text: string, name: string): TableReading[] {
  const note = new Note(name)
  const tokens = blocks.parse(text.replace(FRONT_MATTER, ''), {})
  let list: { items: string[]; numbers: number[]; level: number } | undefined

  tokens.forEach(({ type, content, level, info }, index) => {
    if (!list && type.endsWith('_list_open')) {
      list = { items: [], numbers: [], level }
    } else if (list && type.endsWith('_list_close') && level === list.level) {
      note.list(list.items, list.numbers)
      list = undefined
    } else if (list && type === 'list_item_open' && level === list.level + 1) {
      list.items.push('')
      if (info) list.numbers.push(Number(info))
    } else if (!content) return
    else if (list && !hasPipeTable(content))
      list.items.push(`${list.items.pop()} ${content.replaceAll('\n', ' ')}`)
    else if (tokens[index - 1]?.type === 'heading_open') {
      // A rule of dashes straight under a table makes a heading of it.
      if (hasPipeTable(content)) note.paragraph(content)
      else
        note.startSection(
          content,
          tokens[index - 1]?.tag === 'h1',
          tokens[index - 2]?.type === 'heading_close' &&
            tokens[index - 2]?.tag === 'h1' &&
            tokens[index - 1]?.tag !== 'h2',
        )
    } else if (type === 'html_block' && /<table/i.test(content)) note.html(content)
    else note.paragraph(content)
  })
  note.endTable()
  const tables = note.found.length > 0 ? note.found : note.bulleted
  checkTables(tables.length)
  return withBlockLinks(namedApart(tables, name), name)
}
