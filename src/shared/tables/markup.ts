import { hasDice, namesIn, type Formula } from '../dice/formula'
import { parseFormula } from '../dice/parse'
import { rememberedByText } from '../records'
import { Refusal } from '../refusal'
import { attempt } from './attempt'
import { TABLE_NAMES } from './names'
import type { Row } from './schema'

/** What a result's text can ask for between double square brackets. */
export type Mark =
  | { type: 'dice'; formula: Formula }
  | { type: 'link'; name: string; times?: Formula }
  | { type: 'again'; times: number }
  /** A line of quick entry, for whoever the row is rolled for. */
  | { type: 'action'; line: string }

/** A mark may hold brackets of its own, as in [[Gems [rare]]]. [[[1d4]]] is a mark that stands in brackets. */
export const MARK = /\[\[(?!\[[^[\]\n]{0,200}\]\]\])((?:[^[\]\n]|\[[^[\]\n]{0,200}\]){1,300})\]\]/g

/** About how many marks a text has, found without reading them. */
export const countMarks = (text: string) => (text.includes('[[') ? text.split('[[').length - 1 : 0)

const TIMES: Record<string, number> = { again: 1, twice: 2, 'two times': 2, thrice: 3, 'three times': 3 }
const USING_ALL =
  '(?:and |then )?(?:combin|merg|mix|(?:us|apply|keep|tak)\\w* (?:both|all|each)|ignor|disregard|re-?roll)'
const AGAIN = new RegExp(
  String.raw`^\W{0,3}(?:re-?)?roll (${Object.keys(TIMES).join('|')})( twice)?(?: more| again)?(?: on this table)?(?:$|[.,;:!]| \(| [-–—] | ${USING_ALL})`,
  'i',
)

/** How many more rolls a result such as "Roll twice, ignoring this result" asks for. */
export function rollsAgain(text: string): number {
  const [, times = '', twice] = AGAIN.exec(text) ?? []
  return twice ? 2 : (TIMES[times.toLowerCase()] ?? 0)
}

export function diceFormula(text: string): Formula | undefined {
  const { value } = attempt(() => parseFormula(text))
  return value && hasDice(value.root) ? value : undefined
}

/** "Do Not Open" is a table's name. */
const ACTION = /^(?:do:? +|Do:? +(?=\p{Ll}))(.+)$/u

export const readMark = rememberedByText((inside): Mark => {
  const text = inside.trim()
  const [, line] = ACTION.exec(text) ?? []
  if (line) return { type: 'action', line }
  const again = rollsAgain(text)
  if (again) return { type: 'again', times: again }
  const formula = diceFormula(text)
  if (formula && namesIn(formula).every((name) => TABLE_NAMES.includes(name)))
    return { type: 'dice', formula }
  const [, count = '', name = ''] = /^(\S+) [x×] (.+)$/.exec(text) ?? []
  const times = /^\d{1,4}$/.test(count) ? parseFormula(count) : diceFormula(count)
  return times ? { type: 'link', name: unquoted(name), times } : { type: 'link', name: unquoted(text) }
})

function leadsTo(link: string, name: string): boolean {
  const [[whole, inside = ''] = []] = link.matchAll(MARK)
  const mark = whole === link ? readMark(inside) : undefined
  return mark?.type === 'link' && mark.name === name
}

/** A name that would be read as something else, such as 2d6, is written in quotation marks. */
function unquoted(text: string): string {
  const [, name] = /^"(.+)"$/.exec(text) ?? []
  return name && !leadsTo(`[[${name}]]`, name) ? name : text
}

/** The link to the table of this name. There is none if the name's square brackets do not pair up. */
export function linkTo(name: string, times?: string): string | undefined {
  const count = times ? `${times} x ` : ''
  return [name, `"${name}"`].map((written) => `[[${count}${written}]]`).find((link) => leadsTo(link, name))
}

/** The names of the tables that these rows link to, each once. */
export const linksIn = (rows: Row[]): string[] => [
  ...new Set(marksIn(rows).flatMap((mark) => (mark.type === 'link' ? mark.name : []))),
]

export function marksIn(rows: Row[]): Mark[] {
  const marks = new Set<string>()
  for (const { cells } of rows) {
    for (const cell of cells)
      if (cell.includes('[[')) for (const [, inside = ''] of cell.matchAll(MARK)) marks.add(inside)
  }
  return [...marks].map(readMark)
}

const ROLLING = /^((?:(?:all|here|place) +)?(?:secretly +)?roll +)(.+)$/i

/** The ways to read a line that rolls on a table: all of it as the name, and then with a modifier after that. */
export const tablesRolledBy = rememberedByText(
  (line): { start: string; name: string; modifier: string }[] => {
    const [, start, text] = ROLLING.exec(line.trim()) ?? []
    if (!start || !text) return []
    // "Roll on Omens" is how the editor words it, but a table may be called "On the road".
    const on = /^on +/i.exec(text)?.[0]
    return [...readingsOf(start, text), ...(on ? readingsOf(start + on, text.slice(on.length)) : [])]
  },
)

function readingsOf(start: string, text: string) {
  const ends = [...text.matchAll(/(?<=\S) *[-+−]/g)].map(({ index }) => index)
  return [text.length, ...ends.reverse()].map((end) => ({
    start,
    name: text.slice(0, end),
    modifier: text.slice(end),
  }))
}

/** The line, rolling on its table under the new name that `rename` gives. */
export function rerolling(line: string, rename: (name: string) => string | undefined): string {
  const rolled = tablesRolledBy(line).find(({ name }) => rename(name))
  return rolled ? `${rolled.start}${rename(rolled.name)}${rolled.modifier}` : line
}

/** The text with its links pointed at the new names that `rename` gives. */
export function relinked(text: string, rename: (name: string) => string | undefined): string {
  return text.replace(MARK, (whole, inside: string) => {
    const read = readMark(inside)
    const mark: Mark = read.type === 'action' && rename(inside) ? { type: 'link', name: inside } : read
    if (mark.type === 'action') return whole.replace(mark.line, () => rerolling(mark.line, rename))
    if (mark.type !== 'link') return whole
    const name = rename(mark.name) ?? mark.name
    const link = name === mark.name ? whole : linkTo(name, mark.times?.text)
    if (link) return link
    throw new Refusal(`Links could not follow the name “${name}”. Use square brackets only in single pairs.`)
  })
}
