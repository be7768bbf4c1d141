import { follows } from '../ranges'
import { highOf, lowOf, type Range } from '../rows'
import { readColumns } from './columns'
import { dieIn, headingWords, isHeadedByDie } from './die'
import { columnOf, namesRoll } from './layout'
import { titled, unheaded } from './list'
import { naming, quoted, type TableReading } from './offer'
import { pageFooters } from './page-footers'
import { isChain } from './range-column'
import { ENDS_SENTENCE, leadingRange, possibleStarts, rowStarts, type Start } from './row-starts'
import { checkRows } from './source'

const KEEPS_HYPHEN = /\b(?:self|well|non|half|ill|one|two|three|four|five|six|ten|long|short)-$/i
const MARK = String.raw`\*{1,3}|[†‡§¹²³⁴-⁹]`
const MARK_AFTER_WORD = new RegExp(String.raw`(?<=[^\s*])(?:${MARK})`, 'g')
/** A star that is closed again on its line is emphasis. */
const LEADING_MARK = new RegExp(String.raw`^(?:${MARK})(?!\*|\S[^*]*[^\s*]\*)`)

function unwrap(lines: string[]): string {
  return lines
    .filter(Boolean)
    .map((line, index, all) => {
      const next = all[index + 1]
      if (next === undefined || !/\w-$/.test(line)) return `${line} `
      return /\p{Ll}-$/u.test(line) && /^\p{Ll}/u.test(next) && !KEEPS_HYPHEN.test(line)
        ? line.slice(0, -1)
        : line
    })
    .join('')
    .trim()
}

/** A new table begins where the numbers start over. A lone number, as in the title "100 Trinkets", is no table. */
function runsOf(starts: Start[]): Start[][] {
  const runs: Start[][] = []
  for (const start of starts) {
    const run = runs.at(-1)
    const [first, second, last] = [run?.[0], run?.[1], run?.at(-1)]
    const falling =
      first &&
      lowOf((second ?? start).range) < lowOf(first.range) &&
      follows((second ?? start).range, first.range)
    const again =
      first &&
      last &&
      lowOf(start.range) <= Math.max(lowOf(first.range), 3) &&
      lowOf(start.range) < lowOf(last.range)
    const isTen = last?.range.max === 9 && start.label.startsWith('0') && start.range.max === 0
    if (run && (falling || !again || isTen)) run.push(start)
    else runs.push([start])
  }
  return runs.filter((run) => run.length > 1)
}

/** How many of the lines after a table's last number still belong to that row. */
function lastRowLength(row: string, after: string[], tableFollows: boolean): number {
  const end = after.findIndex((line, index) => {
    const above = after[index - 1] ?? row
    const isTitle =
      tableFollows &&
      after.length - index <= 2 &&
      /^\p{Lu}/u.test(line) &&
      (ENDS_SENTENCE.test(above) || !ENDS_SENTENCE.test(line))
    return (
      above !== '' &&
      (line === '' || line.startsWith('#') || (tableFollows && isHeadedByDie(line)) || isTitle)
    )
  })
  return end < 0 ? after.length : end
}

/** Where the footnotes begin in the lines under a last row: at a mark that follows a word `above`, as no bullet does. */
function footnotesAt(under: string[], above: string[]): number {
  const marks = new Set(above.flatMap((line) => line.match(MARK_AFTER_WORD) ?? []))
  const at = under.findIndex((line) => marks.has(LEADING_MARK.exec(line)?.[0] ?? ''))
  return at < 0 ? under.length : at
}

/** Splits off a second half that stands beside the first, as in "1 Ash 4 Elm". */
function besideHalf(texts: string[], last: Range): [string[], string[], string[]] | undefined {
  const halves: [string[], string[], string[]] = [[], [], []]
  let previous = last
  for (const [index, text] of texts.entries()) {
    const split = [...text.slice(0, 300).matchAll(/ (?=\d)/g)]
      .map(({ index: at }) => ({ at, start: leadingRange(text.slice(at + 1)) }))
      .find(({ start }) => start?.text && follows(previous, start.range))
    if (!split?.start && (index < 2 || index < texts.length - 2)) return undefined
    previous = split?.start?.range ?? previous
    halves[0].push(text.slice(0, split?.at))
    halves[1].push(split?.start?.label ?? '')
    halves[2].push(split?.start?.text ?? '')
  }
  return halves
}

/** Splits off a further range column, as in "01–10 01–25 Wolves". */
function nextRangeColumn(texts: string[], last: Range): [string[], string[]] | undefined {
  const starts = texts.map(
    (text) =>
      leadingRange(text) ??
      (/^\p{Pd} /u.test(text) ? { label: '-', text: text.slice(2), range: undefined } : undefined),
  )
  const ranges = starts.flatMap((start) => start?.range ?? [])
  if (starts.includes(undefined) || !isChain(ranges) || ranges.at(-1)?.max !== last.max) return undefined
  return [starts.map((start) => start?.label ?? ''), starts.map((start) => start?.text ?? '')]
}

