import { GAME } from '@shared/game'
import { dueList } from '@shared/views/due'
import { expect, test } from 'vitest'
import { ghoulFight, riftsMelee } from '../../../support/melee'

const dueSaves = ({ campaign }) => dueList(GAME, campaign).filter(({ title }) => title.includes('save'))

function fighting() {
  const bless = { duration: '1 minute', condition: 'blessed', defence: 'none', concentration: true }
  const table = ghoulFight().spell('Bless', bless, 'elric').say('ghoul resists slashing')
  table.say('ghoul has bite +2 2d6+2 piercing')
  return table.say('elric init 20').say('dorn init 15').say('ghoul init 10').say('fight')
}

test('a fight with a critical, a resistance, a broken concentration and a death save needs no arithmetic', () => {
  const table = fighting().say('elric cast bless at dorn').say('next')
  expect(table.chips('elric')).toContain('concentrating')

  // Two d12 and 3 make 19, of which the ghoul takes half.
  table.say('dorn axe ghoul', 20, 7, 9).say('next')
  expect(table.gauges('ghoul').HP).toBe(21)

  table.say('ghoul bite elric', 15, 6, 6)
  const [concentration] = dueSaves(table)
  expect(concentration.title).toBe('Elric: concentration save against 10')
  table.do(concentration.actions[0].command, 4)
  expect([table.chips('dorn'), table.chips('elric')]).toEqual([[], []])

  table.say('ghoul bite elric', 15, 6, 6).say('next')
  expect([table.gauges('elric').HP, table.up]).toEqual([0, 'Elric'])
  table.do(dueSaves(table)[0].actions[0].command, 12)
  table.say('next ghoul').say('ghoul bite elric', 20, 1, 1, 1, 1)
  expect(table.chips('elric')).toEqual(['dying: 1 passed, 2 failed'])
})

const withTwoKinds = (table, id, damage, extra) =>
  table.do({
    type: 'setAttack',
    characterIds: [id],
    attack: { name: 'Brand', bonus: 9, ranged: false, damage, extra },
  })

test('a hit with two kinds of damage is one concentration save, and no failure for the one whom it fells', () => {
  const table = withTwoKinds(fighting().say('elric cast bless at dorn'), 'ghoul', '30 slashing', '4 fire')
  table.say('elric temp 20').say('ghoul brand elric', 10)
  expect(dueSaves(table).map(({ title }) => title)).toEqual(['Elric: concentration save against 17'])
  expect(table.say('ghoul brand elric', 10).chips('elric')).toEqual(['dying'])
  expect(table.say('ghoul brand elric', 10).party.elric.deathSaves).toEqual({ passed: 0, failed: 1 })
})

test('the last point of a suit stops both kinds', () => {
  const table = withTwoKinds(riftsMelee().say('jax wears 5'), 'mira', '9 md', '4 fire')
  expect(table.say('mira brand jax', 15, 1).gauges('jax')).toMatchObject({ HP: 60, 'M.D.C.': 0 })
})
