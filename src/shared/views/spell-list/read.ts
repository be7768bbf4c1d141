import { GAME } from '../../game'
import { Refusal } from '../../refusal'
import { isNarrated, type Measured } from '../../rules/effects/measures'
import { few } from '../../tables/coverage'
import { plainFigure } from '../../tables/read/figures'
import { filledCells, squared, type Grid } from '../../tables/read/grid'
import { leftOut, namesTotal } from '../../tables/read/offer'
import type { Source } from '../../tables/read/source'
import { MAX_ROWS } from '../../tables/schema'
import { counted } from '../../words'
import type { SpellDetails } from '../../world/state'
import type { KnownBy } from '../../world/tables/new-spells'
import { listGrids } from './grids'
import { letters, readSave } from './saves'

const HEADINGS: Partial<Record<keyof SpellDetails | 'knownBy', RegExp>> = {
  name: /^(?:spell|name|spellname|title|invocation)$/,
  level: /^(?:spell)?(?:level|lvl|lv|lev|tier|rank)$/,
  cost: /^(?:(?:ppe|mana|mp)(?:cost)?|cost(?:ppe|inppe)?|points)$/,
  discipline: /^(?:discipline|speciality|specialty|tradition|colou?r)$/,
  kind: /^(?:kind|kindofmagic|type|school|category)$/,
  saveKind: /^(?:saves?|savekind|savingthrows?)$/,
  onSave: /^(?:ona?save|saveeffect|ifsaved)$/,
  range: /^range$/,
  duration: /^(?:duration|lasts)$/,
  damage: /^(?:damage|dmg)$/,
  healing: /^(?:healing|heals?)$/,
  condition: /^conditions?$/,
  armour: /^armou?r$/,
  knownBy: /^(?:knownby|casters?|characters?|who)$/,
  mindAltering: /^mind(?:altering|affecting)?$/,
  notes: /^(?:notes?|description|effect|text|summary)$/,
}

export const YES = /^(?:y|yes|true|1|x|[✓✔☑]|wahr|vrai|ja|oui)$/i
export const NO = /^(?:n|no|false|0|[-☐✗]|falsch|faux|nein|non)?$/i

export interface SpellList {
  spells: SpellDetails[]
  knownBy?: KnownBy[]
  warnings: string[]
}

