import type { Campaign, Rulings } from '../../engine/state'
import { sum, term, type Worked } from '../../engine/working'
import type { SpellsColumn } from '../../world/columns'
import type { Character } from '../../world/state'
import { provenanceOf } from './rulings'
import { isMagician } from './row'

/** How many spells a magician can hold. */
export function memory(rulings: Rulings, { int, level, intModifier, levelMemory }: Character): Worked {
  const held = sum(
    intModifier === null
      ? term(
          `Modifier for INT ${int}`,
          Math.floor((int - 10) / rulings.intPerModifier),
          provenanceOf(rulings, 'intPerModifier'),
        )
      : term('INT modifier', intModifier, 'gm'),
    levelMemory === null
      ? term(`For level ${level}`, level * rulings.memoryPerLevel, provenanceOf(rulings, 'memoryPerLevel'))
      : term('For level', levelMemory, 'gm'),
  )
  const shortfall = Math.max(0, rulings.leastMemory - held.value)
  return sum(
    ...held.terms,
    term(`At least ${rulings.leastMemory}`, shortfall, provenanceOf(rulings, 'leastMemory')),
  )
}

export function hasYetToMemorize(campaign: Campaign, character: Character): boolean {
  const hasSpells = Object.keys(character.book).length > 0
  return isMagician(character) && hasSpells && character.memorizedOn < campaign.day
}

export const memorizedColumn: SpellsColumn = {
  kind: 'spells',
  id: 'memorized',
  heading: 'Memorized',
  get: ({ memorized }) => memorized,
  set({ campaign }, character, spellIds) {
    if (String(spellIds.toSorted()) === String(character.memorized.toSorted())) return
    character.memorized = spellIds
    character.memorizedOn = campaign.day
  },
}
