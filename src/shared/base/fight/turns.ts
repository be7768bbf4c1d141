import { isSecret } from '../../engine/audience'
import { advance } from '../../engine/clock'
import { defineFact } from '../../engine/facts'
import { isSame } from '../../engine/patches'
import type { Scene } from '../../engine/scene'
import type { Campaign, Holder } from '../../engine/state'
import { Refusal } from '../../refusal'
import { rowsOf, type BoardRow } from '../../world/board'
import { fateOf, isDown } from '../pools/health'
import { isDelayed, whyPassed, whyUnable } from './able'
import { knownTurn } from './disclosure'
import { rollInitiative } from './initiative'
import {
  fightersOf,
  isToCome,
  membersUp,
  positionOf,
  slotOf,
  sortOrder,
  turnsAmong,
  turnsOf,
  type Fighter,
} from './order'
import type { Fight, FightTurn } from './state'

/** The fight has moved on to a later turn or round. */
export const turnBegan = defineFact('turnBegan')

/** The fight has gone on by this many rounds. */
export const roundsFought = defineFact<{ count: number }>('roundsFought')

/** It is the subject's turn. */
export const tookTurn = defineFact('tookTurn')

/** The subject's turn has truly come, be they standing or dying. Behind a hidden foe, `tookTurn` may have come earlier. */
export const turnCame = defineFact('turnCame')

/** The fight is about to end. */
export const fightEnds = defineFact('fightEnds')

export function fightOf({ fight }: Campaign): Fight {
  if (!fight) throw new Refusal('There is no fight. Start one with: fight')
  return fight
}

/** Counts the rounds that the clock has moved by, however it moved. The new round stands at the same turn. */
export function countRounds(scene: Scene): void {
  const { fight, time, rulings } = scene.campaign
  const rounds = fight ? Math.floor((time - fight.roundBeganAt) / rulings.roundSeconds) : 0
  if (!fight || rounds === 0) return
  fight.round += rounds
  fight.roundBeganAt += rounds * rulings.roundSeconds
  const up = { ...fight.turn }
  clearTurns(fight)
  const earlier = turnsOf(scene.game, scene.campaign).filter(
    (turn) => positionOf(fight, turn) < positionOf(fight, up),
  )
  for (const turn of [...earlier, up]) passTo(fight, turn)
  scene.record(roundsFought, scene.campaign, { count: rounds })
  scene.record(turnBegan, scene.campaign, {})
}

export function closeFight(scene: Scene): void {
  scene.record(fightEnds, scene.campaign, {})
  scene.campaign.fight = null
}

/** A fight that the GM forgot to end does not run on through the night. */
export function sleepOffFight(scene: Scene): void {
  if (!scene.campaign.fight) return
  scene.say('The fight is over.')
  closeFight(scene)
}

function newRound(scene: Scene, fight: Fight): void {
  const { game, campaign } = scene
  if (campaign.rulings.initiativeKept === 'rolled') {
    for (const fighter of fightersOf(game, campaign))
      for (const slot of fight.order)
        if (slot.rowId === fighter.id) slot.initiative = rollInitiative(scene, fighter)
    sortOrder(campaign, fight)
  }
  fight.turn = { rowId: fight.order[0]?.rowId ?? fight.turn.rowId, lap: 0 }
  delete fight.begunEarly
  finishRound(scene, fight)
  clearTurns(fight)
}

function clearTurns(fight: Fight): void {
  for (const slot of fight.order) slot.past = 0
  fight.taken = []
  delete fight.spent
}

/** Moves the clock to the end of the round. */
export function finishRound(scene: Scene, { roundBeganAt }: Fight): void {
  const { time, rulings } = scene.campaign
  const until = Math.max(time, roundBeganAt + rulings.roundSeconds)
  advance(scene, { until, sleep: false, awake: [], atAlarm: () => false })
}

/** Gives the turn to a row, and counts all before it in the round as gone by. */
export function passTo(fight: Fight, turn: FightTurn): void {
  const at = fight.order.findIndex(({ rowId }) => rowId === turn.rowId)
  for (const [place, slot] of fight.order.entries())
    slot.past = Math.max(slot.past, turn.lap + (place <= at ? 1 : 0))
  fight.turn = { ...turn }
  fight.taken.push({ ...turn })
}

/** A turn that is passed over still begins when the fight jumps past it, so that a condition deals its damage and has its save. */
function passOver(scene: Scene, fight: Fight, isSkipped: (turn: FightTurn) => boolean): void {
  const { game, campaign } = scene
  for (const turn of turnsOf(game, campaign)) {
    if (
      !isToCome(fight, turn) ||
      !isSkipped(turn) ||
      !whyPassed(game, campaign, turn, membersUp(campaign, turn.rowId))
    )
      continue
    passTo(fight, turn)
    beginTurn(scene, fight)
  }
}

