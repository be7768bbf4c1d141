import { preview } from '@shared/engine/preview'
import { run } from '@shared/engine/run'
import { GAME } from '@shared/game'
import { dueList } from '@shared/views/due'
import { forecast } from '@shared/views/forecast'
import { everyGaugeOf } from '@shared/views/gauges'
import { referenceCards } from '@shared/views/reference'
import { describe, expect, test } from 'vitest'
import { seededRoller } from '../../../support/game'
import { addingPack, SURGE, withPacks } from '../../../support/packs'

const counting = (when, more = {}) => ({
  tracks: [{ name: 'Count', ...more }],
  rules: [{ when, do: 'count + 1' }],
})
const shared = ({ campaign }, id) =>
  Object.fromEntries(
    everyGaugeOf(GAME, campaign, GAME.holder(campaign, id).holder).map(({ track, value }) => [
      track.label,
      value,
    ]),
  )
const warnings = (game) =>
  game.journal.at(-1).lines.flatMap(({ tone, text }) => (tone === 'warning' ? text : []))

describe('a rising surge', () => {
  test('rises with a cast, and then breaks', () => {
    const game = withPacks(SURGE).say('mira cast 3', 9)
    expect(game.gauges('mira')).toEqual({ HP: 30, Chaos: 4 })
    game.say('mira cast 3', 4, 4, 5)
    expect(game.gauges('mira')).toEqual({ HP: 25, Chaos: 1 })
    expect(game.text).toContain('Surges for Mira: It recoils.\n')
    expect(game.gauges('rook')).toEqual({ HP: 22 })
  })

  test('is previewed with its exact chance', () => {
    const game = withPacks(SURGE).say('mira chaos = 4')
    expect(game.foresee('mira cast 3')).toEqual(['save 12', '20%: roll Surges, Chaos = 1; 80%: Chaos + 3'])
    expect(game.say('mira chaos = 20').foresee('mira cast 3')).toEqual([
      'save 12',
      'Chaos 20 → 1, calm',
      'Roll Surges',
    ])
  })

  test('is undone, and amended with its dice kept', () => {
    const game = withPacks(SURGE).say('mira cast 3', 9).say('mira cast 3', 4, 4, 5)
    expect(game.undo().gauges('mira')).toEqual({ HP: 30, Chaos: 4 })
    game.redo().amend(game.ledger.cursor - 2, { command: game.read('mira cast 2') })
    expect(game.gauges('mira')).toEqual({ HP: 30, Chaos: 6 })
  })

  test('can be overruled', () => {
    const game = withPacks(SURGE)
    game.say('mira cast 3', () => ({ faces: [1], ruled: false }))
    expect(game.gauges('mira').Chaos).toBe(4)
  })

  test('glows on rising past 10, but not on staying there or on an adjustment', () => {
    const game = withPacks(SURGE).say('mira chaos + 11')
    expect(game.chips('mira').join()).toContain('glowing')
    game.say('mira not glowing').say('mira chaos + 1').say('mira chaos = 2')
    game.do({ type: 'adjust', holderId: 'mira', values: { [game.campaign.packs[0].tracks[0].id]: 50 } })
    expect(game.chips('mira')).toEqual([])
    expect(game.gauges('mira').Chaos).toBe(20)
  })

  test('falls at each dawn, which Due, the forecast and the journal all say', () => {
    const game = withPacks(SURGE)
    const due = () => dueList(GAME, game.campaign).map(({ title }) => title)
    expect(due()).toEqual([])
    game.say('mira chaos = 6')
    expect(due()).toEqual(['Rising surge: take 1 from Chaos'])
    const [chart] = forecast(GAME, game.campaign, { days: 7, rows: [] }).charts
    expect(chart).toMatchObject({
      title: 'Chaos',
      lines: [{ name: 'Mira', values: [6, 5, 4, 3, 2, 1, 1, 1] }],
    })
    expect(game.say('+3d').text).toContain('Mira: chaos 6 → 3\nMira is now calm.')
  })

  test('keeps its numbers while it is off', () => {
    const game = withPacks(SURGE).say('mira chaos = 7')
    const packId = game.campaign.packs[0].id
    game.do({ type: 'switchPack', packId, on: false }).say('mira cast 3').say('night')
    expect(game.gauges('mira')).toEqual({ HP: 30 })
    expect(game.do({ type: 'switchPack', packId, on: true }).gauges('mira').Chaos).toBe(7)
    expect(game.do({ type: 'removePack', packId }).party.mira.tallies).toEqual({})
  })

  test('has a reference card in sentences', () => {
    const { points } = referenceCards(GAME, withPacks(SURGE).campaign).at(-1)
    expect(points.map(({ text }) => text).slice(1, 3)).toEqual([
      'Chaos is kept for every caster. It starts at 1 and runs from 1 to 20: calm from 1, crackling from 5, wild from 10. The players see only its stage.',
      'When a caster casts, if 1d20 is at most Chaos, roll on Surges, and set Chaos to 1; otherwise add spell level to Chaos.',
    ])
  })

  test('takes in anyone who casts', () => {
    expect(withPacks(SURGE).say('rook cast 2', 15).gauges('rook').Chaos).toBe(3)
  })
})

