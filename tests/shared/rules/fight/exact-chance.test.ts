import { run } from '@shared/engine/run'
import { GAME } from '@shared/game'
import { percent } from '@shared/words'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Table } from '../../../support/fight'

/** The percentage of all the d20s' faces on which the command leaves the campaign so. */
function counted(campaign, command, isSo, faces = []) {
  const left = [...faces]
  const roller = ({ count }) => (left.length >= count ? { faces: left.splice(0, count) } : undefined)
  const result = run(GAME, campaign, command, roller)
  if (result.status === 'done') return isSo(result.campaign) ? 160_000 : 0
  let ways = 0
  for (let face = 1; face <= 20; face++) ways += counted(campaign, command, isSo, [...faces, face])
  return ways / 20
}

const anyVictim = fc.record({
  theirs: fc.integer({ min: -6, max: 12 }),
  score: fc.integer({ min: 1, max: 24 }),
  sway: fc.record({
    bonus: fc.constantFrom(-12, -1, 3, 12),
    edge: fc.constantFrom(undefined, 'advantage', 'disadvantage'),
  }),
})

/** Bo is swayed in saves, and in dodges too where no attack is rolled against them. */
function tableOf(game, { theirs, score, sway }, rolls = ['save', 'defence']) {
  const table = new Table()
  if (game) table.say(`game is ${game}`)
  table.say('add Ada hp 9 dc 14 spell_attack 4')
  table.say(`add Bo hp 30 ac ${score} con ${score} save ${theirs} dodge ${theirs} parry ${theirs}`)
  const rule = { name: 'odd', aliases: [], sways: rolls.map((on) => ({ on, ...sway })) }
  return table.do(JSON.parse(JSON.stringify({ type: 'saveConditionRule', rule }))).say('bo is odd')
}

function expectExact(table, line, words, isSo) {
  const ways = counted(table.campaign, table.read(line), isSo)
  expect(table.foresee(line).join('\n')).toMatch(new RegExp(`(?<![\\d.])${percent(ways / 1600)} ${words}`))
}

const forAnyVictim = (check) => fc.assert(fc.property(anyVictim, check), { numRuns: 3 })
const isHurt = ({ characters }) => characters.bo.wounds > 0

describe.each(['palladium', 'd20', ''])(
  'in the game “%s”, a preview has the count over all faces',
  (game) => {
    test.each([
      [{}, 'to fail'],
      [{ saveStat: 'CON' }, 'to fail'],
      [{ defence: 'dodge', dodgeTarget: 15 }, 'to be hit'],
    ])('for a spell with %j', (how, words) =>
      forAnyVictim((victim) => {
        const table = tableOf(game, victim).spell('Zap', { damage: '1', ...how }, 'ada')
        expectExact(table, 'ada zap at bo', words, isHurt)
      }),
    )

    if (game)
      test('for a spell that is an attack', () =>
        forAnyVictim((victim) => {
          const table = tableOf(game, victim, ['save'])
          table.spell('Zap', { damage: '1', defence: 'attack', range: 'Touch' }, 'ada')
          expectExact(table, 'ada zap at bo', 'to hit', isHurt)
        }))

    test('for a concentration save', () =>
      forAnyVictim((victim) => {
        const table = tableOf(game, victim).spell('Halo', { defence: 'none', concentration: true }, 'bo')
        table.say('bo halo').say(`bo wound ${victim.score}`)
        const isKept = ({ conditions }) => Object.values(conditions).some(({ heldBy }) => heldBy)
        expectExact(table, 'bo concentrate', 'to keep', isKept)
      }))

    test('for a death save', () =>
      forAnyVictim((victim) => {
        const table = tableOf(game, victim).rule('atZeroHp', 'deathSaves').say('bo wound 30')
        expectExact(table, 'bo death save', 'to pass', ({ characters }) => !characters.bo.deathSaves?.failed)
      }))
  },
)
