import { effectOf } from '@shared/base/effects/effect'
import { strike, takeEffect } from '@shared/base/effects/strike'
import { defineCommand } from '@shared/engine/command'
import { Game as Rules } from '@shared/engine/game'
import { RULE_SETS } from '@shared/game'
import { playerView } from '@shared/players/view'
import fc from 'fast-check'
import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { Game, seededRoller } from '../../support/game'

const fields = { part: v.any(), how: v.optional(v.any()), targetIds: v.array(v.string()) }
const targetsOf = ({ campaign }, { targetIds }) => targetIds.map((id) => campaign.characters[id])

const hazards = {
  id: 'hazards',
  name: 'Hazards',
  commands: {
    hit: defineCommand('note', fields, (scene, input) => {
      scene.headline(input.part.name)
      strike(scene, effectOf(input.part, input.how), targetsOf(scene, input))
    }),
    spring: defineCommand('note', fields, (scene, { part, how }) => {
      scene.headline(part.name)
      const kept = { id: scene.entryId, at: scene.campaign.time, number: 0, name: part.name }
      takeEffect(scene, { ...kept, ...effectOf(part, how) }, [])
    }),
  },
}
const rules = new Rules([...RULE_SETS, hazards])

const party = () =>
  new Game(rules.newCampaign('test', 'Test'), rules)
    .add('Mira', { maxHp: 500, maxPpe: 100 })
    .add('Odo', { maxHp: 500, dodgeBonus: 3 })
    .add('Jax', { maxHp: 500, saveBonus: 4 })

const conditionsOf = ({ campaign }) =>
  Object.values(campaign.conditions).map(({ holderId, text, endsAt }) => [
    holderId,
    text,
    endsAt - campaign.time,
  ])

describe('in a campaign with no spells', () => {
  test('an attack is dodged by one, and wounds and paralyses another', () => {
    const claws = { name: 'Claws', damage: '2d4+2', condition: 'paralysed', duration: '2 rounds' }
    const how = { casterId: 'Mira', defence: 'dodge' }
    const game = party().do({ type: 'hit', part: claws, how, targetIds: ['Odo', 'Jax'] }, 15, 15, 3, 4)
    expect(game.campaign.spells).toEqual({})
    expect([game.party.Odo.wounds, game.party.Jax.wounds]).toEqual([0, 9])
    expect(conditionsOf(game)).toEqual([['Jax', 'paralysed', 30]])
    expect(game.text).toContain('Claws deals 9')
    expect(JSON.stringify(playerView(rules, game.campaign))).toContain('paralysed')
    expect(game.undo().campaign).toEqual(party().campaign)
  })

  test('a trap that nobody steers is saved against later, once each', () => {
    const gas = { name: 'Gas', damage: '1d6 per level', onSave: 'halves' }
    const game = party().do({ type: 'spring', part: gas, how: { level: 2, saveKind: 'ward' }, targetIds: [] })
    const [releaseId] = Object.keys(game.campaign.releases)
    const saves = { type: 'saveAgainst', releaseId, characterIds: ['Odo', 'Jax'] }
    game.do(saves, 10, 10, 5, 6)
    expect([game.party.Odo.wounds, game.party.Jax.wounds]).toEqual([11, 5])
    expect(() => game.do(saves)).toThrow('already saved against Gas')
  })

  test('what a foe leaves on someone is an effect to the players, with neither its name nor a spell’s', () => {
    const game = party().add('Spider', { npc: true })
    game.do({ type: 'makeKnown', characterIds: ['Spider'], name: 'Lurker' })
    const venom = { part: { name: 'Venom', duration: '1 round' }, how: { casterId: 'Spider' } }
    game.do({ type: 'spring', ...venom, targetIds: [] })
    const [releaseId] = Object.keys(game.campaign.releases)
    game.do({ type: 'saveAgainst', releaseId, characterIds: ['Odo'] }, 1)
    expect(game.journal.at(-1).told).toEqual({
      title: 'Saves against Lurker’s effect',
      lines: ['Odo fails.', 'Odo: an effect'],
    })
    const view = JSON.stringify(playerView(rules, game.campaign))
    expect(view).toContain('an effect')
    expect(view).not.toMatch(/Venom|a spell/)
    expect(game.do({ type: 'rounds' }).journal.at(-1).told.lines).toContain('Odo: an effect ends.')
  })
})

const blankOr = (...texts) => fc.constantFrom('', ...texts)

const written = fc.record({
  damage: blankOr('2d6', '1d4 per level'),
  healing: blankOr('1d6'),
  armour: blankOr('10'),
  duration: blankOr('1d4 rounds', '1 minute per level'),
  condition: blankOr('dazed'),
  onSave: fc.constantFrom('negates', 'halves'),
})

test('an effect does to its targets what a spell of the same words does', () => {
  const targetIds = ['Odo', 'Jax']
  const outcome = (game) => [targetIds.map((id) => game.party[id].wounds), conditionsOf(game)]
  fc.assert(
    fc.property(written, fc.constantFrom('save', 'dodge', 'none'), fc.nat(), (does, defence, seed) => {
      const spell = { name: 'Blight', level: 1, cost: 1, defence, ...does }
      const cast = party().do({ type: 'saveSpell', id: 'blight', spell })
      cast.do({ type: 'cast', characterId: 'Mira', spellId: 'blight', targetIds }, seededRoller(seed))
      const how = { casterId: 'Mira', level: cast.party.Mira.level, defence }
      const hit = party().do(
        { type: 'hit', part: { name: 'Blight', ...does }, how, targetIds },
        seededRoller(seed),
      )
      expect(outcome(hit)).toEqual(outcome(cast))
    }),
    { numRuns: 60 },
  )
})

test('a later save meets a spell as it has since been corrected', () => {
  const spell = (name, damage) => ({
    type: 'saveSpell',
    id: 'bolt',
    spell: { name, level: 1, cost: 1, damage },
  })
  const game = party().do(spell('Blot', '1')).do({ type: 'cast', characterId: 'Mira', spellId: 'bolt' })
  const [releaseId] = Object.keys(game.campaign.releases)
  game.do(spell('Bolt', '10')).do({ type: 'saveAgainst', releaseId, characterIds: ['Odo'] }, 1)
  expect(game.text).toContain('Bolt deals 10')
})

test('saves against a secret item’s spell are secret, even if the cast itself applied nothing', () => {
  const spell = { name: 'Dread', level: 1, cost: 1, condition: 'afraid' }
  const game = party()
    .do({ type: 'saveSpell', id: 'dread', spell })
    .do({ type: 'saveItem', id: 'ring', item: { name: 'Ring', ownerId: 'Mira', secret: true } })
    .do({ type: 'cast', characterId: 'Mira', itemId: 'ring', spellId: 'dread', narrated: true })
  const [releaseId] = Object.keys(game.campaign.releases)
  game.do({ type: 'saveAgainst', releaseId, characterIds: ['Odo'] }, 1)
  expect(game.journal.at(-1).told).toBeUndefined()
  expect(Object.values(game.campaign.conditions)).toMatchObject([{ text: 'afraid', hidden: true }])
})
