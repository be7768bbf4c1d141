import type { Entry } from '../../../engine/entry'
import { mapValues, remembered } from '../../../records'
import type { Part } from './part'
import { castIdOf } from './saves'

interface OldCondition {
  id: string
  holderId: string
  text: string
  unnamed?: boolean
}

interface Spell {
  id: string
  name: string
  duration: string
  armour: string
  condition: string
}

export interface Old {
  id: string
  conditions: Record<string, OldCondition>
  spells: Record<string, Spell>
  scrolls: Record<string, { spellId: string }>
  places: Record<string, { name: string }>
  characters: Record<string, { name: string; npc: boolean; knownAs: string; book: Record<string, unknown> }>
  releases: Record<string, { name: string; casterId: string | null; spellIds: string[] }>
}

/** Only a spell that lasts has ever left a condition of its name. */
const lastingByName = remembered(
  (spells: Old['spells']) =>
    new Map(
      Object.values(spells).flatMap(({ id, name, duration, armour }) =>
        duration || armour ? [[name, id]] : [],
      ),
    ),
)

const conditionWords = remembered(
  (spells: Old['spells']) => new Set(Object.values(spells).map(({ condition }) => condition.trim())),
)

/** A record's id begins with that of the entry which made it. */
const makerOf = (entries: Entry[], id = '') => entries[Number(/^e(\d+)/.exec(id)?.[1])]

export const partyKnows = ({ characters }: Pick<Old, 'characters'>, spellId = '') =>
  Object.values(characters).some(({ npc, book }) => !npc && spellId in book)

/** One who has since been deleted may have been an NPC. */
export const isFoe = ({ characters }: Pick<Old, 'characters'>, id: unknown) =>
  characters[String(id)]?.npc !== false

/** Format 3 knew a running spell only by its name, and only the journal says who cast it. */
function linked(old: Old, entries: Entry[], condition: OldCondition): object {
  const { spells, releases } = old
  const { text } = condition
  const maker = makerOf(entries, condition.id)
  if (maker?.command.type === 'addCondition') return condition
  const castId = maker && castIdOf(maker)
  const cast = makerOf(entries, castId)
  const spellId =
    releases[castId ?? '']?.spellIds.find((id) => spells[id]?.name === text) ??
    lastingByName(spells).get(text)
  // The spell may have been renamed or deleted since.
  if (!spellId && (!cast?.title.includes(` ${text}`) || conditionWords(spells).has(text))) return condition
  // A spell that no cast's title names went off by itself, or in another's place.
  const unnamed =
    (cast && isFoe(old, cast.command.characterId)) ||
    !(cast?.title.includes(text) || partyKnows(old, spellId))
  return { ...condition, ...(spellId && { sourceId: spellId }), ...(unnamed && { unnamed }) }
}

const ADVANCEMENT = ['awardXp', 'awardXpToEach', 'levelUp']

/** A running spell is known by its id, an NPC's loses its name to the players, and XP is a kind of entry of its own. */
export const spells: Part<Old> = {
  state(old, { entries }) {
    if (Object.keys(old.conditions).length === 0) return old
    return { ...old, conditions: mapValues(old.conditions, (condition) => linked(old, entries, condition)) }
  },
  text: (old, { type }) => (ADVANCEMENT.includes(type) ? { ...old, kind: 'advancement' } : old),
}
