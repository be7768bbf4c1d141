import * as v from 'valibot'
import { defineCommand } from '../../engine/command'
import { defineFact } from '../../engine/facts'
import type { Scene } from '../../engine/scene'
import { Amount, Id, titled } from '../../fields'
import { Refusal } from '../../refusal'
import { fromTo } from '../../words'
import { actorOf } from '../../world/find'
import type { Character } from '../../world/state'
import { asCraving, rollToResist } from './resist'
import { isCompelled } from './stages'
import { clearByTrance, tranceWindow } from './trance'

type Cleared = { from: number; to: number; exact: boolean }

const clearedText = (name: string, { from, to }: Cleared) => `${name}: AP ${fromTo(from, to)}`

const cleared = defineFact<Cleared>('cleared', {
  words: clearedText,
  players: (name, change) => (change.exact ? clearedText(name, change) : ''),
})

export function restrain(scene: Scene, character: Character, restrained: boolean): string {
  character.restrained = restrained
  scene.concerns(character.id)
  return `is ${restrained ? 'restrained' : 'set free'}`
}

export const addictionCommands = {
  trance: defineCommand(
    'addiction',
    { characterId: Id, ap: v.optional(titled('AP', Amount)) },
    (scene, { characterId, ap }) => {
      const { campaign } = scene
      const character = actorOf(campaign, characterId)
      const entered = campaign.rulings.trance === 'entered'
      if (ap === undefined && entered) throw new Refusal('Enter how many AP the trance clears.')
      scene.announce([character], ([name]) => `${name} enters a trance`)
      const reachOf = (one: Character) => tranceWindow(campaign, one)?.ap ?? 0
      const beyond = Math.max(0, (ap ?? 0) - reachOf(character))
      scene.affect(character, (one) => {
        const [from, reach] = [one.ap, reachOf(one)]
        const points = Math.min(ap ?? reach, reach + beyond, from)
        if (points > reach || (!entered && points < reach))
          scene.overrule(`clears ${points} AP, with ${reach} in reach.`)
        if (points === 0) return scene.warn('No AP from the last hour are cleared.')
        clearByTrance(campaign, one, points)
        scene.record(cleared, one, { from, to: one.ap, exact: campaign.exactAp })
      })
    },
  ),

  resist: defineCommand(
    'addiction',
    { characterId: Id, resists: v.optional(v.boolean()) },
    (scene, { characterId, resists }) => {
      const character = actorOf(scene.campaign, characterId)
      if (!isCompelled(character.ap))
        throw new Refusal(`${character.name} needs no roll to resist at ${character.ap} AP.`)
      asCraving(scene, character, () => scene.announce([character], ([name]) => `${name} tries to resist`))
      rollToResist(scene, character, resists)
    },
  ),

  restrain: defineCommand(
    'addiction',
    { characterId: Id, restrained: v.boolean() },
    (scene, { characterId, restrained }) => {
      const character = actorOf(scene.campaign, characterId)
      const state = restrain(scene, character, restrained)
      scene.announce([character], ([name]) => `${name} ${state}`)
    },
  ),

  showExactAp: defineCommand('setup', { exact: v.boolean() }, (scene, { exact }) => {
    scene.campaign.exactAp = exact
    // A result that is on show was worded while they could see it.
    if (!exact) scene.campaign.shown = null
    scene.headline(`The players see ${exact ? 'their exact AP' : 'their stage alone'}`)
  }),
}
