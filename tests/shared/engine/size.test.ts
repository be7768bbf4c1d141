import { difference } from '@shared/engine/difference'
import { applyPatches } from '@shared/engine/patches'
import { preview } from '@shared/engine/preview'
import { GAME } from '@shared/game'
import { forecast } from '@shared/views/forecast'
import fc from 'fast-check'
import { freeze } from 'immer'
import { expect, test } from 'vitest'
import { aimed } from '../../support/aim'
import { tableOf } from '../../support/campaigns'
import { anyGame, anyStep, unlessRefused } from '../../support/commands'
import { Game, seededRoller } from '../../support/game'

const bytes = (value) => JSON.stringify(value).length
const frozen = (value) => freeze(structuredClone(value), true)

test('the difference between any two states leads from one to the other and back, and changes neither', () => {
  const row = fc.record({ min: fc.integer({ min: 0, max: 2 }), cells: fc.array(fc.constantFrom('a', 'b')) })
  const anyState = fc.dictionary(
    fc.constantFrom('a', 'b', 'c'),
    fc.oneof(
      fc.array(row, { maxLength: 30, size: 'max' }),
      fc.array(fc.integer({ min: 0, max: 3 })),
      row,
      fc.string(),
      fc.constant(null),
    ),
    { noNullPrototype: true },
  )
  const shifted = (state, by) =>
    Object.fromEntries(
      Object.entries(state).map(([key, value]) => [
        key,
        Array.isArray(value)
          ? value.map((item, at) => (item.cells ? { ...item, min: item.min + (at ? by : 9) } : item))
          : value,
      ]),
    )
  fc.assert(
    fc.property(anyState, anyState, fc.integer({ min: 1, max: 3 }), (one, other, by) => {
      for (const [before, after] of [
        [one, other],
        [one, shifted(one, by)],
      ].map(frozen)) {
        const { patches, inverse } = frozen(difference(before, after))
        expect(applyPatches(before, patches)).toEqual(after)
        expect(applyPatches(after, inverse)).toEqual(before)
      }
    }),
    { numRuns: 500 },
  )
})

/** The sample with a great deal more in it that play does not touch. */
function laden(campaign) {
  const spells = Array.from({ length: 300 }, (_, at) => ({
    ...GAME.blank('spells'),
    id: `far${at}`,
    name: `Far ${at}`,
    level: 99,
    notes: 'x'.repeat(99),
  }))
  return {
    ...campaign,
    spells: { ...campaign.spells, ...Object.fromEntries(spells.map((spell) => [spell.id, spell])) },
    tables: { ...campaign.tables, vast: { ...tableOf('vast', 2000), id: 'vast' } },
  }
}

const withoutVast = (tables) => Object.fromEntries(Object.entries(tables).filter(([id]) => id !== 'vast'))

test('an entry is no larger in a large campaign than in a small one, and neither is an amendment', () => {
  const sample = Game.sample().campaign
  // A warning may name the campaign's few tables, so both have the same ones.
  const start = { ...sample, tables: { ...sample.tables, vast: { ...tableOf('vast', 2), id: 'vast' } } }
  const heavy = laden(start)
  fc.assert(
    fc.property(fc.array(anyStep, { minLength: 30, maxLength: 30 }), fc.nat(), (steps, seed) => {
      const games = [new Game(start), new Game(heavy)]
      const play = (act) => {
        for (const game of games) unlessRefused(() => act(game, seededRoller(seed)))
        expect(bytes(games[1].journal)).toBe(bytes(games[0].journal))
      }
      for (const step of steps) {
        const command = aimed(step, { ...games[0].campaign, tables: withoutVast(games[0].campaign.tables) })
        play((game, dice) => game.do(command, dice))
      }
      play((game, dice) => game.amend(0, { command: null }, dice))
    }),
    { numRuns: 25 },
  )
})

test('a new weight in a long table is a small entry, however many rows it moves', () => {
  const game = new Game().do({ type: 'addTables', tables: [tableOf('long', 5000)] })
  const [tableId] = game.journal[0].about
  game.do({ type: 'editTable', tableId, reweigh: { rowId: 'r2', weight: 7 } })
  expect(game.campaign.tables[tableId].rows.at(-1)).toMatchObject({ min: 5006, max: 5006 })
  expect(bytes(game.journal[1])).toBeLessThan(1000)
  game.do({ type: 'editTable', tableId, remove: ['r3'], reweigh: {} })
  expect(bytes(game.journal[2])).toBeLessThan(2000)
  expect(game.undo().undo().campaign.tables[tableId].rows.at(-1).max).toBe(5000)
})

test('an imported table is stored once, and amending past it does not store it again', () => {
  const game = new Game()
    .do({ type: 'wait', minutes: 10 })
    .do({ type: 'addTables', tables: [tableOf('long', 5000)] })
  const table = game.campaign.tables[game.journal[1].about[0]]
  expect(bytes(game.journal[1])).toBeLessThan(bytes(table) + 1000)
  game.amend(0, { command: { type: 'wait', minutes: 20 } })
  expect(bytes(game.journal[2])).toBeLessThan(2000)
  expect(game.campaign.tables[table.id]).toEqual(table)
})

test('ten years pass in an entry of a few lines', () => {
  expect(bytes(Game.sample().do({ type: 'days', count: 3650 }).journal[0])).toBeLessThan(20_000)
})

test('no preview, forecast or command alters the campaign that it is given', () => {
  fc.assert(
    fc.property(anyGame, fc.array(anyStep, { minLength: 15, maxLength: 15 }), (game, steps) => {
      // Frozen all through, so any write throws.
      const campaign = frozen(game.campaign)
      forecast(GAME, campaign, { days: 40, rows: [] })
      for (const command of steps.map((step) => aimed(step, campaign))) {
        unlessRefused(() => preview(GAME, campaign, command))
        unlessRefused(() => new Game(campaign).do(command, seededRoller(1)).undo())
      }
      expect(campaign).toEqual(game.campaign)
    }),
    { numRuns: 40 },
  )
})
