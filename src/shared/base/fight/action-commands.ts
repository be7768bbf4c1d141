// Spending actions out of turn, and putting a turn off.
import * as v from 'valibot'
import { defineCommand, type Command } from '../../engine/command'
import { Id, titled, whole } from '../../fields'
import { Refusal } from '../../refusal'
import { counted, listedBriefly, wholeNumberIn } from '../../words'
import { rowsOf } from '../../world/board'
import { actorOf } from '../../world/find'
import { bare, idsOf, type Verb } from '../../world/phrase'
import { actionsLeft, exerted } from './actions'
import { announceTurn, placeInOrder, rowOf } from './commands'
import { slotOf, takingTurns } from './order'
import { beginTurn, fightOf, moveOn, passTo } from './turns'

export const actionCommands = {
  spendActions: defineCommand(
    'fight',
    { characterIds: v.pipe(v.array(Id), v.nonEmpty('Choose who.')), count: titled('Actions', whole(1, 20)) },
    (scene, { characterIds, count }) => {
      const { campaign } = scene
      fightOf(campaign)
      const people = characterIds.map((id) => actorOf(campaign, id))
      const who = listedBriefly(people.map(({ name }) => name))
      scene.headline(
        `${who} ${people.length > 1 ? 'spend' : 'spends'} ${counted(count, 'action')}`,
        ...characterIds,
      )
      for (const one of people) {
        const left = actionsLeft(campaign, one)
        if (left === Infinity) throw new Refusal(`${one.name} is not in the fight.`)
        if (left < count)
          throw new Refusal(
            `${one.name} has ${left ? `only ${counted(left, 'action')}` : 'no action'} left in this round.`,
          )
        scene.record(exerted, one, { count })
        scene.say(`${one.name}: ${counted(left - count, 'action')} left`)
      }
    },
  ),

  /** Puts off the present turn or, for someone who is not up, their next. */
  delayTurn: defineCommand('fight', { characterId: Id }, (scene, { characterId }) => {
    const { game, campaign } = scene
    const row = rowOf(campaign, characterId)
    const [fight, slot] = [fightOf(campaign), placeInOrder(campaign, row)]
    const fighter = takingTurns(game, campaign).find(({ id }) => id === row.id)
    if (!fighter || fighter.down) throw new Refusal(`${row.name} has no turn to delay.`)
    if (slot.delayed) throw new Refusal(`${row.name} is already delaying.`)
    const { round, turn } = fight
    if (turn.rowId !== row.id) {
      slot.delayed = slot.past < fighter.turns ? { round, lap: slot.past } : { round: round + 1, lap: 0 }
      return scene.headline(`${row.name} will delay their next turn`, characterId)
    }
    slot.delayed = { round, lap: turn.lap }
    moveOn(scene, () => takingTurns(game, campaign))
    announceTurn(scene)
    scene.headline(`${row.name} delays. ${scene.title}`, characterId)
  }),

  /** They are up at once, and from now on come straight after the one who was. */
  resumeTurn: defineCommand('fight', { characterId: Id }, (scene, { characterId }) => {
    const { game, campaign } = scene
    const row = rowOf(campaign, characterId)
    const [fight, { delayed, ...slot }] = [fightOf(campaign), placeInOrder(campaign, row)]
    if (!delayed) throw new Refusal(`${row.name} is not delaying.`)
    if (!takingTurns(game, campaign).some(({ id, down }) => id === row.id && !down))
      throw new Refusal(`${row.name} has no turn to take.`)
    delete placeInOrder(campaign, row).delayed
    const { round, turn } = fight
    const isToCome = delayed.round > round || (delayed.round === round && delayed.lap >= slot.past)
    if (isToCome || turn.rowId === row.id) return scene.headline(`${row.name} no longer delays`, characterId)
    const order = fight.order.filter(({ rowId }) => rowId !== row.id)
    const initiative = slotOf(fight, turn.rowId)?.initiative ?? slot.initiative
    fight.order = order.toSpliced(order.findIndex(({ rowId }) => rowId === turn.rowId) + 1, 0, {
      ...slot,
      initiative,
    })
    // The order may have gone round since, and that costs them no action.
    const laps = delayed.round === round ? turn.lap - delayed.lap : 0
    for (const { id } of laps > 0 ? row.members : [])
      fight.spent = { ...fight.spent, [id]: (fight.spent?.[id] ?? 0) - laps }
    passTo(fight, { rowId: row.id, lap: turn.lap })
    // A turn that was put off in this round has begun already.
    beginTurn(scene, fight, turn, delayed.round < round)
    announceTurn(scene)
    scene.headline(`${row.name} comes back in`, characterId)
  }),
}

/** A verb with nothing after it, for one character or one whole group. */
function ofRow(name: string, hint: string, make: (characterId: string) => Command): Verb {
  const { read } = bare(name, hint, make)
  return {
    name,
    hint,
    read: (phrase) =>
      rowsOf(phrase.people).length > 1 ? { needs: 'Name one character or group.' } : read(phrase),
  }
}

const spendVerb: Verb = {
  name: 'spend',
  hint: 'actions out of turn',
  read({ people, words }) {
    const count = wholeNumberIn(words.join(' ').replace(/ actions?$/, '') || '1')
    return Number.isNaN(count)
      ? { needs: 'How many actions? Give a whole number.' }
      : { command: { type: 'spendActions', characterIds: idsOf(people), count } }
  },
}

export const actionVerbs: Verb[] = [
  spendVerb,
  ofRow('delay', 'put their turn off', (characterId) => ({ type: 'delayTurn', characterId })),
  ofRow('resume', 'take the turn that they delayed', (characterId) => ({ type: 'resumeTurn', characterId })),
  ofRow('earlier', 'one place up the order', (characterId) => ({
    type: 'moveInOrder',
    characterId,
    earlier: true,
  })),
  ofRow('later', 'one place down the order', (characterId) => ({
    type: 'moveInOrder',
    characterId,
    earlier: false,
  })),
].map((verb) => ({ ...verb, group: true, givesWay: true }))
