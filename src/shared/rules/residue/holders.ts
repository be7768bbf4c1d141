import type { Campaign } from '../../engine/state'
import { WEEK } from '../../engine/time'
import { holderOf, inPlay, ownedBy } from '../../world/find'
import type { Character } from '../../world/state'
import type { Effect, EffectKey, Residue } from './schema'
import { BUILT_IN_TABLES } from './tables'

export function noResidue({ time }: Campaign): Residue {
  const weekEndsAt = time + WEEK
  return {
    ppe: 0,
    adjustment: 0,
    effects: {},
    casts: {},
    weekEndsAt,
    rollDue: false,
    hazeWeeks: 0,
    hazeWeekEndsAt: weekEndsAt,
    hazeDrawn: false,
  }
}

/** The holder's residue, started if it has none, for a command to change. */
export function openResidue(campaign: Campaign, holderId: string): Residue {
  holderOf(campaign, holderId)
  return (campaign.residues[holderId] ??= noResidue(campaign))
}

/** Whose residue reaches a character: their place, themselves and what they carry. */
function holdersAround(campaign: Campaign, { id, placeId }: Character): string[] {
  return [...(placeId ? [placeId] : []), id, ...ownedBy(campaign.items, id).map((item) => item.id)]
}

export function reachedBy(campaign: Campaign, holderId: string): Character[] {
  const carrier = campaign.items[holderId]?.ownerId
  return inPlay(campaign).filter(
    ({ id, placeId }) => id === holderId || id === carrier || placeId === holderId,
  )
}

export interface EffectInForce extends Effect {
  key: string
  holderId: string
}

export function effectsOf(campaign: Campaign, holderId: string): EffectInForce[] {
  const effects = campaign.ruleSets.residue ? campaign.residues[holderId]?.effects : undefined
  return Object.entries(effects ?? {}).flatMap(([key, effect]) =>
    effect ? { ...effect, key, holderId } : [],
  )
}

/** The effects on a holder and on what they carry. */
export const effectsCarried = (campaign: Campaign, holderId: string): EffectInForce[] =>
  [holderId, ...ownedBy(campaign.items, holderId).map(({ id }) => id)].flatMap((id) =>
    campaign.residues[id] ? effectsOf(campaign, id) : [],
  )

export function effectsOn(campaign: Campaign, character: Character): EffectInForce[] {
  const effects: EffectInForce[] = []
  for (const id of holdersAround(campaign, character))
    if (campaign.residues[id]) effects.push(...effectsOf(campaign, id))
  return effects
}

/** Different rows add up, but one row applies once however many holders bring it. */
export function effectOn(
  campaign: Campaign,
  character: Character,
  key: EffectKey,
): EffectInForce | undefined {
  return effectsOn(campaign, character).find((effect) => effect.key === key)
}

type Worded = Pick<EffectInForce, 'key' | 'cells'>

/** The words that it was rolled with, or else those that this campaign's table has for its row. */
function cellsOf({ tables }: Campaign, { key, cells }: Worded): string[] {
  const isRow = ({ id }: { id: string }) => id === key
  return cells ?? (tables.residue?.rows.find(isRow) ?? BUILT_IN_TABLES.residue.rows.find(isRow))?.cells ?? []
}

export const effectName = (campaign: Campaign, effect: Worded) =>
  cellsOf(campaign, effect)[0] || 'An unnamed effect'

export const effectText = (campaign: Campaign, effect: Worded) => cellsOf(campaign, effect).slice(1).join(' ')
