import { GAME } from '@shared/game'
import { playerCards } from '@shared/players/cards'
import { PlayerView } from '@shared/players/schema'
import { playerView } from '@shared/players/view'
import { revealing, toldBy } from '@shared/world/showing'
import fc from 'fast-check'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { anyGame } from '../../support/commands'
import { Game } from '../../support/game'
import { markedGame, MARKER } from '../../support/secrets'

const viewOf = (game) => playerView(GAME, game.campaign)
const gauges = (game, name) =>
  Object.fromEntries(
    viewOf(game)
      .party.find((player) => player.name === name)
      .gauges.map((gauge) => [gauge.label, gauge]),
  )
const told = (game) => toldBy(game.journal.at(-1))
const withAmulet = (game, changes) =>
  game.do({ type: 'saveItem', id: 'amulet', item: { ...game.campaign.items.amulet, ...changes } })

test('a marker in every secret field stays out of the view and the cards', () => {
  const game = markedGame()
  const view = viewOf(game)
  expect(JSON.stringify(game.campaign)).toContain(MARKER)
  expect(JSON.stringify([view, playerCards(GAME, game.campaign)])).not.toMatch(
    new RegExp(`${MARKER}|Law Weakening`),
  )
  expect(view.party.map(({ name }) => name)).toEqual(['Ysolde', 'Corvin', 'Brann', 'Dara', 'Edda'])
  expect(view.places).toMatchObject([{ name: 'The Camp', effects: [{ name: 'Magical Haze' }] }])
  expect(view.shown).toEqual({
    title: 'Ysolde leads a level-6 ritual, with Corvin and Dara',
    lines: [
      'Ysolde spends 20 P.P.E.',
      'Ysolde: +6 SL (6/30)',
      'Corvin: +6 SL (6/20), 1 clean day forfeited',
      'Dara: +6 SL (6/5)',
      'Dara is now hooked.',
    ],
  })
})

test('the bearer of a secret item shows what the known acts would give, until the secret is out', () => {
  const game = Game.sample().do({ type: 'days', count: 30 }).do({ type: 'skill', characterId: 'dara' })
  expect(game.party.dara).toMatchObject({ load: 8, ap: 61 })
  expect(gauges(game, 'Dara')).toMatchObject({ Load: { value: 1, full: 5 } })
  expect(gauges(game, 'Dara')).not.toHaveProperty('AP')
  for (const reveal of [
    () => game.do({ type: 'unveil', characterId: 'dara' }),
    () => withAmulet(game.undo(), { secret: false }),
  ])
    expect(gauges(reveal(), 'Dara')).toMatchObject({
      Load: { value: 8 },
      AP: { value: null, stage: { name: 'compelled' } },
    })
})

test('a pool that leaks into a secret item is shown as it is, and the words name no leak', () => {
  const game = withAmulet(Game.sample(), { ownerId: 'ysolde' })
  game.do({ type: 'rollResidue', holderId: 'amulet', rowId: 'drain' })
  game.do({ type: 'cast', characterId: 'ysolde', level: 2, cost: 10 }, 3)
  expect(gauges(game, 'Ysolde')).toMatchObject({ 'P.P.E.': { value: 77 }, Load: { value: 2 } })
  expect(told(game).lines).toEqual(['Ysolde spends 10 P.P.E.', 'Ysolde: +2 SL (2/30)'])
})

test('an adjustment moves what the players know by as much, and never to the true number', () => {
  const game = Game.sample().do({ type: 'showExactAp', exact: true }).do({ type: 'days', count: 30 })
  game.do({ type: 'adjust', holderId: 'dara', values: { ap: 62 } })
  expect(gauges(game, 'Dara').AP.value).toBe(2)
})

test('exact AP is the GM’s choice, in the words too', () => {
  const study = { type: 'study', characterId: 'corvin', hours: 23 }
  const game = Game.sample().do(study)
  expect(told(game).lines).toEqual(['Corvin: +23 SL (23/20)', 'Corvin is now compelled.'])
  expect(gauges(game, 'Corvin').AP).toMatchObject({ value: null, note: null, stage: { name: 'compelled' } })
  expect(told(game.do({ type: 'resist', characterId: 'corvin' }, 50)).lines).toEqual([
    'Corvin resists the craving.',
  ])

  const exact = Game.sample().do({ type: 'showExactAp', exact: true }).do(study)
  expect(told(exact).lines[0]).toBe('Corvin: +23 SL (23/20), AP 47 → 50')
  expect(gauges(exact, 'Corvin').AP).toMatchObject({ value: 50, note: expect.stringContaining('−50%') })
})

test('a craving that the players do not know of gives them no words', () => {
  const game = Game.sample().do({ type: 'days', count: 30 }).do({ type: 'resist', characterId: 'dara' }, 1)
  expect(game.text).toContain('Dara can do nothing but magic')
  expect(game.journal.at(-1).told).toBeUndefined()
})