const isBefore = (fight: Fight, next?: FightTurn) => (turn: FightTurn) =>
  !next || positionOf(fight, turn) < positionOf(fight, next)

/**
 * Moves on to the next turn of these fighters, in this round or the next. False if there are none. Those who cannot
 * act are passed over, while anyone else can. With `jumps`, others may have turns in between.
 */
export function moveOn(scene: Scene, among: () => Fighter[], jumps = false): boolean {
  const fight = fightOf(scene.campaign)
  if (scene.played?.fight) return moveOnAsPlayed(scene, fight, scene.played.fight)
  let fighters = among()
  if (fighters.length === 0) return false
  let seen = membersUp(scene.campaign).every(isSecret) ? fight.turnSeen : fight.turn
  do {
    let next = turnsAmong(fighters).find((turn) => isToCome(fight, turn))
    if (!next) {
      if (jumps) passOver(scene, fight, isBefore(fight))
      newRound(scene, fight)
      seen = undefined
      next = turnsAmong(among())[0] ?? fight.turn
    }
    if (jumps) passOver(scene, fight, isBefore(fight, next))
    passTo(fight, next)
    if (!beginTurn(scene, fight, seen)) break
    fighters = among()
  } while (fighters.some(({ members }) => !whyUnable(scene.game, scene.campaign, members)))
  return true
}

/** The turn goes where it went at the table, even to someone who is now down. If they are gone, the next has it. */
export function moveOnAsPlayed(scene: Scene, fight: Fight, played: Fight): boolean {
  const [isNewRound, from] = [played.round > fight.round, { ...fight.turn }]
  if (isNewRound) {
    passOver(scene, fight, isBefore(fight))
    newRound(scene, fight)
  }
  const fighters = fightersOf(scene.game, scene.campaign)
  const isThere = ({ rowId }: FightTurn) => fighters.some(({ id }) => id === rowId)
  const turns = turnsAmong(fighters)
  const isAhead = (turn: FightTurn) => positionOf(played, turn) > positionOf(played, played.turn)
  const turn = [played.turn, ...turns.filter(isAhead), from, ...turns.reverse()].find(isThere)
  if (isNewRound || !isSame(from, turn)) {
    passOver(scene, fight, isBefore(fight, turn ?? played.turn))
    passTo(fight, turn ?? played.turn)
    // The order may differ from the one played, so places in it cannot tell whose turn has gone by.
    for (const slot of fight.order)
      if (slot.rowId !== fight.turn.rowId) slot.past = slotOf(played, slot.rowId)?.past ?? slot.past
    beginTurn(scene, fight, played.turnSeen)
  }
  return turn !== undefined
}

/**
 * `seen` is the turn that the players saw last in this round. If they now see a later one, it begins too. True if
 * whoever is up cannot take the turn.
 */
export function beginTurn(scene: Scene, fight: Fight, seen?: FightTurn, isNew = true): boolean {
  const { game, campaign } = scene
  const begun = isNew && !isSame(fight.turn, fight.begunEarly) ? [fight.turn] : []
  if (fight.begunEarly && !isToCome(fight, fight.begunEarly)) delete fight.begunEarly
  delete fight.turnSeen
  const up = membersUp(campaign)
  if (up.every(isSecret)) {
    const turn = knownTurn({ ...fight, turnSeen: seen }, fightersOf(game, campaign)) ?? seen
    if (turn) fight.turnSeen = { ...turn }
    if (turn && isToCome(fight, turn) && !isSame(turn, fight.begunEarly))
      begun.push((fight.begunEarly = { ...turn }))
  }
  scene.record(turnBegan, campaign, {})
  const why = isNew && whyPassed(game, campaign, fight.turn, up)
  if (why) scene.say(`${rowsOf(up)[0]?.name} is ${why}, and is passed over.`)
  const slot = slotOf(fight, fight.turn.rowId)
  if (isNew && slot?.delayed && !isDelayed(fight, fight.turn)) delete slot.delayed
  for (const character of isNew ? up : [])
    if (!isDown(game, character) || fateOf(campaign, character) === 'dying')
      scene.record(turnCame, character, {})
  for (const character of begun.flatMap(({ rowId }) => membersUp(campaign, rowId)))
    if (!isDown(game, character)) scene.record(tookTurn, character, {})
  return Boolean(why)
}

/** A row as the subject of a sentence: a group goes by its own name, and is known if any of it is. */
export function rowAsHolder({ id, name, members }: BoardRow): Holder {
  const [first] = members
  if (!first.group) return first
  return {
    id,
    name,
    npc: first.npc,
    knownAs: members.find(({ knownAs }) => knownAs)?.knownAs.replace(/ \d+$/, ''),
  }
}
