import { filledCells } from '../../tables/read/grid'
import { BULLET } from '../../tables/read/list'
import { BOOK } from '../../world/columns'
import type { Headings } from './headings'

const LABELLED = /^(?:[-*•] )?([^:,;|\n]{1,40}):,? ?(.*)$/s
/** Before each label in "HP: 30, AC: 15". */
const BEFORE_LABEL = /[,;|] ?(?=\p{L}[^:,;|\n]{0,39}:)/u
/** "Mira - Level 6 Wizard", "Mira, Wizard 6" or "Mira (Wizard 6)". */
const NAME_AND_CLASS = /^(.{1,200}?)(?: [-–—] |, | \((?=.*\)$))(.*?)\)?$/
/** The rest of the line above, which no name looks like. */
const WRAPPED = /^[^\p{Lu}].*[.,]$/u

const MOST_LABELS = 200

function isOfCards(rows: string[][], { idOf, spells }: Headings): boolean {
  const labelOf = (cell = '') => idOf(LABELLED.exec(cell)?.[1] ?? '')
  const isLabel = (cell: string) => cell.includes(':')
  const isHeading = ([first = '', ...rest]: string[]) =>
    first.endsWith(':') && labelOf(first) === 'name'
      ? rest.length > 1 && rest.every((cell) => isLabel(cell) === isLabel(rest[0] ?? ''))
      : [first, ...rest].filter((cell) => !isLabel(cell) && idOf(cell)).length > 1
  const top = rows.filter((row) => row.length > 0).slice(0, 20)
  const ofSpells = top.flatMap(([first = '']) => LABELLED.exec(first)?.[1] ?? []).filter(spells.isTelling)
  if (new Set(ofSpells).size > 1) return false
  return new Set(top.flatMap(([first]) => labelOf(first) ?? [])).size > 1 && !top.some(isHeading)
}

/** Characters who are written as "Name: Mira", "Level: 6" and so on, as a table with a row for each. */
export function fromCards(grid: string[][], headings: Headings): string[][] | undefined {
  const rows = grid.map(filledCells)
  if (!isOfCards(rows, headings)) return undefined
  const { idOf } = headings
  const lines = rows.map((row) => row.join(', '))
  const labelIn = (line = '') => LABELLED.exec(line)?.[1]?.trim() ?? ''
  const firstName = lines.find((line) => idOf(labelIn(line)) === 'name')
  // Under "name: Ogre", a bulleted "- name: Club" is something that the ogre has.
  const isNested = (line: string) =>
    idOf(labelIn(line)) === 'name' && BULLET.test(line) && !BULLET.test(firstName ?? '')
  const cards: Map<string, string>[] = []
  const labels = new Set(['Name'])
  let open = ''

  function put(label: string, text: string, joint = '\n'): void {
    const isName = idOf(label) === 'name'
    if (isName && joint === '\n') cards.push(new Map())
    open = isName ? 'Name' : labels.has(label) || labels.size < MOST_LABELS ? label : 'Notes'
    labels.add(open)
    const had = cards.at(-1)?.get(open)
    cards.at(-1)?.set(open, had ? had + joint + text : text)
  }
  const runsOn = () => [BOOK, 'notes'].includes(idOf(open) ?? '')

  for (const [at, line] of lines.entries()) {
    if (!line) open = ''
    else if (isNested(line)) put('Notes', line)
    else if (labelIn(line))
      for (const [place, piece] of line.split(BEFORE_LABEL).entries()) {
        const text = LABELLED.exec(piece)?.[2] ?? piece
        if (place > 0 && runsOn() && !idOf(labelIn(piece))) put(open, piece, ', ')
        else put(labelIn(piece), text)
      }
    else if (runsOn()) put(open, line)
    else if (open && open !== 'Name' && WRAPPED.test(line)) put(open, line, ' ')
    else if (!firstName && labelIn(lines[at + 1] || lines[at + 2])) {
      const [, name = line, className] = NAME_AND_CLASS.exec(line) ?? []
      put('Name', name)
      if (className) put('Class', className)
    } else put('Notes', line)
  }
  return cards.length > 0
    ? [[...labels], ...cards.map((card) => [...labels].map((label) => card.get(label) ?? ''))]
    : undefined
}
