import { mapValues, remembered } from '../../../records'
import type { Part } from './part'

type Spell = Record<string, unknown>

interface Old {
  id: string
  spells: Record<string, Spell>
  releases: Record<string, { spellIds: string[] }>
}

const WORDED = ['range', 'duration', 'damage', 'healing', 'condition', 'armour']

const partOf = remembered((spell: Spell) => ({
  name: spell.name,
  sourceId: spell.id,
  ...Object.fromEntries(WORDED.flatMap((key) => (spell[key] ? [[key, spell[key]]] : []))),
  ...(spell.onSave === 'halves' && { onSave: 'halves' }),
}))

/** A cast keeps a copy of what its spells do, where format 3 kept their ids. */
export const effects: Part<Old> = {
  state: (old) => ({
    ...old,
    releases: mapValues(old.releases, ({ spellIds, ...release }) => ({
      ...release,
      parts: spellIds.flatMap((id) => (old.spells[id] ? partOf(old.spells[id]) : [])),
    })),
  }),
}
