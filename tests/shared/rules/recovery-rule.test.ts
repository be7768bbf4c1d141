import { preview } from '@shared/engine/preview'
import { middling } from '@shared/engine/rolling'
import { GAME } from '@shared/game'
import { STANDARD_RECOVERY } from '@shared/base/recovery/state'
import { forecast } from '@shared/views/forecast'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { anyRecovery } from '../../support/commands'
import { Table } from '../../support/fight'
import { frozen, imported } from '../../support/frozen'
import { addingPack } from '../../support/packs'

/** Mira has 10 of 200 P.P.E. and 4 of 20 S.D.C.; Brann has 6 HP drained and 5 in wounds, of 30. */
function worn({ ppe = 10, drain = 6, wounds = 5, sdc = 16 } = {}) {
  const table = new Table()
    .say('add Mira ppe 200 sdc 20')
    .say('add Brann int 14 hp 30')
    .do({ type: 'adjust', holderId: 'mira', values: { ppe } })
    .do({ type: 'adjust', holderId: 'brann', values: { drain, wounds } })
  return table.do({ type: 'movePool', characterId: 'mira', trackId: 'pool-sdc', amount: sdc, gains: false })
}

const figures = ({ mira, brann }) => ({
  ppe: mira.ppe,
  sdc: 20 - (mira.spent['pool-sdc'] ?? 0),
  drain: brann.drain,
  wounds: brann.wounds,
})
const ruled = (table, rule) => table.do({ type: 'setRecovery', rule })
const before = { ppe: 10, sdc: 4, drain: 6, wounds: 5 }

describe('a new campaign', () => {
  test.each([
    ['mira rest 2h', { ppe: 20 }],
    ['mira rest for 1.5 hours', { ppe: 17 }],
    ['mira rest 1h 30m', { ppe: 17 }],
    ['mira rest 2h30', { ppe: 22 }],
    ['mira meditate for half an hour', { ppe: 15 }],
    ['mira rest an hour', { ppe: 15 }],
    ['mira meditate 2h', { ppe: 30 }],
    ['mira meditate 30 min', { ppe: 15 }],
    ['all rest 8h', { ppe: 50 }],
    ['mira rest 20', { ppe: 30 }],
    ['brann rest 2hp', { drain: 4 }],
    ['night', { ppe: 50, drain: 0 }],
    ['night but brann', { ppe: 50 }],
    ['+3d', { ppe: 130, drain: 0 }],
    ['+30h', {}],
  ])('%s', (line, change) => {
    expect(figures(worn().say(line).party)).toEqual({ ...before, ...change })
  })

  test('a pool that a dawn rule may move too is told once', () => {
    const table = worn()
    table.do(addingPack(table.campaign, { rules: [{ when: 'dawn', do: ['ppe - 3'] }] }))
    const { text } = table.say('+2d')
    expect(text.match(/Mira: .*/g)).toEqual(['Mira: P.P.E. 10 → 84'])
    expect(text.match(/Brann: .*/g)).toEqual(['Brann: HP 19 → 25'])
  })

  test('a rest leaves the clock alone, and shows its rate', () => {
    const table = worn()
    expect(table.foresee('mira rest 2h')).toEqual([
      'Mira: P.P.E. 10 → 20',
      'An hour of rest restores 5 P.P.E.',
    ])
    expect(table.say('mira rest 2h').campaign.time).toBe(table.start.time)
    expect(table.text).toMatch(/^Mira rests for 2 hours\n/)
    expect(table.say('brann rest 1h').text).toContain('Nothing is regained.')
    expect(() => table.say('mira rest 25h')).toThrow('up to 24 hours')
    expect(() => table.say('all rest 20')).toThrow('name one character')
  })

  test('many nights are one line each, in the preview, the journal and the forecast', () => {
    const table = worn()
    const lines = ['Mira: P.P.E. 10 → 200', 'Brann: HP 19 → 25']
    expect(table.foresee('+30d')).toEqual(lines)
    expect(forecast(GAME, table.campaign, { days: 30, rows: [] }).traps.map(({ text }) => text)).toEqual([
      'Mira recovers: P.P.E. 10 → 200.',
      'Brann recovers: HP 19 → 25.',
    ])
    expect(table.do({ type: 'downtime', days: 30 }).journal.at(-1).told.lines).toEqual(lines)
  })

  test('an amount entered for one night takes the place of the rule for that pool alone', () => {
    expect(figures(worn().do({ type: 'night', ppe: 0 }).party)).toEqual({ ...before, drain: 0 })
    expect(figures(worn().do({ type: 'night', hp: 2 }).party)).toEqual({ ...before, ppe: 50, drain: 4 })
  })

  test('a night that an alarm breaks still counts once, in full', () => {
    const table = worn().say('remind 20h the watch changes').say('night')
    expect(table.party.mira.ppe).toBe(10)
    expect(table.say('night').party.mira.ppe).toBe(50)
  })

  test('Stray Thoughts halve an hour of meditation, and not one of rest', () => {
    const table = worn().do({ type: 'rollResidue', holderId: 'mira', rowId: 'greaterStrayThoughts' })
    expect(table.say('mira meditate 3h').party.mira.ppe).toBe(25)
    expect(table.say('mira rest 3h').party.mira.ppe).toBe(40)
  })

  test('the players are told nothing of what an NPC regains', () => {
    const table = new Table()
      .say('add @Lich ppe 90')
      .do({ type: 'adjust', holderId: 'lich', values: { ppe: 1 } })
    for (const line of ['lich rest 2h', 'night'])
      expect(JSON.stringify(table.say(line).journal.at(-1).told ?? {})).not.toMatch(/Lich|P\.P\.E/)
    expect(table.party.lich.ppe).toBe(51)
  })
})

