import { isSecret } from '../../engine/audience'
import type { Scene } from '../../engine/scene'
import { listed } from '../../words'
import { knownFighters, knownTurns, turnInSight } from './disclosure'
import { fightersOf, isToCome, membersUp, takingTurns, turnsAmong, turnsOf, upNow } from './order'
import type { Fight } from './state'
import { beginTurn, moveOn, passTo } from './turns'

/** Whether the fighter whom the players saw up has just gone from their sight, and had their last turn of the round. */
function seemsOver({ game, campaign, before, played }: Scene, fight: Fight): boolean {
  if (played?.fight?.round === fight.round) return false
  const fighters = fightersOf(game, campaign)
  const turns = knownTurns(fighters)
  if (turnInSight(fight, fighters) || turns.length === 0 || turns.some((turn) => isToCome(fight, turn)))
    return false
  return Boolean(before.fight && turnInSight(before.fight, fightersOf(game, before)))
}

/** The round cannot wait for its hidden foes with nobody up in the window, so their turns all begin now. */
function hurryHiddenTurns(scene: Scene, fight: Fight): void {
  const { game, campaign } = scene
  const left = turnsOf(game, campaign).filter((turn) => isToCome(fight, turn))
  const names = fightersOf(game, campaign).flatMap(({ id, name, hasTurns }) =>
    hasTurns && [fight.turn, ...left].some(({ rowId }) => rowId === id) ? name : [],
  )
  if (names.length > 0)
    scene.warn(
      `For the players, round ${fight.round} is over. Play what is left of it now: ${listed(names)}.`,
    )
  for (const turn of left) {
    passTo(fight, turn)
    beginTurn(scene, fight)
  }
}

/** When the last known fighter leaves, a new round would show that others are left. The last of them keeps the turn. */
function restsWithHidden({ game, campaign, before, played }: Scene, fight: Fight): boolean {
  const fighters = fightersOf(game, campaign)
  const standing = turnsOf(game, campaign)
  const last = standing.at(-1) ?? turnsAmong(fighters).at(-1)
  if (!last || (played?.fight && played.fight.round > fight.round)) return false
  if (knownTurns(fighters).length > 0 || knownTurns(fightersOf(game, before)).length === 0) return false
  if (standing.some((turn) => isToCome(fight, turn))) return false
  fight.turn = last
  return true
}

/** If the one whose turn it is, or seems to be, has left or been hidden, the next in order is up: one of the fallen, if only they are left. */
export function passTurnOfAbsent(scene: Scene): void {
  const { game, campaign } = scene
  const { fight } = campaign
  if (!fight) return
  if (seemsOver(scene, fight)) hurryHiddenTurns(scene, fight)
  else if (upNow(game, campaign)) {
    if (fight.turnSeen || membersUp(campaign).every(isSecret)) beginTurn(scene, fight, fight.turnSeen, false)
    return
  }
  if (restsWithHidden(scene, fight))
    return scene.warn(`Only hidden foes are left, and none has a turn to come in round ${fight.round}.`)
  const lists = [
    () => takingTurns(game, campaign),
    () => knownFighters(fightersOf(game, campaign)),
    () => fightersOf(game, campaign),
  ]
  // Hidden foes who have had their turns must not end a round that has a known turn to come.
  const among = lists.slice(0, 2).find((list) => turnsAmong(list()).some((turn) => isToCome(fight, turn)))
  if (among ? moveOn(scene, among) : lists.some((list) => moveOn(scene, list)))
    scene.say(`${upNow(game, campaign)?.name} is up.`)
}
