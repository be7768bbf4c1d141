import { GAME } from '@shared/game'
import { spellHint } from '@shared/world/cast/hint'
import { expect, test } from 'vitest'
import { Table } from '../../../support/fight'
import { Game } from '../../../support/game'

const psychic = (magic) =>
  new Table(Game.sample().campaign)
    .do({ type: 'editCharacter', characterId: 'ysolde', sheet: { pools: [{ name: 'I.S.P.', max: 10 }] } })
    .spell('Shove', { level: 2, cost: 6, pool: 'isp', magic }, 'ysolde', 'brann')

test('a power spends its own pool, and with no magic brings no load or residue', () => {
  const table = psychic(false)
  const { campaign, party } = table
  expect(spellHint(GAME, campaign, party.ysolde, campaign.spells.shove)).toBe('level 2, 6 I.S.P.')
  expect(table.foresee('ysolde shove')[0]).toBe('6 I.S.P., leaves 4')
  expect(table.say('ysolde shove').text).toContain('Ysolde uses Shove')
  expect(table.party.ysolde).toEqual({ ...party.ysolde, spent: { 'pool-isp': 6 } })
  expect(table.campaign.residues).toEqual(campaign.residues)
  expect(table.say('ysolde shove').text).toContain('Ysolde has 4 of the 6 I.S.P. needed.')
})

test('a power that is magic brings the load of its level', () => {
  const table = psychic(true)
  const { load, ppe } = table.party.ysolde
  expect(table.say('ysolde shove').party.ysolde).toMatchObject({ load: load + 2, ppe })
})

test('a power is refused to someone who lacks its pool', () => {
  expect(() => psychic(false).say('brann shove')).toThrow('Brann has no isp pool.')
})

test('a power follows its pool to a new name', () => {
  const sheet = { pools: [{ name: 'Focus', max: 10 }] }
  const table = psychic(false).do({ type: 'editCharacter', characterId: 'ysolde', sheet })
  expect(table.campaign.spells.shove.pool).toBe('Focus')
})

test('a spell of level 0 adds no load and drains nothing, even off the list', () => {
  const table = new Table(Game.sample().campaign)
  const { brann, ysolde } = table.party
  expect(table.say('ysolde cast 0').text).toContain('Ysolde casts a level-0 spell')
  table.do({ type: 'cast', characterId: 'brann', level: 0, offList: true }, 20)
  expect([table.party.brann, table.party.ysolde]).toEqual([brann, ysolde])
})
