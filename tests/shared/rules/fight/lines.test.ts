import { GAME } from '@shared/game'
import { fightersOf } from '@shared/base/fight/order'
import { dueList } from '@shared/views/due'
import { playerView } from '@shared/players/view'
import { readQuickEntry } from '@shared/quick-entry/read'
import { describe, expect, test } from 'vitest'
import { hall, Table } from '../../../support/fight'

const start = hall().spell('Mend', { level: 1, cost: 1, healing: '5' }, 'mira').campaign
const table = () => new Table(start)
const members = (...numbers) => numbers.map((number) => `cultist-${number}`)
const ALL = members(1, 2, 3, 4, 5, 6)

describe('lines typed in a hurry', () => {
  test.each([
    ['cultist 2 3 wound 5', { characterIds: members(2, 3) }],
    ['cultist 1-3 and 5 wound 5', { characterIds: members(1, 2, 3, 5) }],
    ['cultists wound 5', { characterIds: ALL }],
    ['#4 3 wound 2', { characterIds: members(3) }],
    ['mira cast fire at cultist 1, 2 and rook', { targetIds: [...members(1, 2), 'rook'] }],
    ['mira cast fire cultist 1 2 rook', { targetIds: [...members(1, 2), 'rook'] }],
    ['mira mend rook x2', { type: 'cast', times: 2, targetIds: ['rook'] }],
    ['cultist 2 3', { type: 'cast', characterId: 'cultist-2', level: 3 }],
    ['cultist 2 3 at rook', { type: 'cast', level: 3, targetIds: ['rook'] }],
    ['mira i 5', { type: 'setInitiative', initiative: 5 }],
    ['rook is stunned 2 melee rounds', { text: 'stunned', lasts: { count: 2, unit: 'rounds' } }],
    ['rook is stunned for a round', { text: 'stunned', lasts: { count: 1, unit: 'rounds' } }],
    ['rook is 30s stunned', { text: 'stunned', lasts: { count: 30, unit: 'seconds' } }],
    ['rook is ill 1h 30m', { text: 'ill', lasts: { count: 90, unit: 'minutes' } }],
    ['rook is frightened 2', { text: 'frightened 2' }],
    ['remind 3 melee rounds guards', { text: 'guards', wait: { count: 3, unit: 'rounds' } }],
    ['remind guards in 3r', { text: 'guards', wait: { count: 3, unit: 'rounds' }, repeats: false }],
    ['remind 2r guards burst in', { text: 'guards burst in' }],
    ['remind every round bleed', { text: 'bleed', wait: { count: 1, unit: 'rounds' }, repeats: true }],
    ['remind torch every 1h', { text: 'torch', repeats: true }],
    ['add Goblin npc hp 10', { sheet: { name: 'Goblin', npc: true, maxHp: 10 } }],
    ['add NPC Goblin King x2', { count: 2, sheet: { name: 'Goblin King', npc: true } }],
    ['add Goblin hp 10 (NPC)', { sheet: { name: 'Goblin', npc: true, maxHp: 10 } }],
    ['add NPC 2 hp 10', { sheet: { name: 'NPC 2', npc: true } }],
    ['add @Big NPC', { sheet: { name: 'Big NPC', npc: true } }],
    [
      'add @Imp 6x lvl 3 hp12 sdc: 4',
      { count: 6, sheet: { name: 'Imp', level: 3, maxHp: 12, pools: [{ max: 4 }] } },
    ],
  ])('%s', (line, command) => expect(table().read(line)).toMatchObject(command))

  test.each(['rook is 2r', 'vask is known as Bob', 'cultist 7-9 wound 1'])('%s is no command', (line) =>
    expect(() => table().read(line)).toThrow('is no command'),
  )

  test('a pool that someone has is a pool in an add line, and no stat', () => {
    const game = table().add('lu', { name: 'Lu', pools: [{ name: 'Chi', max: 12 }] })
    expect(game.read('add Kai hp 9 chi 10').sheet).toEqual({
      name: 'Kai',
      npc: false,
      maxHp: 9,
      pools: [{ name: 'Chi', max: 10 }],
    })
    expect(Object.values(game.say('add Kai chi 2d6', 3, 4).campaign.characters).at(-1).pools).toEqual([
      { name: 'Chi', max: 7 },
    ])
  })

  test.each([
    ['rook shoots vask', 'To attack, type “Rook rifle” and a target.'],
    ['rook has claws +4 2d4 slashing con 10 paralysed', 'save con 10 or paralysed'],
  ])('%s says how it is written', (line, needs) => {
    const { campaign } = table().say('rook has rifle +3 2d6')
    expect(readQuickEntry(GAME, campaign, line, 'new').needs).toContain(needs)
  })

  test('dice for a length of time are rolled, once for all', () => {
    const game = table().say('mira rook are stunned 1d4r', 3)
    expect([game.chips('mira'), game.chips('rook')]).toEqual([['stunned 3r'], ['stunned 3r']])
    expect(game.say('rook is no longer stunned').chips('rook')).toEqual([])
    expect(game.say('remind 1d6 rounds guards', 2).text).toContain('Reminder in 2 rounds: guards')
  })

  test.each([
    ['fight all', ['Vask', 'Mira', 'Cultist', 'Rook']],
    ['fight cultists', ['Mira', 'Cultist', 'Rook']],
    ['fight mira vask', ['Vask', 'Mira']],
  ])('%s', (line, names) =>
    expect(fightersOf(GAME, table().say(line).campaign).map(({ name }) => name)).toEqual(names),
  )
})

