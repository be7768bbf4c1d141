import { preview } from '@shared/engine/preview'
import { run } from '@shared/engine/run'
import { GAME } from '@shared/game'
import { recovery } from '@shared/rules/addiction/abstinence'
import { hpOf } from '@shared/base/pools/health'
import { dueList } from '@shared/views/due'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Game } from '../../support/game'

const cast = (characterId, more) => ({ type: 'cast', characterId, ...more })
const warningsOf = (game, command) => preview(GAME, game.campaign, command).warnings

describe('one cast', () => {
  test('variable power costs and loads the points put in', () => {
    expect(Game.sample().do(cast('ysolde', { spellId: 'bind', points: 11 })).party.ysolde).toMatchObject({
      ppe: 79,
      load: 11,
    })
  })

  test('another discipline’s spell costs double, unless the GM exempts it', () => {
    const game = Game.sample().do(cast('ysolde', { spellId: 'bone-spear' }))
    expect(game.party.ysolde).toMatchObject({ ppe: 70, load: 3 })
    game.do({
      type: 'inscribe',
      characterId: 'ysolde',
      spellId: 'bone-spear',
      entry: { offList: false, exempt: true },
    })
    expect(game.do(cast('ysolde', { spellId: 'bone-spear' })).party.ysolde.ppe).toBe(60)
  })

  test('a ritual loads everyone in full, and the cost can be shared', () => {
    const ritual = { spellIds: ['bind', 'undertow'], helperIds: ['corvin', 'dara'], shares: { corvin: 10 } }
    const game = Game.sample().do(cast('ysolde', { ritual }))
    expect(['ysolde', 'corvin', 'dara'].map((id) => [game.party[id].load, game.party[id].ppe])).toEqual([
      [9, 72],
      [9, 60],
      [9, 0],
    ])
    expect(game.text).toContain('Save 16')
    expect(() => game.do(cast('ysolde', { ritual: { ...ritual, shares: { corvin: 29 } } }))).toThrow(
      'more than the cost',
    )
    expect(() => game.do(cast('ysolde', { ritual: { ...ritual, shares: { dara: 1 } } }))).toThrow(
      'Dara does not pay',
    )
  })

  test('repeats are one entry, and stop at a faint', () => {
    const game = Game.sample().do(cast('brann', { level: 4, times: 5 }), 20, 20, 2, 3)
    expect(game.journal).toHaveLength(1)
    expect(game.text).toContain('could manage only 2 casts')
    expect(game.party.brann).toMatchObject({ drain: 16, load: 8, sanityLost: 3 })
  })

  test('an NPC needs only a name, and goes again with the undo', () => {
    const game = Game.sample().do(cast('lich', { newcomer: { name: 'Lich', placeId: 'crypt' }, level: 7 }), 5)
    expect(game.party.lich).toMatchObject({ npc: true, placeId: 'crypt' })
    expect(game.undo().party.lich).toBeUndefined()
  })

  test('the rules warn and never block', () => {
    const game = Game.sample()
    expect(warningsOf(game, cast('brann', { spellId: 'salt-line' }))).toEqual([
      'Brann has not memorized Salt Line today.',
    ])
    expect(warningsOf(game, cast('brann', { level: 7 }))).toEqual(['Brann will faint.'])
    expect(warningsOf(game, cast('corvin', { level: 23 }))).toEqual(['Corvin will pass 50 AP: compelled.'])
    game.do({
      type: 'saveScroll',
      id: 'high',
      scroll: { ownerId: 'dara', spellId: 'bind', price: 0, notes: '' },
    })
    expect(warningsOf(game, cast('dara', { scrollId: 'high' }))).toEqual([
      'Only a magician can read a scroll above level 1.',
    ])
    expect(game.do(cast('edda', { level: 1, cost: 30 })).text).toContain(
      'Edda has 24 of the 30 P.P.E. needed.',
    )
    expect(game.party.edda).toMatchObject({ ppe: 0, load: 1 })
  })

  test('an override needs no dice, and the journal says so', () => {
    const game = Game.sample().do(cast('brann', { level: 2, outcome: 'works', load: 9 }))
    expect(game.party.brann).toMatchObject({ drain: 4, load: 9 })
    expect(game.journal[0].lines.filter(({ tone }) => tone === 'override')).toHaveLength(2)
  })

  test('a missing roll is asked for, and nothing changes meanwhile', () => {
    const { campaign } = Game.sample()
    const before = structuredClone(campaign)
    expect(run(GAME, campaign, cast('brann', { level: 2 }), () => undefined, 0)).toMatchObject({
      status: 'waiting',
      request: { count: 1, sides: 20 },
    })
    expect(campaign).toEqual(before)
  })

  test.each([-1, 1.5, NaN, 'three', 101])('a level of %s is refused', (level) => {
    expect(() => Game.sample().do(cast('ysolde', { level }))).toThrow('whole number from 0 to 100')
  })

  test('the preview promises the AP that the cast then gives', () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 15 }),
        fc.integer({ min: 1, max: 5 }),
        fc.integer({ min: 1, max: 24 }),
        (level, times, hours) => {
          const game = Game.sample().do({ type: 'study', characterId: 'corvin', hours })
          const { ap } = game.party.corvin
          const command = cast('corvin', { level, times })
          const promised =
            preview(GAME, game.campaign, command).prospects.find(({ text }) => text.startsWith('AP'))?.text ??
            `AP ${ap} → ${ap}`
          expect(promised).toBe(`AP ${ap} → ${game.do(command).party.corvin.ap}`)
        },
      ),
    )
  })

  test('a rule set that is off does nothing, and keeps its data', () => {
    const game = Game.sample().do({ type: 'move', characterIds: ['corvin', 'brann'], placeId: 'crypt' })
    const { characters, residues } = game.campaign
    for (const ruleSet of ['addiction', 'fatigue', 'residue'])
      game.do({ type: 'setRuleSet', ruleSet, on: false })
    game.do(cast('corvin', { spellId: 'marrow-frost', times: 9 })).do(cast('brann', { level: 9 }))
    const used = (id) => ({ ...characters[id], usedMagicToday: true })
    expect(game.campaign).toMatchObject({
      characters: { ...characters, corvin: used('corvin'), brann: used('brann') },
      residues,
    })
    expect(game.do({ type: 'days', count: 30 }).party.corvin.ap).toBe(47)
    expect(game.party.dara.ap).toBe(0)
  })
})

