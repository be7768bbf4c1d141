import type { CommandOf } from '../../engine/command'
import { run } from '../../engine/run'
import { middling } from '../../engine/rolling'
import type { Campaign } from '../../engine/state'
import { GAME } from '../../game'
import { few } from '../../tables/coverage'
import { counted } from '../../words'
import { importedId } from '../../world/import-characters'
import type { Spell } from '../../world/state'
import { FIRST, partyTable } from './rows'

const spellsText = (spells: Spell[]) =>
  (spells.length > 1 ? `${counted(spells.length, 'spell')}: ` : '') + few(spells.map(({ name }) => name))

/** The characters as an import would leave them, with what each cell was before if it changes. */
export function previewImport(campaign: Campaign, command: CommandOf<'importCharacters'>) {
  const result = run(GAME, campaign, command, middling)
  const after = result.status === 'done' ? result.campaign : campaign
  const people = command.characters.flatMap((given, at) => {
    const now = after.characters[given.characterId ?? importedId(command.id, at)]
    return now ? { given, now, was: campaign.characters[now.id] } : []
  })
  const characters = [...people.map(({ now }) => now), ...people.map(({ was, now }) => was ?? now)]
  const table = partyTable(after, characters, spellsText)
  const rows = people.map(({ now, was }, at) => ({
    id: now.id,
    isNew: !was,
    cells: (table.rows[at] ?? []).map((text, place) => {
      const earlier = table.rows[people.length + at]?.[place]
      return { text, was: earlier === text ? undefined : earlier }
    }),
  }))

  // What the list does not touch would only be in the way.
  const listed = new Set(people.flatMap(({ given }) => Object.keys({ ...given.sheet, ...given.values })))
  const shown = table.columns.map(
    ({ id, kind }, place) =>
      FIRST.includes(id) ||
      listed.has(id) ||
      rows.some(
        ({ isNew, cells }) =>
          cells[place]?.was !== undefined ||
          (isNew && ['pool', 'spells'].includes(kind) && cells[place]?.text),
      ),
  )
  const warnings = people.flatMap(({ given, now }) =>
    table.columns.flatMap((column) => {
      const [asked, kept] = [
        given.values[column.id],
        column.kind === 'number' ? column.get(after, now) : undefined,
      ]
      return asked === undefined || kept === undefined || asked === kept
        ? []
        : `${now.name}’s ${column.heading} will be ${kept}, not ${asked}.`
    }),
  )
  return {
    columns: table.columns.flatMap(({ id, kind, heading }, place) =>
      shown[place] ? { id, kind, heading } : [],
    ),
    rows: rows.map((row) => ({ ...row, cells: row.cells.filter((_, place) => shown[place]) })),
    warnings,
  }
}
