import { mapValues, remembered } from '../../../records'
import type { Part } from './part'

/** A spell of format 1 or 2 may have no damage. */
interface OldSpell {
  damage?: string
}

interface Old {
  id: string
  spells: Record<string, OldSpell>
}

const TYPES =
  'acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder'

/** Format 3 read "8d6 fire damage" and "8d6 (fire)", but not "8d6 fire" or "8 points of fire damage". */
const WAS_TEXT = new RegExp(`\\d\\D*(?:\\b(?:${TYPES})\\b(?! +damage)|\\bpoints? of \\w+ damage)\\D*$`, 'i')

const wasText = ({ damage = '' }: OldSpell) => WAS_TEXT.test(damage.replace(/\(\D*\)/g, ''))

const marked = remembered((spell: OldSpell) =>
  spell.damage && wasText(spell)
    ? { ...spell, damage: `${spell.damage.trim().replace(/\.$/, '')}, by hand` }
    : spell,
)

const allMarked = remembered((spells: Old['spells']) =>
  Object.values(spells).some(wasText) ? mapValues(spells, marked) : spells,
)

/** Damage with a type can now be read. A GM who applies it by hand must not find it dealt twice. */
export const byHand: Part<Old> = {
  state(old) {
    const spells = allMarked(old.spells)
    return spells === old.spells ? old : { ...old, spells }
  },
}
