import * as v from 'valibot'
import { defineCommand } from '../../engine/command'
import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import { Id, titled } from '../../fields'
import { Refusal } from '../../refusal'
import { actorOf } from '../../world/find'
import type { Due } from '../../world/rule-set'
import type { Character } from '../../world/state'
import { chanceToReach, neededOn } from '../d20/test'
import { isDown } from '../pools/health'
import { saveAgainst } from '../saves/against'
import { rollSave } from '../saves/roll'
import { endConcentration, heldText } from './ending'
import { isConcentrating } from './held'

export function oweSave(scene: Scene, caster: Character, { points }: { points: number }): void {
  const { campaign } = scene
  // A fall ends the spell with no save.
  if (!isConcentrating(campaign, caster) || isDown(scene.game, caster)) return
  const target = Math.max(campaign.rulings.concentrationTarget, Math.floor(points / 2))
  caster.concentrationSaves.push(target)
  scene.say(`${caster.name} needs a save against ${target} to keep concentration.`)
}

function concentrating(campaign: Campaign, id: string): Character {
  const caster = actorOf(campaign, id)
  if (!isConcentrating(campaign, caster)) throw new Refusal(`${caster.name} is not concentrating.`)
  return caster
}

/** The oldest save that is owed. With none, as after a jolt that dealt no damage, it is the least one. */
function nextSave({ game, campaign }: Scene, id: string) {
  const caster = concentrating(campaign, id)
  const save = { stat: 'con', target: caster.concentrationSaves[0] ?? campaign.rulings.concentrationTarget }
  return { caster, ...saveAgainst(game, campaign, { saveKind: 'spell', save, mundane: true }, caster) }
}

const title = (name?: string, waived = false) => `${name}’s concentration save${waived ? ' is waived' : ''}`

export const concentrationCommands = {
  concentrationSave: defineCommand(
    'save',
    { characterId: Id, waive: v.optional(titled('Waived', v.boolean())) },
    (scene, { characterId, waive }) => {
      const { caster, needs, d20 } = nextSave(scene, characterId)
      caster.concentrationSaves.shift()
      if (waive) return scene.headline(title(caster.name, waive), caster.id)
      scene.secretIf(caster.npc, () => scene.announce([caster], ([name]) => title(name)))
      if (!scene.secretIf(caster.npc, () => rollSave(scene, caster, needs.value, d20)))
        endConcentration(scene, caster)
    },
    {
      preview(scene, { characterId, waive }) {
        const { caster, needs, d20 } = nextSave(scene, characterId)
        const text = `${chanceToReach(d20, needs.value)}% to keep ${heldText(scene.campaign, caster)}`
        const prospects = waive
          ? []
          : [{ text: `against ${needs.value}` }, { text, working: neededOn(d20, needs) }]
        return { title: title(caster.name, waive), prospects, warnings: [] }
      },
    },
  ),

  endConcentration: defineCommand('condition', { characterId: Id }, (scene, { characterId }) => {
    const caster = concentrating(scene.campaign, characterId)
    scene.headline(`${caster.name} stops concentrating`, caster.id)
    endConcentration(scene, caster)
  }),
}

export const concentrationDue = (campaign: Campaign, party: Character[]): Due[] =>
  party.flatMap((caster) => {
    const { id: characterId, name, concentrationSaves: owed } = caster
    if (owed.length === 0 || !isConcentrating(campaign, caster)) return []
    return {
      key: `concentration ${characterId}`,
      at: campaign.time,
      title: `${name}: concentration save against ${owed.join(', then ')}`,
      detail: `To keep ${heldText(campaign, caster)}`,
      actions: [
        { label: 'Roll', command: { type: 'concentrationSave', characterId } },
        { label: 'Waive', command: { type: 'concentrationSave', characterId, waive: true } },
      ],
    }
  })
