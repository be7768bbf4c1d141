import type { Campaign } from '../../engine/state'
import { sum, term, type Worked } from '../../engine/working'
import { counted } from '../../words'
import { provenanceOf } from './rulings'
import { WEEK } from '../../engine/time'
import { holderOf } from '../../world/find'
import type { Residue } from './schema'

export const HAZE_PER_WEEK = 3

/** What a holder adds to the residual-effect roll. */
export function residueModifier({ residues, rulings }: Campaign, holderId: string | null): Worked {
  const { ppe = 0, hazeWeeks = 0, adjustment = 0 } = (holderId ? residues[holderId] : undefined) ?? {}
  const buildUp = rulings.ppePerBuildUp > 0 ? Math.floor(ppe / rulings.ppePerBuildUp) : 0
  return sum(
    term(`Build-up from ${ppe} P.P.E.`, buildUp, provenanceOf(rulings, 'ppePerBuildUp')),
    term(`Haze left for ${counted(hazeWeeks, 'week')}`, hazeWeeks * HAZE_PER_WEEK),
    term('The GM’s adjustment', adjustment, 'gm'),
  )
}

/** P.P.E. that a caster can draw from a haze in an hour. */
export const hazePerHour = (level: number) => Math.floor(level / 2)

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