describe('addiction', () => {
  test('a trance reaches only the last hour, and leaves the load', () => {
    const game = Game.sample()
      .do(cast('edda', { level: 13 }))
      .do({ type: 'wait', minutes: 30 })
      .do(cast('edda', { level: 2 }))
    game.do({ type: 'wait', minutes: 30 })
    expect(dueList(GAME, game.campaign)[0].title).toBe('Edda: 5 AP in reach')
    game.do({ type: 'wait', minutes: 1 }).do({ type: 'trance', characterId: 'edda' })
    expect(game.party.edda).toMatchObject({ ap: 3, load: 15 })
  })

  test.each([
    [{ type: 'retire', characterId: 'ysolde', retired: true }, { retired: false }],
    [{ type: 'setRuleSet', ruleSet: 'addiction', on: false }, { on: true }],
  ])('old load does not come back after %o', (leave, back) => {
    const game = Game.sample()
      .do(cast('ysolde', { level: 30 }))
      .do(leave)
      .do({ type: 'days', count: 60 })
      .do({ ...leave, ...back })
    expect(game.do(cast('ysolde', { level: 3 })).party.ysolde).toMatchObject({ load: 3, ap: 0 })
  })

  test('the day’s project hours are load before a sleep or a pause, and count once', () => {
    const goal = { name: 'Shroud', level: 4, cost: 0, discipline: 'Necromancy', kind: '' }
    const studying = () =>
      Game.sample()
        .do({ type: 'night' })
        .do({ type: 'startProject', id: 'shroud', characterId: 'corvin', goal })
        .do({ type: 'wait', minutes: 960 })
    const slept = studying()
      .do(cast('corvin', { level: 18 }))
      .do({ type: 'sleep', characterIds: ['corvin'] })
      .do({ type: 'wait', minutes: 480 })
    expect(slept.party.corvin).toMatchObject({ ap: 52, load: 0, hoursStudied: 7 })
    const paused = studying()
      .do({ type: 'pauseProject', projectId: 'shroud', paused: true })
      .do({ type: 'night' })
    expect([paused.campaign.projects.shroud.hours, paused.party.corvin.cleanDays]).toEqual([7, 0])
  })

  test('a night taken while a plan is stopped is still a day of its study', () => {
    const game = Game.sample().do({
      type: 'downtime',
      days: 40,
      rows: [{ characterId: 'edda', activity: 'study' }],
    })
    const { hoursStudied } = game.party.edda
    expect(game.do({ type: 'night' }).party.edda.hoursStudied).toBe(hoursStudied + 7)
  })

  test('a trance cannot reach yesterday', () => {
    const game = Game.sample()
      .do({ type: 'wait', minutes: 470 })
      .do(cast('edda', { level: 13 }))
      .do({ type: 'wait', minutes: 20 })
    expect(game.do({ type: 'trance', characterId: 'edda' }).party.edda.ap).toBe(3)
  })

  test('whoever stays awake carries the load into the morning’s charges', () => {
    const game = Game.sample()
      .do({ type: 'night' })
      .do({ type: 'night', awake: ['dara'] })
    expect(game.party.dara).toMatchObject({ load: 14, ap: 9 })
  })

  test('the days to zero are the days that it then takes', () => {
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 110 }), fc.integer({ min: 1, max: 2 }), (ap, head) => {
        const game = new Game()
          .add('mage', {}, { ap })
          .do({ type: 'restrain', characterId: 'mage', restrained: true })
          .do({ type: 'days', count: head })
        const days = recovery(game.party.mage).zero.value
        expect(game.do({ type: 'days', count: days - 1 }).party.mage.ap).toBe(1)
        expect(game.do({ type: 'days', count: 1 }).party.mage.ap).toBe(0)
      }),
      { numRuns: 30 },
    )
  })

  test('a compelled character must resist before any other skill, which takes the penalty', () => {
    const game = Game.sample().do({ type: 'adjust', holderId: 'corvin', values: { ap: 50 } })
    const attempt = { type: 'skill', characterId: 'corvin', magic: false, skill: 80 }
    expect(game.do(attempt, 39).text).toContain('can do nothing but magic')
    expect(game.do(attempt, 40, 30).text).toMatch(
      /−50%, or −10 on a d20[^]*30 against 30%\nThe attempt succeeds/,
    )
  })

  test('ten years of AP stay a short history that spans them', () => {
    const { apHistory, ap } = Game.sample().do({ type: 'days', count: 3650 }).party.dara
    expect(apHistory.length).toBeLessThanOrEqual(240)
    expect([apHistory[0], apHistory.at(-1)]).toEqual([
      [11, 0],
      [3661, ap],
    ])
    expect(Math.max(...apHistory.slice(1).map(([day], index) => day - apHistory[index][0]))).toBeLessThan(
      3650 / 20,
    )
  })
})

