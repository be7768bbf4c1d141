import { GAME } from '@shared/game'
import { damageTaken } from '@shared/base/pools/resistance'
import { listToCsv } from '@shared/lists/transfer/write'
import { playerCard } from '@shared/players/cards'
import { playerView } from '@shared/players/view'
import { dueList } from '@shared/views/due'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Table } from '../../../support/fight'
import { readAs } from '../../../support/lists'

const tableOf = (...lines) => lines.reduce((table, line) => table.say(line), new Table())
const due = ({ campaign }) => dueList(GAME, campaign).map(({ title }) => title)

describe('types of damage', () => {
  test('resistance halves, vulnerability doubles and immunity leaves nothing', () => {
    const table = tableOf(
      'add Dorn hp 90',
      'dorn resists fire holy',
      'dorn vulnerable to cold',
      'dorn immune poison',
    )
    expect(table.say('dorn wound 9 fire').text).toBe(
      'Dorn takes 9 fire damage\nDorn resists fire: 9 → 4\nDorn: HP 90 → 86',
    )
    expect(table.say('dorn wound 3 cold').gauges('dorn').HP).toBe(80)
    expect(table.say('dorn wound 30 poison').gauges('dorn').HP).toBe(80)
    expect(table.say('dorn wound 4 holy').gauges('dorn').HP).toBe(78)
    expect(table.say('dorn wound 1 + level fire damage').gauges('dorn').HP).toBe(77)
    expect(table.say('dorn resists no fire').say('dorn wound 7 fire').gauges('dorn').HP).toBe(70)
    expect(() => table.say('dorn wound 4 holly')).toThrow('Give a number or dice')
    expect(() => table.say('dorn resists holy')).toThrow('Dorn is already resistant to holy.')
  })

  test('a save, resistance and vulnerability come in that order, each rounded at once', () => {
    const table = tableOf('add Dorn hp 90', 'dorn resists fire', 'dorn vulnerable fire')
    const taken = () =>
      damageTaken(table.campaign, table.party.dorn, { points: 27, share: 0.5, type: 'fire' }).points
    expect(taken()).toBe(12)
    table.rule('damageRounding', 'up')
    expect(taken()).toBe(14)
  })

  test('a bare “resists” is still the roll against a craving', () => {
    expect(tableOf('add Dorn').read('dorn resists').type).toBe('resist')
  })

  test('a spell called Repair is still cast by its name', () => {
    const table = tableOf('add Mira ppe 20').spell('Repair', {}, 'mira')
    expect(table.read('mira repair').type).toBe('cast')
  })
})

describe('temporary HP and armour', () => {
  test('temporary HP go first, do not add up and are never healed', () => {
    const table = tableOf('add Dorn hp 20 sdc 5', 'dorn temp 7', 'dorn temp 4')
    expect(table.gauges('dorn')['Temp HP']).toBe(7)
    expect(table.say('dorn wound 3').say('dorn heal 9').say('night').party.dorn.tempHp).toBe(4)
    expect(table.say('dorn wound 10').gauges('dorn')).toMatchObject({ HP: 19, 'S.D.C.': 0 })
    expect(table.gauges('dorn')).not.toHaveProperty('Temp HP')
    expect(table.say('dorn temp 2').say('dorn temp 0').party.dorn.tempHp).toBe(0)
  })

  test('the last point of M.D.C. stops the rest of that hit only where the GM says so', () => {
    const table = tableOf('add Jax hp 53 mdc 35')
    expect(table.say('jax wound 38 md').gauges('jax').HP).toBe(-247)
    table.undo().rule('lastPoint', 'stops')
    expect(table.say('jax wound 38 md').gauges('jax')).toMatchObject({ HP: 53, 'M.D.C.': 0 })
    expect(table.say('jax wound 1 md').gauges('jax').HP).toBe(-47)
  })

  test('healing mends flesh, and repair mends armour', () => {
    const table = tableOf('add Jax hp 20 mdc 35', 'add Drake mdc 90', 'jax drake wound 30 md')
    table.rule('healsArmour', 'repairOnly').say('jax drake heal 10')
    expect([table.gauges('jax')['M.D.C.'], table.gauges('drake')['M.D.C.']]).toEqual([5, 70])
    expect(table.say('jax repair 20').gauges('jax')['M.D.C.']).toBe(25)
    expect(() => table.say('add Rook hp 9').say('rook repair 2')).toThrow('no M.D.C. or S.D.C.')
  })

  test('a suit can be changed, and put back as it was', () => {
    const table = tableOf('add Jax hp 20 mdc 35', 'jax wound 23 md', 'jax wears 80')
    expect(table.text).toContain('The suit that comes off has 12/35 M.D.C.')
    expect(table.gauges('jax')['M.D.C.']).toBe(80)
    expect(table.say('jax wears 12/35').party.jax).toMatchObject({
      pools: [{ max: 35 }],
      spent: { 'pool-mdc': 23 },
    })
    expect(table.say('jax wears none').party.jax).toMatchObject({ pools: [], spent: {} })
  })

  test('ordinary damage is all accounted for, by temporary HP, S.D.C. and HP in turn', () => {
    const points = fc.nat(30)
    fc.assert(
      fc.property(points, points, (temp, damage) => {
        const { party } = tableOf('add Dorn hp 20 sdc 6', `dorn temp ${temp}`, `dorn wound ${damage}`)
        const past = Math.max(0, damage - temp)
        expect([party.dorn.tempHp, party.dorn.spent['pool-sdc'] ?? 0, party.dorn.wounds]).toEqual([
          Math.max(0, temp - damage),
          Math.min(6, past),
          Math.max(0, past - 6),
        ])
      }),
      { numRuns: 30 },
    )
  })
})

