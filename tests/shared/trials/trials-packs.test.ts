import { GAME } from '@shared/game'
import { forecast } from '@shared/views/forecast'
import { activitiesOf, commandFor } from '@shared/trials/activities'
import { expect, test } from 'vitest'
import { times } from '../../support/campaigns'
import { SURGE, withPacks } from '../../support/packs'
import { chancesOf, courseOf, routineOf, stageOf, tried } from '../../support/trials'

const idOf = ({ party }, name) => Object.values(party).find((one) => one.name === name).id
const total = (chances) => chances.reduce((sum, chance) => sum + chance, 0)

/** The chance of each value of Chaos after each day's three level-3 spells. Runs that touch `mark` are taken out. */
function chaosByDay(days, mark = Infinity) {
  const step = (chances, outcomesOf) => {
    const next = Array(21).fill(0)
    chances.forEach((chance, chaos) => {
      for (const [to, share] of outcomesOf(chaos)) if (to < mark) next[to] += chance * share
    })
    return next
  }
  let chances = [0, 1]
  return times(days, () => {
    for (let cast = 0; cast < 3; cast++)
      chances = step(chances, (chaos) => [
        [1, chaos / 20],
        [Math.min(20, chaos + 3), 1 - chaos / 20],
      ])
    const evening = chances
    chances = step(chances, (chaos) => [[Math.max(1, chaos - 1), 1]])
    return evening
  })
}

test('Rising surge agrees with its Markov chain, within the stated margin', () => {
  const stages = '{ 1: calm, 5: crackling, 10: wild, 16: raging, 20: torn }'
  const game = withPacks(SURGE.replace(/\{ 1: calm.*\}/, stages))
  const mira = idOf(game, 'Mira')
  // Enough HP that no backlash fells her.
  game.do({ type: 'editCharacter', characterId: mira, sheet: { maxHp: 1000 } })
  const report = tried(game, routineOf(mira, { days: 10 }))
  expect(report).toMatchObject({ runs: 1000, findings: { skipped: 0 } })

  for (const [name, mark] of Object.entries({ crackling: 5, wild: 10, raging: 16, torn: 20 })) {
    const { byDay } = stageOf(report, 'Chaos', name)
    const gaps = chaosByDay(10, mark).map((left, day) => Math.abs(byDay[day + 1] - 100 * (1 - total(left))))
    expect(Math.max(...gaps)).toBeLessThan(report.margin)
  }
  chaosByDay(10).forEach((chances, day) =>
    [5, 25, 50, 75, 95].forEach((share, index) => {
      const value = courseOf(report, 'Chaos').bands[day + 1][index]
      expect(100 * total(chances.slice(0, value))).toBeLessThan(share + report.margin)
      expect(100 * total(chances.slice(0, value + 1))).toBeGreaterThan(share - report.margin)
    }),
  )
})

const staged = (name, more = {}) => ({ name, stages: { 0: 'low', 10: 'high' }, ...more })

test('a stage counts though a rule resets the track at once', () => {
  const rules = [
    { when: 'cast', do: 'Taint + spell' },
    { when: 'Taint reaches 10', do: 'Taint = 0' },
  ]
  const game = withPacks({ tracks: [staged('Taint')], rules })
  const report = tried(game, routineOf(idOf(game, 'Mira'), { days: 4 }))
  expect(courseOf(report, 'Taint').bands.map((band) => band[2])).toEqual([0, 9, 6, 3, 0])
  expect(stageOf(report, 'Taint', 'high').byDay).toEqual([0, 0, 100, 100, 100])
})

test('a number that a rule waits for has its chance, though it is no stage', () => {
  const rules = [
    { when: 'cast', do: 'Taint + 1' },
    { when: 'Taint reaches 10', do: 'is horned' },
    { when: 'Taint reaches 4', if: 'level > 2', do: 'wound 1' },
  ]
  const game = withPacks({ tracks: [{ name: 'Taint' }], rules })
  expect(courseOf(tried(game, routineOf(idOf(game, 'Mira'), { days: 4 })), 'Taint').stages).toMatchObject([
    { name: 'a rule is set off', range: '4+', byDay: [0, 0, 100, 100, 100] },
    { name: 'they are horned', range: '10+', byDay: [0, 0, 0, 0, 100] },
  ])
})

