import * as v from 'valibot'
import { defineCommand } from '../../engine/command'
import { Bonus, Id, titled } from '../../fields'
import { Refusal } from '../../refusal'
import { figure, listed, listedBriefly, wholeNumberIn } from '../../words'
import { edited } from '../../world/facts'
import { characterOf } from '../../world/find'
import { wordOf } from '../../world/names'
import { idsOf, type Verb } from '../../world/phrase'
import { lineOf } from '../../world/reading'
import { statCalled, warnOfNewStats } from '../../world/stat-names'
import { numberOn } from '../../world/values'
import { distinct, statNamesIn } from './names'
import { StatName, StatNames } from './state'
import { fieldFor, refuseUnlessStat, withStat } from './write'

const shown = (value: number | undefined) => (value === undefined ? 'none' : figure(value))

export const statsCommands = {
  setStat: defineCommand(
    'setup',
    {
      characterIds: v.pipe(v.array(Id), v.nonEmpty('Choose who.')),
      name: StatName,
      value: v.nullable(titled('Stat', Bonus)),
    },
    (scene, { characterIds, value, ...input }) => {
      const { game, campaign } = scene
      const people = [...new Set(characterIds)].map((id) => characterOf(campaign, id))
      const name = statCalled(game, campaign, input.name) ?? input.name.trim()
      refuseUnlessStat(game, name)
      const [word, put] = [wordOf(name), fieldFor(game, name)]
      if (value === null && people.every((one) => numberOn(game, one, word) === undefined))
        throw new Refusal(`There is no ${name} to take away.`)
      scene.headline(`${name} for ${listedBriefly(people.map((one) => one.name))}`, ...idsOf(people))
      if (!put) warnOfNewStats(scene, [name])
      for (const one of people) {
        const was = numberOn(game, one, word)
        Object.assign(one, put ? put(value) : withStat(one, name, value))
        scene.say(`${one.name}: ${name} ${shown(was)} → ${shown(numberOn(game, one, word))}`)
        scene.record(edited, one, { from: 'characters' })
      }
    },
  ),

  setStatNames: defineCommand('setup', { names: StatNames }, (scene, { names }) => {
    const offered = distinct(names.map((name) => name.trim()))
    for (const name of offered) refuseUnlessStat(scene.game, name)
    scene.campaign.statNames = offered
    scene.headline('House rule: Stats on a sheet')
    scene.say(offered.length > 0 ? `A sheet offers ${listed(offered)}.` : 'A sheet offers no stats.')
  }),
}

export const statVerb: Verb = {
  name: 'stat',
  hint: 'a name and a number, or none',
  group: true,
  givesWay: true,
  read({ campaign, people, start, words, typed }) {
    const value = words.at(-1) === 'none' ? null : wholeNumberIn(words.at(-1) ?? '')
    const name = typed.slice(0, -1).join(' ')
    if (name && !Number.isNaN(value))
      return { command: { type: 'setStat', characterIds: idsOf(people), name, value } }
    const completions = statNamesIn(campaign)
      .filter((one) => wordOf(one).startsWith(wordOf(typed.join(' '))))
      .map((label) => ({ label, hint: 'stat', line: lineOf(start, label) }))
    const needs = 'Name a stat and a whole number, such as: stat ac 15.'
    return completions.length > 0 ? { needs, completions } : { needs }
  },
}