describe('a bare save', () => {
  test.each(['vask cast stone', 'mira cast mend', 'mira cast fire'])('looks back past “%s”', (line) => {
    const game = table().say('vask cast agony').say(line).say('mira save', 1)
    expect(game.text).toBe('Saves against Vask’s Agony\nMira fails: 1+3 against 15\nMira: in agony, 4 rounds')
  })

  test('by everyone leaves the caster out', () =>
    expect(table().say('mira cast fire').read('all save').characterIds).toEqual(['rook']))
})

describe('a group', () => {
  test('has its fallen passed over by a spell, unless it heals', () => {
    const game = table().say('cultist 1-5 wound 12').say('mira cast dart at cultist', 1, 4)
    expect(game.text).toMatch(/^Mira casts Dart at Cultist ×6\nMira: /)
    expect(ALL.map((id) => game.gauges(id).HP)).toEqual([0, 0, 0, 0, 0, 8])
    expect(game.say('mira cast mend at cultist').gauges('cultist-1').HP).toBe(5)
  })

  test('gives its sheet and its known name to more of it, up to fifty', () => {
    const game = table().say('cultist known as Robed figure').say('cultist wound 1').say('add @Cultist x2')
    expect(game.party['cultist2-8']).toMatchObject({ maxHp: 12, wounds: 0, knownAs: 'Robed figure 8' })
    expect(() => game.say('add @Cultist x43')).toThrow('A group holds up to 50, and Cultist has 8.')
  })

  test('takes its typed initiative away with its last member', () => {
    const game = table().say('dismiss cultist 1')
    expect(game.campaign.initiatives.cultist).toBe(12)
    expect(game.say('dismiss cultists').campaign.initiatives).not.toHaveProperty('cultist')
  })
})

describe('a scene', () => {
  const staged = (name = 'Rite') =>
    table()
      .do({
        type: 'saveScene',
        id: 'rite',
        scene: {
          name,
          placeId: 'hall',
          npcIds: ['vask', ...ALL],
          pins: [{ kind: 'place', id: 'hall' }],
          movesParty: true,
        },
      })
      .do({ type: 'stageScene', sceneId: 'rite' })

  test('clears away those who joined its group, whose numbers are new', () => {
    const game = staged().say('dismiss cultist 6').say('add @Cultist x1')
    expect(game.party['cultist2-7'].name).toBe('Cultist 7')
    expect(game.say('dismiss rite').party).not.toHaveProperty('cultist2-7')
  })

  test('named in full is dismissed before an NPC whose name starts the same', () =>
    expect(staged('Cult').read('dismiss cult').type).toBe('clearScene'))

  test('may bring on a second group of one name, which is then told apart by its row', () => {
    const game = staged().say('dismiss cultist').say('add @Cultist x2').say('stage rite')
    const { completions } = readQuickEntry(GAME, game.campaign, 'cultist 2 wound 1', 'new')
    expect(completions.map(({ line }) => game.read(line).characterIds)).toEqual([
      ['cultist-2'],
      ['cultist2-2'],
    ])
  })

  test('forgets a pin that is deleted, and an NPC who becomes a player character', () => {
    const game = staged().say('dismiss rite').do({ type: 'removePlace', placeId: 'hall' })
    game.do({ type: 'editCharacter', characterId: 'vask', sheet: { npc: false } })
    expect(game.campaign.scenes.rite).toMatchObject({ pins: [], npcIds: ALL })
    expect(game.party.vask.offStage).toBe(false)
  })
})

test('a second character of one name is pointed out', () =>
  expect(table().say('add mira').text).toContain('Someone else on the board is called mira.'))

test.each([{ type: 'night' }, { type: 'downtime', days: 3 }])(
  'a $type ends a fight that was left on',
  (command) => expect(table().say('fight').do(command).campaign.fight).toBeNull(),
)

describe('a condition', () => {
  test('that is hidden leaves an open one of the same words in sight', () => {
    const game = table().say('rook is slow')
    const seen = playerView(GAME, game.campaign)
    game.do({ type: 'addCondition', holderIds: ['rook'], text: 'slow', hidden: true })
    expect(playerView(GAME, game.campaign)).toEqual(seen)
  })

  test('keeps its armour when it is given a new time', () =>
    expect(
      table().say('mira cast stone').say('mira wound 3').say('mira is stone skin 9r').gauges('mira').Armour,
    ).toBe(7))

  test('on someone who has left is not in Due, and the players do not hear of its end', () => {
    const game = table().say('vask known').say('vask rook are slow 1r').say('dismiss vask')
    expect(dueList(GAME, game.do({ type: 'retire', characterId: 'rook', retired: true }).campaign)).toEqual(
      [],
    )
    expect(game.say('+1r').journal.at(-1).told.lines).toEqual([])
  })
})

test('amending who has a condition does not point its ending at someone else', () => {
  const game = table().say('mira rook are slow').say('mira not slow')
  game.amend(0, { command: { type: 'addCondition', holderIds: ['rook', 'mira'], text: 'slow' } })
  expect([game.chips('mira'), game.chips('rook')]).toEqual([[], ['slow']])
})

test('nothing is told of a hidden caster’s spell once they are cleared away', () => {
  const game = table().say('cultist 1 cast agony').say('dismiss cultist').say('rook save', 20)
  expect(game.journal.at(-1).told).toBeUndefined()
})

test('a name may hold a word that is also a field of the sheet', () => {
  expect(hall().read('add Iron Will hp 12 will 2').sheet).toMatchObject({ name: 'Iron Will', maxHp: 12 })
})

test('a place’s whole name comes before the start of a character’s', () => {
  const table = hall().say('add Halle')
  expect(table.read('hall is dark').holderIds).toEqual(['hall'])
  expect(table.read('halle is dazed').holderIds).toEqual(['halle'])
  expect(table.read('hall wound 3').characterIds).toEqual(['halle'])
})