test('a falling mark, the results of a table and being left down are all counted', () => {
  const rules = [
    { when: 'cast', do: ['Nerve - 1', 'roll Omens'] },
    { when: 'Nerve falls to 4', do: 'wound 99' },
  ]
  const tables = [{ name: 'Omens', rows: { 1: 'A crow', 2: 'A bell' } }]
  const game = withPacks({ tracks: [{ name: 'Nerve', start: 10 }], rules, tables })
  const report = tried(game, routineOf(idOf(game, 'Mira'), { days: 3, night: 'sleep' }))
  expect(stageOf(report, 'Nerve', 'wound them for 99').byDay).toEqual([0, 0, 100, 100])
  expect(report.findings).toMatchObject({
    downByDay: [0, 0, 100, 100],
    results: [{ what: 'Omens', mean: 6 }],
  })
})

test('the place’s and the party’s tracks are followed, as is one that the character has yet to take on', () => {
  const tracks = [
    staged('Blight', { on: 'place' }),
    staged('Doom', { on: 'party' }),
    staged('Taint', { for: 'casters' }),
    staged('Pact', { for: 'chosen' }),
  ]
  const rules = tracks.map(({ name }) => ({ when: 'cast', do: `${name} + 1` }))
  const game = withPacks({ tracks, rules })
  const { findings } = tried(game, routineOf(idOf(game, 'Rook'), { days: 2 }))
  expect(findings.courses.slice(0, 4).map(({ of, label, bands }) => [of, label, bands[2][2]])).toEqual([
    [undefined, 'Taint', 6],
    [undefined, 'Pact', 6],
    ['Hall', 'Blight', 6],
    ['The party', 'Doom', 6],
  ])
})

test('a pack’s button can be a step', () => {
  const game = withPacks('Burning vigour')
  const mira = idOf(game, 'Mira')
  const burn = activitiesOf(GAME, game.campaign, game.party[mira]).find(({ name }) => name === 'Burn')
  const steps = [{ command: commandFor(burn, { numbers: { amount: 4 } }), times: 1 }]
  const report = tried(game, routineOf(mira, { days: 4, steps }))
  expect(courseOf(report, 'Vigour').bands.map((band) => band[2])).toEqual([12, 8, 5, 2, 0])
  expect(stageOf(report, 'Vigour', 'withered').byDay).toEqual([0, 0, 100, 100, 100])
})

test('a rule that cannot apply is named', () => {
  const game = withPacks('Defiling')
  const mira = idOf(game, 'Mira')
  game.do({ type: 'move', characterIds: [mira], placeId: null })
  expect(tried(game, routineOf(mira)).findings.warnings).toEqual([
    'Mira is in no place, so nowhere has Blight to count.',
  ])
})

test('a loop stops the trial, and is named with its day', () => {
  const rules = [
    { when: 'cast', do: 'Taint + spell' },
    { when: 'Taint reaches 10', do: ['Taint = 0', 'Taint = 10'] },
  ]
  const game = withPacks({ tracks: [staged('Taint')], rules })
  expect(() => tried(game, routineOf(idOf(game, 'Mira')))).toThrow(/^On day 2 of one run: .*in a loop/)
})

test('the forecast follows the tracks of places and the party', () => {
  const tracks = [staged('Blight', { on: 'place' }), staged('Doom', { on: 'party' })]
  const rules = [
    { when: 'dawn', do: 'Blight + 5' },
    { when: 'dawn', do: 'Doom + 2' },
  ]
  const { traps, charts, chancy } = forecast(GAME, withPacks({ tracks, rules }).campaign, {
    days: 5,
    rows: [],
  })
  expect(traps.map(({ text }) => text)).toEqual([
    'Hall reaches 10 Blight on day 3, 2 days from now: high.',
    'The party reaches 10 Doom on day 6, 5 days from now: high.',
  ])
  expect(charts.at(-1)).toMatchObject({ title: 'Doom', lines: [{ values: [0, 2, 4, 6, 8, 10] }] })
  expect(chancy).toBe(false)
})

test.each(['dawn', 'sleep'])('a downtime gives the chances of what is rolled at %s', (when) => {
  const rules = [{ when, if: '1d4 > 1', do: 'Taint + 10' }]
  const game = withPacks({ tracks: [staged('Taint', { for: 'casters' })], rules })
  const { traps, chancy } = forecast(GAME, game.campaign, { days: 1, rows: [] })
  expect(chancy).toBe(true)
  expect(traps.map(({ text }) => text)).toEqual([
    'With middling dice: Mira reaches 10 Taint on day 2, 1 day from now: high.',
  ])
  expect(chancesOf(game, 1).findings).toMatchObject([
    { name: 'Mira', lines: [{ text: '75%: high by day 2 (Taint 10+)' }] },
  ])
})
