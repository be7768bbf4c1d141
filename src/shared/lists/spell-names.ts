import { Refusal } from '../refusal'
import { counted, wholeNumberIn } from '../words'
import type { SpellDetails } from '../world/state'
import { saysNothing } from './cells'

/** A spell as a cell names it, with whatever the cell says of it. */
export interface Named extends Partial<Pick<SpellDetails, 'level' | 'cost' | 'notes'>> {
  name: string
  /** A number alone in brackets, which may be its level or its cost. */
  figure?: number
}

const LEVEL = String.raw`(?:(?:level|lvl\.?|lv|l) ?(100|\d{1,2})|(\d{1,2})(?:st|nd|rd|th)(?:[ -]level)?)`
const LEVEL_FIRST = new RegExp(String.raw`^${LEVEL}(?: spells)? ?[:–—-] ?`, 'i')
const LEVEL_WITHIN = new RegExp(String.raw`\b${LEVEL}\b`, 'i')
const COST_WITHIN = /\bcost:? ?(\d{1,7})\b|\b(\d{1,7}) ?p\.?p\.?e\b\.?/i
/** "Bind (3)", "Bind [L3]" or "Bind - 12 P.P.E." */
const ASIDES = [/^(.+?) ?[([]([^()[\]]*\d[^()[\]]*)[)\]]$/, /^(.+?)(?: [-–—]|:)? (\d{1,7} ?p\.?p\.?e\.?)$/i]
const BULLET = /^(?:[-*–] |\d{1,3}[.)] )/

/** The most pieces between commas that one name is tried with. */
const LONGEST_NAME = 4
/** Room for a name and its brackets. */
const LONGEST_TEXT = 600

const MOST_IN_BOOKS = 20_000

export function checkBooks(spells: number): void {
  if (spells > MOST_IN_BOOKS)
    throw new Refusal(
      `One import can put at most ${counted(MOST_IN_BOOKS, 'spell')} into books. Bring fewer characters at a time.`,
    )
}

const numberIn = (match: RegExpExecArray | null) => (match ? Number(match.slice(1).find(Boolean)) : undefined)

/** Parts text at each separator that is outside brackets and quotation marks. */
function parted(text: string, separators: string): string[] {
  const pieces = ['']
  for (const [piece] of text.matchAll(
    /[\w ]+|"(?:[^"\n]|""){1,500}"|\([^()\n]{0,200}\)|\[[^[\]\n]{0,200}\]|[^]/g,
  )) {
    if (piece.length === 1 && separators.includes(piece)) checkBooks(pieces.push('') - 1)
    else pieces[pieces.length - 1] += piece
  }
  return pieces
}

/** "Bind (level 3, cost 12)" */
function namedIn(text: string, isKnown: (name: string) => boolean): Named {
  const unquoted = (name: string) => /^"(.*)"$/.exec(name)?.[1]?.replaceAll('""', '"') ?? name
  const [, name = '', aside = ''] = ASIDES.map((form) => form.exec(text)).find(Boolean) ?? []
  if (!name || isKnown(text)) return { name: unquoted(text) }
  if (/^\d{1,3}(?:,?\d{3})?$/.test(aside)) return { name: unquoted(name), figure: wholeNumberIn(aside) }
  const left = aside.replace(LEVEL_WITHIN, '').replace(COST_WITHIN, '')
  return {
    name: unquoted(name),
    level: numberIn(LEVEL_WITHIN.exec(aside)),
    cost: numberIn(COST_WITHIN.exec(aside)),
    ...(/[\p{L}\d]/u.test(left) && { notes: `(${aside})` }),
  }
}

/** The spells in a cell. Semicolons part them, or else commas, or else slashes. Commas never part a name that `isKnown`. */
export function spellsIn(text: string, isKnown: (name: string) => boolean): Named[] {
  const cell = /[,;\n"(]/.test(text) || isKnown(text) ? text : text.replaceAll(' / ', ';')
  let count = 0
  const bySemicolons = parted(cell, ';').length > 1
  return parted(cell, ';\n|•·').flatMap((written) => {
    const line = written.trim().replace(BULLET, '')
    const heading = LEVEL_FIRST.exec(line)
    const list = line.slice(heading?.[0].length)
    const pieces = bySemicolons && !heading ? [list] : parted(list, ',')
    checkBooks((count += pieces.length))
    const found: Named[] = []
    for (let from = 0; from < pieces.length;) {
      const upTo = (end: number) =>
        namedIn(pieces.slice(from, end).join(',').trim().slice(0, LONGEST_TEXT), isKnown)
      let to = Math.min(pieces.length, from + LONGEST_NAME)
      while (to > from + 1 && !isKnown(upTo(to).name)) to--
      const named = upTo(to)
      const name = from > 0 && !isKnown(named.name) ? named.name.replace(/^(?:and|&) /, '') : named.name
      if (isKnown(name) || !saysNothing(name))
        found.push({ ...named, name, level: named.level ?? numberIn(heading) })
      from = to
    }
    return found
  })
}

/** The cell that `spellsIn` reads back as these spells. */
export function spellsText(spells: SpellDetails[], withFigures: boolean): string {
  const texts = spells.map(({ name, level, cost }) => {
    const isPlain = !/[,;|•·"()[\]]|^[\d\s/]+$/.test(name) && !BULLET.test(name) && !LEVEL_FIRST.test(name)
    const figures = withFigures ? ` (level ${level}${cost > 0 ? `, cost ${cost}` : ''})` : ''
    return (isPlain ? name : `"${name.replaceAll('"', '""')}"`) + figures
  })
  return texts.join('; ')
}
