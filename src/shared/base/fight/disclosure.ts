import { isSecret, TABLE, type Disclosure, type Looking } from '../../engine/audience'
import type { Campaign } from '../../engine/state'
import { fightersOf, isToCome, turnsAmong, type Fighter } from './order'
import type { Fight, FightTurn } from './state'

const isKnown = ({ members }: Fighter) => !members.every(isSecret)

/** Those whose turns the players know of: the fallen, if they know of nobody else. */
export function knownFighters(fighters: Fighter[]): Fighter[] {
  const known = fighters.filter(isKnown)
  const taking = known.filter(({ hasTurns }) => hasTurns)
  return taking.length > 0 ? taking : known
}

/** The turns of a round that the players know of. */
export function knownTurns(fighters: Fighter[]): FightTurn[] {
  const known = knownFighters(fighters)
  const turns = turnsAmong(known)
  const taken = turns.filter((turn) => !known.find(({ id }) => id === turn.rowId)?.isPassedOver(turn))
  return taken.length > 0 ? taken : turns
}

/** The present turn or, while a hidden foe is up, the one that the players last saw, if they still know its fighter. */
export const turnInSight = ({ turn, turnSeen }: Fight, fighters: Fighter[]) =>
  [turn, turnSeen].find((one) => fighters.some((fighter) => fighter.id === one?.rowId && isKnown(fighter)))

/**
 * The turn that the players take it to be. With none in sight, as at the top of a round, it is their next in this
 * round, or else their last.
 */
export function knownTurn(fight: Fight, fighters: Fighter[]): FightTurn | undefined {
  const inSight = turnInSight(fight, fighters)
  const turns = inSight ? [] : knownTurns(fighters)
  const turn = inSight ?? turns.find((one) => isToCome(fight, one)) ?? turns.at(-1)
  return turn && { ...turn }
}

/** The fight as it would be without its hidden foes. It has no initiatives, since one may be taken from such a foe. */
function knownFight({ fight }: Campaign, { game, campaign }: Looking): Fight | null {
  if (!fight) return null
  const fighters = fightersOf(game, campaign)
  const rowIds = new Set(fighters.filter(isKnown).map(({ id }) => id))
  const turn = knownTurn(fight, fighters) ?? { rowId: '', lap: 0 }
  const order = fight.order.flatMap((one) =>
    rowIds.has(one.rowId) ? { rowId: one.rowId, sitsOut: one.sitsOut, initiative: 0, past: 0 } : [],
  )
  return { round: fight.round, roundBeganAt: fight.roundBeganAt, order, turn, taken: [] }
}

export const fightDisclosure: Disclosure = { ...TABLE, seenAs: knownFight }
