import { inPlay } from '@shared/world/find'
import { GAME } from '@shared/game'
import { preview } from '@shared/engine/preview'
import { EXAMPLES } from '@shared/quick-entry/examples'
import { readQuickEntry } from '@shared/quick-entry/read'
import { handleOf } from '@shared/world/subjects'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { unlessRefused } from '../../support/commands'
import { Game } from '../../support/game'

const sample = Game.sample().campaign
const read = (line, campaign = sample) => readQuickEntry(GAME, campaign, line, 'new')
const cast = (characterId, more) => ({ type: 'cast', characterId, ...more })

test.each([
  ['cor cast bone spear', cast('corvin', { spellId: 'bone-spear' })],
  ['COR  C bone sp', cast('corvin', { spellId: 'bone-spear' })],
  ['cor spear', cast('corvin', { spellId: 'bone-spear' })],
  ['cor b', cast('corvin', { spellId: 'bone-spear' })],
  ['cor casts undertow', cast('corvin', { spellId: 'undertow' })],
  ['brann cast 3 x2', cast('brann', { level: 3, times: 2 })],
  ['brann 3 × 2', cast('brann', { level: 3, times: 2 })],
  ['y cast 4 12 ppe', cast('ysolde', { level: 4, cost: 12, unit: 'P.P.E.' })],
  ['y cast bind 9pts', cast('ysolde', { spellId: 'bind', points: 9 })],
  ['all ritual 6', cast('ysolde', { level: 6, ritual: { helperIds: ['corvin', 'brann', 'dara', 'edda'] } })],
  [
    'cor all ritual 6',
    cast('corvin', { level: 6, ritual: { helperIds: ['ysolde', 'brann', 'dara', 'edda'] } }),
  ],
  [
    'cor, dara and edda ritual bone',
    cast('corvin', { ritual: { helperIds: ['dara', 'edda'], spellIds: ['bone-spear'] } }),
  ],
  ['dara cor ritual 6', cast('dara', { level: 6, ritual: { helperIds: ['corvin'] } })],
  ['ysolde u x2', cast('ysolde', { spellId: 'undertow', times: 2 })],
  ['dara use amulet', cast('dara', { itemId: 'amulet' })],
  ['dara off', { type: 'switchItem', itemId: 'amulet', active: false }],
  ['dara read', cast('dara', { scrollId: 'moth-scroll' })],
  ['@Old Lich casts 7', cast('new', { level: 7, newcomer: { name: 'Old Lich', placeId: 'camp' } })],
  ['ysolde study 3h', { type: 'study', characterId: 'ysolde', hours: 3 }],
  ['ys st 3 hours', { type: 'study', characterId: 'ysolde', hours: 3 }],
  [
    'ys cor br da go to cry',
    { type: 'move', characterIds: ['ysolde', 'corvin', 'brann', 'dara'], placeId: 'crypt' },
  ],
  [
    'cor save ward +2',
    { type: 'save', saveKind: 'ward', strength: 2, mindAltering: false, characterIds: ['corvin'] },
  ],
  ['+10m', { type: 'wait', minutes: 10 }],
  ['+ 2 hours', { type: 'wait', minutes: 120 }],
  ['+r', { type: 'rounds', count: 1 }],
  ['+1w', { type: 'days', count: 7 }],
  ['night', { type: 'night' }],
  ['night but cor', { type: 'night', awake: ['corvin'] }],
  ['roll residue', { type: 'rollResidue', holderId: 'camp', modifier: 0 }],
  ['roll res at crypt -5', { type: 'rollResidue', holderId: 'crypt', modifier: -5 }],
  ['roll bursts + 1', { type: 'rollTable', tableId: 'bursts', holderId: 'camp', modifier: 1 }],
  ['crypt unstable 35%', { type: 'destabilize', placeId: 'crypt', percent: 35 }],
  ['2d6+1', { type: 'rollDice', formula: '2d6+1' }],
  ['d20', { type: 'rollDice', formula: 'd20' }],
  ['cor roll d100 + will', { type: 'rollDice', formula: 'd100 + will', characterId: 'corvin' }],
  ['note The Seal is broken', { type: 'note', text: 'The Seal is broken' }],
])('%s', (line, command) => {
  expect(read(line).command).toEqual(command)
})

test.each([
  ['ysolde cast b', 'Which spell?'],
  ['ysolde study 3m', 'whole number'],
  ['ysolde study 1.5h', 'whole number'],
  ['cor cast fireball', 'no spell like “fireball”'],
  ['cor dara cast 3', 'Name one character'],
  ['+10', 'unit'],
  ['brann cast 3 12ppe', 'paid in HP'],
  ['ysolde cast 3 6hp', 'paid in P.P.E.'],
  ['cor trance 20ppe', 'AP to clear'],
  ['cor heal 5ppe', 'a number or dice'],
  ['ysolde use ring 9pts', 'no cost or points'],
  ['night but nobody', 'nobody like “nobody”'],
  ['night but', 'night but NAME'],
])('“%s” is no command, and says what it needs', (line, needs) => {
  expect(read(line).command).toBeUndefined()
  expect(read(line).needs).toContain(needs)
})