test('words are kept as they were written, whatever is renamed or deleted afterwards', () => {
  const game = Game.sample()
    .add('vex', { name: 'Vex', npc: true })
    .add('lich', { name: 'Vex the Lich', npc: true })
  game.do({ type: 'cast', characterId: 'ysolde', level: 2, ritual: { helperIds: ['vex', 'lich'] } })
  game.do({ type: 'cast', characterId: 'dara', itemId: 'amulet' })
  game.do({ type: 'move', characterIds: ['lich', 'corvin'], placeId: 'crypt' })
  game
    .do({ type: 'editCharacter', characterId: 'vex', sheet: { name: 'Friend' } })
    .do({ type: 'removeItem', itemId: 'amulet' })
  expect(game.journal.slice(2, 5).map(toldBy)).toEqual([
    { title: 'Ysolde leads a level-2 ritual', lines: ['Ysolde: +2 SL (2/30)'] },
    { title: '', lines: [] },
    { title: 'Corvin enters The Crypt', lines: [] },
  ])
})

test('a secret roll, an NPC’s act and a note offer no words, and cannot be shown blank', () => {
  const game = Game.sample().add('spy', { npc: true })
  game
    .do({ type: 'rollDice', formula: '1d6+3', secret: true }, 2)
    .do({ type: 'rollTable', tableId: 'bursts', secret: true }, 2)
  game.do({ type: 'rollDice', formula: '1d6 + ap', characterId: 'dara' }, 2)
  game.do({ type: 'cast', characterId: 'spy', level: 9 }).do({ type: 'note', text: 'Hush' })
  expect(game.journal.filter((entry) => entry.told)).toEqual([])
  expect(() => game.do(revealing(game.journal.at(-1)))).toThrow('There are no words to show.')
  expect(told(game.do({ type: 'rollDice', formula: '1d6+3' }, 2))).toEqual({ title: '1d6+3 = 5', lines: [] })
})

test('a hidden Law Disruption changes no word of a cast', () => {
  const cast = { type: 'cast', characterId: 'ysolde', spellId: 'bind' }
  const disrupted = Game.sample()
    .do({ type: 'rollResidue', holderId: 'camp', rowId: 'disruption' }, 1)
    .do(cast)
  expect(disrupted.text).toContain('Save 12')
  expect(told(disrupted)).toEqual(told(Game.sample().do(cast)))
})

test('after any play the view fits its schema, and no words give dice, targets or AP', () => {
  fc.assert(
    fc.property(anyGame, (game) => {
      v.parse(PlayerView, viewOf(game))
      if (game.journal.some(({ command }) => command.exact)) return
      for (const entry of game.journal.filter(({ kind }) => kind !== 'roll'))
        expect(toldBy(entry).lines.join('\n')).not.toMatch(
          /AP.{0,3}\d|\d.{0,3}AP|Addiction: |against|Save \d/,
        )
    }),
    { numRuns: 40 },
  )
})

test('the players are not told that a downtime stopped short', () => {
  const entry = Game.sample().do({ type: 'downtime', days: 90 }).journal.at(-1)
  expect(entry.title).toMatch(/^\d+ days? of downtime, with \d+ to go$/)
  expect(entry.told.title).toBe(entry.title.split(',')[0])
})

test('the schema refuses a field that is not on the list', () => {
  const view = viewOf(Game.sample())
  expect(v.is(PlayerView, { ...view, notes: '' })).toBe(false)
  expect(v.is(PlayerView, { ...view, party: [{ ...view.party[0], secrets: {} }] })).toBe(false)
})

test('a shown result follows its amendment unless the GM reworded it, and goes when it is voided', () => {
  const cast = { type: 'cast', characterId: 'corvin', level: 5 }
  for (const [words, title] of [
    [undefined, 'Corvin casts a level-3 spell'],
    [{ title: 'Frost!', lines: [] }, 'Frost!'],
  ]) {
    const game = Game.sample().do(cast)
    game.do(revealing(game.journal[0], words))
    expect(game.amend(0, { command: { ...cast, level: 3 } }).campaign.shown.title).toBe(title)
    expect(game.amend(0, { command: null }).campaign.shown).toBeNull()
  }
})

test('a secret item’s burst has no words, even after waiting for the GM to pick its kind', () => {
  const game = Game.sample()
    .rule('burstChoice', 'pick')
    .do({ type: 'destabilize', placeId: 'camp', percent: 100 })
    .do({ type: 'cast', characterId: 'dara', itemId: 'amulet', level: 2 }, 1)
  const [burstId] = Object.keys(game.campaign.bursts)
  const entry = game.do({ type: 'resolveBurst', burstId, rowId: 'fizzle' }).journal.at(-1)
  expect(entry.title).toBe('Dara’s spell bursts')
  expect(entry.told).toBeUndefined()
})
