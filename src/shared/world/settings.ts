import * as v from 'valibot'
import { accepted, defineCommand } from '../engine/command'
import { settingSchema } from '../engine/game'
import { rulingOf, settingText } from '../engine/settings'
import { valuesIn } from '../engine/state'
import { Id, Name } from '../fields'
import { Refusal } from '../refusal'
import { ruled } from './facts'
import { find } from './find'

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
      const { rulings } = scene.campaign
      const setting = find(scene.game.settings, key, 'house rule')
      accepted(settingSchema(setting), value)
      scene.headline(`House rule: ${setting.title}`)
      scene.say(`${settingText(setting, rulingOf(rulings, key))} → ${settingText(setting, value)}`)
      setting.beforeChange?.(scene, value)
      valuesIn(rulings)[key] = value
      scene.record(ruled, scene.campaign, { key })
    },
  ),
}
