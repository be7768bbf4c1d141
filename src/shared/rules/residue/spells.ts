import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import { listOf } from '../../fields'
import { sameWord } from '../../words'
import type { Spell } from '../../world/state'
import type { Echo, ResidueEffect, Residue } from './schema'

export const echoName = ({ spells }: Campaign, { spell, spellId = '' }: Echo) =>
  spells[spellId]?.name ?? spell

export function mostCast({ spells }: Campaign, { casts }: Residue): Spell | undefined {
  const [top] = Object.entries(casts)
    .filter(([id]) => spells[id])
    .sort(([one, a], [other, b]) => b - a || one.localeCompare(other))
  return top && spells[top[0]]
}

/** The listed spell of a Random Spell Effect. One that was named before it was listed is found by that name. */
export const randomSpellOf = (
  { spells }: Campaign,
  { spellId, detail }: Pick<ResidueEffect, 'spellId' | 'detail'>,
) => spells[spellId ?? ''] ?? listOf(spells).find(({ name }) => sameWord(name, detail))

/** Each Random Spell Effect of this spell, by its holder's id. */
export const randomEffectsOf = (campaign: Campaign, spellId: string) =>
  Object.entries(campaign.residues).flatMap(([holderId, { effects }]) =>
    effects.randomSpell && randomSpellOf(campaign, effects.randomSpell)?.id === spellId ? holderId : [],
  )

export function followRandomSpell({ campaign, before }: Scene, { id, name }: Spell): void {
  for (const holderId of randomEffectsOf(before, id))
    Object.assign(campaign.residues[holderId]?.effects.randomSpell ?? {}, { spellId: id, detail: name })
}
