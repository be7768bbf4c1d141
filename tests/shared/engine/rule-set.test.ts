import { Game as Rules } from '@shared/engine/game'
import { preview } from '@shared/engine/preview'
import { RULE_SETS } from '@shared/game'
import { amendableFields } from '@shared/journal/amendable/fields'
import { dueList } from '@shared/views/due'
import { forecast } from '@shared/views/forecast'
import { gaugesOf } from '@shared/views/gauges'
import { playerView } from '@shared/players/view'
import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { corruption } from '../../support/corruption'
import { Game } from '../../support/game'

const rules = new Rules([...RULE_SETS, corruption])
const cast = (level, more) => ({ type: 'cast', characterId: 'Mira', level, ...more })
const mira = () => new Game(rules.newCampaign('test', 'Test'), rules).add('Mira', { level: 9 })
const seen = (game) =>
  playerView(rules, game.campaign).party[0].gauges.find(({ label }) => label === 'Corruption')

describe('the architecture page’s rule set, which is only added to the list', () => {
  test('has a gauge, is saved, and has a name in formulas', () => {
    const game = mira().do(cast(4))
    expect(game.text).toContain('Mira: corruption 0 → 4')
    expect(gaugesOf(rules, game.campaign, game.party.Mira).at(-1)).toMatchObject({
      value: 4,
      full: 20,
      stage: { name: 'pure' },
    })
    expect(v.parse(rules.schema, game.campaign)).toEqual(game.campaign)
    expect(game.do({ type: 'rollDice', formula: '1d6 + corruption', characterId: 'Mira' }, 2).text).toContain(
      '= 6',
    )
  })

  test('is previewed, undone and amended', () => {
    const game = mira()
    expect(preview(rules, game.campaign, cast(3, { times: 2 })).prospects).toContainEqual({
      text: '+6 Corruption',
    })
    expect(game.do(cast(6)).do(cast(5)).text).toContain('Mira is now marked.')
    expect(game.amend(1, { command: cast(2) }).text).toContain('corruption 11 → 7')
    expect(game.undo().party.Mira.corruption).toBe(11)
    expect(game.undo().party.Mira.corruption).toBe(6)
  })

  test('is adjusted within its bounds', () => {
    const adjust = (value) => ({ type: 'adjust', holderId: 'Mira', values: { corruption: value } })
    expect(mira().do(adjust(12)).party.Mira.corruption).toBe(12)
    expect(() => mira().do(adjust(21))).toThrow('Corruption: Enter a whole number from 0 to 20.')
    expect(amendableFields(rules, mira().campaign, adjust(12))).toContainEqual(
      expect.objectContaining({ label: 'Corruption', max: 20 }),
    )
  })

  test('acts at each dawn by its setting, and a long time is one line', () => {
    const game = mira().do(cast(1)).rule('corruptionSpread', 2).do({ type: 'days', count: 6 })
    expect(game.text.split('\n')).toEqual(['6 days later', 'Mira: corruption 1 → 13', 'Mira is now marked.'])
    expect(dueList(rules, game.campaign).map(({ title }) => title)).toEqual(['Mira mutates'])
  })

  test('is forecast, and stops a downtime', () => {
    const game = mira().do(cast(7))
    const { charts, traps } = forecast(rules, game.campaign, { days: 5, rows: [] })
    expect(charts).toMatchObject([
      { title: 'Corruption', lines: [{ values: [7, 8, 9, 10, 11, 12] }], marks: [{ y: 10 }] },
    ])
    expect(traps.map(({ text }) => text)).toEqual([
      'Mira reaches 10 Corruption on day 4, 3 days from now: marked.',
    ])
    expect(game.do({ type: 'downtime', days: 5 }).campaign.downtime.stoppedFor).toEqual([
      'Mira is now marked',
    ])
  })

  test('is shown to the players, without what a secret item did', () => {
    const wand = { ...rules.blank('items'), name: 'Wand', ownerId: 'Mira', secret: true }
    const game = mira()
      .do({ type: 'saveItem', id: 'wand', item: wand })
      .do(cast(9, { itemId: 'wand' }))
    expect(game.do({ type: 'night' }).party.Mira.corruption).toBe(10)
    expect([seen(game).value, seen(game).stage, game.journal.at(-1).told.lines]).toEqual([0, null, []])
    expect(seen(game.do(cast(2))).value).toBe(2)
    expect(game.journal.at(-1).told.lines).toContain('Mira: corruption 0 → 2')
  })
})

test('two rule sets cannot claim one name', () => {
  expect(() => new Rules([...RULE_SETS, corruption, corruption])).toThrow(
    '“corruptionSpread”, which is already taken',
  )
})
