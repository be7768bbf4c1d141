import { remembered } from '../records'
import { fromTo } from '../words'
import type { BoardGame } from './board-game'
import { valuesIn, type Campaign, type Holder } from './state'
import type { Worked } from './working'

export interface Stage {
  from: number
  name: string
  /** What is said of someone who comes to it. Without this: "is now NAME". */
  becomes?: string
  /** What it adds to the effects of the stages below it. */
  effect?: string
  /** Rising to it is a warning, and stops a downtime. */
  alarm?: boolean
}

/** What a character has to lose, what they cast with, and what casting does to them. */
export const ROLES = ['health', 'magic', 'price'] as const
export type Role = (typeof ROLES)[number]

/** A number that play moves. Its id is also its field in the holder, and its name in formulas and adjustments. */
export interface Track<Of extends Holder = Holder> {
  id: string
  label: string
  /** Its name in formulas, where that is not its id. */
  word?: string
  /** The collections whose records have it. */
  on: string[]
  /** Without this, all of them do. */
  heldBy?(holder: Of): boolean
  start?: number
  /** 0 unless given. */
  min?: number
  max?: number
  /** Lowest first. */
  stages?: Stage[]
  /** A minor track can be adjusted, but has no gauge, no name in formulas and no place in summaries. */
  minor?: boolean
  /** Its column on the board. */
  role?: Role
  /** Its place among the tracks of that role, lowest first. Damage meets health in this order. */
  rank?: number
  /** It starts full and is spent. Any other track fills up. */
  pool?: boolean
  /** It starts afresh each day, so a forecast does not chart it. */
  daily?: boolean
  /** A new character may come with some already. */
  broughtIn?: boolean

  /** What the players see of it. Without this, nothing. */
  players?: 'number' | 'stage' | ((campaign: Campaign) => 'number' | 'stage')
  /** The character can feel it, so the players see its true value whatever moved it. */
  felt?: boolean
  /** The players can judge by it how an NPC is doing. */
  plainToSee?: boolean

  /** For a track that is not simply a field of its holder. One with `read` alone cannot be adjusted. */
  read?(campaign: Campaign, holder: Of): number
  write?(campaign: Campaign, holder: Of, value: number): void
  /** Those two keep it in a veiled field of its holder. */
  veiled?: boolean
  /** The value at which its gauge is full. It may be passed. */
  full?(campaign: Campaign, holder: Of): number | Worked
  /** How the value comes about. */
  working?(campaign: Campaign, holder: Of): Worked
  /** What the value costs its holder, such as a penalty. */
  note?(campaign: Campaign, holder: Of): { text: string; title: string; working: Worked } | undefined
  /** Two kinds of loss that its gauge tells apart. */
  losses?(holder: Of): [label: string, amount: number][]
}

export const valueOf = (campaign: Campaign, track: Track, holder: Holder) =>
  track.read ? track.read(campaign, holder) : (valuesIn(holder)[track.id] as number)

export const isAdjustable = ({ read, write }: Track) => !read || write !== undefined

/** A secret cause changes it without the players knowing. */
export const isVeiled = ({ felt, read, veiled }: Track) => veiled ?? (!felt && !read)

/** Keeps the value within the track's bounds. */
export function setValue(campaign: Campaign, track: Track, holder: Holder, wanted: number): void {
  const value = Math.max(track.min ?? 0, Math.min(track.max ?? Number.MAX_SAFE_INTEGER, wanted))
  if (track.write) track.write(campaign, holder, value)
  else valuesIn(holder)[track.id] = value
}

export const stageAt = ({ stages }: Pick<Track, 'stages'>, value: number) =>
  stages?.findLast(({ from }) => value >= from)

export const becomes = (stage: Stage) => stage.becomes ?? `is now ${stage.name}`

/** What is said of someone whose number has gone from one stage to another; nothing if it has not. */
export function stageChange(
  track: Pick<Track, 'stages' | 'start'>,
  from: number,
  to: number,
): string | undefined {
  const { start = 0 } = track
  const [was, now] = [stageAt(track, from), stageAt(track, to)]
  if (!now || now === was) return undefined
  const isOnTheWayBack = was && now !== stageAt(track, start) && (start - to) * (to - from) > 0
  return isOnTheWayBack ? `goes back from ${was.name} to ${now.name}` : becomes(now)
}

/** How much of a track the players see: its number, its stage or nothing. */
export const sightOf = (campaign: Campaign, { players }: Track) =>
  typeof players === 'function' ? players(campaign) : players

/** A value that tells the players no more than they see of the track. */
export function valueSeen(campaign: Campaign, track: Track, holder: Holder): number {
  const [sight, value] = [sightOf(campaign, track), valueOf(campaign, track, holder)]
  if (sight === 'stage') return stageAt(track, value)?.from ?? track.min ?? 0
  return sight || track.felt ? value : (track.start ?? 0)
}

/** The tracks that this holder has, under the rule sets that are on. */
export function tracksOf(game: BoardGame, campaign: Campaign, holder: Holder): Track[] {
  const collection = game.holder(campaign, holder.id)?.collection ?? ''
  const all: Track[] = []
  for (const { ownTracks, tracks } of game.inForce(campaign)) {
    if (ownTracks) all.push(...ownTracks(campaign, holder))
    if (tracks) all.push(...tracks)
  }
  return all.filter((track) => track.on.includes(collection) && (track.heldBy?.(holder) ?? true))
}

export interface Move {
  track: Track
  from: number
  to: number
}

/** In running text "Wounds" is "wounds", but "HP" stays as it is. */
export const labelInText = remembered(({ label }: Track) =>
  label.replace(/^\p{Lu}(?=\p{Ll})/u, (one) => one.toLowerCase()),
)

export const movesText = (name: string, moves: Move[]) =>
  `${name}: ${moves.map(({ track, from, to }) => `${labelInText(track)} ${fromTo(from, to)}`).join(', ')}`
