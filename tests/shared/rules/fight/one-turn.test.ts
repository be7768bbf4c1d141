import { GAME } from '@shared/game'
import { fightersOf } from '@shared/base/fight/order'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { aimed } from '../../../support/aim'
import { anyStep, unlessRefused } from '../../../support/commands'
import { hall, Table } from '../../../support/fight'
import { Game, seededRoller } from '../../../support/game'

const start = hall().campaign
const fighting = () => new Table(start).say('fight')
const ups = (table, count) => Array.from({ length: count }, () => table.say('next').up)

test.each([
  ['vask init 1', ['Cultist', 'Rook', 'Mira']],
  ['mira init 1', ['Cultist', 'Rook', 'Vask']],
  ['rook init 20', ['Rook', 'Cultist', 'Rook']],
  ['cultist init 1', ['Rook', 'Cultist', 'Vask']],
])('after “%s” on Mira’s turn, everyone has one turn in the round', (line, next) => {
  const table = fighting().say('next').say(line)
  expect([table.up, ...ups(table, 2), table.campaign.fight.round]).toEqual(['Mira', next[0], next[1], 1])
  expect([table.say('next').up, table.campaign.fight.round]).toEqual([next[2], 2])
})

test('a newcomer who rolled too high to act gets their turn if their number is put right', () => {
  const table = fighting().say('next').say('add @Imp', 20)
  expect(ups(table, 3)).toEqual(['Cultist', 'Rook', 'Imp'])
  expect(ups(table.undo().undo().undo().say('imp init 10'), 3)).toEqual(['Cultist', 'Imp', 'Rook'])
})

test('leaving and joining again gives no second turn', () => {
  const table = fighting().say('next')
  for (const out of [true, false]) table.do({ type: 'sitOut', characterId: 'vask', out }, ...(out ? [] : [1]))
  expect(ups(table, 3)).toEqual(['Cultist', 'Rook', 'Mira'])
})

test('however the order is changed, each round gives everyone as many turns as they have actions', () => {
  const who = fc.constantFrom('vask', 'mira', 'cultist-1', 'rook')
  const anyMove = fc.oneof(
    fc.record({ type: fc.constant('setInitiative'), characterId: who, initiative: fc.nat(25) }),
    fc.record({ type: fc.constant('moveInOrder'), characterId: who, earlier: fc.boolean() }),
    fc.constant({ type: 'nextTurn' }),
  )
  fc.assert(
    fc.property(fc.array(anyMove, { minLength: 15, maxLength: 30 }), (moves) => {
      const table = new Table(start).do({ type: 'editCharacter', characterId: 'mira', sheet: { actions: 2 } })
      const rounds = [[], [table.say('fight').up]]
      for (const move of [...moves, ...Array(5).fill({ type: 'nextTurn' })]) {
        unlessRefused(() => table.do(move))
        if (move.type === 'nextTurn') (rounds[table.campaign.fight.round] ??= []).push(table.up)
      }
      for (const round of rounds.slice(1, -1))
        expect(round.toSorted()).toEqual(['Cultist', 'Mira', 'Mira', 'Rook', 'Vask'])
    }),
    { numRuns: 30 },
  )
})

test('when all have fallen or left, someone is still up, and a healed one comes next', () => {
  const table = fighting().say('mira rook wound 99').say('dismiss all')
  expect(table.up).toBe('Mira')
  expect(table.say('rook heal 99').say('next').up).toBe('Rook')
})

test('someone is up after any command, so long as anyone is in the fight', () => {
  const sample = Game.sample().do({ type: 'startFight' }, seededRoller(1)).campaign
  fc.assert(
    fc.property(fc.array(anyStep, { minLength: 40, maxLength: 40 }), fc.nat(), (steps, seed) => {
      const [table, dice] = [new Table(sample), seededRoller(seed)]
      for (const step of steps) {
        if (!table.campaign.fight) unlessRefused(() => table.do({ type: 'startFight' }, dice))
        unlessRefused(() => table.do(aimed(step, table.campaign), dice))
        expect(table.up !== undefined).toBe(fightersOf(GAME, table.campaign).length > 0)
      }
    }),
    { numRuns: 25, endOnFailure: true },
  )
})

test('the last round of a fight reaches the clock', () => {
  const table = fighting().say('next vask').say('next').say('end fight')
  expect(table.text).toBe('The fight ends, after 2 rounds')
  expect(table.campaign.time - start.time).toBe(30)
})