describe('what sets a rule off', () => {
  const withFatigue = (pack) =>
    withPacks(pack).do({ type: 'setRuleSet', ruleSet: 'fatigue', on: true }).say('add Brann int 12 hp 3')

  test('a miss, and not a cast', () => {
    const game = withFatigue({
      tracks: [{ name: 'Count' }],
      rules: [
        { when: 'miss', do: 'count + spell' },
        { when: 'cast', do: 'count + 100' },
      ],
    })
    expect(game.say('brann cast 2', 1).gauges('brann').Count).toBe(2)
  })

  test('a faint', () => {
    const game = withFatigue(counting('faint'))
    game.do({ ...game.read('brann cast 5'), outcome: 'works' }, seededRoller(1))
    expect(game.gauges('brann').Count).toBe(1)
  })

  test('a burst', () => {
    const game = withPacks(counting('burst')).do({ type: 'setRuleSet', ruleSet: 'residue', on: true })
    game.say('hall unstable 100').say('mira cast 2', seededRoller(3))
    expect(game.gauges('mira').Count).toBe(1)
  })

  test('a wound, once, by all that it took', () => {
    const game = withPacks({ tracks: [{ name: 'Pain' }], rules: [{ when: 'wound', do: 'pain + amount' }] })
    game.say('add Edda hp 10 sdc 4').say('edda wound 7').say('edda heal 3').say('edda hp - 1')
    expect(game.gauges('edda').Pain).toBe(8)
  })

  test('a turn, for whoever is up', () => {
    const game = withPacks(counting('turn'))
      .say('mira init 9')
      .say('rook init 5')
      .say('fight')
      .say('next')
      .say('next')
    expect([game.gauges('mira').Count, game.gauges('rook').Count]).toEqual([2, 1])
  })

  test('each round, in a fight or counted off, but not each minute', () => {
    const game = withPacks(counting('round')).say('+3r').say('+10m')
    expect(game.gauges('rook').Count).toBe(3)
    game.say('mira init 9').say('rook init 5').say('fight').say('next').say('next').say('+2r')
    expect(game.gauges('rook').Count).toBe(6)
  })

  test('a rest, and sleep for those who get it', () => {
    expect(withPacks(counting('rest')).say('mira rest 20').gauges('mira').Count).toBe(1)
    const game = withPacks(counting('sleep')).say('night but rook').say('+3d')
    expect([game.gauges('mira').Count, game.gauges('rook').Count]).toEqual([4, 3])
  })

  test('a built-in track that reaches a number', () => {
    const game = withPacks(counting('ap reaches 5')).do({
      type: 'setRuleSet',
      ruleSet: 'addiction',
      on: true,
    })
    expect(game.say('mira cast 10 x3').gauges('mira').Count).toBe(0)
    expect(game.say('mira cast 10 x2').gauges('mira').Count).toBe(1)
  })

  test('a button, which asks for an amount only if it uses one', () => {
    const game = withPacks({
      tracks: [{ name: 'Debt' }],
      rules: [
        { when: 'button Blood price', do: 'debt + amount * 2' },
        { when: 'button blood oath', do: 'debt = 0' },
      ],
    })
    expect(() => game.read('mira blood price')).toThrow('How much?')
    expect(game.say('mira rook blood pr 3').gauges('rook').Debt).toBe(6)
    expect(game.say('mira blood oath').gauges('mira').Debt).toBe(0)
  })

  test('the built-in rules act first, then packs and their rules in order', () => {
    const game = withPacks(
      {
        name: 'One',
        tracks: [{ name: 'Seen' }],
        rules: [
          { when: 'cast', do: 'seen = load' },
          { when: 'cast', do: 'seen = seen * 10' },
        ],
      },
      { name: 'Two', rules: [{ when: 'cast', do: 'seen + 1' }] },
    ).do({ type: 'setRuleSet', ruleSet: 'addiction', on: true })
    expect(game.foresee('mira cast 3')).toContain('Seen 0 → 31')
    expect(game.say('mira cast 3').gauges('mira').Seen).toBe(31)
    expect(game.do({ type: 'movePackUp', packId: 'two' }).say('mira cast 3').gauges('mira').Seen).toBe(60)
  })
})

