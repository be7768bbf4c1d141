import * as v from 'valibot'
import { accepted, defineCommand } from '../engine/command'
import { settingSchema } from '../engine/game'
import type { Scene } from '../engine/scene'
import { rulingOf, settingText } from '../engine/settings'
import { valuesIn } from '../engine/state'
import { Id, Name } from '../fields'
import { Refusal } from '../refusal'
import { ruled } from './facts'
import { find } from './find'

/** With `named` it is one of many, so its line names it and folds away. */
export function changeRuling(scene: Scene, key: string, value: string | number, named = false): void {
  const { rulings } = scene.campaign
  const setting = find(scene.game.settings, key, 'house rule')
  accepted(settingSchema(setting), value)
  const change = `${settingText(setting, rulingOf(rulings, key))} → ${settingText(setting, value)}`
  if (named) scene.explain(`${setting.title}: ${change}`)
  else scene.say(change)
  setting.beforeChange?.(scene, value)
  valuesIn(rulings)[key] = value
  scene.record(ruled, scene.campaign, { key })
}

export const settingCommands = {
  rename: defineCommand('setup', { name: Name }, (scene, { name }) => {
    scene.campaign.name = name.trim()
    scene.headline(`The campaign is now called ${scene.campaign.name}`)
  }),

  setRuleSet: defineCommand('setup', { ruleSet: Id, on: v.boolean() }, (scene, { ruleSet: id, on }) => {
    const ruleSet = scene.game.ruleSets.find((one) => one.id === id && one.switch)
    if (!ruleSet) throw new Refusal('There is no such rule set to switch.')
    scene.campaign.ruleSets[id] = on
    scene.headline(`${ruleSet.name} is switched ${on ? 'on' : 'off'}`)
  }),

  setRuling: defineCommand(
    'setup',
    { key: Id, value: v.union([v.string(), v.number()]) },
    (scene, { key, value }) => {
      scene.headline(`House rule: ${find(scene.game.settings, key, 'house rule').title}`)
      changeRuling(scene, key, value)
    },
  ),
}