describe('fatigue', () => {
  test('waking forgives only the deficit of the faint, and mends wounds once the drain is gone', () => {
    const wounded = Game.sample()
      .do({ type: 'wound', characterIds: ['brann'], amount: 13 })
      .do(cast('brann', { level: 1 }), 9, 1, 1)
    expect(hpOf(wounded.do({ type: 'rounds' }, 3).party.brann)).toBe(3)
    const stabbed = Game.sample()
      .do(cast('brann', { level: 7 }), 9, 1)
      .do({ type: 'wound', characterIds: ['brann'], amount: 10 })
    expect(hpOf(stabbed.do({ type: 'rounds' }, 3).party.brann)).toBe(-7)
  })

  test('choosing other spells is free at dawn, and a swap once the day is under way', () => {
    const choose = { type: 'memorize', characterId: 'brann', spellIds: ['salt-line'] }
    expect(Game.sample().do({ type: 'night' }).do(choose).text).not.toContain('swap')
    expect(Game.sample().do({ type: 'night' }).do({ type: 'wait', minutes: 600 }).do(choose).text).toContain(
      'takes 2 rounds',
    )
  })

  test('a swap takes a round for each incoming level', () => {
    const game = Game.sample().do({
      type: 'memorize',
      characterId: 'brann',
      spellIds: ['gull-step', 'salt-line'],
    })
    expect(game.text).toContain('The swap takes 2 rounds.')
    expect(warningsOf(game, cast('brann', { spellId: 'salt-line' }))).toEqual([
      'Brann is still swapping spells.',
    ])
    expect(
      warningsOf(game.do({ type: 'rounds', count: 2 }), cast('brann', { spellId: 'salt-line' })),
    ).toEqual([])
  })

  test('wounds share the pool and cause no faint; healing spills over to drain', () => {
    const game = Game.sample()
      .do(cast('brann', { level: 2 }), 5)
      .do({ type: 'wound', characterIds: ['brann'], amount: 12 })
    expect([hpOf(game.party.brann), game.party.brann.wakesAt]).toEqual([-2, null])
    expect(game.do({ type: 'heal', characterIds: ['brann'], amount: 13 }).party.brann).toMatchObject({
      wounds: 0,
      drain: 3,
    })
  })

  test('a faint counts down by rounds, and is not sleep', () => {
    const game = Game.sample()
      .do(cast('brann', { level: 7 }), 5, 2)
      .do({ type: 'rounds' })
    expect(dueList(GAME, game.campaign)[0].title).toBe('Brann wakes')
    expect(game.do({ type: 'rounds' }, 2).party.brann).toMatchObject({ wakesAt: null, drain: 12, load: 7 })
  })
})