describe('a campaign with no rule', () => {
  test('regains only what the GM enters', () => {
    const after = (command) => figures(ruled(worn(), null).do(command).party)
    expect(after({ type: 'night' })).toEqual(before)
    expect(after({ type: 'downtime', days: 9 })).toEqual(before)
    expect(after({ type: 'night', ppe: 7, hp: 8 })).toEqual({ ...before, ppe: 17, drain: 0, wounds: 3 })
    expect(after({ type: 'downtime', days: 9, refill: true })).toEqual({
      ppe: 200,
      sdc: 20,
      drain: 0,
      wounds: 0,
    })
  })

  test('is what a campaign of format 2 opens as, until its GM chooses', () => {
    const game = imported(frozen(2))
      .do({ type: 'addCharacter', id: 'ione', sheet: { name: 'Ione', casting: 'ppe', maxPpe: 90 } }, middling)
      .do({ type: 'adjust', holderId: 'ione', values: { ppe: 10 } })
    function atDawn() {
      // A reminder may break the night.
      for (const { day } = game.campaign; game.campaign.day === day;) game.do({ type: 'night' }, middling)
      return game.party.ione.ppe
    }
    expect(atDawn()).toBe(10)
    ruled(game, STANDARD_RECOVERY)
    expect(atDawn()).toBe(50)
  })

  test('is told where to choose one, and what it then does', () => {
    const table = ruled(worn(), null)
    expect(() => preview(GAME, table.campaign, table.read('mira rest 2h'))).toThrow(
      'Choose one in House rules',
    )
    expect(ruled(table, STANDARD_RECOVERY).text.split('\n')).toEqual([
      'House rule: Recovery',
      'An hour of rest restores 5 P.P.E.',
      'An hour of meditation restores 10 P.P.E.',
      'A night’s sleep restores 40 P.P.E. and all drained HP.',
    ])
  })
})

describe('under any rule', () => {
  const upTo = (max, min = 0) => fc.integer({ min, max })
  const anyWear = fc.record({ ppe: upTo(199), drain: upTo(14, 1), wounds: upTo(15), sdc: upTo(20) })
  const repeated = (count, table, line) => Array.from({ length: count }).reduce((one) => one.say(line), table)

  test('nights, skipped days, a downtime and its forecast agree, whenever they begin', () => {
    fc.assert(
      fc.property(anyRecovery, anyWear, upTo(6, 1), upTo(23, 1), (rule, wear, days, hour) => {
        const start = () => ruled(worn(wear), rule).say(`+${hour}h`)
        const expected = figures(repeated(days, start(), 'night').party)
        const { courses } = forecast(GAME, start().campaign, { days, rows: [] })
        expect(figures(start().say(`+${days}d`).party)).toEqual(expected)
        expect(figures(start().do({ type: 'downtime', days }).party)).toEqual(expected)
        expect(figures({ mira: courses[0].character, brann: courses[1].character })).toEqual(expected)
      }),
      { numRuns: 40 },
    )
  })

  test('at one rate, hours of rest, of meditation, of Night and of downtime all give rate × hours', () => {
    fc.assert(
      fc.property(upTo(4), upTo(12, 1), upTo(3, 1), anyWear, (rate, sleepHours, days, wear) => {
        const rates = { rest: rate, meditation: rate, sleep: 'hours' }
        const pools = { ppe: rates, drain: rates, wounds: rates, 'pool-sdc': rates }
        const start = () => ruled(worn(wear), { sleepHours, pools })
        const points = rate * sleepHours * days
        for (const table of [
          repeated(days, start(), `all rest ${sleepHours}h`),
          repeated(days, start(), `all meditate ${sleepHours}h`),
          repeated(days, start(), 'night'),
          start().do({ type: 'downtime', days }),
        ])
          expect(figures(table.party)).toEqual({
            ppe: Math.min(200, wear.ppe + points),
            sdc: Math.min(20, 20 - wear.sdc + points),
            drain: Math.max(0, wear.drain - points),
            wounds: Math.max(0, wear.wounds - points),
          })
      }),
      { numRuns: 40 },
    )
  })
})

test('“all xp” gives each player character the whole amount, as one entry', () => {
  const table = worn().say('add @Lich').say('all xp 1,500').say('mira xp -200')
  const xp = () => Object.values(table.party).map((one) => one.xp)
  expect(xp()).toEqual([1300, 1500, 0])
  expect(table.undo().text).toMatch(/^Mira and Brann gain 1,500 XP each/)
  table.undo()
  expect(xp()).toEqual([0, 0, 0])
})
