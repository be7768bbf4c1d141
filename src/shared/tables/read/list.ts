import { readUnnumbered } from './columns'
import { dieIn, headingWords, isHeadedByDie } from './die'
import { columnOf } from './layout'
import type { TableReading } from './offer'

export const BULLET = /^[-*+•‣◦▪·–—] /
export const unheaded = (line: string) => line.replace(/^#+ /, '').replaceAll(' \\n ', '\n')

/** "d12 Built by…" names a die and a table. */
export function titled(title: string): { name: string; die?: string } {
  const [die = '', ...words] = headingWords(title)
  if (words.length === 0 || !/^1?d\d/i.test(die) || !dieIn(die)) return { name: title.replace(/:$/, '') }
  return { name: words.join(' ').replace(/^\p{Pd} |:$/gu, ''), die: die.replace(/:$/, '') }
}

/** One result for each item, under its own number if the list has them. */
export function readItems(
  items: string[],
  base: Pick<TableReading, 'name' | 'preamble' | 'warnings'>,
  numbers: number[] = [],
): TableReading[] {
  if (numbers.length === 0) return readUnnumbered(base, [columnOf('', items.filter(Boolean))])
  // Markdown lets every item be written "1.".
  const counted = numbers.every((number) => number === numbers[0])
    ? numbers.map((number, index) => number + index)
    : numbers
  const { ranges } = columnOf('', counted.map(String))
  const rows = items.flatMap((item, index) =>
    (ranges[index] ?? []).map((range) => ({ ...range, cells: [item] })),
  )
  return rows.length > 1 ? [{ ...base, columns: [], rows, doubtful: true }] : []
}

/** Running text breaks off in mid-sentence or runs to paragraphs; a list does neither. */
function isProse(lines: string[]): boolean {
  const wrapped = lines.filter(
    (line, index) => line.length > 45 && /[\p{Ll},]$/u.test(line) && /^\p{Ll}/u.test(lines[index + 1] ?? ''),
  )
  const paragraphs = lines.filter(
    (line) => (line.length > 200 || lines.length < 6) && /\p{Ll}{3}[.!?] \p{Lu}/u.test(line),
  )
  return wrapped.length * 4 >= lines.length || paragraphs.length * 2 >= lines.length
}

const ASKS_FOR_ROLL = /^roll (?:an? )?\d*d[\d%]+(?: on this table| below)?[.:]?$/i

/** A title such as "Rumours (d4)" is told from a result such as "Wolves (d4)" by what stands under it. */
function namesItsLength(lines: string[], index: number): boolean {
  if (ASKS_FOR_ROLL.test(lines[index + 1] ?? '')) return true
  const [, sides] = /\(1?d(\d{1,3})\)$/i.exec(lines[index] ?? '') ?? []
  if (!sides) return false
  const under = lines.slice(index + 1, index + Number(sides) + 2)
  return under.filter(Boolean).length === Number(sides) && !under[Number(sides)]
}

/** Lines with no numbers. A line such as "d12 Built by…" or "Weather:" above a block of them names a list. */
export function readList(lines: string[], name: string): TableReading[] {
  const isSpaced = lines.every((line, index) => !line || !lines[index + 1])
  const lists: { name: string; die?: string; preamble: string[]; items: string[] }[] = [
    { name, preamble: [], items: [] },
  ]
  lines.forEach((line, index) => {
    const list = lists.at(-1)
    if (!line || !list) return
    const opensBlock = !lines[index - 1] && !(isSpaced && list.items.length > 0)
    const standsAlone = !isSpaced && list.items.length === 0 && lists.length === 1 && !lines[index + 1]
    const overBullets = !BULLET.test(line) && BULLET.test(lines[index + 1] ?? '')
    const namesDie = isHeadedByDie(line) || /^\W?d[\d%]/i.test(line) || namesItsLength(lines, index)
    if ((line.startsWith('### ') || ASKS_FOR_ROLL.test(line)) && list.items.length === 0)
      list.preamble.push(unheaded(line))
    else if (opensBlock && (standsAlone || overBullets || namesDie || /^#+ |:$/.test(line))) {
      lists.push({ ...titled(unheaded(line)), preamble: [], items: [] })
    } else list.items.push(line)
  })
  return lists.flatMap(({ items, ...base }) =>
    isProse(items) && !base.die && !items.every((item) => BULLET.test(item))
      ? []
      : readItems(
          items.map((item) => item.replace(BULLET, '')),
          { ...base, warnings: [] },
        ),
  )
}