describe('dying', () => {
  const fallen = () =>
    tableOf('add Dorn hp 10', 'add @Ghoul hp 9', 'ghoul init 15', 'dorn init 5', 'fight')
      .rule('atZeroHp', 'deathSaves')
      .say('dorn wound 14')

  test('HP stop at 0, and Due asks for the save on their turn', () => {
    const table = fallen()
    expect([table.gauges('dorn').HP, table.chips('dorn'), due(table)]).toEqual([0, ['dying'], []])
    expect([table.say('next').up, due(table)]).toEqual(['Dorn', ['Dorn: death save']])
    expect(table.foresee('dorn death save')).toContain('55% to pass')
    expect(table.say('dorn death save', 10).chips('dorn')).toEqual(['dying: 1 passed, 0 failed'])
    expect(due(table)).toEqual([])
    expect(playerView(GAME, table.campaign).party[0].chips).toEqual([
      { text: 'dying: 1 passed, 0 failed', warning: true },
    ])
  })

  test('three passes leave them stable and without a turn, until damage starts the count again', () => {
    const table = fallen()
      .say('dorn death', 9)
      .say('dorn death', 12)
      .say('dorn death', 12)
      .say('dorn death', 19)
    expect([table.chips('dorn'), table.say('next').up]).toEqual([['stable'], 'Ghoul'])
    expect(table.say('dorn wound 1').party.dorn.deathSaves).toEqual({ passed: 0, failed: 1 })
  })

  test('a natural 1 fails twice, three failures kill, and rest does nothing for the dead', () => {
    const table = fallen().say('dorn death', 1).say('dorn death', 9)
    expect(table.text).toContain('Dorn dies.')
    expect(() => table.say('dorn death', 12)).toThrow('Dorn is dead.')
    expect(() => table.say('dorn rest 5 hp')).toThrow('Dorn is dead.')
    table.do({ type: 'night', hp: 5 })
    expect([table.gauges('dorn').HP, table.chips('dorn')]).toEqual([0, ['dead']])
  })

  test('a natural 20 or any healing gets them up, with the count forgotten', () => {
    expect(fallen().say('dorn death', 2).say('dorn death', 20).party.dorn).toMatchObject({
      wounds: 9,
      deathSaves: null,
    })
    expect(fallen().say('dorn death', 2).say('dorn heal 3').party.dorn).toMatchObject({
      wounds: 7,
      deathSaves: null,
    })
  })

  test('an NPC just falls, and a campaign without the rule has no such save', () => {
    const table = fallen().say('dorn heal 1').say('ghoul wound 30')
    expect([table.gauges('ghoul').HP, table.chips('ghoul'), table.say('next').say('next').up]).toEqual([
      0,
      [],
      'Dorn',
    ])
    expect(() => tableOf('add Dorn hp 1', 'dorn wound 5', 'dorn death save')).toThrow('has no death saves')
  })
})

describe('lists and cards', () => {
  const dorn = () =>
    tableOf('add Dorn hp 20', 'dorn temp 7', 'dorn resists fire cold', 'dorn immune poisoned')

  test('resistances and temporary HP go out in a party list and come back, and only if someone has them', async () => {
    const table = new Table()
    table.do((await readAs('characters', table, listToCsv('characters', dorn().campaign))).command)
    expect(Object.values(table.party)).toMatchObject([
      { tempHp: 7, resists: ['fire', 'cold'], immune: [], conditionImmune: ['poisoned'] },
    ])
    expect(listToCsv('characters', tableOf('add Rook hp 9').campaign)).not.toMatch(/Resists|Immune|Temp/)
  })

  test('a player’s card has their resistances', () => {
    expect(JSON.stringify(playerCard(GAME, dorn().campaign, 'dorn'))).toContain('Resists: fire, cold')
  })

  test('a spell list gives concentration in the duration', async () => {
    const table = new Table()
    const list = 'Name,Level,Duration\nBless,1,"Concentration, up to 1 minute"\nLight,1,1 hour'
    table.do((await readAs('spells', table, list)).command)
    expect(Object.values(table.campaign.spells)).toMatchObject([
      { duration: '1 minute', concentration: true },
      { duration: '1 hour', concentration: false },
    ])
  })
})
