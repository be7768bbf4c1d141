import { GAME } from '@shared/game'
import { fightersOf } from '@shared/base/fight/order'
import { preview } from '@shared/engine/preview'
import { dueList } from '@shared/views/due'
import { playerView } from '@shared/players/view'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { unlessRefused } from '../../../support/commands'
import { hall, Table } from '../../../support/fight'
import { Game, seededRoller } from '../../../support/game'

const fighting = () => hall().say('fight')
const order = (table) => fightersOf(GAME, table.campaign).map(({ name }) => name)
const ups = (table, count) => Array.from({ length: count }, () => table.say('next').up)
const due = (table) => dueList(GAME, table.campaign).map(({ when, title }) => `${when} ${title}`)

test('numbers typed beforehand are used, and the rest are rolled, once for a group', () => {
  const table = new Table()
    .say('add Mira init 3')
    .say('add Rook')
    .say('add @Cultist x6')
    .say('rook init 9')
    .say('fight', 7, 12)
  expect(table.text).toContain('12 Cultist · 10 Mira · 9 Rook')
  expect(ups(table, 3)).toEqual(['Mira', 'Rook', 'Cultist'])
  expect(table.text).toBe('Round 2: Cultist is up')
})

test('with more actions the order goes round again, among those who have some left', () => {
  const table = hall()
  for (const [characterId, actions] of [
    ['vask', 3],
    ['rook', 2],
  ])
    table.do({ type: 'editCharacter', characterId, sheet: { actions } })
  expect(ups(table.say('fight'), 7)).toEqual(['Mira', 'Cultist', 'Rook', 'Vask', 'Rook', 'Vask', 'Vask'])
  expect(table.campaign).toMatchObject({ time: table.start.time + 15, fight: { round: 2 } })
})

test('initiative can be rolled again each round', () => {
  const table = fighting().rule('initiativeKept', 'rolled').say('next rook').say('next', 1, 2, 3, 4)
  expect([table.up, order(table)]).toEqual(['Rook', ['Rook', 'Cultist', 'Mira', 'Vask']])
})

describe('what other trackers get wrong', () => {
  /** On Mira's turn in round 2, with something about to end on the cultists' turn. */
  const poised = () => fighting().say('next cultist').say('rook is webbed 1r').say('next mira')

  test.each([
    ['adding someone earlier', (table) => table.say('add @Imp', 20)],
    ['adding someone later', (table) => table.say('add @Imp', 1)],
    ['removing someone earlier', (table) => table.say('dismiss vask')],
    ['removing the next', (table) => table.say('dismiss cultist')],
    ['felling the next', (table) => table.say('cultist wound 12')],
    ['felling the one who is up', (table) => table.say('mira wound 99')],
    ['moving the one who is up', (table) => table.say('mira init 1')],
    [
      'moving another past them',
      (table) => table.do({ type: 'moveInOrder', characterId: 'cultist-1', earlier: true }),
    ],
  ])('%s changes neither whose turn it is, nor the clock, nor what is running', (_, change) => {
    const table = poised()
    const { time } = table.campaign
    change(table)
    expect([table.up, table.campaign.time, table.campaign.fight.round]).toEqual(['Mira', time, 2])
    expect(Object.values(table.campaign.conditions).map(({ text }) => text)).toEqual(['webbed'])
  })

  test.each([
    ['dismissed', { type: 'dismiss', characterIds: ['vask'] }],
    ['deleted', { type: 'removeCharacter', characterId: 'vask' }],
    ['retired', { type: 'retire', characterId: 'vask', retired: true }],
    ['sitting out', { type: 'sitOut', characterId: 'vask', out: true }],
  ])('when the one who is up is %s the next is up, and what they began ends on time', (_, leave) => {
    const table = fighting().say('rook is webbed 2r').do(leave)
    expect(table.up).toBe('Mira')
    expect([ups(table, 5).at(-1), table.chips('rook')]).toEqual(['Rook', ['webbed 1r']])
    expect(table.say('next').text).toBe('Round 3: Mira is up\nRook: webbed ends.')
  })

  test('the last in the order leaving starts one new round, however many of them there were', () => {
    const table = fighting().say('cultist init 1').say('next cultist').say('dismiss cultist')
    expect([table.up, table.campaign.fight.round]).toEqual(['Vask', 2])
  })

  test('the fallen are skipped, also at the top of a round, and a group until its last member falls', () => {
    const table = fighting().say('vask wound 48').say('cultist 1 wound 12')
    expect(ups(table, 4)).toEqual(['Mira', 'Cultist', 'Rook', 'Mira'])
    expect(ups(table.say('cultist wound 12').say('vask heal 1'), 2)).toEqual(['Rook', 'Vask'])
  })

  test('the fainted keep their place', () => {
    const table = hall()
      .say('add Brann int 16 hp 4')
      .say('brann init 16')
      .say('fight')
      .say('brann cast 2', 20, 4)
    expect([table.chips('brann'), table.say('next').up]).toEqual([['fainted, 4 rounds'], 'Brann'])
  })

  test('jumping to a later turn passes the ones between, with all that ends on them', () => {
    expect(poised().say('next rook').text).toBe('Rook is up\nRook: webbed ends.')
  })

  test('going back is undo, and brings timers back', () => {
    const table = poised().say('next')
    expect(table.chips('rook')).toEqual([])
    expect([table.undo().up, table.chips('rook')]).toEqual(['Mira', ['webbed 1r']])
  })

  test('after the fight nothing ticks by turns, and what is left ends by the clock', () => {
    const table = fighting().say('next').say('rook is webbed 3r').say('next vask').say('end fight')
    expect(() => table.say('next')).toThrow('There is no fight')
    expect(table.chips('rook')).toEqual(['webbed 1r'])
    expect(table.say('+1r').text).toContain('Rook: webbed ends.')
  })
})

