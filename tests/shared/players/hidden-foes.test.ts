import { GAME } from '@shared/game'
import { momentsOf } from '@shared/players/recap/moments'
import { playedNight } from '@shared/players/recap/night'
import { forPlayers } from '@shared/players/told'
import { journalMarkdown } from '@shared/players/transcript'
import { playerView } from '@shared/players/view'
import { toldBy } from '@shared/world/showing'
import { describe, expect, test } from 'vitest'
import { hall, Table } from '../../support/fight'
import { withPacks } from '../../support/packs'
import { recapOf } from '../../support/secrets'

const seen = (table) => playerView(GAME, table.campaign)
const told = (table) => toldBy(table.journal.at(-1))
const exported = ({ campaign, journal }) => journalMarkdown(campaign, forPlayers(journal, journal))
const ones = ({ count }) => ({ faces: Array(count).fill(1) })
const NOTHING = { title: '', lines: [] }

describe('what a hidden foe sets off', () => {
  test('leaves an open track of the party’s as it would be without them', () => {
    const table = withPacks({
      tracks: [{ name: 'Hunger', on: 'party', players: 'number' }],
      rules: [{ when: 'sleep', do: 'Hunger + 1' }],
    })
    table.say('add @Spy x6').say('night')
    expect(seen(table).partyGauges).toMatchObject([{ label: 'Hunger', value: 2 }])
    expect(Object.values(table.campaign.parties['the-party'].tallies)).toEqual([8])
    expect(told(table).lines.join()).not.toMatch(/→ [3-8]/)
  })

  test.each([
    [
      { tables: [{ name: 'Omens', rows: ['A crow.'] }], rules: [{ when: 'cast', do: 'all roll Omens' }] },
      'Omens for Mira',
    ],
    ['Defiling', 'wilting'],
  ])('is not told: %j', (pack, words) => {
    const table = withPacks(pack).say('add @Spy ppe 200')
    const window = seen(table)
    table.say('spy cast 9', ones)
    expect(table.text).toContain(words)
    expect([told(table), seen(table)]).toEqual([NOTHING, window])
  })
})

