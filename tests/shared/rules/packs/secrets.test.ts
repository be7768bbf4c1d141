import { seenBy } from '@shared/engine/filter'
import { withInitialValues } from '@shared/engine/initial-values'
import { GAME } from '@shared/game'
import { playerView } from '@shared/players/view'
import { expect, test } from 'vitest'
import { seededRoller } from '../../../support/game'
import { SURGE, withPacks } from '../../../support/packs'

const told = (game) => game.journal[game.ledger.cursor - 1].told ?? { title: '', lines: [] }
const seen = (game) => playerView(GAME, game.campaign)

function withRing(...packs) {
  const item = { ...GAME.blank('items'), name: 'Ring', ownerId: 'mira', secret: true }
  return withPacks(...packs).do({ type: 'saveItem', id: 'ring', item })
}
const useRing = (level) => ({ type: 'cast', characterId: 'mira', itemId: 'ring', level })

test('the players see a track’s number, its stage, or nothing', () => {
  const tracks = ['number', 'stage', undefined].map((players, at) => ({
    name: ['Open', 'Half', 'Hidden'][at],
    players,
    stages: { 1: `stage ${at}` },
  }))
  const game = withPacks({
    tracks,
    rules: [{ when: 'cast', do: ['open + 2', 'half + 3', 'hidden + 4', 'note hidden is (hidden)'] }],
  })
  expect(told(game.say('mira cast 1')).lines.filter((line) => !/save/i.test(line))).toEqual([
    'Mira: open 0 → 2',
    'Mira is now stage 0.',
    'Mira is now stage 1.',
  ])
  expect(
    seen(game)
      .party[0].gauges.slice(1)
      .map(({ label, value, stage }) => [label, value, stage.name]),
  ).toEqual([
    ['Open', 2, 'stage 0'],
    ['Half', null, 'stage 1'],
  ])
})

test('a surge is told without its dice, its condition or its row’s lines', () => {
  const words = told(withPacks(SURGE).say('mira cast 3', 1, 4, 5)).lines.join('\n')
  expect(words).toContain('Surges for Mira: It recoils.\nMira: HP 30 → 25')
  expect(words).not.toMatch(/chaos|d20|d6|wound/i)
})

test('nothing is told of a place where none of the party is', () => {
  const game = withPacks({
    tracks: [{ name: 'Rot', on: 'place', players: 'number' }],
    rules: [{ when: 'dawn', do: ['rot + 1', 'roll 1d4'] }],
  })
  game
    .do({ type: 'savePlace', id: 'lair', place: { ...GAME.blank('places'), name: 'Lair' } })
    .say('night', 1, 2)
  expect(game.text).toContain('Lair: rot 0 → 1')
  expect(told(game).lines.join()).toContain('Hall: rot 0 → 1')
  expect(JSON.stringify([told(game), seen(game)])).not.toContain('Lair')
})

test('what a rule does only because of a secret is hidden, until the secret is out', () => {
  const game = withRing(SURGE).do(useRing(7), 20).say('mira cast 2', 20)
  expect([game.gauges('mira').Chaos, game.chips('mira').length]).toEqual([10, 1])
  expect(seen(game).party[0]).toMatchObject({ chips: [], gauges: [{ label: 'HP' }, { stage: null }] })
  game.do({ type: 'saveItem', id: 'ring', item: { ...game.campaign.items.ring, secret: false } })
  expect(seen(game).party[0].gauges[1].stage.name).toBe('wild')
})

test('a mark that a secret passed does not fire again, and the GM is warned when the players reach it', () => {
  const game = withRing({
    tracks: [{ name: 'Taint', players: 'number' }],
    rules: [
      { when: 'cast', do: 'taint + spell' },
      { when: 'Taint reaches 5', do: 'wound 3' },
    ],
  })
  game.do(useRing(5)).say('mira cast 5')
  expect(game.party.mira.wounds).toBe(3)
  expect(game.text).toContain('“wound 3” was skipped. Only the players’ numbers call for it.')
})

test.each([
  ['wound 3', true],
  ['hp - 3', true],
  ['is marked', true],
  ['roll 1d6', true],
  ['secretly roll 1d6', false],
  ['note Nothing stirs', false],
  ['taint + 1', false],
])('whether the GM is warned of “%s”, when a secret has kept it from happening: %s', (line, isWarned) => {
  for (const rule of [{ when: 'Taint reaches 5' }, { when: 'cast', if: 'Taint = 5' }]) {
    const rules = [
      { when: 'cast', do: 'taint + spell' },
      { ...rule, do: line },
    ]
    const game = withRing({ tracks: [{ name: 'Taint', players: 'number' }], rules })
    game.do(useRing(6), seededRoller(1)).say('mira cast 5')
    expect(game.text.includes(`“${line}” was skipped`), rule.when).toBe(isWarned)
  }
})

test('the players’ campaign holds no rule and no hidden track', () => {
  const { campaign } = withPacks({
    about: 'Dread is coming.',
    tracks: [{ name: 'Dread' }, { name: 'Luck', players: 'number' }],
    rules: [{ when: 'cast', do: 'Luck + 1' }],
  })
  const { packs } = seenBy('table', GAME, campaign)
  expect(packs).toMatchObject([{ tracks: [{ name: 'Luck' }], rules: [] }])
  expect(JSON.stringify(packs)).not.toContain('Dread')
})

test('a secret that is older than the pack still veils its tracks', () => {
  const game = withRing({
    tracks: [{ name: 'Taint', players: 'number' }],
    rules: [{ when: 'cast', do: 'taint + spell' }],
  })
  const { tallies, ...old } = game.party.mira
  expect(tallies).toEqual({})
  const known = Object.fromEntries(
    Object.keys(GAME.veiled('characters')).flatMap((key) => (key in old ? [[key, old[key]]] : [])),
  )
  game.ledger.campaign.characters.mira = { ...old, secrets: { causes: ['ring'], known } }
  game.ledger.campaign = withInitialValues(GAME, game.campaign)
  game.say('mira cast 2').do(useRing(5))
  expect([game.gauges('mira').Taint, seen(game).party[0].gauges[1].value]).toEqual([7, 2])
})