describe('whose track it is', () => {
  test('a place’s is that of where the caster stands, and its dawn comes once however many are there', () => {
    const game = withPacks('Defiling').say('mira cast 9').say('rook cast 9').say('rook cast 2')
    expect(shared(game, 'hall').Blight).toBe(20)
    expect(Object.values(game.campaign.conditions)).toMatchObject([
      { holderId: 'hall', text: 'choked with ash' },
    ])
    expect(shared(game.say('night').say('hall blight - 4').say('blight + 1'), 'hall').Blight).toBe(16)
    game.say('mira go elsewhere').say('mira cast 3')
    expect(warnings(game)).toEqual(['Mira is in no place, so nowhere has Blight to count.'])
  })

  test('the party has one between them, and what is said of it is said of each', () => {
    const game = withPacks({
      tracks: [{ name: 'Doom', on: 'party' }],
      rules: [
        { when: 'cast', do: 'doom + 1' },
        { when: 'dawn', do: 'doom + 1' },
        { when: 'doom reaches 4', do: 'wound level' },
      ],
    })
    game.say('mira cast 1').say('rook cast 1').say('night').say('doom + 1')
    expect([shared(game, 'the-party').Doom, game.gauges('mira').HP, game.gauges('rook').HP]).toEqual([
      4, 24, 21,
    ])
  })

  test('a rule passes over those who were not chosen for its track', () => {
    const game = withPacks(counting('cast', { for: 'chosen' }))
      .say('rook count = 0')
      .say('mira cast 1')
      .say('rook cast 1')
    expect([game.gauges('mira').Count, game.gauges('rook').Count]).toEqual([undefined, 1])
    game.do({
      type: 'giveTrack',
      characterId: 'rook',
      trackId: game.campaign.packs[0].tracks[0].id,
      held: false,
    })
    expect(game.gauges('rook').Count).toBeUndefined()
  })

  test('a cantrip takes no slot', () =>
    expect(withPacks('Spell slots').say('mira cast 0').gauges('mira')['Low slots']).toBe(5))

  test('bounds follow the sheet', () => {
    const game = withPacks('Spell slots')
    expect(game.gauges('mira')).toMatchObject({ 'Low slots': 5, 'High slots': 1 })
    expect(game.say('mira cast 4 x2').gauges('mira')).toMatchObject({ 'High slots': 0, HP: 22 })
    expect(game.say('mira low slots - 2').say('night').gauges('mira')).toMatchObject({
      'Low slots': 5,
      'High slots': 1,
    })
  })
})

