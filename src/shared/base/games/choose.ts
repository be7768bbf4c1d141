import * as v from 'valibot'
import { defineCommand } from '../../engine/command'
import { isSame } from '../../engine/patches'
import type { Scene } from '../../engine/scene'
import { rulingOf } from '../../engine/settings'
import { titled } from '../../fields'
import { Refusal } from '../../refusal'
import { listed, listedBriefly, sameWord } from '../../words'
import { find } from '../../world/find'
import { wordsOf } from '../../world/match'
import type { Keyword } from '../../world/phrase'
import { choosing } from '../../world/reading'
import { changeRuling } from '../../world/settings'
import { namesOf, ruleNamed, type ConditionRule } from '../conditions/rules'
import { isNarrated } from '../effects/measures'
import { distinct } from '../stats/names'
import { GAME_IDS, GAMES, rulingsOf, type GameId } from './games'

const BUNDLES = Object.values(GAMES)

function sayLists(scene: Scene, what: string, was: string[], now: string[]): void {
  const [gone, come] = [was.filter((name) => !now.includes(name)), now.filter((name) => !was.includes(name))]
  if (come.length > 0) scene.explain(`${what}, added: ${listed(come)}.`)
  if (gone.length > 0) scene.explain(`${what}, dropped: ${listed(gone)}.`)
}

/** Nobody's sheet changes. Only what the form offers does. */
function offerStats(scene: Scene, id: GameId): void {
  const was = scene.before.statNames
  const own = was.filter((name) => !BUNDLES.some(({ stats }) => stats.some((one) => sameWord(one, name))))
  const now = distinct([...GAMES[id].stats, ...own])
  if (!isSame(was, now)) scene.campaign.statNames = now
  sayLists(scene, 'Stats on a sheet', was, now)
}

/** A condition that the GM wrote or changed stays, and the game's own of that name is left out. */
function bringConditions(scene: Scene, id: GameId): void {
  const was = scene.before.conditionRules
  const isShipped = (rule: ConditionRule) =>
    BUNDLES.some(({ conditions }) => conditions.some((one) => isSame(one, rule)))
  const own = { conditionRules: was.filter((rule) => !isShipped(rule)) }
  const brought = GAMES[id].conditions.filter((rule) => !namesOf(rule).some((name) => ruleNamed(own, name)))
  const now = [...structuredClone(brought), ...own.conditionRules]
  if (now.length === was.length && now.every((rule) => was.some((one) => isSame(one, rule)))) return
  scene.campaign.conditionRules = now
  const names = (rules: ConditionRule[]) => rules.map(({ name }) => name)
  sayLists(scene, 'Conditions that act', names(was), names(now))
  const altered = brought.filter((rule) => was.some((one) => one.name === rule.name && !isSame(one, rule)))
  if (altered.length > 0) scene.explain(`Conditions that act, changed: ${listed(names(altered))}.`)
}

/** Damage that ends in these words is left to the GM, until a game is chosen. */
const BY_HAND = /, by hand$/

function dealTypedDamage(scene: Scene): void {
  const freed = Object.values(scene.before.spells).filter(
    ({ damage }) => BY_HAND.test(damage) && !isNarrated('damage', damage.replace(BY_HAND, '')),
  )
  for (const { id, damage } of freed)
    find(scene.campaign.spells, id, 'spell').damage = damage.replace(BY_HAND, '')
  if (freed.length > 0)
    scene.say(`Damage is no longer left to you for ${listedBriefly(freed.map(({ name }) => name))}.`)
}

export const gameCommands = {
  chooseGame: defineCommand(
    'setup',
    { game: titled('Game', v.picklist(GAME_IDS)) },
    (scene, { game: id }) => {
      const { game, campaign, before } = scene
      const { name } = GAMES[id]
      scene.headline(id === 'other' ? 'The game is neither Palladium nor d20' : `The game is ${name}`)
      for (const [key, value] of rulingsOf(game, id))
        if (rulingOf(before.rulings, key) !== value) changeRuling(scene, key, value, true)
      offerStats(scene, id)
      bringConditions(scene, id)
      dealTypedDamage(scene)
      const isAsBefore = (['rulings', 'statNames', 'conditionRules', 'spells'] as const).every((key) =>
        isSame(before[key], campaign[key]),
      )
      if (isAsBefore) throw new Refusal('The campaign already has all of that game’s settings.')
    },
  ),
}

export const gameKeyword: Keyword = {
  hint: 'is d20, or is Palladium',
  read({ text }) {
    const words = wordsOf(text.replace(/^is\b/i, ''))
    const games = GAME_IDS.map((id) => ({ id, name: GAMES[id].name, hint: 'game' }))
    return choosing('game is', words.join() === 'other' ? ['another'] : words, games, 'game', ({ id }) => ({
      command: { type: 'chooseGame', game: id },
    }))
  },
}
