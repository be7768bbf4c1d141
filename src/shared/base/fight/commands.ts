import * as v from 'valibot'
import { defineCommand } from '../../engine/command'
import { isSame } from '../../engine/patches'
import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import { Bonus, Id } from '../../fields'
import { Refusal } from '../../refusal'
import { counted, figure } from '../../words'
import { boardOf, rowIdOf, rowsOf, type BoardRow } from '../../world/board'
import { actorOf, inPlay } from '../../world/find'
import { passTurnOfAbsent } from './absent'
import { rollInitiative } from './initiative'
import { fightersOf, membersUp, slotIn, slotOf, sortOrder, takingTurns } from './order'
import { closeFight, fightOf, finishRound, moveOn, rowAsHolder } from './turns'
import { whyUnable } from './able'
import { knownTurn } from './disclosure'
import type { FightTurn, Slot } from './state'

export function rowOf(campaign: Campaign, characterId: string): BoardRow {
  const id = rowIdOf(actorOf(campaign, characterId))
  return rowsOf(inPlay(campaign)).find((row) => row.id === id) as BoardRow
}

export function placeInOrder(campaign: Campaign, { id, name }: BoardRow): Slot {
  const slot = slotOf(fightOf(campaign), id)
  if (!slot) throw new Refusal(`${name} is not in the fight.`)
  return slot
}

/** The GM is told whose turn it is, and the players whose it seems to be, if that has changed. */
export function announceTurn(scene: Scene): void {
  const { game, campaign, before } = scene
  const fighters = fightersOf(game, campaign)
  const holderAt = ({ rowId }: FightTurn) => fighters.filter(({ id }) => id === rowId).map(rowAsHolder)
  const fight = fightOf(campaign)
  const isNewRound = fight.round !== before.fight?.round
  const start = !before.fight ? 'A fight begins: ' : isNewRound ? `Round ${fight.round}: ` : ''
  const title = ({ lap }: FightTurn, name?: string) =>
    `${start}${name} is up${lap > 0 ? `, action ${lap + 1}` : ''}`
  const seen = knownTurn(fight, fighters)
  const seenBefore = before.fight && knownTurn(before.fight, fightersOf(game, before))
  if (seen && (isNewRound || !isSame(seen, seenBefore)))
    scene.announce(holderAt(seen), ([name]) => title(seen, name))
  const [up] = holderAt(fight.turn)
  scene.headline(title(fight.turn, up?.name), up?.id)
  if (whyUnable(game, campaign, membersUp(campaign))) scene.say('The turn stays with them all the same.')
}

export const fightCommands = {
  /** Everyone on the board is in it, unless only some are named. */
  startFight: defineCommand('fight', { characterIds: v.optional(v.array(Id)) }, (scene, { characterIds }) => {
    const { game, campaign } = scene
    if (campaign.fight) throw new Refusal('A fight is already on.')
    scene.headline('A fight begins')
    const order = boardOf(campaign).rows.map((row) => {
      const sitsOut = characterIds !== undefined && !row.members.some(({ id }) => characterIds.includes(id))
      return {
        rowId: row.id,
        initiative: campaign.initiatives[row.id] ?? (sitsOut ? 0 : rollInitiative(scene, row)),
        sitsOut,
        past: 0,
      }
    })
    const fight = (campaign.fight = {
      round: 1,
      roundBeganAt: campaign.time,
      order,
      turn: { rowId: '', lap: 0 },
      taken: [],
    })
    sortOrder(campaign, fight)
    if (!moveOn(scene, () => takingTurns(game, campaign))) throw new Refusal('Nobody on the board can fight.')
    campaign.initiatives = {}
    announceTurn(scene)
    scene.say(
      fightersOf(game, campaign)
        .map(({ name, initiative }) => `${figure(initiative)} ${name}`)
        .join(' · '),
    )
  }),

  /** With a character, it jumps to their next turn and passes those between. */
  nextTurn: defineCommand('fight', { characterId: v.optional(Id) }, (scene, { characterId }) => {
    const { game, campaign } = scene
    const row = characterId ? rowOf(campaign, characterId) : undefined
    scene.headline('Next turn')
    // The GM gives them this turn, so it is not put off.
    if (row) delete slotOf(fightOf(campaign), row.id)?.delayed
    const among = () => takingTurns(game, campaign).filter(({ id }) => !row || id === row.id)
    if (!moveOn(scene, among, row !== undefined))
      throw new Refusal(row ? `${row.name} has no turn to go to.` : 'Nobody is left standing.')
    announceTurn(scene)
  }),

  endFight: defineCommand('fight', {}, (scene) => {
    const fight = fightOf(scene.campaign)
    scene.announce([], () => `The fight ends, after ${counted(fight.round, 'round')}`)
    finishRound(scene, fight)
    closeFight(scene)
  }),

  setInitiative: defineCommand(
    'fight',
    { characterId: Id, initiative: Bonus },
    (scene, { characterId, initiative }) => {
      const { campaign } = scene
      const row = rowOf(campaign, characterId)
      scene.headline(`${row.name}’s initiative is ${figure(initiative)}`, characterId)
      if (!campaign.fight) return void (campaign.initiatives[row.id] = initiative)
      slotIn(campaign.fight, row.id, initiative)
      passTurnOfAbsent(scene)
    },
  ),

  /** Changes places with a neighbour in the order, and takes their initiative. */
  moveInOrder: defineCommand(
    'fight',
    { characterId: Id, earlier: v.boolean() },
    (scene, { characterId, earlier }) => {
      const { game, campaign } = scene
      const row = rowOf(campaign, characterId)
      const [fight, slot, fighters] = [
        fightOf(campaign),
        placeInOrder(campaign, row),
        fightersOf(game, campaign),
      ]
      const other = fighters[fighters.findIndex(({ id }) => id === row.id) + (earlier ? -1 : 1)]
      if (!other || slot.sitsOut) throw new Refusal(`${row.name} can go no ${earlier ? 'earlier' : 'later'}.`)
      scene.headline(`${row.name} now goes ${earlier ? 'before' : 'after'} ${other.name}`, characterId)
      const order = fight.order.filter(({ rowId }) => rowId !== row.id)
      const at = order.findIndex(({ rowId }) => rowId === other.id) + (earlier ? 0 : 1)
      slotIn(fight, row.id, other.initiative, at)
    },
  ),

  sitOut: defineCommand('fight', { characterId: Id, out: v.boolean() }, (scene, { characterId, out }) => {
    const { campaign } = scene
    const row = rowOf(campaign, characterId)
    const fight = fightOf(campaign)
    if (placeInOrder(campaign, row).sitsOut === out)
      throw new Refusal(`${row.name} is already ${out ? 'out of' : 'in'} the fight.`)
    scene.announce([rowAsHolder(row)], ([name]) => `${name} ${out ? 'leaves' : 'joins'} the fight`)
    if (out) placeInOrder(campaign, row).sitsOut = true
    else slotIn(fight, row.id, rollInitiative(scene, row))
    passTurnOfAbsent(scene)
  }),
}