test('a condition of N rounds ends as its turn comes round for the Nth time, and counts down in Due', () => {
  const table = fighting().say('next').say('cultist are Dazed for 2 rounds')
  const left = Array.from({ length: 8 }, () => due(table.say('next'))[0])
  const waiting = (time) => `${time} Cultist ×6: Dazed ends`
  expect(left).toEqual([
    ...Array(3).fill(waiting('2 rounds')),
    ...Array(4).fill(waiting('1 round')),
    undefined,
  ])
})

test('a condition can be ended, lengthened, hidden or laid on a place', () => {
  const table = hall().say('rook is stunned 2r').say('hall is dark')
  const [stunned] = Object.keys(table.campaign.conditions)
  table.do({
    type: 'editConditions',
    conditionIds: [stunned],
    longer: { count: 3, unit: 'rounds' },
    hidden: true,
  })
  expect(table.chips('rook')).toEqual(['stunned 5r'])
  expect(playerView(GAME, table.campaign)).toMatchObject({
    party: [{}, { chips: [] }],
    places: [{ effects: [{ name: 'dark' }] }],
  })
  expect(table.say('rook not stun').say('hall is not dark').campaign.conditions).toEqual({})
})

test('passing time stops at a reminder, and one that repeats is set again once it is seen to', () => {
  const table = hall().say('remind every 1h Torch').say('+3h')
  expect(table.text).toBe('1 hour later\nReminder: Torch\nTime stops here, with 2 hours to go.')
  const done = () => table.do(dueList(GAME, table.campaign)[0].actions[0].command)
  expect(done().say('night').campaign).toMatchObject({ day: 1, time: table.start.time + 7200 })
  expect(table.say('night').campaign.day).toBe(2)
  expect(done().do({ type: 'downtime', days: 9 }).campaign.downtime.stoppedFor).toEqual([
    'The reminder “Torch” is due',
  ])
})

test('Due lists conditions and reminders in the order of the rounds that they show', () => {
  const table = fighting().say('next mira').say('rook is webbed 1r').say('vask is blind 3r')
  const titles = () => dueList(GAME, table.campaign).map(({ title }) => title)
  table.say('next').say('remind 2r tide')
  expect(titles()).toEqual(['Rook: webbed ends', 'tide', 'Vask: blind ends'])
})

test('Due joins the same condition on several only if it ends on the same turn', () => {
  const table = new Table().say('add Mira').say('add Rook').say('add Zoë').say('fight', 15, 10, 5)
  table.say('rook zoe are stunned 2r').say('next').say('mira is stunned 2r')
  expect(ups(table, 2)).toEqual(['Zoë', 'Mira'])
  expect(due(table)).toEqual(['1 round Rook and Zoë: stunned ends', '2 rounds Mira: stunned ends'])
})

test('deleting the last in the round begins the next, also if they hold residue', () => {
  const table = new Table().do({ type: 'setRuleSet', ruleSet: 'residue', on: true })
  table.say('add Mira').say('add Rook').say('fight', 15, 10).say('next')
  table.do({ type: 'rollResidue', holderId: 'rook', rowId: 'failure' })
  table.do({ type: 'removeCharacter', characterId: 'rook' })
  expect([table.up, table.campaign.fight.round, table.campaign.residues]).toEqual(['Mira', 2, {}])
})

test('a reminder comes at the top of its round, and does not hold the turn up', () => {
  const table = fighting().say('remind 1r reinforcements')
  expect(due(table)).toEqual(['1 round reinforcements'])
  expect(table.say('next vask').text).toBe('Round 2: Vask is up\nReminder: reinforcements')
})