test('one save is rolled for several, each against their own number', () => {
  const game = Game.sample().do({ type: 'editCharacter', characterId: 'edda', sheet: { psionicSave: 10 } })
  game.do(
    {
      type: 'save',
      saveKind: 'spell',
      casterId: 'corvin',
      mindAltering: true,
      characterIds: ['ysolde', 'edda'],
      strangers: 1,
    },
    14,
    10,
    15,
  )
  expect(game.text.split('\n').slice(1)).toEqual([
    'Ysolde saves: 14+2 against 16',
    'Edda fails: 10 against 11',
    'Target 1 fails: 15 against 16',
  ])
})

test('a night restores what the GM enters, to those who sleep', () => {
  const game = Game.sample()
    .do(cast('ysolde', { spellId: 'undertow' }))
    .do(cast('corvin', { spellId: 'bone-spear' }))
    .do(cast('brann', { level: 3 }), 9)
  const { ysolde, corvin, brann } = game.do({ type: 'night', awake: ['corvin'], ppe: 50, hp: 4 }).party
  expect([ysolde.ppe, corvin.ppe, hpOf(brann)]).toEqual([90, 60, 12])
})

test('a night or a downtime can refill every pool', () => {
  const spent = () =>
    Game.sample()
      .do(cast('ysolde', { spellId: 'undertow' }))
      .do(cast('brann', { level: 3 }), 9)
      .do({ type: 'wound', characterIds: ['brann'], amount: 2 })
  for (const command of [{ type: 'night' }, { type: 'downtime', days: 7 }]) {
    const { ysolde, brann } = spent().do({ ...command, refill: true }).party
    expect([ysolde.ppe, hpOf(brann)]).toEqual([90, 14])
  }
})

test('a project begun late in the evening is not studied through the night', () => {
  const goal = { name: 'Idea', level: 1, cost: 0, discipline: '', kind: '' }
  const game = Game.sample().do({ type: 'startProject', id: 'idea', characterId: 'ysolde', goal })
  expect(game.do({ type: 'night' }).campaign.projects.idea.hours).toBe(0)
  expect(game.do({ type: 'night' }).campaign.projects.idea.hours).toBe(7)
})

test('an always-on item can be switched on as it is made, and charges once', () => {
  const save = {
    type: 'saveItem',
    id: 'torc',
    item: { ...GAME.blank('items'), name: 'Torc', ownerId: 'edda', alwaysOn: true },
  }
  expect(
    Game.sample()
      .do({ ...save, switchOn: true })
      .do(save).party.edda.load,
  ).toBe(7)
})

test('taking up another project keeps the hours that the first had today', () => {
  const start = (id) => ({
    type: 'startProject',
    id,
    characterId: 'ysolde',
    goal: { name: id, level: 4, cost: 0, discipline: '', kind: '' },
  })
  const game = Game.sample()
    .do({ type: 'night' })
    .do(start('first'))
    .do({ type: 'wait', minutes: 300 })
    .do(start('second'))
  expect(game.do({ type: 'night' }).campaign.projects).toMatchObject({
    first: { hours: 5, paused: true },
    second: { hours: 2 },
  })
})
