import { GAME } from '@shared/game'
import { chanceOf, holds, parseCondition } from '@shared/rules/packs/condition'
import { Numbers } from '@shared/rules/packs/numbers'
import { dueList } from '@shared/views/due'
import { playerView } from '@shared/players/view'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { addingPack, withPacks } from '../../../support/packs'

const onCast = (rule) => ({
  tracks: [{ name: 'Count' }],
  rules: [{ when: 'cast', do: 'count + 1', ...rule }],
})

function withPool(name, pack) {
  const game = withPacks().do({
    type: 'editCharacter',
    characterId: 'mira',
    sheet: { pools: [{ name, max: 9 }] },
  })
  return game.do(addingPack(game.campaign, pack))
}

describe('a list of faces', () => {
  const { campaign, party } = withPacks()
  const numbers = new Numbers(GAME, campaign, party.mira)

  test.each([
    ['1d20 = 1-2', 0.1],
    ['1d20 = 1 or 20', 0.1],
    ['1d20 = 1, 2 or 19 to 20', 0.2],
    ['1d20 != 1–5', 0.75],
    ['1d20 = 5-2', 0.05],
    ['1d20 = 1 or 2 > 3', 0.05],
    ['1d20 = 1-2 or 1d2 = 1', 0.55],
  ])('%s', (text, chance) => expect(chanceOf(parseCondition(text), numbers)).toBeCloseTo(chance, 9))

  test('holds for just the faces that it names, however they overlap', () => {
    const range = fc.tuple(fc.integer({ min: 1, max: 20 }), fc.nat(6))
    fc.assert(
      fc.property(fc.array(range, { minLength: 1, maxLength: 4 }), (ranges) => {
        const condition = parseCondition(
          `1d20 = ${ranges.map(([from, more]) => `${from}-${from + more}`).join(' or ')}`,
        )
        const faces = Array.from({ length: 20 }, (_, at) => at + 1)
        const named = faces.filter((face) =>
          ranges.some(([from, more]) => face >= from && face <= from + more),
        )
        expect(faces.filter((face) => holds(condition, numbers, () => [face]))).toEqual(named)
        expect(chanceOf(condition, numbers)).toBeCloseTo(named.length / 20, 9)
      }),
    )
  })

  test('takes one roll', () => {
    const game = withPacks(onCast({ if: '1d20 = 1 or 20' })).say('mira cast 1', 20)
    expect(game.text).toContain('20 against 1 or 20, met.')
  })
})

describe('a number that falls', () => {
  test('sets a rule off once, on the way down', () => {
    const game = withPacks({
      tracks: [{ name: 'Count' }],
      rules: [{ when: 'HP falls to 0', do: 'count + 1' }],
    })
    expect(game.say('mira wound 29').gauges('mira').Count).toBe(0)
    expect(game.say('mira wound 5').say('mira wound 1').say('mira heal 20').gauges('mira').Count).toBe(1)
  })

  test.each(['HP', 'Count'])('is what “%s reaches 0” must have meant', (name) => {
    expect(() => withPacks(onCast({ when: `${name} reaches 0` }))).toThrow(`Say that ${name} falls to 0.`)
  })
})

describe('a line for several', () => {
  test('is done once at dawn, however many have its track', () => {
    const game = withPacks(onCast({ when: 'dawn', do: ['all count + 1', 'all wound level'] })).say('night')
    expect([game.gauges('mira'), game.gauges('rook')]).toEqual([
      { HP: 24, Count: 1 },
      { HP: 21, Count: 1 },
    ])
  })

  test('reaches everyone at the place, and nobody else', () => {
    const game = withPacks({
      tracks: [{ name: 'Rot', on: 'place' }],
      rules: [
        { when: 'rot reaches 1', do: 'here is sick' },
        { when: 'dawn', if: 'rot > 0', do: 'here wound level' },
        { when: 'cast', do: 'here wound 1' },
      ],
    })
    game.say('rook go elsewhere').say('add @Vask hp 9').say('vask go hall').say('hall rot + 1')
    expect(['mira', 'vask', 'rook'].map((id) => game.chips(id).length)).toEqual([1, 1, 0])
    game.say('night').say('mira cast 1')
    expect(['mira', 'vask', 'rook'].map((id) => game.gauges(id).HP)).toEqual([23, 7, 22])
  })
})

describe('a pool on a sheet', () => {
  test('can have a name of several words', () => {
    const game = withPool('Spell points', {
      rules: [
        { when: 'cast', if: 'spell points >= spell', do: 'spell points - spell' },
        { when: 'spell points falls to 0', do: 'is spent' },
      ],
    }).say('mira cast 3 x4')
    expect([game.gauges('mira')['Spell points'], game.chips('mira').length]).toEqual([0, 1])
  })

  test('is missed aloud only by one who acts', () => {
    const game = withPool('Mana', { rules: ['dawn', 'cast'].map((when) => ({ when, do: 'mana - 1' })) })
    expect(game.say('night').text).not.toContain('skipped')
    expect(game.say('rook cast 1').text).toContain('Rook has no Mana.')
    expect(game.gauges('mira').Mana).toBe(8)
  })
})

test('a condition can last a formula’s worth of time', () => {
  const game = withPacks(onCast({ do: ['is dazed for spell * 2 rounds', 'is blue for a day'] }))
  expect(game.say('mira cast 2').text).toMatch(/dazed, 4 rounds[^]*blue, 1 day/)
})

test('a secret roll is told to nobody, nor is what its row does', () => {
  const game = withPacks({
    tracks: [{ name: 'Taint', players: 'number' }],
    rules: [{ when: 'cast', do: 'secretly roll Omens' }],
    tables: [{ name: 'Omens', rows: ['Betrayal. [[do is doomed]] [[do taint + 2]]'] }],
  })
  const before = playerView(GAME, game.campaign).party
  expect(game.say('mira cast 1', 1).text).toContain('Omens for Mira: Betrayal.')
  expect(JSON.stringify(game.journal.at(-1).told)).not.toMatch(/omens|betrayal|doomed|taint/i)
  expect([game.gauges('mira').Taint, playerView(GAME, game.campaign).party]).toEqual([2, before])
  game.do({ type: 'unveil', characterId: 'mira' })
  expect(playerView(GAME, game.campaign).party[0].gauges[1].value).toBe(2)
})

test('an item’s spell takes no slot', () => {
  const item = { ...GAME.blank('items'), name: 'Wand', ownerId: 'mira' }
  const game = withPacks('Spell slots').do({ type: 'saveItem', id: 'wand', item })
  game.do({ type: 'cast', characterId: 'mira', itemId: 'wand', level: 5, times: 2 })
  expect(game.gauges('mira')).toMatchObject({ HP: 30, 'High slots': 1 })
})

test('damage names the rule that it came from, and Due leaves out a dawn that will do nothing', () => {
  const game = withPacks('Defiling').say('blight = 35')
  expect(game.say('mira cast 2').text).toContain('Defiling, rule 1: wound them for spell level')
  expect(
    dueList(GAME, game.campaign)
      .map(({ title }) => title)
      .join(),
  ).not.toContain('Defiling')
})

test.each([
  [
    { if: 'spell level >= 3' },
    '“spell level” is not a track, a pool or any other name. Did you mean “spell”?',
  ],
  [{ if: 'spell > 1 and caster rank > 3' }, '“caster rank” is not a track'],
  [{ do: 'count + 0.5' }, 'Use whole numbers.'],
  [{ do: 'wound 1d6 per level' }, '“per level” is not a track'],
])('%j is refused with its cause', (rule, cause) => expect(() => withPacks(onCast(rule))).toThrow(cause))
