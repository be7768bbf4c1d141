import type { RuleSet } from '../../engine/rule-set'
import type { Campaign } from '../../engine/state'
import type { Track } from '../../engine/tracks'
import { counted } from '../../words'
import type { Chip } from '../../world/rule-set'
import type { Character } from '../../world/state'
import { allowance } from './allowance'
import { setAp } from './history'
import { d20Penalty, isCompelled, needsRestraint, penalty, STAGES } from './stages'

const load: Track<Character> = {
  id: 'load',
  label: 'Load',
  role: 'price',
  on: ['characters'],
  daily: true,
  players: 'number',
  full: ({ rulings }, { level }) => allowance(rulings, level),
  write(_, character, value) {
    if (value > character.load) character.usedMagicToday = true
    character.load = value
  },
}

export const apTrack: Track<Character> = {
  id: 'ap',
  label: 'AP',
  role: 'price',
  rank: 1,
  on: ['characters'],
  stages: STAGES,
  broughtIn: true,
  players: ({ exactAp }) => (exactAp ? 'number' : 'stage'),
  write: setAp,
  note({ rulings }, { ap, casting }) {
    if (ap === 0) return undefined
    // P.P.E. casters come from a game of percentile skills; anyone else may be rolling a d20.
    const onD20 = casting === 'ppe' ? 0 : d20Penalty(rulings, ap)
    return {
      text: `−${ap}%${onD20 ? `, d20\u00A0−${onD20}` : ''}`,
      title: 'Penalty',
      working: penalty(rulings, ap),
    }
  },
}

const addictionTracks = [
  load,
  apTrack,
  { id: 'cleanDays', label: 'Clean days', on: ['characters'], minor: true },
]

function addictionChips(_: Campaign, character: Character): Chip[] {
  const { id, ap, restrained, cleanDays } = character
  const chips: Chip[] = []
  if (isCompelled(ap))
    chips.push({ text: 'Roll to resist', warning: true, command: { type: 'resist', characterId: id } })
  if (restrained) chips.push({ text: 'restrained' })
  else if (needsRestraint(character)) chips.push({ text: 'needs restraint', warning: true })
  if (cleanDays > 0 && ap > 0) chips.push({ text: counted(cleanDays, 'clean day') })
  return chips
}

export const addictionRow: RuleSet = {
  id: 'addiction',
  name: 'Addiction',
  switch: {
    covers: 'Daily load, Addiction Points, trance and abstinence.',
    credit: '“Magical Addiction”, by Tim Dugger',
  },
  tracks: addictionTracks,
  names: { will: { of: 'character', read: ({ will }) => will } },
  chips: addictionChips,
}
