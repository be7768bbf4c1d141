import { GAME } from '@shared/game'
import { ruleAt } from '@shared/rules/packs/rulebook'
import { tellingOf } from '@shared/rules/packs/telling'
import { previewPack } from '@shared/pack-file/preview'
import { writePack } from '@shared/pack-file/write'
import { playerView } from '@shared/players/view'
import { toldBy } from '@shared/world/showing'
import { describe, expect, test } from 'vitest'
import { addingPack, withPacks } from '../../../support/packs'
import { fullestRecap } from '../../../support/secrets'

const told = (game) => toldBy(game.journal.at(-1))
const words = (game) => [told(game).title, ...told(game).lines].filter(Boolean).join('\n')
const seen = (game) => playerView(GAME, game.campaign)
const ones = ({ count }) => ({ faces: Array(count).fill(1) })

const tracks = [
  { name: 'Dread' },
  { name: 'Luck', players: 'number', stages: { 4: 'lucky' } },
  { name: 'Mood', players: 'stage', stages: { 50: 'grim' } },
  { name: 'Doom', on: 'party' },
]
const tables = [
  { name: 'Omens', rows: ['A crow lands. [[do is marked]] [[do Luck + 2]]'] },
  { name: 'Count', rows: ['You hear [[1d1 + dread]] knocks.'] },
  { name: 'Depths', die: '1d1 + dread', rows: { '1-3': 'Calm.', '4+': 'Cold. [[do is chilled]]' } },
]
const withRules = (...rules) => withPacks({ tracks, tables, rules })

describe('a rule that watches a hidden track', () => {
  const rule = { when: 'Dread reaches 6', do: 'roll Omens' }

  test('tells the players nothing of its roll, its row or its condition', () => {
    const game = withRules(rule).say('mira dread + 6', 1)
    expect([game.chips('mira'), game.gauges('mira').Luck]).toEqual([['marked'], 2])
    expect([words(game), seen(game)]).toEqual(['', seen(withRules(rule))])
    expect(fullestRecap(game)).not.toMatch(/crow|marked|Omens/)
  })

  test('tells them once it is ticked open, which a file keeps', () => {
    const { campaign } = withRules({ ...rule, open: true })
    const game = withPacks(writePack(GAME, campaign, campaign.packs[0])).say('mira dread + 6', 1)
    expect(words(game)).toBe('Omens for Mira: A crow lands.\nMira: marked\nMira: luck 0 → 2')
  })
})

test('moving a hidden track veils nobody, and leaves the rest of its rule open', () => {
  const game = withRules(
    { when: 'cast', if: 'Dread < 9', do: 'Dread + 1' },
    { when: 'cast', do: ['Dread + 1', 'Luck + 1'] },
  ).say('mira cast 1')
  expect([game.party.mira.secrets, game.gauges('mira').Dread]).toEqual([undefined, 2])
  expect(told(game).lines).toContain('Mira: luck 0 → 1')
})

test.each([
  [{ do: 'Dread + amount' }, ''],
  [{ do: 'Dread + amount', open: true }, 'Mira: Brood 3'],
  [{ do: 'Mood + amount' }, 'Mira: Brood'],
  [{ do: 'Luck + amount' }, 'Mira: Brood 3'],
])('a button %j is offered as “%s”', (rule, title) => {
  const game = withRules({ when: 'button brood', ...rule }).say('mira brood 3')
  expect([game.journal.at(-1).title, told(game).title]).toEqual(['Mira: Brood 3', title])
})

test('nothing that is made of a hidden button’s amount is told, whichever of its rules makes it', () => {
  const rules = [
    { when: 'button brood', do: ['Dread + amount', 'is bold (amount)', 'is pale'] },
    { when: 'button brood', do: 'Luck + amount' },
  ]
  const game = withRules(...rules).say('mira brood 3')
  expect([game.chips('mira'), game.gauges('mira').Luck]).toEqual([['bold 3', 'pale'], 3])
  expect([words(game), seen(game)]).toEqual(['Mira: pale', seen(withRules(...rules).say('mira is pale'))])
  expect(tellingOf(GAME, game.campaign, ruleAt(GAME, game.campaign, 'mine', 1))).toEqual({
    text: 'The players are told nothing, since they see nothing of Dread.',
    canOpen: true,
  })
})

test.each([
  ['dread', ''],
  ['mood', ''],
  ['doom', ''],
  ['luck', 'Knocks for Mira\n1 knock'],
  ['level', 'Knocks for Mira\n7 knock'],
])('a row with a total made from %s is offered as %j', (name, offered) => {
  const game = withPacks({ tracks, tables: [{ name: 'Knocks', rows: [`[[1d1 + ${name}]] knock`] }] })
  expect(words(game.say('mira roll knocks', ones))).toBe(offered)
})

test.each(['Luck + Mood', 'Luck = Mood / 2', 'is bold (Mood)'])(
  '“%s” does not tell the number behind a stage',
  (line) => {
    const moody = () => withRules({ when: 'rest', do: [line, 'Mood + Mood'] }).say('mira mood + 34')
    const game = moody().do({ type: 'rest', characterIds: ['mira'], minutes: 1, by: 'rest' })
    expect(game.text).toMatch(/34|17/)
    expect(JSON.stringify([told(game), seen(game).party])).not.toMatch(/34|17|68/)
    expect(words(game)).toContain('Mira is now grim.')
  },
)

