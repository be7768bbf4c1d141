import type { RuleSet } from '../../engine/rule-set'
import type { Campaign } from '../../engine/state'
import { waitText } from '../../engine/time'
import type { Track } from '../../engine/tracks'
import type { Chip } from '../../world/rule-set'
import type { Character } from '../../world/state'

export const isMagician = ({ casting }: Character) => casting === 'fatigue'

const fatigueTracks: Track<Character>[] = [
  { id: 'sanityLost', label: 'Sanity lost', on: ['characters'], heldBy: isMagician, felt: true, minor: true },
]

function fatigueChips(campaign: Campaign, { wakesAt, sanityLost }: Character): Chip[] {
  return [
    ...(wakesAt === null ? [] : [{ text: `fainted, ${waitText(campaign, wakesAt)}`, warning: true }]),
    ...(sanityLost > 0 ? [{ text: `−${sanityLost} sanity` }] : []),
  ]
}

export const fatigueRow: RuleSet = {
  id: 'fatigue',
  name: 'Fatigue casting',
  switch: {
    covers: 'Memorized spells that drain hit points.',
    credit: '“Rules: Magic Mechanics”, from the Dorms and Dragons blog',
  },
  tracks: fatigueTracks,
  names: { int: { of: 'character', read: ({ int }) => int } },
  spares: ({ wakesAt }) => wakesAt !== null,
  chips: fatigueChips,
}
