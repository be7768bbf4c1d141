import { openFact } from '../../engine/facts'
import type { Scene } from '../../engine/scene'
import type { Campaign } from '../../engine/state'
import { listed } from '../../words'
import type { CastRule } from '../../world/cast/steps'
import type { Dependent, Gone } from '../../world/dependents'
import type { Character } from '../../world/state'
import { endCondition, heldDuring } from '../conditions/conditions'
import { heldBy } from '../conditions/running'
import { forgetHeldCasts } from '../effects/release'
import { preventedBy } from '../fight/able'
import { whyHelpless } from '../pools/health'

const broken = openFact('concentrationEnded', (name) => `${name}’s concentration ends.`, {
  weight: 'consequence',
})

/** What the caster's concentration keeps up, such as "blessed". */
export const heldText = (campaign: Campaign, caster: Pick<Character, 'id'>) =>
  listed([...new Set(heldBy(campaign, caster).map(({ text }) => text))])

/** Nobody can then be struck by a late save against it. */
function letGo(campaign: Campaign, caster: Character, spared?: string): void {
  forgetHeldCasts(campaign, caster, spared)
  if (caster.concentrationSaves.length > 0) caster.concentrationSaves = []
}

/** Ends the spell on all its targets. */
export function endConcentration(scene: Scene, caster: Character): void {
  const { campaign } = scene
  const held = heldBy(campaign, caster)
  if (held.length > 0)
    scene.secretIf(
      held.every(({ hidden }) => hidden),
      () => scene.record(broken, caster, {}),
    )
  for (const condition of held) endCondition(scene, condition)
  letGo(campaign, caster)
}

/** Whatever has felled a caster or taken their turns, their spell ends. One that has run out leaves nothing owed. */
export function endWhatNobodyHolds(scene: Scene): void {
  const { game, campaign } = scene
  const held = heldDuring(scene)
  const holders = [...held.keys()].flatMap((id) => campaign.conditions[id]?.heldBy ?? [])
  for (const id of new Set(held.values())) {
    const caster = campaign.characters[id]
    if (!caster) continue
    // A cast of this very entry may still wait for its burst.
    if (!holders.includes(id)) letGo(campaign, caster, scene.entryId)
    else if (whyHelpless(game, caster) || preventedBy(game, campaign, caster, 'turn'))
      endConcentration(scene, caster)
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
