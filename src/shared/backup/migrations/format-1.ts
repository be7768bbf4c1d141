import type { OldEntry } from './migration'

// Format 1, as far as it differs from format 2. What is optional came after its first release.

export interface Character {
  casting: string
  maxHp: number
  veiledBy: string[]
}

export interface Downtime {
  reading: object
  tallies: Record<string, { ap: number; peakAp: number; hoursStudied: number }>
  refill?: boolean
  changes?: object[]
}

export interface Report {
  characters: {
    id: string
    name: string
    apFrom: number
    apTo: number
    lines: { text: string; secret: boolean }[]
  }[]
}

export interface Players {
  exactAp: boolean
  shown: { title: string; lines: string[] } | null
}

export interface Campaign {
  id: string
  characters: Record<string, Character>
  downtime: Downtime | null
  downtimeReport: Report | null
  players: Players
}

export interface Entry extends OldEntry {
  time: number
  day: number
  kind: string
  title: string
  lines: { text: string; tone?: string; secret?: boolean }[]
  about: string[]
  rolls: object[]
  voided?: string
  amended?: boolean
  rewrote?: { before: Entry[]; after: Entry[] }
}
