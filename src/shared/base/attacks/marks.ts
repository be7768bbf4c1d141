// Whom an attack can be aimed at, for a list to choose from.
import type { Game } from '../../engine/game'
import type { Campaign } from '../../engine/state'
import { boardOf, rowsOf, type BoardRow } from '../../world/board'
import type { Character } from '../../world/state'
import { isDown } from '../pools/health'

/** Every other row, with the other side first and the fallen last. */
export function rowsToAttack(game: Game, campaign: Campaign, attackers: Character[]): BoardRow[] {
  const rankOf = ({ members }: BoardRow) =>
    members.every((one) => isDown(game, one)) ? 2 : Number(members[0].npc === attackers[0]?.npc)
  return boardOf(campaign)
    .rows.filter(({ members }) => members.some((one) => attackers.every(({ id }) => id !== one.id)))
    .filter(({ members }) => attackers.length === 1 || !members.some(({ id }) => id === attackers[0]?.id))
    .sort((one, other) => rankOf(one) - rankOf(other))
}

/** Of a group that is named as a whole, only as many are attacked as there are attackers: the first who stand. */
export function marksAmong(game: Game, attackers: Character[], named: Character[]): Character[] {
  const most = Math.max(1, attackers.filter((one) => !isDown(game, one)).length)
  return rowsOf(named).flatMap(({ members }) => {
    const others = members.filter((one) => !one.group || attackers.every(({ id }) => id !== one.id))
    const standing = others.filter((one) => !isDown(game, one))
    return (standing.length > 0 ? standing : others.length > 0 ? others : members).slice(0, most)
  })
}