test('a total is not offered while a secret has changed the open track in it', () => {
  const game = withPacks({
    tracks,
    rules: [{ when: 'Dread reaches 1', do: 'Luck + 5' }],
    tables: [{ name: 'Knocks', rows: ['[[1d1 + luck]] knock'] }],
  })
  game.say('mira dread + 1').say('mira roll knocks', ones)
  expect([game.text.includes('6 knock'), words(game)]).toEqual([true, ''])
})

describe('a secret item', () => {
  function withRing() {
    const item = { ...GAME.blank('items'), name: 'Ring', ownerId: 'mira', secret: true }
    return withRules()
      .do({ type: 'setRuleSet', ruleSet: 'residue', on: true })
      .do({ type: 'saveItem', id: 'ring', item })
  }

  test('keeps a draw on its haze from the players', () => {
    const game = withRing().do({ type: 'rollResidue', holderId: 'ring', rowId: 'haze' }).say('mira ppe - 20')
    game.do({ type: 'drawHaze', characterId: 'mira', holderId: 'ring', hours: 2 })
    expect([game.party.mira.ppe, words(game)]).toEqual([106, ''])
  })

  test('and a table that is rolled for it', () => {
    const game = withRing()
    const { id } = Object.values(game.campaign.tables).find(({ name }) => name === 'Omens')
    expect(words(game.do({ type: 'rollTable', tableId: id, holderId: 'ring' }, ones))).toBe('')
  })
})

test.each([
  [{ when: 'Dread reaches 6', do: 'roll Omens' }, 'nothing, since they see nothing of Dread', true],
  [{ when: 'Dread reaches 6', do: 'roll Omens', open: true }, 'its result', true],
  [
    { when: 'cast', do: ['is dazed', 'wound Doom'] },
    'only the condition, since they see nothing of Doom',
    true,
  ],
  [{ when: 'cast', do: 'roll Depths' }, 'nothing, since they see nothing of Dread', true],
  [{ when: 'cast', do: 'Dread + 1' }, 'nothing', false],
  [{ when: 'cast', do: 'Luck + Mood' }, 'nothing, since they see only the stage of Mood', true],
  [
    { when: 'Dread reaches 6', do: 'go hall' },
    'nothing, since they see nothing of Dread. Where they would see it, “go hall” will be skipped',
    true,
  ],
  [{ when: 'cast', do: 'secretly roll Omens' }, 'nothing', false],
  [{ when: 'button brood', do: 'Dread + amount' }, 'nothing, since they see nothing of Dread', true],
  [{ when: 'button pray', do: 'heal amount' }, 'the button’s name, its amount and the healing', false],
])('of %j the editor says that the players are told %s', (rule, text, canOpen) => {
  const { campaign } = withRules(rule)
  expect(tellingOf(GAME, campaign, ruleAt(GAME, campaign, 'mine', 0))).toEqual({
    text: `The players are told ${text}.`,
    canOpen,
  })
})

test('an import says what a rule on a hidden track will tell', () => {
  const { campaign } = withPacks()
  const rules = [{ when: 'Dread reaches 6', do: 'is marked', open: true }]
  expect(previewPack(GAME, campaign, addingPack(campaign, { tracks, rules })).sentences.at(-1)).toBe(
    'When Dread reaches 6, they are marked. The players are told the condition.',
  )
})

describe.each([
  ['a rule on a hidden track', { when: 'Dread reaches 1', do: 'roll Fates' }, 'dread + 1'],
  ['a secret roll', { when: 'button pray', do: 'secretly roll Fates' }, 'pray'],
])('%s', (_, rule, line) => {
  function blessed() {
    const fates = { name: 'Fates', rows: ['[[do not blessed]] [[do not cursed]] [[do go cave]]'] }
    return withPacks({ tracks, rules: [rule], tables: [fates] })
      .do({ type: 'savePlace', id: 'cave', place: { ...GAME.blank('places'), name: 'Cave' } })
      .say('add @Spy')
      .say('mira is blessed')
      .say('spy is blessed')
      .say('mira is cursed hidden')
  }

  test('ends a hidden condition, but changes nothing that the players see, and says so', () => {
    const game = blessed().say(`mira ${line}`, 1)
    expect([seen(game), game.chips('mira')]).toEqual([seen(blessed()), ['blessed']])
    expect(game.text).toMatch(/Mira stays blessed.*“go cave” was skipped/s)
  })

  test('does it all to someone whom they do not know', () => {
    const game = blessed().say(`spy ${line}`, 1)
    expect([game.chips('spy'), game.party.spy.placeId]).toEqual([[], 'cave'])
  })
})

test('a shipped pack still tells of a mutation once its track is hidden', () => {
  const game = withPacks('Corruption')
  const command = addingPack(game.campaign, 'Corruption')
  command.pack.tracks[0].players = 'nothing'
  expect(words(game.do(command).say('mira corruption + 10', 1))).toContain('The eyes lose their whites.')
})