function columnsIn(texts: string[], last: Range): string[][] {
  const further = nextRangeColumn(texts, last)
  if (further) return [further[0], ...columnsIn(further[1], last)]
  const half = besideHalf(texts, last)
  const end = half && leadingRange(half[1].findLast(Boolean) ?? '')?.range
  return half && end && highOf(end) > highOf(last) ? [half[0], half[1], ...columnsIn(half[2], end)] : [texts]
}

/** The title, the heading of the range column and the notes in the lines above a table. */
function heading(above: string[], fallback: string) {
  const lines = above.filter(Boolean).map(unheaded)
  const [word = '', ...rest] = headingWords(lines.at(-1) ?? '')
  const isColumnHeads =
    namesRoll(word) &&
    rest.length <= 4 &&
    !ENDS_SENTENCE.test(rest.join(' ')) &&
    !(rest.length > 0 && dieIn(rest.join(' ')) && !dieIn(word))
  const die = isColumnHeads ? word : undefined
  if (isColumnHeads && (lines.length > 1 || rest.length === 0)) lines.pop()
  const dieLine = lines.findLastIndex((line) => /^\W?d\d+ ./i.test(line) && headingWords(line).length > 1)
  const title =
    dieLine >= 0 ? dieLine : lines.findIndex((line) => line.length <= 80 && !/^roll\b|[.,]$/i.test(line))
  const [name = fallback] = title < 0 ? [] : lines.splice(title, 1)
  return { die, title: titled(name), notes: lines }
}

/** Text in which each row begins with its range, and may wrap over several lines. */
export function readNumbered(given: string[], fallback: string, preamble: string[] = []): TableReading[] {
  const starts = possibleStarts(given)
  const footers = pageFooters(given, starts)
  const lines = given.filter((_, index) => !footers.has(index))
  const possible = footers.size > 0 ? possibleStarts(lines) : starts
  const possibleAt = new Map(possible.map((start) => [start.line, start]))
  // Without two numbers in sequence, these are items such as "3 wolves", not ranges.
  const runs = runsOf(rowStarts(possible, lines)).filter((run) => {
    const steps = run.filter(({ range }, index) =>
      [run[index - 1], run[index + 1]].some((other) => other && follows(other.range, range)),
    )
    const isTooFew = run.length < 4 && run.every(({ range }) => range.min === range.max && lowOf(range) > 1)
    return (steps.length * 3 >= run.length && !isTooFew) || run.every(({ range }) => range.min !== range.max)
  })
  checkRows(runs.flat().length)
  let unread = 0

  return runs.flatMap((run, index) => {
    const top = unread
    const { die, title, notes } = heading(lines.slice(unread, run[0]?.line), fallback)
    const doubts: string[] = []
    let footnotes: string[] = []
    const dropped = index === 0 ? given.filter((_, line) => footers.has(line)).map(quoted) : []
    const nextTable = runs[index + 1]?.[0]?.line
    const texts = run.map((start, row) => {
      const next = run[row + 1]?.line
      const after = lines.slice(start.line + 1, next ?? nextTable)
      const own = next ? after : after.slice(0, lastRowLength(start.text, after, nextTable !== undefined))
      unread = start.line + 1 + own.length
      if (!next) footnotes = own.splice(footnotesAt(own, lines.slice(top, start.line + 1)))
      const kept = own.filter((line, offset) => {
        const passedOver = possibleAt.get(start.line + 1 + offset)
        const isFurniture =
          (/^\d+$/.test(line) && start.text !== '') ||
          (die !== undefined &&
            line.startsWith(`${die} `) &&
            /^ \p{Lu}.{0,24}$/u.test(line.slice(die.length)))
        if (isFurniture) dropped.push(quoted(line))
        else if (passedOver && !passedOver.runsOn) doubts.push(quoted(line))
        return !isFurniture
      })
      return unwrap([start.text, ...kept])
    })

    const below = [...footnotes, ...(nextTable === undefined ? lines.slice(unread) : [])].filter(Boolean)
    const warnings = [
      ...naming('Joined to the row above, though starting with a number:', doubts),
      ...naming('Left out as page numbers or headings:', dropped),
      ...(below.length ? [`The text after the last row went into the notes: ${quoted(unwrap(below))}.`] : []),
    ]
    const key = columnOf(
      die ?? '',
      run.map(({ label }) =>
        label.replace(/(?<=^\d+)-$/, (dash) =>
          run.every(({ label: other }) => other.endsWith('-')) ? '' : dash,
        ),
      ),
    )
    const last = key.all.at(-1) ?? { min: null, max: null }
    const columns = [key, ...columnsIn(texts, last).map((cells) => columnOf('', cells))]
    const base = { ...title, preamble: [...preamble, ...notes, unwrap(below)], warnings }
    return readColumns(base, columns, key)
  })
}

/** A table run together in one paragraph, as in "01-40% Fog. 41-00% Rain." */
export function readRunTogether(lines: string[], name: string): TableReading[] {
  const parted = unwrap(lines).split(/(?<=[.;:!?]) (?=\d+(?:\p{Pd}\d+)?[%.:)]{0,2} )/u)
  return readNumbered(parted, name)
    .filter(({ rows }) => isChain(rows) && rows[0]?.min === 1)
    .map((reading) => ({
      ...reading,
      warnings: [...reading.warnings, 'The rows were run together. Check where each one ends.'],
    }))
}
