import { RollNeeded } from '@shared/engine/rolling'
import { Scene } from '@shared/engine/scene'
import { preview } from '@shared/engine/preview'
import { rollToHit } from '@shared/base/hitting/roll'
import { GAME } from '@shared/game'
import { percent } from '@shared/words'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Table } from '../../../support/fight'

const maybe = (...options) => fc.constantFrom(undefined, ...options)

/** The percentage that hit, from really rolling every face of every die that is asked for. */
function counted(campaign, attacking, faces = []) {
  const left = [...faces]
  const roller = ({ count }) => (left.length >= count ? { faces: left.splice(0, count) } : undefined)
  const scene = new Scene(GAME, campaign, campaign, roller, 0, false)
  try {
    return rollToHit(scene, attacking, campaign.characters.bo).hits ? 160_000 : 0
  } catch (error) {
    if (!(error instanceof RollNeeded)) throw error
  }
  let ways = 0
  for (let face = 1; face <= 20; face++) ways += counted(campaign, attacking, [...faces, face])
  return ways / 20
}

const anyAttack = fc.record({
  bonus: fc.integer({ min: 0, max: 14 }),
  theirs: fc.integer({ min: 0, max: 9 }),
  ranged: fc.boolean(),
  usualDefence: fc.constantFrom('parry', 'dodge', 'none'),
  condition: maybe('prone', 'paralysed', 'blinded'),
  once: fc.record({ edge: maybe('advantage', 'disadvantage'), bonus: maybe(-9, 2) }),
  naturalTwenty: maybe('nothing', 'doubleDamage', 'doubleDice'),
  naturalOne: maybe('nothing', 'misses'),
})

test.each(['palladium', 'd20'])('in %s, the chance to hit in a preview is a count over all faces', (game) => {
  fc.assert(
    fc.property(anyAttack, ({ bonus, theirs, ranged, usualDefence, condition, once, ...rulings }) => {
      const table = new Table()
        .say(`game is ${game}`)
        .say('add Ada hp 9')
        .say(`add Bo hp 9 ac ${10 + theirs} parry ${theirs} dodge ${9 - theirs}`)
        .say(`ada has club +${bonus} 1${ranged ? ' ranged' : ''}`)
        .do({ type: 'editCharacter', characterId: 'bo', sheet: { usualDefence } })
      if (condition) table.say(`bo is ${condition}`)
      for (const [key, value] of Object.entries(rulings))
        if (value && value !== table.campaign.rulings[key]) table.rule(key, value)
      const { campaign, party } = table
      const command = { type: 'attack', characterIds: ['ada'], targetIds: ['bo'], ...once }
      const ways = counted(campaign, { name: 'Club', attacker: party.ada, bonus, ranged, once })
      const [{ text }] = preview(GAME, campaign, command).prospects
      expect(text.split(' ')[0]).toBe(percent(ways / 1600))
    }),
    { numRuns: 25 },
  )
})
