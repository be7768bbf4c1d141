import { on } from '../../engine/facts'
import { listed } from '../../words'
import { added, edited, entered, ruled } from '../../world/facts'
import type { Spell } from '../../world/state'
import { effectName, effectsOf } from './holders'
import { settleInstability } from './instability'
import { resizePool } from './pool'
import { followRandomSpell } from './spells'

export const residueReactions = [
  on(added, ({ campaign }, { id }, { from }) => {
    const [character, place] = [campaign.characters[id], campaign.places[id]]
    if (from === 'characters' && character) character.ppe = character.maxPpe
    if (from === 'places' && place) place.unstableSince = campaign.time
  }),
  on(edited, (scene, { id }, { from }) => {
    const [was, now] = [scene.before.characters[id], scene.campaign.characters[id]]
    if (from === 'characters' && was && now) resizePool(now, now.maxPpe - was.maxPpe)
    if (from === 'places') settleInstability(scene, id)
  }),
  on(ruled, (scene, _, { key }) => {
    if (key === 'instabilityDecay' || key === 'roundSeconds')
      for (const id in scene.before.places) settleInstability(scene, id)
  }),
  on(edited, (scene, spell: Spell, { from }) => from === 'spells' && followRandomSpell(scene, spell)),
  on(entered, (scene, { id }) => {
    const names = effectsOf(scene.campaign, id).map((effect) => effectName(scene.campaign, effect))
    if (names.length > 0) scene.say(`In force there: ${listed(names)}.`)
  }),
]
