import { isSecret, TABLE, type Disclosure, type Looking } from '../../engine/audience'
import type { Campaign } from '../../engine/state'
import { fightersOf, isToCome, turnsAmong, type Fighter } from './order'
import type { Fight } from './state'

export type RoundAndTurn = Pick<Fight, 'round' | 'turn'>

const isKnown = ({ members }: Fighter) => !members.every(isSecret)

/**
 * The turn that the players take it to be. While a hidden foe is up, it is the one that they last saw, so nothing
 * moves on their screen. With none to stay on, as at the top of a round, it is their next.
 */
export function knownTurn(fight: Fight, everyone: Fighter[]): RoundAndTurn | undefined {
  const { round } = fight
  const fighters = everyone.filter(isKnown)
  const turns = turnsAmong(fighters.filter(({ down }) => !down))
  const turn =
    [fight.turn, fight.turnSeen].find((one) => fighters.some(({ id }) => id === one?.rowId)) ??
    turns.find((one) => isToCome(fight, one))
  return turn ? { round, turn: { ...turn } } : turns[0] && { round: round + 1, turn: turns[0] }
}

/** The fight as it would be without its hidden foes. It has no initiatives, since one may be taken from such a foe. */
function knownFight({ fight }: Campaign, { game, campaign }: Looking): Fight | null {
  if (!fight) return null
  const fighters = fightersOf(game, campaign)
  const rowIds = new Set(fighters.filter(isKnown).map(({ id }) => id))
  const { round = fight.round, turn = { rowId: '', lap: 0 } } = knownTurn(fight, fighters) ?? {}
  const order = fight.order.flatMap((one) =>
    rowIds.has(one.rowId) ? { ...one, initiative: 0, past: 0 } : [],
  )
  return { round, roundBeganAt: fight.roundBeganAt, order, turn, taken: [] }
}

export const fightDisclosure: Disclosure = { ...TABLE, seenAs: knownFight }
