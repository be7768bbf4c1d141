import { preview } from '@shared/engine/preview'
import { run } from '@shared/engine/run'
import { GAME } from '@shared/game'
import { DoneAlready } from '@shared/refusal'
import { logLines } from '@shared/journal/log'
import { describe, expect, test } from 'vitest'
import { hall } from '../../../support/fight'
import { seededRoller } from '../../../support/game'

const ZAP = { level: 3, cost: 2, damage: '1d6', range: '60 feet', onSave: 'halves', kind: 'combat' }
const zapping = (more = {}) => hall().spell('Zap', { ...ZAP, ...more }, 'mira')
const zap = (more) => ({ type: 'cast', characterId: 'mira', spellId: 'zap', targetIds: ['vask'], ...more })

function refusalOf(act) {
  try {
    act()
  } catch (refusal) {
    return refusal
  }
}

describe('nobody meets one cast twice', () => {
  test('a second save is refused, with the entry that holds the first', () => {
    const table = zapping().say('mira cast zap at vask', 1, 6)
    const refusal = refusalOf(() => table.foresee('vask save'))
    expect(refusal).toBeInstanceOf(DoneAlready)
    expect(refusal.message).toBe('Vask has already saved against Zap.')
    expect(refusal.seq).toBe(table.journal.length - 1)

    table.say('mira cast zap').say('rook save', 1, 4)
    expect(refusalOf(() => table.say('rook save')).seq).toBe(table.journal.length - 1)
    expect([table.gauges('vask').HP, table.gauges('rook').HP]).toEqual([42, 18])
  })

  test('among several, those who have saved are passed over', () => {
    const table = zapping().say('mira cast zap').say('vask save', 1, 6).say('vask rook save', 1, 4)
    expect(table.text).toContain('Vask has already saved against Zap.')
    expect([table.gauges('vask').HP, table.gauges('rook').HP]).toEqual([42, 18])
  })

  test('a cast that was made twice is met twice', () => {
    const table = zapping().say('mira cast zap x2').say('vask save', 1, 6).say('vask save', 1, 4)
    expect(table.gauges('vask').HP).toBe(38)
    expect(() => table.say('vask save')).toThrow('Vask has already saved against Zap.')
    expect(table.say('rook save', 1, 2).gauges('rook').HP).toBe(20)
  })

  test('nor before its burst is settled and again after', () => {
    const table = zapping()
      .rule('burstChoice', 'pick')
      .say('hall unstable 100')
      .say('mira cast zap at vask', 1)
    expect(() => table.say('vask save')).toThrow('Zap waits for its burst.')
  })

  test('a bare number is the target of a save against other magic', () => {
    expect(hall().read('rook save ward 14')).toMatchObject({ saveKind: 'ward', target: 14 })
    expect(() => hall().read('rook save 14 15')).toThrow('Give one target')
  })
})

describe('of two like conditions', () => {
  const burning = () => zapping({ damage: '', condition: 'burning', duration: '2 rounds', defence: 'none' })

  test.each([
    ['5r', 'burning 5r', 'Vask: burning, still 5 rounds'],
    ['', 'burning', 'Vask: burning, still with no end'],
    ['1r', 'burning 2r', 'Vask: burning, 2 rounds'],
  ])('the longer stands: “%s”', (lasts, chip, line) => {
    const table = burning().say('fight').say(`vask is burning ${lasts}`).say('mira cast zap at vask')
    expect(table.chips('vask')).toEqual([chip])
    expect(table.text).toContain(line)
  })

  test('the stronger armour stands', () => {
    const table = zapping({ damage: '', armour: '1d20', duration: '1 hour' })
    table.say('mira cast zap at rook', 15).say('mira cast zap at rook', 4)
    expect(table.gauges('rook').Armour).toBe(15)
  })
})

describe('when residue leaves the effect alone', () => {
  test('Law Weakening takes nothing off, and is not listed', () => {
    const table = zapping().do({ type: 'rollResidue', holderId: 'hall', rowId: 'weakening' })
    table.do({ type: 'setEffect', holderId: 'hall', key: 'weakening', detail: 'combat' })
    expect(table.do(zap(), 10, 6).text).toContain('Vask saves: 10 against 9')
    expect(preview(GAME, table.campaign, zap({ untwisted: true })).warnings).toEqual([])
    expect(table.do(zap({ untwisted: true }), 10, 6).text).toContain('Vask fails: 10 against 12')
    expect(table.text).not.toContain('Law Weakening')
  })

  test.each(['failure', 'lawBreaking'])('“%s” is neither rolled nor listed', (rowId) => {
    const table = zapping().do({ type: 'rollResidue', holderId: 'hall', rowId })
    table.do({ type: 'editCharacter', characterId: 'mira', sheet: { principles: 50 } })
    const listed = (command) => JSON.stringify(preview(GAME, table.campaign, command))
    expect(listed(zap())).toMatch(/fails 6%|Principles 50%/)
    expect(listed(zap({ untwisted: true }))).not.toMatch(/fails 6%|Principles/)
    expect(table.do(zap({ untwisted: true }), 1, 6).gauges('vask').HP).toBe(42)
  })

  test.each(['trade', 'otherSpell', 'illusion', 'spread', 'fizzle'])(
    'the burst “%s” changes nothing',
    (burst) => {
      const table = zapping().do(zap({ burst, untwisted: true }), 1, 6)
      expect([table.gauges('vask').HP, table.gauges('rook').HP]).toEqual([42, 22])
      expect(table.text).toContain('which leaves this spell as it is.')
    },
  )

  test.each([
    ['untwisted', [1, 6], 42],
    ['narrated', [], 48],
  ])('a burst that is picked later keeps the ruling “%s”', (ruling, dice, hp) => {
    const table = zapping().rule('burstChoice', 'pick').say('hall unstable 100')
    const [burstId] = Object.keys(table.do(zap({ [ruling]: true }), 1).campaign.bursts)
    expect(table.do({ type: 'resolveBurst', burstId, rowId: 'trade' }, ...dice).gauges('vask').HP).toBe(hp)
  })
})

