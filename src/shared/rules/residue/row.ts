import type { Character } from '../../world/state'
import type { Track } from '../../engine/tracks'
import { openResidue, residueModifier } from './modifier'
import type { RuleSet } from '../../engine/rule-set'

export const PPE = 'P.P.E.'

export const hasPool = ({ casting }: Character) => casting === 'ppe'

const HOLDERS = ['places', 'characters', 'items']

/** One of the numbers that make up a holder's modifier. */
const part = (
  id: string,
  key: 'ppe' | 'hazeWeeks' | 'adjustment',
  label: string,
  bounds: Partial<Track> = {},
): Track => ({
  id,
  label,
  on: HOLDERS,
  minor: true,
  read: ({ residues }, holder) => residues[holder.id]?.[key] ?? 0,
  write: (campaign, holder, value) => void (openResidue(campaign, holder.id)[key] = value),
  ...bounds,
})

const pool: Track<Character> = {
  id: 'ppe',
  label: PPE,
  role: 'magic',
  on: ['characters'],
  heldBy: hasPool,
  pool: true,
  felt: true,
  players: 'number',
  full: (_, { maxPpe }) => maxPpe,
  write: (_, caster, ppe) => void Object.assign(caster, { ppe, ppeShortfall: 0 }),
}

const residueTracks: Track[] = [
  pool,
  {
    id: 'residue',
    label: 'Residue',
    on: HOLDERS,
    read: (campaign, { id }) => residueModifier(campaign, id).value,
    working: (campaign, { id }) => residueModifier(campaign, id),
  },
  part('buildUp', 'ppe', 'P.P.E. spent here'),
  part('hazeWeeks', 'hazeWeeks', 'Weeks of haze', { max: 10_000 }),
  part('standingModifier', 'adjustment', 'Standing modifier', { min: -1000, max: 1000 }),
]

export const residueRow: RuleSet = {
  id: 'residue',
  name: 'Residue',
  switch: {
    covers: 'P.P.E. pools, residual effects and bursts.',
    credit: '“Notes on Magic 2”, fan notes for Palladium’s Rifts',
  },
  tracks: residueTracks,
}