describe('a hidden foe’s turn', () => {
  const party = () => new Table().say('add Mira hp 5').say('add Rook hp 5')
  const withStalker = (initiative) => party().say('add @Stalker').say('fight', 15, 10, initiative)

  test.each([20, 12, 1])('at %i takes nothing out of the players’ journal', (initiative) => {
    const [plain, stalked] = [party().say('fight', 15, 10), withStalker(initiative)]
    for (const table of [plain, stalked])
      while (table.campaign.fight.round < 2 || table.up !== 'Rook') table.say('next')
    expect(exported(plain)).toMatch(/A fight begins: Mira is up.*Round 2: Mira is up/s)
    expect(exported(stalked)).toBe(exported(plain))
  })

  test('does not split the journal when it follows someone who leaves', () => {
    const pack = { tracks: [{ name: 'Luck', players: 'number' }], rules: [{ when: 'turn', do: 'Luck + 1' }] }
    const leaves = { type: 'removeCharacter', characterId: 'mira' }
    const plain = withPacks(pack).say('fight', 15, 10).do(leaves)
    const stalked = withPacks(pack).say('add @Stalker').say('fight', 15, 10, 12).do(leaves).say('next')
    expect(exported(plain)).toContain('Rook: luck 0 → 1')
    expect(exported(stalked)).toBe(exported(plain))
  })

  test('that opens a round lets the next fighter’s turn begin at once, and only once', () => {
    const pack = { tracks: [{ name: 'Luck', players: 'number' }], rules: [{ when: 'turn', do: 'Luck + 1' }] }
    const plain = withPacks(pack).say('fight', 15, 10)
    const stalked = withPacks(pack).say('add @Stalker').say('fight', 15, 10, 20)
    expect([told(stalked), seen(stalked)]).toEqual([told(plain), seen(plain)])
    expect(told(stalked.say('next'))).toEqual(NOTHING)

    for (const table of [plain, stalked]) table.say('rook is webbed 1r').say('next').say('next')
    expect(told(plain).lines).toEqual(['Rook: webbed ends.', 'Mira: luck 1 → 2'])
    expect([told(stalked), seen(stalked)]).toEqual([told(plain), seen(plain)])
    expect([stalked.up, stalked.chips('rook').length]).toEqual(['Stalker', 1])

    stalked.say('next')
    expect([told(stalked), seen(stalked)]).toEqual([NOTHING, seen(plain)])
    expect([stalked.up, stalked.chips('rook'), stalked.gauges('mira').Luck]).toEqual(['Mira', [], 2])
  })

  test('begins no turn twice when the order changes during it', () => {
    const pack = { tracks: [{ name: 'Luck' }], rules: [{ when: 'turn', do: 'Luck + 1' }] }
    const table = withPacks(pack).say('add @Stalker').say('fight', 15, 10, 20).say('rook init 17')
    expect([table.say('next').up, table.say('next').up]).toEqual(['Rook', 'Mira'])
    expect([table.gauges('mira').Luck, table.gauges('rook').Luck]).toEqual([1, 1])
  })

  test('lets the next turn begin when the fighter who seems to be up leaves', () => {
    const pack = { tracks: [{ name: 'Luck', players: 'number' }], rules: [{ when: 'turn', do: 'Luck + 1' }] }
    const table = withPacks(pack).say('add @Stalker').say('fight', 15, 10, 12).say('next')
    table.do({ type: 'removeCharacter', characterId: 'mira' })
    expect([table.up, told(table).lines]).toEqual(['Stalker', ['Rook: luck 0 → 1']])
    expect(told(table.say('next'))).toEqual(NOTHING)
  })

  describe('that begins as another fighter goes from sight', () => {
    const pack = {
      tracks: [
        { name: 'Luck', players: 'number' },
        { name: 'Dusk', on: 'party', players: 'number' },
      ],
      rules: [
        { when: 'turn', do: 'Luck + 1' },
        { when: 'round', do: 'Dusk + 1' },
      ],
    }
    const hidings = [
      { type: 'makeKnown', characterIds: ['vask'], name: '' },
      { type: 'editCharacter', characterId: 'vask', sheet: { knownAs: '' } },
    ]

    /** Vask is known and up, in the second round. Mira's web ends on the turn after his. */
    function vaskUp(initiative) {
      const table = withPacks(pack)
        .say('add @Vask')
        .do({ ...hidings[0], name: 'A robed man' })
      table.say('fight', 15, 10, initiative).say('next vask').say('next').say('mira is webbed 1r')
      return table.say('next vask')
    }

    test.each(hidings.flatMap((hiding) => [12, 1].map((initiative) => [hiding.type, initiative, hiding])))(
      'is as if a foe had left, when %s hides him at %i',
      (_, initiative, hiding) => {
        const left = vaskUp(initiative).do({ type: 'removeCharacter', characterId: 'vask' })
        const hidden = vaskUp(initiative).do(hiding)
        expect(told(left).lines).toContain('Mira: webbed ends.')
        expect([told(hidden), seen(hidden)]).toEqual([told(left), seen(left)])
        while (hidden.up === 'Vask') expect(told(hidden.say('next'))).toEqual(NOTHING)
        expect([hidden.up, seen(hidden)]).toEqual([left.up, seen(left)])
      },
    )

    test.each([0, 1])('lets the round turn when its last known fighter leaves, %i clicks later', (clicks) => {
      const leaves = { type: 'removeCharacter', characterId: 'rook' }
      const plain = withPacks(pack).say('fight', 15, 10).say('next').do(leaves)
      const stalked = withPacks(pack)
        .say('add @Stalker')
        .say('add @Lurker')
        .say('fight', 15, 10, 2, 1)
        .say('next')
      if (clicks) stalked.say('next')
      stalked.do(leaves)
      expect(seen(plain)).toMatchObject({ fight: { round: 2 }, partyGauges: [{ value: 1 }] })
      expect([told(stalked), seen(stalked)]).toEqual([told(plain), seen(plain)])
      expect(stalked.text).toContain('round 1 is over. Play what is left of it now: Stalker and Lurker.')
      expect([stalked.up, stalked.gauges('stalker').Luck, stalked.gauges('lurker').Luck]).toEqual([
        'Mira',
        1,
        1,
      ])
    })
  })

  describe.each([20, 12, 1])('at %i is not told by the round', (initiative) => {
    /** The same fight with no hidden foe and with one, once `name` is up. */
    function twins(name) {
      const plain = party().say('fight', 15, 10)
      const stalked = withStalker(initiative)
      for (const table of [plain, stalked]) {
        while (table.up !== name) table.say('next')
      }
      return [plain, stalked]
    }
    const leaves = (characterId) => ({ type: 'removeCharacter', characterId })

    test('when the only known fighter leaves', () => {
      const [plain, stalked] = twins('Rook').map((table) => table.do(leaves('mira')).do(leaves('rook')))
      expect([told(stalked), seen(stalked)]).toEqual([told(plain), seen(plain)])
      expect(stalked.up).toBe('Stalker')
    })

    test.each([
      ['Mira', 'mira', 'rook'],
      ['Rook', 'rook', 'mira'],
    ])('when %s leaves, and the only other known fighter is down', (name, id, fallen) => {
      const [plain, stalked] = twins(name).map((table) => table.say(`${fallen} wound 99`).do(leaves(id)))
      expect([told(stalked), seen(stalked)]).toEqual([told(plain), seen(plain)])
    })
  })

  test('shows no later round when the GM jumps to it', () => {
    const table = withStalker(1).say('next stalker').say('next stalker')
    expect([table.campaign.fight.round, seen(table).fight.round]).toEqual([2, 2])
  })

  test('shows no new round when it fells the last known fighter', () => {
    const table = withStalker(1).say('next').say('next')
    expect(table.up).toBe('Stalker')
    const { round, order } = seen(table.say('rook wound 5')).fight
    expect([round, order.find(({ up }) => up).name]).toEqual([1, 'Rook'])
  })

  test('ends a shown condition, which the players see end on the next turn', () => {
    const table = withStalker(12).say('next').say('rook is webbed 1r').say('next').say('next')
    const window = seen(table)
    expect([table.up, window.party[1].chips]).toMatchObject(['Mira', [{ text: 'webbed' }]])

    table.say('next')
    expect([table.up, table.chips('rook')]).toEqual(['Stalker', []])
    expect([told(table), seen(table)]).toEqual([NOTHING, window])

    table.say('next')
    expect(told(table)).toEqual({ title: 'Rook is up', lines: ['Rook: webbed ends.'] })
    expect([table.text, seen(table).party[1].chips]).toEqual(['Rook is up', []])
    expect(told(table.undo().say('end')).lines).toEqual(['Rook: webbed ends.'])
  })
})

test('a condition that was hidden stays out of an earlier night once it has ended', () => {
  const table = new Table().say('add Mira hp 5').say('mira is marked')
  const [night, conditionIds] = [table.journal.length, Object.keys(table.campaign.conditions)]
  expect(recapOf(table, 0, night)).toContain('Still running')
  table.do({ type: 'editConditions', conditionIds, hidden: true }).do({ type: 'endConditions', conditionIds })
  expect(recapOf(table, 0, night)).not.toContain('Still running')
})

test('a starred cast of a hidden foe’s is listed as left out of the recap', () => {
  const table = hall().say('vask cast agony at mira rook', 20, 1)
  const { seq } = table.journal.at(-1)
  const { campaign, journal } = table.do({ type: 'star', seq, starred: true })
  expect(momentsOf(playedNight(GAME, campaign, journal, journal.length))).toMatchObject({
    told: [],
    withheld: [{ seq }],
  })
  expect(recapOf(table)).not.toMatch(/saves|fails|agony/i)
})