describe('lines', () => {
  test.each([
    ['mira chaos+2', 3],
    ['mira CHAOS += 2', 3],
    ['mir cha = level * 2', 12],
    ['mira chaos = max(4, ceil(level / 4))', 4],
    ['all chaos + 99', 20],
  ])('%s', (line, chaos) => {
    const game = withPacks(SURGE).say(line)
    expect([game.gauges('mira').Chaos, game.gauges('rook').Chaos]).toEqual([chaos, undefined])
  })

  test('a change is not taken from lines that already meant something', () => {
    const game = withPacks({ tracks: [{ name: 'Initiation' }] }).say('add @Cultist x3 hp 12')
    expect(game.read('mira init -2').type).toBe('setInitiative')
    expect(game.read('mira is blessed +2').type).toBe('addCondition')
    expect(game.read('cultist 1-2 initiation + 1').holderIds).toHaveLength(2)
  })

  test('formulas work in typed lines as in rules', () => {
    const game = withPacks().say('mira wound 1d6 + level', 2).say('mira is dazed (level / 2)r')
    expect(game.gauges('mira').HP).toBe(22)
    expect(game.chips('mira').join()).toMatch(/dazed.*3/)
  })

  test('a pool of the GM’s naming can be read and spent', () => {
    const game = withPacks().do({
      type: 'editCharacter',
      characterId: 'mira',
      sheet: { pools: [{ name: 'Mana', max: 9 }] },
    })
    game.do(addingPack(game.campaign, { rules: [{ when: 'cast', if: 'mana > 4', do: 'mana - spell' }] }))
    expect(game.say('mira cast 3 x3').gauges('mira').Mana).toBe(3)
  })

  test('names can be in any script', () => {
    const game = withPacks({
      tracks: [{ name: 'Порча' }, { name: 'Âme brûlée' }],
      rules: [{ when: 'cast', do: ['порча + 2', 'ame brulee + Порча'] }],
    })
    expect(game.say('mira cast 1').gauges('mira')).toMatchObject({ Порча: 2, 'Âme brûlée': 2 })
  })

  test('one that cannot apply is skipped with a warning, and the cast stands', () => {
    const game = withPacks({
      tracks: [{ name: 'Count' }],
      rules: [{ when: 'cast', do: ['go crypt', 'not stunned', 'count + 6 / count', 'count + 1'] }],
    })
    expect(game.say('mira cast 1').gauges('mira').Count).toBe(1)
    expect(warnings(game)).toEqual([
      'Mine, rule 1: “go crypt” was skipped. There is no place like “crypt”.',
      expect.stringContaining('divides by zero'),
    ])
  })

  test('a row acts on whoever it was rolled for, and for nobody is only shown', () => {
    const game = withPacks(SURGE).say('rook roll surges', 4, 3).say('roll surges for rook', 4, 2)
    expect(game.gauges('rook').HP).toBe(17)
    expect(game.say('roll surges', 4).text).toContain('Not done, since it was rolled for nobody: wound 1d6')
  })

  test('a link to a table whose name starts with “do” is still a link', () => {
    const game = withPacks({
      tables: [
        { name: 'do not open', rows: ['Bees'] },
        { name: 'Box', rows: ['x'] },
      ],
    })
    const { id, rows } = Object.values(game.campaign.tables).at(-1)
    game.do({ type: 'editTable', tableId: id, rows: [{ ...rows[0], cells: ['[[do not open]]'] }] })
    expect(game.say('roll box', 1, 1).text).toContain('Bees')
  })

  test('what many dawns do is all in the journal, and asks for no dice', () => {
    const game = withPacks({
      rules: [{ when: 'dawn', do: ['wound 1', 'roll Omens'] }],
      tables: [{ name: 'Omens', rows: ['Crows', 'Frost'] }],
    })
    const asked = []
    game.say('+2d', (request) => (asked.push(request.unasked), { faces: [1] }))
    expect(asked).toEqual([true, true, true, true])
    expect(game.text).toMatch(/Day 3, Omens for Rook: Crows[^]*Rook: HP 22 → 20/)
    expect(run(GAME, game.campaign, game.read('night'), () => undefined, 0).request.unasked).toBeUndefined()
  })
})

