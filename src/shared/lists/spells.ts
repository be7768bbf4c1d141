// A list of spells has a row for each, under one row of headings.
import type { CommandOf } from '../engine/command'
import type { Campaign } from '../engine/state'
import { GAME } from '../game'
import { Refusal } from '../refusal'
import { squared, type Grid } from '../tables/read/grid'
import { naming } from '../tables/read/offer'
import { MAX_ROWS } from '../tables/schema'
import { counted } from '../words'
import { KNOWN_BY } from '../world/columns'
import type { SpellDetails } from '../world/state'
import { newInBooks, newSpells, type KnownBy } from '../world/tables/new-spells'
import type { Choices } from './choices'
import { headingsOf, type Headings } from './headings'
import type { Placing } from './meanings'
import type { Foreseen } from './preview'
import { recordReader, withNoLevel } from './record'
import { rowReader } from './rows'
import { asList, isMatched, TOP_ROWS, unmatched, Unmatched, whichNames } from './unmatched'

const NO_SPELLS =
  'No spells were found. The list needs a row of headings, such as Name, Level and Cost, with a named spell on each row under it.'

export function checkSpells(spells: number): void {
  if (spells > MAX_ROWS) throw new Refusal(`A list holds at most ${counted(MAX_ROWS, 'spell')}.`)
}

/** The sheet from its headings down, if they name a column of names or the GM has matched one. */
function headed({ name, rows }: Grid, { idOf }: Headings, placed: Placing[]): Grid | undefined {
  const top = rows.slice(0, TOP_ROWS).findIndex((row) => {
    const ids = new Set(row.flatMap((cell) => idOf(cell) ?? []))
    return isMatched(row, placed) || (ids.has('name') && (ids.size > 1 || row.length === 1))
  })
  const table = top < 0 ? asList({ name, rows })[0] : { name, rows: rows.slice(top) }
  return top >= 0 || table?.rows[0]?.some((cell) => idOf(cell) === 'name') ? table : undefined
}

const tablesIn = (grids: Grid[]): Grid[] =>
  grids
    .map(({ name, rows }) => ({ name, rows: squared(rows).filter((row) => row.some(Boolean)) }))
    .filter(({ rows }) => rows.length > 0)

export function spellRows(grids: Grid[], headings: Headings, placed: Placing[] = [], leftOut: string[] = []) {
  const [spells, knownBy]: [SpellDetails[], KnownBy[]] = [[], []]
  const [warnings, levelless]: [string[], string[]] = [[], []]
  const [rows, records] = [rowReader(headings, placed, warnings), recordReader()]
  const blank = GAME.blank<SpellDetails>('spells')
  const unwanted = new Set(leftOut)
  for (const sheet of tablesIn(grids)) {
    const table = headed(sheet, headings, placed)
    if (!table) warnings.push(`The sheet “${sheet.name}” has no column headed Name, and was left out.`)
    else
      rows.read(table, ({ cells, ...row }) => {
        const name = row.name.slice(0, 200)
        if (!name || unwanted.has(name)) return false
        const { details } = records.read({ name, cells })
        if (details.level === undefined) levelless.push(name)
        checkSpells(spells.push({ ...blank, ...details }))
        const owners = cells.filter(({ meaning }) => meaning?.column.id === KNOWN_BY)
        if (owners.length > 0) knownBy.push({ spell: name, names: owners.map(({ text }) => text).join('; ') })
        return true
      })
  }
  const matching = rows.finish()
  return {
    spells,
    knownBy,
    matching,
    warnings: [...warnings, ...records.warnings(), ...withNoLevel(levelless)],
  }
}

/** The import that these sheets ask for, with whatever could not be placed. */
export function readSpells(campaign: Campaign, grids: Grid[], _id: string, { placed, leftOut }: Choices) {
  const headings = headingsOf(campaign, 'spells')
  const { spells, knownBy, matching, warnings } = spellRows(grids, headings, placed, leftOut)
  if (spells.length + leftOut.length === 0) {
    if (matching.placings.length > 0) throw new Unmatched(NO_SPELLS, matching)
    const heading = tablesIn(grids).flatMap(asList)[0]?.rows[0]
    throw heading ? unmatched(whichNames('spells'), heading, headings) : new Refusal(NO_SPELLS)
  }
  const command: CommandOf<'importSpells'> = { type: 'importSpells', spells, knownBy }
  return { command, matching, warnings }
}

/** The command is not run, as that is slow for a long list, and it changes no spell that is there. */
export function foreseeSpells(
  campaign: Campaign,
  { spells, knownBy = [] }: CommandOf<'importSpells'>,
): Foreseen {
  const { fresh, known } = newSpells(campaign.spells, spells)
  const { learned, strangers } = newInBooks(campaign, knownBy)
  const books = [...learned].map(
    ([id, gained]) => `${counted(gained.length, 'spell')} for ${campaign.characters[id]?.name}`,
  )
  return {
    after: campaign,
    records: fresh.map((spell, at) => ({ now: { ...spell, id: `${at}` } })),
    besides: books.length > 0 ? `Into books: ${books.join(', ')}.` : undefined,
    warnings: [
      ...naming(
        'Skipped, as the name is taken:',
        known.map(({ name }) => name),
      ),
      ...naming('Nobody in the campaign is named', strangers),
    ],
  }
}
