import type * as v from 'valibot'
import type { Game } from '../engine/game'
import { labelOf } from '../engine/inputs'
import type { RuleSet } from '../engine/rule-set'
import type { Scene } from '../engine/scene'
import { valuesIn, type Campaign } from '../engine/state'
import { isAdjustable, setValue, valueOf, type Track } from '../engine/tracks'
import { folded } from '../words'
import type { Character, Sheet } from './state'

interface Headed {
  id: string
  heading: string
}

/** The details that a cell gives. A `fault` keeps the cell in the notes too, and a `doubt` is only said. */
export interface CellValues {
  values?: Record<string, unknown>
  fault?: string
  doubt?: string
}

/** How a detail is written in a list, where its title and its schema do not say it all. */
export interface CellForm {
  heading?: string
  /** Other details that the same cell holds, which then have no column of their own. */
  holds?: string[]
  /** `plain` is what the schema alone makes of the cell. This is asked of "none" and "-" too. */
  read?(cell: string, plain: CellValues, game: Game): CellValues
  write?(details: object, game: Game): string
}

/** One of a record's details, under its key. */
export interface DetailColumn extends Headed, Omit<CellForm, 'heading'> {
  kind: 'detail'
  schema: v.GenericSchema
  usual: unknown
}

export interface NumberColumn extends Headed {
  kind: 'number'
  min: number
  max: number
  /** The column is left out of a list in which everyone has this. */
  usual?: number
  get(campaign: Campaign, character: Character): number | undefined
  set(scene: Scene, character: Character, value: number): void
  /** For one that comes in with the sheet, since it may have no column until someone has it. */
  onSheet?(value: number, sheet: Partial<Sheet>): Partial<Sheet>
}

/** Written as what is left and its size: 61/110. */
export interface PoolColumn extends Headed {
  kind: 'pool'
  /** The detail that holds its size, which then has no column of its own. */
  sizeKey?: keyof Sheet
  get(character: Character): { left: number; size: number } | undefined
  sized(size: number, sheet: Partial<Sheet>): Partial<Sheet>
  /** It runs after the number columns. */
  set(scene: Scene, character: Character, left: number): void
}

/** Names some of the spells in a book. */
export interface SpellsColumn extends Headed {
  kind: 'spells'
  get(character: Character): string[]
  set(scene: Scene, character: Character, spellIds: string[]): void
}

/** Names the characters who have a spell in their books. */
interface OwnersColumn extends Headed {
  kind: 'owners'
}

/** One column of a list. */
export type Column = DetailColumn | NumberColumn | PoolColumn | SpellsColumn | OwnersColumn

/** A rule set's part in the lists of one collection. Its plain details, tracks and marks in a book need none. */
export interface ListPart {
  /** One with the id of a detail or a track takes its place. */
  own?(campaign: Campaign): Column[]
  /** Columns that a list may have, but that are not offered until the campaign has a use for them. */
  unlisted?: Column[]
  /** By the key of a detail. */
  cells?: Record<string, CellForm>
  /** Other headings that people give a column, by its id. */
  aliases?: Record<string, string[]>
  /** Headings that may mean something else, so any other for the same column comes first. */
  vague?: string[]
  /** Headings that no list of anything else has. */
  telling?: string[]
  /** The column for a pool of the GM's naming. */
  anyPool?(name: string): PoolColumn
  anyStat?(name: string): NumberColumn
}

declare module '../engine/rule-set' {
  interface RuleSet {
    /** By collection. They read a list, and write one. */
    columns?: Record<string, ListPart>
  }
}

/** Names and headings match by their letters and digits alone, so "P.P.E." is "ppe" and "Fire Ball" is "fireball". */
export const keyOf = (text: string) => folded(text.normalize('NFKC')).replace(/[^\p{L}\p{N}]/gu, '') || text

export const BOOK = 'book'
export const KNOWN_BY = 'knownBy'

const MOST = 1_000_000

const trackColumn = (track: Track): NumberColumn => ({
  kind: 'number',
  id: track.id,
  heading: track.label,
  min: track.min ?? 0,
  max: track.max ?? MOST,
  usual: track.minor || track.daily ? (track.start ?? 0) : undefined,
  get: (campaign, character) =>
    (track.heldBy?.(character) ?? true) ? valueOf(campaign, track, character) : undefined,
  // As in an adjustment, a number that the players know differently moves by as much.
  set(scene, character, value) {
    const { campaign } = scene
    const by = value - valueOf(campaign, track, character)
    // Some tracks are held only by those who have been given a number.
    if (by !== 0 || (!track.minor && track.heldBy?.(character) === false))
      scene.change(track, character, (one) =>
        setValue(campaign, track, one, valueOf(campaign, track, one) + by),
      )
  },
})

const markColumn = (id: string, heading: string): SpellsColumn => ({
  kind: 'spells',
  id,
  heading,
  get: ({ book }) => Object.entries(book).flatMap(([spellId, marks]) => (valuesIn(marks)[id] ? spellId : [])),
  set(_, { book }, spellIds) {
    for (const spellId of spellIds) Object.assign(book[spellId] ?? {}, { [id]: true })
  },
})

function detailColumns(game: Game, { details, columns }: RuleSet, collection: string): DetailColumn[] {
  return Object.entries(details?.[collection] ?? {})
    .filter(([, { initial }]) => initial === null || typeof initial !== 'object')
    .map(([id, field]) => {
      const schema = field.schema(game)
      const form = columns?.[collection]?.cells?.[id]
      return { kind: 'detail', id, heading: labelOf(schema, id), schema, usual: field.initial, ...form }
    })
}

/** Only a character's tracks and book come in from a list. */
function playColumns(game: Game, { tracks = [], details }: RuleSet): Column[] {
  const marks = Object.entries(details?.book ?? {}).filter(([, { initial }]) => initial === false)
  return [
    ...tracks
      .filter(({ on, minor }) => on.includes('characters') && !(minor && on.includes('places')))
      .filter(isAdjustable)
      .map(trackColumn),
    ...marks.map(([id, { schema }]) => markColumn(id, labelOf(schema(game), id))),
  ]
}

const heldBy = (column: Column) =>
  column.kind === 'pool' ? [column.sizeKey] : column.kind === 'detail' ? (column.holds ?? []) : []

/** Every column that a list of this collection can have, with its rule set. Rule sets that are off keep theirs. */
export function columnsOf(game: Game, campaign: Campaign, collection: string) {
  const ruleSets = game.ruleSetsIn(campaign)
  const from = (columnsIn: (ruleSet: RuleSet) => Column[]) =>
    ruleSets.flatMap((owner) => columnsIn(owner).map((column) => ({ ...column, owner })))
  const details = from((ruleSet) => detailColumns(game, ruleSet, collection))
  const played = from((ruleSet) => (collection === 'characters' ? playColumns(game, ruleSet) : []))
  const own = from(({ columns }) => columns?.[collection]?.own?.(campaign) ?? [])
  const taken = new Set([...own.map(({ id }) => id), ...[...details, ...own].flatMap(heldBy)])
  // A GM's track may be called Discipline, as a field of the sheet is.
  const headings = new Set(
    [...details, ...own, ...played.filter(({ kind }) => kind === 'spells')].map(({ heading }) =>
      keyOf(heading),
    ),
  )
  const apart = played.map((column) =>
    column.kind === 'number' && headings.has(keyOf(column.heading))
      ? { ...column, heading: `Track: ${column.heading}` }
      : column,
  )
  return [...[...details, ...apart].filter(({ id }) => !taken.has(id)), ...own]
}
