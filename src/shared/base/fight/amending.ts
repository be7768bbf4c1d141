import type { Entry } from '../../engine/entry'
import type { Game } from '../../engine/game'
import type { Turns } from '../../engine/pace'
import { applyPatches, isSame } from '../../engine/patches'
import type { Campaign } from '../../engine/state'
import { isDown } from '../pools/health'
import { moveOnAsPlayed } from './turns'
import { upNow } from './order'

const isSameTurn = ({ fight: one }: Campaign, { fight: other }: Campaign) =>
  one?.round === other?.round && one?.roundBeganAt === other?.roundBeganAt && isSame(one?.turn, other?.turn)

export const fightTurns: Turns = {
  areCounted: ({ fight }) => fight !== null,
  areSame: isSameTurn,
  keep(scene, played) {
    const { fight } = scene.campaign
    if (fight && played.fight && !isSameTurn(scene.campaign, played))
      moveOnAsPlayed(scene, fight, played.fight)
  },
}

/** Entries that are nobody's doing in the game, and those whose character is acted on. */
const OFF_THE_TABLE = ['setup', 'note', 'moment', 'gameNight', 'showing', 'adjustment', 'time']
const BEFALLING = ['harm', 'fight']

/** An entry is the doing of the character whom it names, or else of whoever is up. */
export function doubtOfFallen(game: Game, entry: Entry, was: Campaign, now: Campaign): string | undefined {
  const { kind, command, patches } = entry
  if (OFF_THE_TABLE.includes(kind)) return undefined
  const named = BEFALLING.includes(kind) ? undefined : now.characters[String(command.characterId)]
  const up =
    named || !now.fight ? undefined : upNow(game, kind === 'fight' ? applyPatches(now, patches) : now)
  const doers = named ? [named] : (up?.members ?? [])
  const areDown = ({ characters }: Campaign) =>
    doers.every(({ id }) => !characters[id] || isDown(game, characters[id]))
  return areDown(now) && !areDown(was) ? `${(named ?? up)?.name} is down by then` : undefined
}