describe('limits', () => {
  test('a loop is refused by name, in the preview too, and changes nothing', () => {
    const game = withPacks({
      rules: [
        { when: 'wound', do: 'cast 1' },
        { when: 'cast', do: 'wound 1' },
      ],
    })
    const loop =
      /go round in a loop: Mine, rule \d → Mine, rule \d → Mine, rule \d\. Rules can set one another off 10 deep/
    expect(() => game.say('mira cast 1')).toThrow(loop)
    expect(() => preview(GAME, game.campaign, game.read('mira wound 1'))).toThrow(loop)
    expect(game.gauges('mira').HP).toBe(30)
  })

  test('so is a row that rolls itself', () => {
    const game = withPacks({ tables: [{ name: 'Echo', rows: ['[[do roll Echo]]'] }] })
    expect(() => game.say('mira roll echo', seededRoller(1))).toThrow(
      'loop: the row’s “roll Echo” → the row’s “roll Echo”',
    )
  })

  test.each([
    [10, true],
    [11, false],
  ])('rules %i deep', (depth, runs) => {
    const rules = Array.from({ length: depth }, (_, at) => ({
      when: `count reaches ${at + 1}`,
      do: 'count + 1',
    }))
    const act = () =>
      withPacks({ tracks: [{ name: 'Count' }], rules })
        .say('mira count + 1')
        .gauges('mira').Count
    if (runs) expect(act()).toBe(11)
    else expect(act).toThrow('run on too long')
  })

  test('every rule of a full pack runs', () => {
    const rules = Array(100).fill({ when: 'cast', do: Array(20).fill('count + 1') })
    expect(
      withPacks({ tracks: [{ name: 'Count' }], rules })
        .say('mira cast 1')
        .gauges('mira').Count,
    ).toBe(2000)
  })

  test('a night passes on a board of 100, where one dawn sets many rules off for each', () => {
    const game = withPacks({
      tracks: [{ name: 'Count' }],
      rules: [{ when: 'dawn', do: 'here wound 1' }, ...Array(6).fill({ when: 'wound', do: 'count + 1' })],
    })
    for (const name of ['Ant', 'Bat', 'Cat', 'Dog', 'Elk']) game.say(`add @${name} x20 hp 9`)
    game.do({ type: 'move', characterIds: Object.keys(game.party), placeId: 'hall' }).say('night')
    expect(game.gauges('elk-20')).toEqual({ HP: 8, Count: 6 })
  })

  test('rules that multiply one another are refused with the limit for the board', () => {
    const rules = [1, 2, 3].map((at) => ({ when: `button step${at}`, do: Array(20).fill(`step${at + 1}`) }))
    const game = withPacks({ rules: [...rules, { when: 'button step4', do: 'note Far enough' }] })
    expect(() => game.say('mira step1')).toThrow('On this board, one event can take 2,130 steps')
  })
})

test('the preview of a repeated cast warns that a rule’s wounds may bring the faint on sooner', () => {
  const table = withPacks({ rules: [{ when: 'cast', do: 'wound 5' }] })
  table.do({ type: 'setRuleSet', ruleSet: 'fatigue', on: true }).say('add Brann int 16 hp 14')
  const warnings = (line) => preview(GAME, table.campaign, table.read(line)).warnings
  expect(warnings('brann cast 2 x3')).toContain('With the wounds of your own rules, Brann may faint sooner.')
  expect([...warnings('brann cast 2'), ...warnings('mira cast 2 x3')]).toEqual([])
})