test('every example but the four searches is a command that the sample accepts', () => {
  const { campaign } = Game.sample().do(read('edda has axe +4 1d8+2').command)
  for (const [line] of Object.values(EXAMPLES).flat().slice(0, -4))
    expect(preview(GAME, campaign, read(line, campaign).command).title, line).not.toBe('')
})

test('a prefix that fits two people offers both, and picks neither', () => {
  const { campaign } = Game.sample().add('cora', { name: 'Cora' })
  expect(read('cor cast 3', campaign)).toMatchObject({
    needs: 'Which character?',
    completions: [{ label: 'Corvin' }, { label: 'Cora' }],
  })
  expect(read('cora cast 3', campaign).command.characterId).toBe('cora')
})

test('every character can be named, however odd or doubled the name', () => {
  const names = [
    'Zoë of the Cast',
    'Goblin',
    'Goblin',
    'Goblin 2',
    '李小龙',
    'Night',
    'All',
    'Note',
    'Roll Call',
    '+1',
    '@home',
    'Corvin the Lesser',
    '2d6',
  ]
  const game = Game.sample()
  names.forEach((name, index) => game.add(`odd${index}`, { name }))
  for (const character of inPlay(game.campaign)) {
    expect(
      read(`${handleOf(game.campaign, character)} cast 3`, game.campaign).command,
      character.name,
    ).toEqual(cast(character.id, { level: 3 }))
  }
  expect(read('zoe skill', game.campaign).command.characterId).toBe('odd0')
})

test('each numbered spell completes to a cast of it', () => {
  const spells = read('Ysolde ').completions.slice(0, 5)
  expect(spells.map(({ line }) => read(line).command.spellId)).toEqual([
    'lantern-moth',
    'salt-line',
    'bind',
    'borrowed-face',
    'undertow',
  ])
})

test('no line crashes the reader or its preview', () => {
  const word = fc.oneof(
    fc.constantFrom(
      ...Object.values(EXAMPLES)
        .flat()
        .flatMap(([line]) => line.split(' ')),
    ),
    fc.string({ maxLength: 4 }),
  )
  fc.assert(
    fc.property(fc.array(word, { maxLength: 6 }), (words) => {
      const { command } = read(words.join(' '))
      if (command) unlessRefused(() => expect(preview(GAME, sample, command).warnings).toBeInstanceOf(Array))
    }),
    { numRuns: 2000 },
  )
})

test('a spell named in full beats a longer one in the book, and a spell in the book beats an NPC', () => {
  const game = Game.sample().add('golem', { name: 'Bone Golem', npc: true })
  game.do({
    type: 'saveSpell',
    id: 'chains',
    characterId: 'corvin',
    spell: { ...GAME.blank('spells'), name: 'Binding Chains' },
  })
  const spells = ['cor cast bind', 'cor cast bin', 'cor bone spear', 'cor bone s'].map(
    (line) => read(line, game.campaign).command.spellId,
  )
  expect(spells).toEqual(['bind', 'chains', 'bone-spear', 'bone-spear'])
  expect(read('cor bone golem save', game.campaign).command.characterIds).toEqual(['corvin', 'golem'])
})

test('one of two items with the same name can be used', () => {
  const game = Game.sample()
  for (const id of ['first', 'second'])
    game.do({ type: 'saveItem', id, item: { ...GAME.blank('items'), name: 'Potion', ownerId: 'edda' } })
  expect(read('edda use potion', game.campaign).command.itemId).toBe('first')
})

test('a word that fits two people asks which, wherever in their names it comes', () => {
  const { campaign } = Game.sample().add('anna', { name: 'Lady Anna' }).add('bel', { name: 'Annabel' })
  for (const line of ['anna cast 3', 'ann cast 3'])
    expect(read(line, campaign).needs).toBe('Which character?')
  const casters = ['lady anna cast 3', 'annab cast 3'].map((line) => read(line, campaign).command.characterId)
  expect(casters).toEqual(['anna', 'bel'])
})

test('an NPC’s name that is near another’s is asked about, and either answer casts', () => {
  const { command, completions } = read('@cor cast 3 x2')
  expect(command).toBeUndefined()
  expect(completions.map(({ line }) => read(line).command)).toEqual([
    cast('corvin', { level: 3, times: 2 }),
    cast('new', { level: 3, times: 2, newcomer: { name: 'cor', placeId: 'camp' } }),
  ])
  expect(read('@corvin cast 3').command).toEqual(cast('corvin', { level: 3 }))
})