test('a caster who is down is warned of, once', () => {
  const table = zapping().say('mira wound 60')
  expect(preview(GAME, table.campaign, zap({ targetIds: ['mira'] })).warnings).toEqual(['Mira is down.'])
})

test('damage and time that are kept as text are said to be left to the GM', () => {
  const table = zapping({ damage: 'Special', duration: 'Until dawn' })
  const left = ['duration is left to the GM: Until dawn', 'damage is left to the GM: Special']
  expect(table.foresee('mira cast zap at vask')).toEqual(expect.arrayContaining(left))
  for (const part of left) expect(table.say('mira cast zap at vask', 1).text).toContain(`Zap’s ${part}.`)
})

test('the log gives what a cast did before its saves and its cost', () => {
  const table = zapping().say('mira cast zap at vask rook cultist 1 2', 1, 20, 1, 1, 6)
  expect(logLines(table.journal.at(-1)).leading.map(({ text }) => text.replace(/:.*against.*/, ''))).toEqual([
    'Zap deals 6 damage.',
    'Vask: HP 48 → 42',
    'Rook: HP 22 → 19',
    'Cultist 1: HP 12 → 6',
    'Cultist 2: HP 12 → 6',
    'Vask fails',
    'Cultist 1 fails',
    'Cultist 2 fails',
    'Rook saves',
    expect.stringContaining('P.P.E.'),
    expect.stringContaining('SL'),
    'Save 12',
  ])
})

test('the log leads with the damage of repeats too', () => {
  const table = zapping().say('mira cast zap at vask rook x2', 1, 1, 6, 1, 1, 4)
  const { leading } = logLines(table.journal.at(-1))
  expect(
    leading
      .slice(0, 2)
      .map(({ text }) => text)
      .sort(),
  ).toEqual(['Rook: HP 22 → 12', 'Vask: HP 48 → 38'])
})

test.each([
  ['a surge', zap({ burst: 'surge' }), true],
  ['a plain roll', { type: 'rollDice', formula: '3d6+1' }, true],
  ['dice of which some are dropped', { type: 'rollDice', formula: '4d6kh3' }, false],
])('real dice for %s may be given as a total only if their sum is all that counts', (_, command, summed) => {
  const { request } = run(GAME, zapping().campaign, command, () => undefined)
  expect(request.count).toBeGreaterThan(1)
  expect(Boolean(request.summed)).toBe(summed)
})

test('a cleansing that leaves nothing takes the instability too', () => {
  const table = hall().say('hall unstable 80')
  expect(table.do({ type: 'cleanse', holderId: 'hall', ppe: 5 }).campaign.places.hall.instability).toBe(80)
  expect(table.do({ type: 'cleanse', holderId: 'hall' }).text).toContain('Instability 80 → 0%')
  expect(table.campaign.places.hall.instability).toBe(0)
})

test('a pool’s entry gives the points that it really gained', () => {
  const gain = { type: 'movePool', characterId: 'rook', trackId: 'hp', amount: 5, gains: true }
  const table = hall().do(gain)
  expect(table.text).toBe('Rook: HP stays at 22')
  expect(table.say('rook wound 2').do(gain).journal.at(-1).title).toBe('Rook regains 2 HP')
})

test('healing, and damage that a pool cannot hold, are titled by what happened', () => {
  const table = hall()
  const title = () => table.journal.at(-1).title
  expect(table.say('rook hp + 5').text.match(/stays at 22/g)).toHaveLength(1)
  table.say('rook heal 5')
  expect(title()).toBe('Rook heals nothing')
  table.say('rook wound 3').say('rook heal 10')
  expect(title()).toBe('Rook heals 3')
  table.say('all heal 4')
  expect(title()).toBe('Mira and Rook heal up to 4')
  table.do({ type: 'movePool', characterId: 'mira', trackId: 'pool-sdc', amount: 25, gains: false })
  expect(title()).toBe('Mira takes 25 damage')
})

test('one who retired in a faint comes back awake once its time has passed', () => {
  const table = hall().say('add Odo int 12 hp 4')
  table.do({ type: 'cast', characterId: 'odo', level: 2, outcome: 'works' }, seededRoller(1))
  const retire = (retired, ...dice) => table.do({ type: 'retire', characterId: 'odo', retired }, ...dice)
  retire(true)
  expect(retire(false).party.odo.wakesAt).not.toBeNull()
  retire(true).do({ type: 'days', count: 3 })
  expect(retire(false, 2).party.odo.wakesAt).toBeNull()
})

test('XP and levels are filed apart from research', () => {
  const table = hall().say('mira xp 100').do({ type: 'levelUp', characterId: 'mira' })
  expect(table.journal.slice(-2).map(({ kind }) => GAME.kinds[kind])).toEqual([
    'XP and levels',
    'XP and levels',
  ])
})