/** The whole number in "12", "1,200", "3rd" or "Level 3". */
export function wholeNumber(text: string): number | undefined {
  const [, digits] =
    /^(?:level |lvl |l)?(\d{1,3}(?:[,. ']\d{3})+|\d+)(?:[.,]0{1,2})?(?:st|nd|rd|th)?(?:[ -]level| ?p\.?p\.?e\.?)?$/i.exec(
      text,
    ) ?? []
  return digits === undefined ? undefined : Number(digits.replace(/\D/g, ''))
}

/** What a row says that has no field, or that does not fit its field, is kept in the notes. */
function spellOf(
  heading: string[],
  places: Map<string, number>,
  row: string[],
  doubt: (why: string) => void,
): SpellDetails {
  const cell = (field: keyof SpellDetails) => row[places.get(field) ?? -1] ?? ''
  const kept = new Set([...row.keys()].filter((index) => ![...places.values()].includes(index)))
  function unread<Value>(field: keyof SpellDetails, why: string, value: Value): Value {
    doubt(why)
    kept.add(places.get(field) ?? -1)
    return value
  }

  const level = wholeNumber(plainFigure(cell('level')))
  const cost = /^[-–—]?$/.test(cell('cost')) ? 0 : wholeNumber(plainFigure(cell('cost')))
  const leading = Number(/^\p{Sc}?(\d{1,6})(?![\d,.d])/u.exec(cell('cost'))?.[1] ?? 0)
  const save = readSave(cell('saveKind'))
  if (!save.whole) unread('saveKind', 'The save is not fully understood, so check it', null)
  const after = readSave(cell('onSave'))
  const { onSave = save.resisted.onSave ?? 'negates' } = after.resisted
  if (!after.whole) unread('onSave', 'What a save does is not fully understood, so check it', null)

  function words(field: 'range' | 'condition' | Measured): string {
    const text = cell(field).replaceAll('\n', ' ')
    if (text.length > 200) return unread(field, `The ${field} is too long, and is kept in the notes`, '')
    if (field !== 'range' && field !== 'condition' && isNarrated(field, text))
      doubt(`The ${field} is kept as text, for you to apply`)
    return text
  }

  const mind = cell('mindAltering')
  const spell = {
    ...GAME.blank<SpellDetails>('spells'),
    name: cell('name').replaceAll('\n', ' ').slice(0, 200),
    level:
      level && level <= 100 ? level : unread('level', 'Set to level 1, for want of a level from 1 to 100', 1),
    cost:
      cost !== undefined && cost <= 1_000_000
        ? cost
        : unread('cost', 'The cost is not a plain number, so check it', leading),
    discipline: cell('discipline').slice(0, 200),
    kind: cell('kind').slice(0, 200),
    ...save.resisted,
    onSave,
    range: words('range'),
    duration: words('duration'),
    damage: words('damage'),
    healing: words('healing'),
    condition: words('condition'),
    armour: words('armour'),
    mindAltering:
      YES.test(mind) || (!NO.test(mind) && unread('mindAltering', 'Taken as not mind-altering', false)),
  }
  const extras = [...kept].flatMap((index) =>
    row[index] ? [heading[index], row[index]].filter(Boolean).join(': ') : [],
  )
  const notes = [cell('notes'), ...extras].filter(Boolean).join('\n')
  if (notes.length > 20_000) doubt('The notes are cut at 20,000 characters')
  return { ...spell, notes: notes.slice(0, 20_000) }
}

/** What a list of spells would keep under this heading. */
export const spellFieldOf = (heading: string) =>
  Object.entries(HEADINGS).find(([, pattern]) => pattern.test(letters(heading)))?.[0]

function placesIn(heading: string[]): Map<string, number> {
  const found = Object.entries(HEADINGS).map(
    ([field, pattern]) => [field, heading.findIndex((cell) => pattern.test(letters(cell)))] as const,
  )
  return new Map(found.filter(([, index]) => index >= 0))
}

/** The spells in sheets that each have a row of headings. */
export function spellsInGrids(grids: Grid[], progress?: (done: number) => void): SpellList {
  const spells: SpellDetails[] = []
  const knownBy: KnownBy[] = []
  const warnings = grids.flatMap((grid) => grid.warnings ?? [])
  const doubts = new Map<string, string[]>()
  const lines = grids.reduce((sum, { rows }) => sum + rows.length, 0)

  for (const grid of grids) {
    const rows = squared(grid.rows).filter((row) => row.some(Boolean))
    const top = rows
      .slice(0, 20)
      .findIndex((row) => placesIn(row).has('name') && (placesIn(row).size > 1 || row.length === 1))
    const heading = rows[top]
    if (!heading) {
      if (rows.length > 0)
        warnings.push(`The sheet “${grid.name}” has no column headed Name, and was left out.`)
      continue
    }
    if (spells.length + rows.length - top - 1 > MAX_ROWS)
      throw new Refusal(`A list holds at most ${counted(MAX_ROWS, 'spell')}.`)
    const places = placesIn(heading)
    const nameless: string[] = []
    const totals: string[] = []
    for (const row of rows.slice(top + 1)) {
      if (spells.length % 1000 === 0) progress?.(spells.length / lines)
      const spellName = row[places.get('name') ?? 0]
      const words = filledCells(row).filter((cell) => /^\p{L}/u.test(cell))
      if (words.length === 1 && words.every(namesTotal)) totals.push(filledCells(row).join(', '))
      else if (!spellName) nameless.push(filledCells(row).join(', '))
      else if (String(row) !== String(heading)) {
        const names = row[places.get('knownBy') ?? -1]
        if (names) knownBy.push({ spell: spellName.replaceAll('\n', ' ').slice(0, 200), names })
        spells.push(
          spellOf(
            heading,
            places,
            row,
            (why) => doubts.get(why)?.push(spellName) ?? doubts.set(why, [spellName]),
          ),
        )
      }
    }
    const unknown = heading.filter((cell, index) => cell && ![...places.values()].includes(index))
    if (unknown.length > 0) warnings.push(`Kept in each spell’s notes: ${few(unknown)}.`)
    warnings.push(...leftOut(nameless, 'with no name'), ...leftOut(totals, 'of totals'))
  }
  return {
    spells,
    ...(knownBy.length > 0 && { knownBy }),
    warnings: [...warnings, ...[...doubts].map(([why, names]) => `${why}: ${few(names)}.`)],
  }
}

/** The spells in a CSV, TSV or xlsx file. */
export async function readSpells(source: Source, progress?: (done: number) => void): Promise<SpellList> {
  const list = spellsInGrids(await listGrids(source), progress)
  if (list.spells.length === 0)
    throw new Refusal(
      'No spells were found. The list needs a row of headings, such as Name, Level and Cost, with a named spell on each row under it.',
    )
  return list
}
