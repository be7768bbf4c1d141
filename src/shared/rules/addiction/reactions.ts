import { on, openFact } from '../../engine/facts'
import type { Scene } from '../../engine/scene'
import { fromTo } from '../../words'
import { added, gainedLevel, itemStarted, slept, usedMagicSkill } from '../../world/facts'
import { find } from '../../world/find'
import type { Character } from '../../world/state'
import { studied } from '../research/study'
import { chargeLoad, itemLoad, spellLoad } from './load'
import { dailySpellLevel } from './allowance'

const rested = openFact<{ from: number }>('rested', (name, { from }) => `${name}: load ${fromTo(from, 0)}`)

function sleep(scene: Scene, sleeper: Character): void {
  const { ruleSets, rulings } = scene.campaign
  if (!ruleSets.addiction) return
  if (rulings.loadReset === 'dayStart')
    return scene.warn(`Only a new day resets ${sleeper.name}’s load in this campaign.`)
  scene.affect(sleeper, (one) => {
    scene.record(rested, one, { from: one.load })
    one.load = 0
  })
}

/** Everything that earns Spell Levels or ends them, other than a cast and the dawn. */
export const addictionReactions = [
  on(added, ({ campaign }, character: Character, { from }) => {
    if (from === 'characters') character.apHistory = [[campaign.day, character.ap]]
  }),
  on(itemStarted, (scene, bearer: Character, { itemId }) => {
    const { rulings, items } = scene.campaign
    chargeLoad(scene, bearer, itemLoad(rulings, find(items, itemId, 'item')).value)
  }),
  on(usedMagicSkill, (scene, character: Character, { weight }) => chargeLoad(scene, character, weight)),
  on(studied, (scene, student: Character, { hours, level, ppe }) =>
    chargeLoad(scene, student, hours + spellLoad(scene.campaign.rulings, level, ppe)),
  ),
  on(slept, sleep),
  on(gainedLevel, (scene, { level }: Character) => {
    const { ruleSets, rulings } = scene.campaign
    if (ruleSets.addiction)
      scene.say(
        `Daily allowance ${fromTo(dailySpellLevel(rulings, level - 1), dailySpellLevel(rulings, level))}`,
      )
  }),
]
