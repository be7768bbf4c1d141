import { isOn } from '../engine/board-game'
import type { Campaign } from '../engine/state'
import { GAME } from '../game'
import { unfootnoted } from '../tables/ranges'
import { BOOK, columnsOf, keyOf, type Column } from '../world/columns'

/** What one heading stands for. */
export interface Meaning {
  column: Column
  /** It gives only this figure of a pool. */
  part?: keyof typeof PARTS
  /** It lists spells of this level. */
  level?: number
}

const around = (before: string, after: string) => new RegExp(`^(?:${before})(.+)$|^(.+?)(?:${after})$`)

const PARTS = {
  size: around(
    'maximum|max|full|total|base|starting|start|initial|original|normal|permanent|m(?=hp$|ppe$|isp$|sdc$|mdc$)',
    'maximum|max|full|total|base|pool|cap|limit|start',
  ),
  left: around(
    'current|curr?|remaining|present|actual|c(?=hp$|ppe$|isp$|sdc$|mdc$)',
    'current|curr?|now|left|remaining|present|today',
  ),
  spent: around('spent|used|lost', 'spent|used|lost'),
}
const PART_NAMES = ['size', 'left', 'spent'] as const

/** What the GM chooses among, after a pool's name. */
const PART_WORDS = { left: 'present', size: 'maximum', spent: 'spent' }

/** The name under which the GM finds this meaning: "Level", "HP" or "HP, maximum". */
export const placeOf = ({ column, part }: Meaning) =>
  part ? `${column.heading}, ${PART_WORDS[part]}` : column.heading

export const placesOf = (column: Column) =>
  [undefined, ...(column.kind === 'pool' ? PART_NAMES : [])].map((part) => placeOf({ column, part }))

export const partOf = (heading: string) => PART_NAMES.find((part) => PARTS[part].test(keyOf(heading)))

const BARE_PARTS = {
  size: /^(?:maximum|max|of|outof)$/,
  left: /^(?:current|curr?|now|left|remaining)$/,
  spent: /^(?:spent|used|lost)$/,
}

/** The figure that a heading gives if it names no pool, as "Max" and "Current" do not. */
export const barePartOf = (heading: string) =>
  PART_NAMES.find((part) => BARE_PARTS[part].test(keyOf(heading)))

/** What someone began with is their maximum only if the list gives no other. */
export const isOfStart = (heading: string) => /start|initial|original|base/.test(keyOf(heading))

const SPELLS_OF_LEVEL =
  /^(?:spells)?(?:level|lvl|l)(\d{1,2})(?:spells)?$|^(\d{1,2})(?:st|nd|rd|th)?(?:level|lvl)(?:spells)?$|^(\d{1,2})(?:st|nd|rd|th)$/

/** "Save vs. psionics" is "Save against psionics", and the other way round. */
const wordings = (heading: string) =>
  ['against', 'vs'].map((word) =>
    heading
      .replace(/\b(?:against|versus|vs?)\b(?=\.? ?\p{L})/iu, word)
      .replace(/\bsaving throws?\b|\bsaves(?= )/i, 'save'),
  )

export type Headings = ReturnType<typeof headingsOf>

/** Reads the headings of a list against the columns that this campaign has for the collection. */
export function headingsOf(campaign: Campaign, collection: string) {
  const columns = columnsOf(GAME, campaign, collection)
  const parts = GAME.ruleSets.flatMap(({ columns }) => columns?.[collection] ?? [])
  const aliases = GAME.gather(({ columns }) => columns?.[collection]?.aliases)
  const anyPool = parts.find(({ anyPool }) => anyPool)?.anyPool
  const anyStat = parts.find(({ anyStat }) => anyStat)?.anyStat
  const unlisted = parts.flatMap(({ unlisted = [] }) => unlisted)
  const vague = new Set(parts.flatMap(({ vague = [] }) => vague.map(keyOf)))
  const telling = new Set(parts.flatMap(({ telling = [] }) => telling.map(keyOf)))
  const book = columns.find(({ id }) => id === BOOK)
  const byKey = new Map<string, Column>()
  // A heading of the GM's own comes before any alias.
  for (const namesOf of [
    ({ heading }: Column) => [heading],
    ({ heading }: Column) => [heading.replace(/^(?:Pool|Stat): /, '')],
    ({ id }: Column) => [id, ...(aliases[id] ?? [])],
  ])
    for (const column of [...columns, ...unlisted])
      for (const key of namesOf(column).map(keyOf)) if (!byKey.has(key)) byKey.set(key, column)

  function meaningOfKey(key: string): Meaning | undefined {
    const column = byKey.get(key)
    if (column) return { column }
    for (const part of PART_NAMES) {
      const [, after, before] = PARTS[part].exec(key) ?? []
      const column = byKey.get(after ?? before ?? '')
      if (column?.kind === 'pool') return { column, part }
      if (column?.kind === 'number' && (part === 'left' || key.includes('total'))) return { column }
    }
    const level = Number(SPELLS_OF_LEVEL.exec(key)?.slice(1).find(Boolean))
    if (book && level > 0) return { column: book, level }
    if (book && /^spells?\d+$/.test(key)) return { column: book }
  }

  function meaningOf(heading: string): Meaning | undefined {
    if (!heading || heading.length > 220) return undefined
    const part = PART_NAMES.find((one) => heading.endsWith(`, ${PART_WORDS[one]}`))
    const whole = part && meaningOf(heading.slice(0, heading.lastIndexOf(',')))?.column
    if (whole && whole.kind === 'pool') return { column: whole, part }
    const [, pool] = /^pool: ?(.*[\p{L}\p{N}].*)$/iu.exec(heading) ?? []
    if (pool && anyPool) return { column: anyPool(pool) }
    const [, stat] = /^stat: ?(\p{L}.*)$/iu.exec(heading) ?? []
    if (stat && anyStat) return { column: anyStat(stat) }
    // "HP (current/max)" and "HP cur/max" are both HP.
    const bare = unfootnoted(heading).replace(/\(.*\)|\[.*\]|\w+ ?\/ ?max\w*$/gi, '')
    return [heading, ...wordings(bare.replace('&', 'and'))]
      .map((words) => meaningOfKey(keyOf(words)))
      .find(Boolean)
  }

  return {
    columns,
    /** A heading of a rule set that is off is still read, so that nothing of a list is lost. */
    offered: columns.filter(({ owner }) => isOn(campaign, owner)),
    meaningOf,
    anyPool,
    idOf: (heading: string) => meaningOf(heading)?.column.id,
    /** Of two headings for one detail, the less vague has it. "Cost (gp)" is vaguer than "P.P.E.". */
    vagueness: (heading: string) => (vague.has(keyOf(heading)) ? 2 : byKey.has(keyOf(heading)) ? 0 : 1),
    /** Whether a list of nothing else has this heading. */
    isTelling: (heading: string) => telling.has(keyOf(heading)),
  }
}
