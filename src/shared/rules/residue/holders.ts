import type { Campaign } from '../../engine/state'
import { inPlay, ownedBy } from '../../world/find'
import type { Character } from '../../world/state'
import type { ResidueEffect } from './schema'
import { BUILT_IN_TABLES, type EffectKey } from './tables'

export function reachedBy(campaign: Campaign, holderId: string): Character[] {
  const carrier = campaign.items[holderId]?.ownerId
  return inPlay(campaign).filter(
    ({ id, placeId }) => id === holderId || id === carrier || placeId === holderId,
  )
}

export interface EffectInForce extends ResidueEffect {
  key: string
  holderId: string
}

/** The rows that are in effect on a holder, even while residue is switched off. */
export const effectKeysOn = ({ residues }: Campaign, holderId: string) =>
  Object.keys(residues[holderId]?.effects ?? {})

export function effectsOf(campaign: Campaign, holderId: string): EffectInForce[] {
  const effects = campaign.ruleSets.residue && campaign.residues[holderId]?.effects
  if (!effects) return []
  return Object.entries(effects).flatMap(([key, effect]) => (effect ? { ...effect, key, holderId } : []))
}

/** The effects on a holder and on what they carry. */
export const effectsCarried = (campaign: Campaign, holderId: string) =>
  effectsOf(campaign, holderId).concat(
    ...ownedBy(campaign.items, holderId).map(({ id }) => effectsOf(campaign, id)),
  )

/** The effects that reach a character: those of their place, themselves and what they carry. */
export const effectsOn = (campaign: Campaign, { id, placeId }: Character) =>
  effectsOf(campaign, placeId ?? '').concat(effectsCarried(campaign, id))

/** Different rows add up, but one row applies once however many holders bring it. */
export const effectOn = (campaign: Campaign, character: Character, key: EffectKey) =>
  effectsOn(campaign, character).find((effect) => effect.key === key)

type Worded = Pick<EffectInForce, 'key' | 'cells'>

/** The words that it was rolled with, or else those that this campaign's table has for its row. */
export function cellsOf({ tables }: Campaign, { key, cells }: Worded): string[] {
  const isRow = ({ id }: { id: string }) => id === key
  return cells ?? (tables.residue?.rows.find(isRow) ?? BUILT_IN_TABLES.residue.rows.find(isRow))?.cells ?? []
}

export const effectName = (campaign: Campaign, effect: Worded) =>
  cellsOf(campaign, effect)[0] || 'An unnamed effect'

export const effectText = (campaign: Campaign, effect: Worded) => cellsOf(campaign, effect).slice(1).join(' ')
