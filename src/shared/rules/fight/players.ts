import type { Game } from '../../engine/game'
import { knownName } from '../../engine/secrets'
import type { Campaign } from '../../engine/state'
import type { KnownFight } from '../../world/rule-set'
import type { Character } from '../../world/state'
import { healthOf } from '../pools/harm'
import { fightersOf, positionOf, turnsAmong, type Fighter } from './order'
import type { Fight, FightTurn } from './state'
import { rowAsHolder } from './turns'

/**
 * While a hidden foe is up, the last one whom the players know of still seems to be, so that nothing moves on their
 * screen. At the top of a round it is the next, and so too if the last has fallen: going back would tell.
 */
function seemingTurn(fighters: Fighter[], fight: Fight): { up?: string; round: number } {
  const { round } = fight
  if (fighters.some(({ id }) => id === fight.turn.rowId)) return { up: fight.turn.rowId, round }
  const isPast = (turn: FightTurn) => positionOf(fight, turn) < positionOf(fight, fight.turn)
  const last = turnsAmong(fighters).findLast(isPast)
  const turns = turnsAmong(fighters.filter(({ down }) => !down))
  const seeming = turns.find((turn) => turn.rowId === last?.rowId) ?? turns.find((turn) => !isPast(turn))
  return seeming ? { up: seeming.rowId, round } : { up: turns[0]?.rowId, round: turns[0] ? round + 1 : round }
}

export function knownFight(game: Game, known: Campaign): KnownFight | undefined {
  const { fight } = known
  if (!fight) return undefined
  const fighters = fightersOf(game, known)
  const { up, round } = seemingTurn(fighters, fight)
  const chipsOf = (member: Character) =>
    game.inForce(known).flatMap(({ players }) => players?.orderChips?.(known, member) ?? [])
  const order = fighters.map((row) => {
    const foe = row.members[0].npc
    return {
      name: knownName(rowAsHolder(row)),
      foe,
      up: row.id === up,
      states: foe || row.down ? row.members.map((member) => healthOf(game, member)) : [],
      chips: [...new Set(row.members.flatMap(chipsOf))],
    }
  })
  return { round, order }
}
