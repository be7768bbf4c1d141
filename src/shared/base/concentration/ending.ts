import { openFact } from '../../engine/facts'
import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import { listed } from '../../words'
import type { CastRule } from '../../world/cast/steps'
import type { Dependent, Gone } from '../../world/dependents'
import type { Character } from '../../world/state'
import { endCondition } from '../conditions/conditions'
import { forgetHeldReleases } from '../effects/release'
import { preventedBy } from '../fight/able'
import { hpOf, isDown } from '../pools/health'
import { heldBy } from './held'

const broken = openFact('concentrationEnded', (name) => `${name}’s concentration ends.`, {
  weight: 'consequence',
})

/** What the caster's concentration keeps up, such as "blessed". */
export const heldText = (campaign: Campaign, caster: Pick<Character, 'id'>) =>
  listed([...new Set(heldBy(campaign, caster).map(({ text }) => text))])

/** Ends the spell on all its targets. Nobody can then be struck by a late save against it. */
export function endConcentration(scene: Scene, caster: Character): void {
  const { campaign } = scene
  const held = heldBy(campaign, caster)
  if (held.length > 0)
    scene.secretIf(
      held.every(({ hidden }) => hidden),
      () => scene.record(broken, caster, {}),
    )
  for (const condition of held) endCondition(scene, condition)
  forgetHeldReleases(campaign, caster)
  caster.concentrationSaves = []
}

/** Whatever has felled a caster or taken their turns, their spell ends. One who has fainted is at 0 HP too. */
export function endWhatNobodyHolds(scene: Scene): void {
  const { game, campaign } = scene
  for (const id of new Set(Object.values(campaign.conditions).map((condition) => condition.heldBy))) {
    const caster = id && campaign.characters[id]
    if (!caster) continue
    const isOut = isDown(game, caster) || (caster.maxHp > 0 && hpOf(caster) <= 0)
    if (isOut || preventedBy(game, campaign, caster, 'turn')) endConcentration(scene, caster)
  }
}

export const concentrationCast: CastRule = {
  steps({ campaign, caster, spells }) {
    if (!spells.some(({ concentration }) => concentration)) return {}
    const end = (scene: Scene) => endConcentration(scene, caster)
    return {
      preview() {
        const held = heldText(campaign, caster)
        return {
          prospects: [{ text: 'concentration' }],
          warnings: held ? [`${caster.name} lets go of ${held}.`] : [],
        }
      },
      missed: end,
      pay: end,
    }
  },
}

export function* concentrationDependents(campaign: Campaign, { from, id, name }: Gone): Generator<Dependent> {
  const held = from === 'characters' ? heldBy(campaign, { id }) : []
  if (held.length > 0)
    yield [
      `What ${name} concentrates on ends: ${heldText(campaign, { id })}.`,
      () => held.forEach((condition) => delete campaign.conditions[condition.id]),
    ]
}