const who = fc.constantFrom('vask', 'mira', 'cultist', 'cultist 2', 'rook')
const anyLine = fc.oneof(
  { weight: 5, arbitrary: fc.constant('next') },
  {
    weight: 3,
    arbitrary: fc
      .tuple(who, fc.constantFrom('slow', 'blind', 'deaf'), fc.integer({ min: 1, max: 4 }))
      .map(([one, what, n]) => `${one} is ${what} ${n}r`),
  },
  who.map((one) => `next ${one}`),
  fc.tuple(who, fc.integer({ min: 1, max: 25 })).map(([one, n]) => `${one} init ${n}`),
  fc
    .tuple(who, fc.constantFrom('wound', 'heal'), fc.integer({ min: 1, max: 30 }))
    .map((words) => words.join(' ')),
  fc.constantFrom('vask cast agony at mira rook', 'mira cast stone', 'mira cast fire at cultist'),
)
const anyLines = fc.array(anyLine, { minLength: 20, maxLength: 40 })
const start = hall().do({ type: 'editCharacter', characterId: 'mira', sheet: { actions: 2 } }).campaign
const played = (lines, table = new Table(start).say('fight'), each = () => {}) => {
  for (const [at, line] of lines.entries()) {
    unlessRefused(() => table.say(line, seededRoller(at)))
    each(table)
  }
  return table
}

test('a round moves the clock once', () => {
  fc.assert(
    fc.property(anyLines, (lines) => {
      played(lines, undefined, ({ campaign }) =>
        expect(campaign.time - start.time).toBe((campaign.fight.round - 1) * 15),
      )
    }),
    { numRuns: 40 },
  )
})

/** While a hidden foe is up, the turn that the players see depends on how the fight got there. */
const truthOf = (campaign) =>
  JSON.parse(JSON.stringify(campaign), (key, value) =>
    ['turnSeen', 'begunEarly', 'endSeen', 'endedUnseen'].includes(key) ? undefined : value,
  )

test('N rounds at once end the same things as N single rounds, and as taking every turn', () => {
  fc.assert(
    fc.property(anyLines, fc.integer({ min: 1, max: 5 }), fc.boolean(), (lines, count, over) => {
      const table = played([...lines, 'next'])
      fc.pre(fightersOf(GAME, table.campaign).some(({ down }) => !down))
      const { campaign } = over ? table.say('end fight') : table
      const atOnce = new Table(campaign).say(`+${count}r`).campaign
      expect(played(Array(count).fill('+1r'), new Table(campaign)).campaign).toEqual(atOnce)
      if (over) return
      const byTurns = new Table(campaign)
      const place = ({ fight }) => JSON.stringify([fight.round, fight.turn])
      while (place(byTurns.campaign) !== place(atOnce) && byTurns.journal.length < 99) byTurns.say('next')
      expect(truthOf(byTurns.campaign)).toEqual(truthOf(atOnce))
    }),
    { numRuns: 40 },
  )
})

const upIn = (rows) => rows.find(({ up }) => up)?.name

test.each([
  [7, 'Zoë', 1],
  [3, 'Mira', 2],
])(
  'a hidden foe at %i who follows the fallen leaves the players’ marker where it was',
  (initiative, up, round) => {
    const table = new Table().say('add Mira').say('add Rook hp 5').say('add Zoë hp 5').say('fight', 15, 10, 5)
    const [fallen] = ups(table.say('add @Stalker', initiative), initiative > 5 ? 1 : 2).slice(-1)
    const window = playerView(GAME, table.say(`${fallen} wound 5`).campaign)
    expect(table.say('next').up).toBe('Stalker')
    expect(playerView(GAME, table.campaign)).toEqual(window)
    const { fight } = playerView(GAME, table.say('next').campaign)
    expect([upIn(fight.order), fight.round]).toEqual([up, round])
  },
)

test('the players see how many of a group have a condition, unless all do', () => {
  const table = fighting()
    .say('cultist known as Robed figure')
    .say('cultist is wet')
    .say('cultist 2 is bound')
  expect(playerView(GAME, table.campaign).fight.order[1].chips).toEqual(['wet', '1 bound'])
})

test('a preview names the dice that it waits for once', () => {
  const { campaign, party } = new Game().add('Mira')
  const wound = { type: 'wound', characterIds: [party.Mira.id], amount: '2d6+1' }
  expect(preview(GAME, campaign, wound).prospects).toEqual([{ text: 'Damage, 2d6+1' }])
})

test('the players see known foes under the names that they know, as unhurt, hurt or down, and none of their numbers', () => {
  const table = fighting()
    .say('cultist known as Robed figure')
    .say('cultist 2 wound 1')
    .say('cultist 3 wound 12')
  expect(table.journal.at(-1).told).toEqual({
    title: 'Robed figure 3 takes 12 damage',
    lines: ['Robed figure 3 is down.'],
  })
  expect(playerView(GAME, table.campaign).fight).toEqual({
    round: 1,
    order: [
      { name: 'Mira', foe: false, up: true, states: [], chips: [] },
      {
        name: 'Robed figure',
        foe: true,
        up: false,
        states: ['unhurt', 'hurt', 'down', 'unhurt', 'unhurt', 'unhurt'],
        chips: [],
      },
      { name: 'Rook', foe: false, up: false, states: [], chips: [] },
    ],
  })
})
