import { isSealed } from '@shared/backup/migrations/sealed'
import { GAME } from '@shared/game'
import { nightName } from '@shared/journal/nights'
import { playedNight, type PlayedNight } from '@shared/players/recap/night'
import { gameNights } from '../journal/nights'
import { session } from '../session/session.svelte'

/** A recap rewinds the campaign to its night, so it reaches back this many entries at most. */
export const RECAP_REACH = 5000

export interface NightChoice {
  from: number
  to: number
  /** Where the night after it starts. */
  next?: number
  name: string
}

export interface ReadNight extends NightChoice {
  played: PlayedNight
  /** Its start is out of reach. */
  clipped: boolean
}

/** The nights within reach, newest first. Until one is played, the whole journal stands for it. */
export async function nightsInReach(): Promise<[NightChoice, ...NightChoice[]]> {
  const nights = await gameNights()
  const cursor = session.ledger?.cursor ?? 0
  const [newest = { from: 0, to: cursor, name: 'The story so far' }, ...older] = nights
    .filter(({ to }) => to > cursor - RECAP_REACH)
    .map((night) => ({
      from: night.from,
      to: night.to,
      next: nights[night.number]?.from,
      name: nightName(night, window.bridge.locale),
    }))
    .reverse()
  return [newest, ...older]
}

/** It takes its turn, so that the campaign and the entries are of one moment. */
export const readNight = (night: NightChoice): Promise<ReadNight> =>
  session.inTurn(async () => {
    const cursor = session.ledger?.cursor ?? 0
    const read = await session.entries(Math.max(night.from, cursor - RECAP_REACH), cursor)
    const history = read.slice(read.findLastIndex(({ inverse }) => isSealed(inverse)) + 1)
    const played = playedNight(GAME, session.campaign, history, night.to, night.next ?? cursor)
    return { ...night, played, clipped: (history[0]?.seq ?? cursor) > night.from }
  })
