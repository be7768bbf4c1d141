import type { Track } from '../../engine/tracks'
import type { Character } from '../../world/state'
import { setAp } from './history'
import { allowance } from './load'
import { d20Penalty, penalty, STAGES } from './stages'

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

export const addictionTracks = [
  load,
  apTrack,
  { id: 'cleanDays', label: 'Clean days', on: ['characters'], minor: true },
]
