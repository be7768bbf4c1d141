import type { Track } from '../../engine/tracks'
import type { Character } from '../../world/state'
import type { RuleSet } from '../../engine/rule-set'
import { researchStatus } from './project'

export const hoursTrack: Track<Character> = {
  id: 'hours',
  label: 'Hours studied',
  on: ['characters'],
  minor: true,
  read: (_, { hoursStudied }) => hoursStudied,
}

export const researchRow: RuleSet = {
  id: 'research',
  name: 'Research',
  tracks: [hoursTrack],
  chips: (campaign, { id }) => [researchStatus(campaign, id)].flatMap((text) => (text ? { text } : [])),
}
